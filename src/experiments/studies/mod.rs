//! The experiments, one to a file.

mod age;
mod bridge;
mod choice;
mod collapse;
mod compartments;
mod founding;
mod moisture;
mod nest_size;
mod tunnel_width;
mod two_foods;

use super::Experiment;

pub const EXPERIMENTS: &[Experiment] = &[
    bridge::EXPERIMENT,
    two_foods::EXPERIMENT,
    nest_size::EXPERIMENT,
    collapse::EXPERIMENT,
    founding::EXPERIMENT,
    age::EXPERIMENT,
    tunnel_width::EXPERIMENT,
    moisture::EXPERIMENT,
];

const RAJENDRAN: &str = "Rajendran and others, eLife 100706, in an upright frame of damp sand.";
