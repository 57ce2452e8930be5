//! What an experiment consists of. Each file in `studies` declares one.

use super::plot::Plot;
use super::{Condition, Finding, Results};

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
    pub(super) plot: fn(&Results) -> Plot,
}

/// Whether the result was calibrated through a setting or a constant, or emerges from the rules. Each holds the reason.
#[derive(Debug, Clone, Copy)]
pub enum Basis {
    Calibrated(&'static str),
    Emerges(&'static str),
}

impl Basis {
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Calibrated(reason) => ("Calibrated", reason),
            Self::Emerges(reason) => ("Emerges", reason),
        }
    }
}
