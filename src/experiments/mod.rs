//! Reruns published experiments on real ants. Each is an ordinary scene, a protocol that takes readings from it, and the
//! bands, or ranges, within which its results count as agreeing with the published ones.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod experiment;
mod finding;
mod nest;
mod notebook;
mod plot;
mod report;
mod shapes;
mod statistics;
mod studies;
mod trial;

pub use experiment::{Basis, Experiment};
pub use finding::{Finding, Verdict};
pub use nest::Nest;
pub use notebook::{Notebook, Reading, Results};
pub use report::{markdown_table, write_report};
pub use studies::EXPERIMENTS;
pub use trial::{Condition, Trial};

use plot::Plot;
