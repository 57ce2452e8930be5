//! Times whole ticks, and counts what was done in them.

use serde::Serialize;
use serde_json::{Map, Value};

use super::timing::seconds_for;
use crate::{Result, Simulation};

const TICKS: u64 = 200;
const PASSES_SHOWN: usize = 4;

pub fn seconds_for_each(simulation: &mut Simulation) -> Result<f64> {
    Ok(seconds_for(|| simulation.step(TICKS).and_then(|()| simulation.finish()))? / TICKS as f64)
}

#[derive(Serialize)]
pub struct Figures {
    ms_per_tick: f64,
    cells_per_second: f64,
    ant_steps_per_second: f64,
    /// This and the next two are for one tick.
    grains_moved: f64,
    ants_moved: usize,
    grains_dug: f64,
    gpu_bytes: u64,
    /// Each pass's milliseconds a tick.
    passes: Map<String, Value>,
}

impl Figures {
    pub const HEADING: &str =
        "  ms/tick  G cells/s  M ant-steps/s  grains moved  ants moved     dug    MB  slowest passes";

    /// `simulation` is as it was before it was timed at `seconds` a tick. It runs again, since timing its passes slows them.
    pub fn new(simulation: &mut Simulation, seconds: f64) -> Result<Self> {
        let before = simulation.stats()?;
        simulation.start_timing();
        simulation.step(TICKS)?;
        let passes = simulation.request_pass_times()?.wait()?;
        let (after, earlier) = (simulation.stats()?, simulation.ants()?);
        simulation.step(1)?;
        let has_moved = |ant: &&crate::sim::Ant| {
            earlier.binary_search_by_key(&ant.id, |then| then.id).is_ok_and(|index| earlier[index].cell != ant.cell)
        };
        let each_tick = |amount: f64| amount / TICKS as f64;
        Ok(Self {
            ms_per_tick: 1e3 * seconds,
            cells_per_second: simulation.size().cells() as f64 / seconds,
            ant_steps_per_second: before.ants as f64 / seconds,
            grains_moved: each_tick((after.grain_moves - before.grain_moves) as f64),
            ants_moved: simulation.ants()?.iter().filter(has_moved).count(),
            grains_dug: each_tick((after.grains_dug - before.grains_dug) as f64),
            gpu_bytes: simulation.bytes(),
            passes: passes.into_iter().map(|(name, time)| (name, each_tick(1e3 * time.as_secs_f64()).into())).collect(),
        })
    }
}

impl std::fmt::Display for Figures {
    fn fmt(&self, line: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { ms_per_tick, grains_moved, ants_moved, grains_dug, .. } = self;
        let (cells, steps) = (self.cells_per_second / 1e9, self.ant_steps_per_second / 1e6);
        write!(
            line,
            "{ms_per_tick:>9.3}{cells:>11.2}{steps:>15.2}{grains_moved:>14.0}{ants_moved:>12}{grains_dug:>8.2}"
        )?;
        write!(line, "{:>6} ", self.gpu_bytes.div_ceil(1_000_000))?;
        let times = self.passes.iter().filter_map(|(name, ms)| Some((name, ms.as_f64()?)));
        let whole: f64 = times.clone().map(|(_, ms)| ms).sum();
        times.take(PASSES_SHOWN).try_for_each(|(name, ms)| write!(line, " {name} {:.0}%", 100.0 * ms / whole))
    }
}
