//! Reading a running world. Each `request_` returns before the GPU has answered.

mod decode_stats;
pub(super) mod stats;

use super::layout::buffers::Plan;
use super::layout::grid::{StripRow, decode};
use super::layout::part::Part;
use super::model::ant::{Ant, Phase};
use super::model::creature::Creature;
use super::passes::context::PassContext;
use super::passes::inspect::{Inspection, Pick};
use super::simulation::Simulation;
use super::sky::Sky;
use super::snapshot::Snapshot;
use super::snapshot::ants::Slots;
use super::snapshot::hash::StateHasher;
use super::snapshot::head::Head;
use crate::Result;
use crate::config::{Kind, Map};
use crate::gpu::{PassTimes, Pending, Readback};
use stats::Stats;

impl Simulation {
    /// Starts counting, without waiting for the result.
    pub fn request_stats(&mut self) -> Result<Pending<Stats>> {
        self.passes.census.run(&mut self.context, self.progress.tick);
        Stats::request(self)
    }

    /// `None` with the sky off.
    pub fn sky(&self) -> Option<Sky> {
        self.settings.sky_enabled.then(|| self.now.sky())
    }

    /// The statistics now. It waits for the GPU.
    pub fn stats(&mut self) -> Result<Stats> {
        self.request_stats()?.wait()
    }

    /// Asks what one cell holds, without waiting. A cell outside the world counts as the nearest inside it.
    pub fn request_kind(&mut self, [x, y]: [u32; 2]) -> Result<Pending<Kind>> {
        let PassContext { recorder, buffers, grid, .. } = &mut self.context;
        let (x, y) = (x.min(grid.width - 1), y.min(grid.height - 1));
        let start = (grid.strip_index(x, y) * size_of::<StripRow>()) as u64;
        let readback =
            Readback::of_buffers(recorder, &[(&buffers.cells, start..start + size_of::<StripRow>() as u64)])?;
        Ok(Pending::new(readback, move |words| decode(&words.as_chunks().0[0], x).kind))
    }

    /// Looks for one ant, without waiting.
    pub fn request_ant(&mut self, pick: Pick) -> Result<Pending<Option<Inspection>>> {
        self.passes.inspect.request(&mut self.context, pick)
    }

    /// The living adults, in order of id.
    pub fn ants(&mut self) -> Result<Vec<Ant>> {
        Ok(Slots::read(&mut self.context)?.unpack(self.story.materials, |phase| phase == Phase::Adult))
    }

    /// The adults, and the brood and corpses that nobody is carrying, in order of id.
    pub fn everyone(&mut self) -> Result<Vec<Ant>> {
        Ok(Slots::read(&mut self.context)?.unpack(self.story.materials, |phase| phase != Phase::Gone))
    }

    /// The plants and creatures, in order of id.
    pub fn request_creatures(&mut self) -> Result<Pending<Vec<Creature>>> {
        let (species, PassContext { recorder, buffers, .. }) = (self.story.species, &mut self.context);
        let readback = Readback::of_buffer(recorder, &buffers.creatures)?;
        Ok(Pending::new(readback, move |words| Creature::unpack_all(bytemuck::cast_slice(&words), species)))
    }

    /// The plants and creatures now. It waits for the GPU.
    pub fn creatures(&mut self) -> Result<Vec<Creature>> {
        self.request_creatures()?.wait()
    }

    /// Asks for the materials as they are now.
    pub fn request_map(&mut self) -> Result<Pending<Map>> {
        let PassContext { ref mut recorder, ref buffers, grid, materials, .. } = self.context;
        let readback = Readback::of_buffer(recorder, &buffers.cells)?;
        Ok(Pending::new(readback, move |words| grid.map_of(bytemuck::cast_slice(&words), materials)))
    }

    /// Times every pass from now until [`Self::request_pass_times`], which slows the small ones a little.
    pub fn start_timing(&mut self) {
        self.context.recorder.start_timing();
    }

    /// Empty on an adapter that has no clock.
    pub fn request_pass_times(&mut self) -> Result<Pending<PassTimes>> {
        self.context.recorder.stop_timing()
    }

    /// The GPU memory that the world takes.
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

    /// That of a snapshot, without the memory that a whole one takes.
    pub fn state_hash(&mut self) -> Result<String> {
        let head = self.head();
        let rest = Snapshot::request(head.clone(), |part| part.plane().is_none(), &mut self.context)?;
        let mut hasher = StateHasher::new(&rest.wait()?);
        let PassContext { recorder, buffers, .. } = &mut self.context;
        for (part, plane) in
            Part::ALL.iter().filter_map(|&part| Some((part, part.plane().filter(|_| head.uses(part))?)))
        {
            let words = buffers.scents.request(recorder, plane..plane + 1, head.room_for(part) as u32)?.wait()?;
            hasher.add_plane(&head, part, &words);
        }
        Ok(hasher.finish())
    }

    /// Reads back all logical state.
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        self.request_snapshot()?.wait()
    }
}
