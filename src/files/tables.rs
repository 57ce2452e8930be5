//! The CSV outputs. Each sample is flushed whole, so an interrupted run keeps what it had.

use std::fs::File;

use super::Output;
use crate::Result;
use crate::sim::{Ant, Caste, Need, Stats};

struct Table {
    output: Output,
    writer: csv::Writer<File>,
}

impl Table {
    fn new(output: Output, header: impl serde::Serialize) -> Result<Self> {
        let mut table = Self { writer: csv::Writer::from_writer(output.create()?), output };
        table.append([header])?;
        Ok(table)
    }

    fn append(&mut self, rows: impl IntoIterator<Item = impl serde::Serialize>) -> Result<()> {
        rows.into_iter().try_for_each(|row| self.writer.serialize(row)).map_err(self.output.failure())?;
        self.writer.flush().map_err(self.output.failure())
    }
}

/// A row for each sample.
pub struct StatsTable(Table);

impl StatsTable {
    /// `example` supplies the column names.
    pub fn new(output: Output, example: &Stats) -> Result<Self> {
        Table::new(output, example.columns().into_iter().map(|(name, _)| name).collect::<Vec<_>>()).map(Self)
    }

    pub fn append(&mut self, stats: &Stats) -> Result<()> {
        self.0.append([stats.columns().into_iter().map(|(_, value)| value).collect::<Vec<_>>()])
    }
}

/// A row for each living ant in each sample.
pub struct AntsTable(Table);

impl AntsTable {
    pub fn new(output: Output) -> Result<Self> {
        let first = ["tick", "id", "x", "y", "state", "cargo", "colony", "caste", "job", "age"];
        Table::new(output, first.into_iter().chain(Need::ALL.iter().map(|need| need.want())).collect::<Vec<_>>())
            .map(Self)
    }

    pub fn append(&mut self, tick: u64, ants: &[Ant]) -> Result<()> {
        self.0.append(ants.iter().map(|ant| {
            let cargo = ant.cargo.map_or("", |material| &material.name);
            let job = ant.life.filter(|_| ant.caste == Caste::Worker).map(|life| life.job.name());
            let age = ant.life.map(|life| life.age);
            let met = |need| ant.life.map(|life| (100.0 * (1.0 - life.lack(need))).round() as u32);
            let needs: [_; Need::ALL.len()] = std::array::from_fn(|need| met(Need::ALL[need]));
            (tick, ant.id, ant.cell, ant.state.name(), cargo, ant.colony.number(), ant.caste.name(), job, age, needs)
        }))
    }
}

/// A user's text as a field that no spreadsheet takes for a formula.
pub(crate) fn as_text(text: &str) -> String {
    format!("{}{text}", if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" })
}
