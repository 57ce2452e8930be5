//! Keeps the raw readings in a CSV file. It is rewritten after every trial, so that an interrupted run loses only one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::config::InputError;
use crate::files::Output;

/// The measure of a trial's last reading, which counts those before it and so shows that the trial is complete.
pub(super) const COUNT: &str = "readings";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub experiment: String,
    pub condition: String,
    pub seed: u32,
    pub tick: u64,
    pub measure: String,
    pub value: f64,
    /// The program's version, since ants may behave differently in another.
    pub version: String,
}

impl Default for Reading {
    fn default() -> Self {
        let (experiment, condition, seed, tick, measure, value) = Default::default();
        Self { experiment, condition, seed, tick, measure, value, version: env!("CARGO_PKG_VERSION").into() }
    }
}

impl Reading {
    fn trial(&self) -> (&str, &str, u32) {
        (&self.experiment, &self.condition, self.seed)
    }
}

pub struct Notebook {
    output: Output,
    readings: Vec<Reading>,
}

impl Notebook {
    /// Opens the file, and keeps the complete trials that an earlier run wrote there.
    pub fn open(path: &Path) -> Result<Self> {
        let refusal = |reason: &dyn std::fmt::Display| {
            InputError::new(format!("cannot go on from {}: {reason}. Name another folder", path.display()))
        };
        let mut readings = Vec::<Reading>::new();
        if path.exists() {
            let read = csv::Reader::from_path(path).and_then(|mut reader| reader.deserialize().collect());
            readings = read.map_err(|error| refusal(&error))?;
            if readings.is_empty() && path.metadata().is_ok_and(|file| file.len() > 0) {
                return Err(refusal(&"it holds something other than readings").into());
            }
        }
        if let Some(other) = readings.iter().find(|reading| reading.version != Reading::default().version) {
            return Err(refusal(&format_args!("it was written by version {}", other.version)).into());
        }
        let is_whole = |trial: &&[Reading]| {
            let is_counted =
                matches!(trial, [rest @ .., last] if last.measure == COUNT && last.value == rest.len() as f64);
            is_counted && !trial.iter().any(|reading| reading.value.is_infinite())
        };
        readings.sort_by(|a, b| a.trial().cmp(&b.trial()));
        let readings = readings.chunk_by(|a, b| a.trial() == b.trial()).filter(is_whole).flatten().cloned().collect();
        Ok(Self { output: Output::new(path)?, readings })
    }

    pub fn has(&self, experiment: &str, condition: &str, seed: u32) -> bool {
        self.readings.iter().any(|reading| reading.trial() == (experiment, condition, seed))
    }

    /// Adds a trial. Readings are sorted, so that the file is the same in whatever order trials end.
    pub fn add(&mut self, readings: Vec<Reading>) -> Result<()> {
        self.readings.extend(readings);
        self.readings.sort_by(|a, b| a.trial().cmp(&b.trial()));
        crate::platform::task::block_on(self.output.replace(|file| {
            let mut writer = csv::Writer::from_writer(file);
            self.readings.iter().try_for_each(|reading| writer.serialize(reading))?;
            Ok(writer.flush()?)
        }))
    }

    pub fn results(&self, experiment: &str) -> Results<'_> {
        Results(self.readings.iter().filter(|reading| reading.experiment == experiment).collect())
    }
}

/// The readings of one experiment.
pub struct Results<'a>(pub Vec<&'a Reading>);

/// Pairs of a tick and a value.
pub(super) type Series = Vec<[f64; 2]>;

impl Results<'_> {
    /// One series for each seed, in order.
    pub(super) fn series(&self, condition: &str, measure: &str) -> Vec<Series> {
        let mut seeds = BTreeMap::<u32, Series>::new();
        for reading in self.0.iter().filter(|reading| reading.condition == condition && reading.measure == measure) {
            seeds.entry(reading.seed).or_default().push([reading.tick as f64, reading.value]);
        }
        seeds.into_values().collect()
    }

    pub(super) fn seeds(&self) -> BTreeSet<u32> {
        self.0.iter().map(|reading| reading.seed).collect()
    }

    /// The last reading of each seed.
    pub(super) fn values(&self, condition: &str, measure: &str) -> Vec<f64> {
        self.series(condition, measure).iter().filter_map(|series| Some(series.last()?[1])).collect()
    }
}
