//! What can be asked of a running world. Each `request_` method returns before the GPU has answered.

use super::stats::Stats;
use crate::Result;
use crate::config::{Kind, Map};
use crate::gpu::{PassTimes, Pending, Readback};
use crate::sim::layout::buffers::Plan;
use crate::sim::layout::grid::{Grid, StripRow, decode};
use crate::sim::model::creature::Creature;
use crate::sim::passes::context::PassContext;
use crate::sim::passes::inspect::{Inspection, Pick};
use crate::sim::simulation::Simulation;
use crate::sim::sky::Sky;
use crate::sim::snapshot::Snapshot;
use crate::sim::snapshot::head::Head;

impl Simulation {
    /// Asks for the statistics as they are now.
    pub fn request_stats(&mut self) -> Result<Pending<Stats>> {
        self.passes.census.run(&mut self.context, self.progress.tick);
        Stats::request(self)
    }

    /// The hour and the weather, or `None` with the sky off.
    pub fn sky(&self) -> Option<Sky> {
        self.settings.sky_enabled.then(|| self.now.sky())
    }

    /// Asks what one cell holds, without waiting. A cell outside the world counts as the nearest inside it.
    pub fn request_kind(&mut self, [x, y]: [u32; 2]) -> Result<Pending<Kind>> {
        let PassContext { recorder, buffers, grid, .. } = &mut self.context;
        let (x, y) = (x.min(grid.width - 1), y.min(grid.height - 1));
        let start = (grid.banded_index(x, y) * size_of::<StripRow>()) as u64;
        let readback =
            Readback::of_buffers(recorder, &[(&buffers.cells, start..start + size_of::<StripRow>() as u64)])?;
        Ok(Pending::new(readback, move |words| decode(&words.as_chunks().0[0], x).kind))
    }

    /// Looks for one ant, without waiting.
    pub fn request_ant(&mut self, pick: Pick) -> Result<Pending<Option<Inspection>>> {
        self.passes.inspect.request(&mut self.context, pick)
    }

    /// Asks for the plants and creatures, in order of id.
    pub fn request_creatures(&mut self) -> Result<Pending<Vec<Creature>>> {
        let (species, PassContext { recorder, buffers, .. }) = (self.story.species, &mut self.context);
        let readback = Readback::of_buffer(recorder, &buffers.creatures)?;
        Ok(Pending::new(readback, move |words| Creature::unpack_all(bytemuck::cast_slice(&words), species)))
    }

    /// Asks for the materials as they are now.
    pub fn request_map(&mut self) -> Result<Pending<Map>> {
        let PassContext { ref mut recorder, ref buffers, grid, materials, .. } = self.context;
        let readback = Readback::of_buffer(recorder, &buffers.cells)?;
        Ok(Pending::new(readback, move |words| {
            grid.map_of(bytemuck::cast_slice(&words), Grid::banded_index, materials)
        }))
    }

    /// Times every pass from now until [`Self::request_pass_times`], which slows the small ones a little.
    pub fn start_timing(&mut self) {
        self.context.recorder.start_timing();
    }

    /// Stops timing, and asks for the times. They are empty on an adapter that has no clock.
    pub fn request_pass_times(&mut self) -> Result<Pending<PassTimes>> {
        Pending::pass_times(&mut self.context.recorder)
    }

    /// The bytes of GPU memory that the world takes.
    pub fn bytes(&self) -> u64 {
        Plan::new(&self.story, self.context.provision).bytes()
    }

    pub(crate) fn head(&self) -> Head {
        let (story, settings) = (self.story.clone(), self.settings.clone());
        Head { story, settings, progress: self.progress, now: self.now, provision: self.context.provision }
    }

    /// Asks for all of the state as it is now.
    pub fn request_snapshot(&mut self) -> Result<Pending<Snapshot>> {
        Snapshot::request(self.head(), |_| true, &mut self.context)
    }
}
