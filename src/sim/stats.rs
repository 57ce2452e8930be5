//! The figures that describe a world at one tick.

use super::buffers::{CENSUS_CARRIED, CENSUS_CELLS, SURVEY_NEST_AREA, Total};
use super::passes::Stage;
use crate::Result;
use crate::config::{Class, Material, Materials, View};
use crate::gpu::{Pending, Readback};

/// One material's ledger, loose and packed together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MaterialStats {
    pub name: &'static str,
    pub cells: u64,
    pub carried: u64,
    pub made: u64,
    pub removed: u64,
}

impl MaterialStats {
    /// What the world began with. It never changes, because matter is conserved.
    pub fn balance(&self) -> i128 {
        i128::from(self.cells + self.carried + self.removed) - i128::from(self.made)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    pub tick: u64,
    pub ants: u32,
    pub food_delivered: u64,
    /// Cells of air below the skyline.
    pub nest_area: u32,
    pub grains_dug: u64,
    /// Every material but air.
    pub materials: Vec<MaterialStats>,
}

impl Stats {
    pub fn material(&self, name: &str) -> Option<&MaterialStats> {
        self.materials.iter().find(|material| material.name == name)
    }

    /// The CSV's columns, which are also the JSON's keys.
    pub fn columns(&self) -> Vec<(String, u64)> {
        let overall = [
            ("tick", self.tick),
            ("ants", self.ants.into()),
            ("food_delivered", self.food_delivered),
            ("nest_area", self.nest_area.into()),
            ("grains_dug", self.grains_dug),
        ];
        let ledgers = self.materials.iter().flat_map(|&MaterialStats { name, cells, carried, made, removed }| {
            [("cells", cells), ("carried", carried), ("made", made), ("removed", removed)]
                .map(|(column, value)| (format!("{column}_{name}"), value))
        });
        overall.into_iter().map(|(column, value)| (column.to_owned(), value)).chain(ledgers).collect()
    }

    /// Reads back a census that has just been recorded.
    pub(super) fn request(Stage { recorder, buffers, .. }: &mut Stage, tick: u64, view: View) -> Result<Pending<Self>> {
        let area = 4 * u64::from(SURVEY_NEST_AREA);
        let parts = [
            (&buffers.totals, 0..buffers.totals.size()),
            (&buffers.census, 0..buffers.census.size()),
            (&buffers.census_survey, area..area + 4),
        ];
        Ok(Pending::new(Readback::of_buffers(recorder, &parts)?, move |words| Self::decode(&words, tick, view)))
    }

    fn decode(words: &[u32], tick: u64, view: View) -> Self {
        let (totals, census) = words.split_at(Total::WORDS as usize);
        let counter = |at: u32| u64::from(totals[at as usize]) | u64::from(totals[at as usize + 1]) << 32;
        let ledger = |material: &'static Material| {
            let sum = |value: &dyn Fn(u32) -> u64| material.forms().map(|form| value(form.kind.0.into())).sum();
            MaterialStats {
                name: &material.name,
                cells: sum(&|kind| census[(CENSUS_CELLS + kind) as usize].into()),
                carried: sum(&|kind| census[(CENSUS_CARRIED + kind) as usize].into()),
                made: sum(&|kind| counter(Total::MADE + 2 * kind)),
                removed: sum(&|kind| counter(Total::REMOVED + 2 * kind)),
            }
        };
        let matter =
            Materials::builtin().iter().map(|(_, material)| material).filter(|material| material.class != Class::Air);
        Self {
            tick,
            ants: totals[Total::ANTS as usize],
            food_delivered: counter(Total::DELIVERED),
            nest_area: if view == View::Side { words[words.len() - 1] } else { 0 },
            grains_dug: counter(Total::DUG),
            materials: matter.map(ledger).collect(),
        }
    }
}
