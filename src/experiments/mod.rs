//! Published experiments on real ants, rerun. Each is an ordinary scene, a protocol, and bands to be inside.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod finding;
mod nest;
mod notebook;
mod plot;
mod report;
mod shapes;
mod statistics;
mod studies;
mod trial;

pub use finding::{Finding, Verdict};
pub use nest::Nest;
pub use notebook::{Notebook, Reading, Results};
pub use report::{markdown_table, write_report};
pub use studies::EXPERIMENTS;
pub use trial::{Condition, Trial};

use plot::Plot;

pub struct Experiment {
    pub name: &'static str,
    pub title: &'static str,
    pub method: &'static str,
    pub source: &'static str,
    pub basis: Basis,
    /// How many trials of each condition the bands are meant for.
    pub seeds: u32,
    /// The first is the one that is pictured.
    pub conditions: &'static [Condition],
    pub findings: fn(&Results) -> Vec<Finding>,
    plot: fn(&Results) -> Plot,
}

/// Whether a setting or a constant names the result, with the reason.
#[derive(Debug, Clone, Copy)]
pub enum Basis {
    Calibrated(&'static str),
    Emerges(&'static str),
}

impl Basis {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Calibrated(reason) => ("Calibrated", reason),
            Self::Emerges(reason) => ("Emerges", reason),
        }
    }
}
