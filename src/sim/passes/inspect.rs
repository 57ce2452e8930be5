//! Finds one ant with stats/inspect, and reads it back for the inspector.

use super::context::PassContext;
use crate::Result;
use crate::config::FIXED_ONE;
use crate::gpu::{Groups, Kernel, Pending, Readback, shared_struct};
use crate::sim::layout::launches::Launch;
use crate::sim::layout::record::{Packed, RECORD_WORDS};
use crate::sim::model::ant::Ant;

shared_struct! {
    uniform inspecting: Inspecting {
        /// If this is zero, the ant is found by its id instead of its position.
        reach: u32,
        x: i32,
        y: i32,
        id: u32,
    }
}

/// Which ant to look at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are all in cells")]
pub enum Pick {
    /// The nearest, if it is less than `reach` cells away. No reach is longer than 255.
    Near { cell: [i32; 2], reach: u32 },
    /// The ant with this id, or the one that is carrying it.
    Id(u32),
}

/// An ant, with its lifelong traits, each from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub struct Inspection {
    /// The ant itself.
    pub ant: Ant,
    /// How much it strays from a straight course.
    pub restlessness: f32,
    /// How long it keeps at its work as the nest or the store fills.
    pub zeal: f32,
    /// How much it will take in a fight before it flees.
    pub courage: f32,
}

pub struct Inspect {
    find: Kernel,
    copy: Kernel,
}

impl Inspect {
    pub fn new(context: &mut PassContext) -> Self {
        context.recorder.set(&Inspecting::default());
        Self { find: context.kernel("stats/inspect", "find"), copy: context.kernel("stats/inspect", "copy") }
    }

    pub fn request(&self, context: &mut PassContext, pick: Pick) -> Result<Pending<Option<Inspection>>> {
        context.recorder.set(&match pick {
            Pick::Near { cell: [x, y], reach } => Inspecting { reach: reach.clamp(1, 255), x, y, id: 0 },
            Pick::Id(id) => Inspecting { id, ..Default::default() },
        });
        context.recorder.encoder().clear_buffer(&context.buffers.inspection, 0, None);
        context.launch(&self.find, Launch::ANTS);
        context.recorder.dispatch(&self.copy, Groups::Fixed(1, 1));
        let readback = Readback::of_buffer(&mut context.recorder, &context.buffers.inspection)?;
        let materials = context.materials;
        Ok(Pending::new(readback, move |words| {
            let (records, traits) = words[4..].split_at(2 * RECORD_WORDS);
            let records: &[Packed] = bytemuck::cast_slice(records);
            let [restlessness, zeal, courage] = [0, 1, 2].map(|index| traits[index] as f32 / FIXED_ONE as f32);
            let ant = Ant::unpack_all(&records[..1], &records[1..], materials)[0];
            (words[0] != 0).then_some(Inspection { ant, restlessness, zeal, courage })
        }))
    }
}
