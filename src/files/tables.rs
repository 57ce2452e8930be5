//! The CSV outputs. Each sample is flushed whole, so an interrupted run keeps what it had.

use std::fs::File;

use serde::Serialize;

use super::Output;
use crate::Result;
use crate::sim::{Ant, Caste, Need, Stats};

/// The file is made with the first rows, so that a run which cannot start leaves the old one alone.
struct Table {
    output: Output,
    writer: Option<csv::Writer<File>>,
}

impl Table {
    fn append(&mut self, header: impl Serialize, rows: impl IntoIterator<Item = impl Serialize>) -> Result<()> {
        let writer = match &mut self.writer {
            Some(writer) => writer,
            None => {
                let writer = self.writer.insert(csv::Writer::from_writer(self.output.create()?));
                writer.serialize(header).map_err(self.output.failure())?;
                writer
            }
        };
        rows.into_iter().try_for_each(|row| writer.serialize(row)).map_err(self.output.failure())?;
        writer.flush().map_err(self.output.failure())
    }
}

/// A row for each sample.
pub struct StatsTable(Table);

impl StatsTable {
    pub fn new(output: Output) -> Self {
        Self(Table { output, writer: None })
    }

    pub fn append(&mut self, stats: &Stats) -> Result<()> {
        let (names, values): (Vec<_>, Vec<_>) = stats.columns().into_iter().unzip();
        self.0.append(names, [values])
    }
}

/// A row for each living ant in each sample.
pub struct AntsTable(Table);

impl AntsTable {
    pub fn new(output: Output) -> Self {
        Self(Table { output, writer: None })
    }

    pub fn append(&mut self, tick: u64, ants: &[Ant]) -> Result<()> {
        let first = ["tick", "id", "x", "y", "state", "cargo", "colony", "caste", "job", "age"];
        let header: Vec<_> = first.into_iter().chain(Need::ALL.iter().map(|need| need.want())).collect();
        self.0.append(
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
