//! Writes the CSV outputs. Each sample is flushed whole, so an interrupted run keeps what it had. Only the command line
//! and the experiments write tables, so these calls block.
#![allow(clippy::disallowed_methods)]

use serde::Serialize;

use super::Output;
use crate::Result;
use crate::platform::output::Appender;
use crate::platform::task::block_on;
use crate::sim::{Ant, Caste, Need, Stats};

/// The file is made with the first rows, so that a run which cannot start leaves the old one alone.
pub struct Table(Appender);

impl Table {
    pub fn new(output: Output) -> Self {
        Self(Appender::new(output))
    }

    /// Whether it is a pipe whose reader has gone.
    pub fn is_unread(&self) -> bool {
        self.0.is_unread()
    }

    /// `header` is written only the first time.
    pub fn append(&mut self, header: impl Serialize, rows: impl IntoIterator<Item = impl Serialize>) -> Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let begun = if self.0.has_begun() { Ok(()) } else { writer.serialize(header) };
        begun
            .and_then(|()| rows.into_iter().try_for_each(|row| writer.serialize(row)))
            .map_err(self.0.output.failure())?;
        block_on(self.0.append(&writer.into_inner().map_err(self.0.output.failure())?))
    }

    pub fn append_stats(&mut self, stats: &Stats) -> Result<()> {
        let (names, values): (Vec<_>, Vec<_>) = stats.columns().into_iter().unzip();
        self.append(names, [values])
    }

    /// Adds a row for each ant.
    pub fn append_ants(&mut self, tick: u64, ants: &[Ant]) -> Result<()> {
        let first = ["tick", "id", "x", "y", "state", "cargo", "colony", "caste", "job", "age"];
        let header: Vec<_> = first.into_iter().chain(Need::ALL.iter().map(|need| need.want())).collect();
        self.append(
            header,
            ants.iter().map(|ant| {
                let cargo = ant.cargo.map_or("", |material| &material.name);
                let job = ant.life.filter(|_| ant.caste == Caste::Worker).map(|life| life.job.name());
                let age = ant.life.map(|life| life.age);
                let met = |need| ant.life.map(|life| (100.0 * (1.0 - life.lack(need))).round() as u32);
                let needs: [_; Need::ALL.len()] = std::array::from_fn(|need| met(Need::ALL[need]));
                (
                    tick,
                    ant.id,
                    ant.cell,
                    ant.state.name(),
                    cargo,
                    ant.colony.number(),
                    ant.caste.name(),
                    job,
                    age,
                    needs,
                )
            }),
        )
    }
}

/// A user's text as a field that no spreadsheet takes for a formula.
pub(crate) fn as_text(text: &str) -> String {
    format!("{}{text}", if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" })
}
