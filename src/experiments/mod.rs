//! Reruns published experiments on real ants. Each is an ordinary scene, a protocol that takes readings from it, and the
//! bands, or ranges, within which its results count as agreeing with the published ones.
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
    /// The report pictures the first of these.
    pub conditions: &'static [Condition],
    pub findings: fn(&Results) -> Vec<Finding>,
    plot: fn(&Results) -> Plot,
}

/// Whether the result was calibrated through a setting or a constant, or emerges from the rules. Each holds the reason.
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
