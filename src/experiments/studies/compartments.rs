//! Set-ups in which several groups dig side by side, parted by walls that reach the top of the world.

use crate::Result;
use crate::config::{Map, Size};
use crate::experiments::{Nest, Trial};

/// The nest that is dug in each compartment between now and `end`, from left to right.
pub(super) fn nests_dug_by(trial: &mut Trial, end: u64) -> Result<Vec<Nest>> {
    let before = trial.simulation.request_map()?.wait()?;
    trial.run_to(end)?;
    let after = trial.simulation.request_map()?.wait()?;
    let columns: Vec<_> = (0..before.size().width).collect();
    let is_open = |x: &u32| before.get(*x, 0).is_open();
    let nest = |columns: &[u32]| {
        let size = Size { width: columns.len() as u32, ..before.size() };
        let part = |map: &Map| Map::from_fn(size, |x, y| map.get(columns[x as usize], y));
        Nest::between(&part(&before), &part(&after))
    };
    Ok(columns.split(|x| !is_open(x)).filter(|columns| !columns.is_empty()).map(nest).collect())
}
