//! Plants and creatures, in a world that has any: the passes of shaders/sim/wild.

use super::context::PassContext;
use super::edit::{StrokeParameters, begin};
use crate::Result;
use crate::config::Span;
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::launches::Launch;

pub struct Wildlife {
    roam: Kernel,
    show: Kernel,
    sight: Kernel,
    decide: Kernel,
    harm: Kernel,
    tend: Kernel,
    place: Kernel,
    remove: Kernel,
}

impl Wildlife {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            roam: context.kernel("wildlife/passes/roam", "main"),
            show: context.kernel("wildlife/passes/publish", "main"),
            sight: context.kernel("wildlife/passes/publish_ants", "main"),
            decide: context.kernel("wildlife/passes/plan", "main"),
            harm: context.kernel("wildlife/passes/harm", "main"),
            tend: context.kernel("wildlife/passes/apply", "main"),
            place: context.kernel("edit/wildlife", "place"),
            remove: context.kernel("edit/wildlife", "remove"),
        }
    }

    pub fn roam(&self, context: &mut PassContext) {
        context.launch(&self.roam, Launch::CREATURES);
    }

    /// The first half of a beat, before the ants choose: everyone shows where they are.
    pub fn post(&self, context: &mut PassContext) {
        context.recorder.encoder().clear_buffer(&context.buffers.wild, 0, None);
        context.launch(&self.show, Launch::CREATURES);
        context.launch(&self.sight, Launch::ANTS);
    }

    pub fn beat(&self, context: &mut PassContext) {
        context.launch(&self.decide, Launch::CREATURES);
        context.recorder.dispatch(&self.harm, Groups::Indirect(&context.buffers.wild, 0));
        context.recorder.dispatch(&self.tend, Groups::Fixed(1, 1));
    }

    /// `stroke.kind` is the species, and `stroke.amount` how many.
    pub fn place(&self, context: &mut PassContext, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        begin(context, spans, stroke)?;
        context.recorder.dispatch(&self.place, Groups::Fixed(1, 1));
        Ok(())
    }

    pub fn remove(&self, context: &mut PassContext, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        begin(context, spans, stroke)?;
        context.launch(&self.remove, Launch::CREATURES);
        Ok(())
    }
}
