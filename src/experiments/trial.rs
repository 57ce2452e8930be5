//! A trial is one run of one condition with one seed, and the readings that are taken during it.

use super::Reading;
use super::notebook::COUNT;
use crate::config::{BuiltinScene, Scene};
use crate::sim::Stats;
use crate::{Gpu, Result, Simulation};

pub struct Condition {
    pub name: &'static str,
    /// A built-in scene, and what this condition changes in it.
    pub scene: &'static str,
    pub(super) alter: fn(&mut Scene),
    pub(super) protocol: fn(&mut Trial) -> Result<()>,
}

impl Condition {
    pub(super) const fn new(name: &'static str, scene: &'static str, protocol: fn(&mut Trial) -> Result<()>) -> Self {
        Self { name, scene, alter: |_| (), protocol }
    }

    pub(super) const fn with(self, alter: fn(&mut Scene)) -> Self {
        Self { alter, ..self }
    }
}

pub struct Trial {
    pub simulation: Simulation,
    pub readings: Vec<Reading>,
    blank: Reading,
}

impl Trial {
    /// Runs a condition's protocol to its end.
    pub fn run(gpu: &Gpu, experiment: &str, condition: &Condition, seed: u32) -> Result<Self> {
        let mut scene = BuiltinScene::named(condition.scene).expect("a condition names a built-in scene").scene();
        scene.settings.world_seed = seed;
        (condition.alter)(&mut scene);
        let blank =
            Reading { experiment: experiment.into(), condition: condition.name.into(), seed, ..Reading::default() };
        let mut trial = Self { simulation: Simulation::new(gpu, &scene)?, readings: Vec::new(), blank };
        (condition.protocol)(&mut trial)?;
        trial.note(COUNT, trial.readings.len() as f64);
        Ok(trial)
    }

    pub(super) fn note(&mut self, measure: &str, value: f64) {
        self.readings.push(Reading {
            tick: self.simulation.tick(),
            measure: measure.into(),
            value,
            ..self.blank.clone()
        });
    }

    /// Runs to a tick, and gives the statistics there.
    pub(super) fn run_to(&mut self, tick: u64) -> Result<Stats> {
        self.simulation.step(tick - self.simulation.tick())?;
        self.simulation.stats()
    }

    /// Runs to `end`, and calls `look` now and after each `every` ticks.
    pub(super) fn watch(&mut self, every: u64, end: u64, mut look: impl FnMut(&mut Self, &Stats)) -> Result<()> {
        for tick in (self.simulation.tick()..=end).step_by(every as usize) {
            let stats = self.run_to(tick)?;
            look(self, &stats);
        }
        Ok(())
    }
}
