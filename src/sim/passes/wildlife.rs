//! The passes of shaders/wildlife, and the brush for plants and creatures, in a world that has any.

use super::context::PassContext;
use super::edit::{StrokeParameters, upload_stroke};
use crate::Result;
use crate::config::Span;
use crate::gpu::{Groups, Kernel};
use crate::sim::layout::launches::Launch;

pub struct Wildlife {
    roam: Kernel,
    publish: Kernel,
    publish_ants: Kernel,
    plan: Kernel,
    harm: Kernel,
    apply: Kernel,
    place: Kernel,
    remove: Kernel,
}

impl Wildlife {
    pub fn new(context: &mut PassContext) -> Self {
        Self {
            roam: context.kernel("wildlife/passes/roam", "main"),
            publish: context.kernel("wildlife/passes/publish", "main"),
            publish_ants: context.kernel("wildlife/passes/publish_ants", "main"),
            plan: context.kernel("wildlife/passes/plan", "main"),
            harm: context.kernel("wildlife/passes/harm", "main"),
            apply: context.kernel("wildlife/passes/apply", "main"),
            place: context.kernel("edit/wildlife", "place"),
            remove: context.kernel("edit/wildlife", "remove"),
        }
    }

    pub fn roam(&self, context: &mut PassContext) {
        context.launch(&self.roam, Launch::CREATURES);
    }

    /// The first half of a slow tick: creatures and ants publish where they are, before any of them plans.
    pub fn publish(&self, context: &mut PassContext) {
        context.recorder.encoder().clear_buffer(&context.buffers.wild, 0, None);
        context.launch(&self.publish, Launch::CREATURES);
        context.launch(&self.publish_ants, Launch::ANTS);
    }

    pub fn plan_and_apply(&self, context: &mut PassContext) {
        context.launch(&self.plan, Launch::CREATURES);
        context.recorder.dispatch(&self.harm, Groups::Indirect(&context.buffers.wild, 0));
        context.recorder.dispatch(&self.apply, Groups::Fixed(1, 1));
    }

    /// `stroke.kind` is the species, and `stroke.amount` how many.
    pub fn place(&self, context: &mut PassContext, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        upload_stroke(context, spans, stroke)?;
        context.recorder.dispatch(&self.place, Groups::Fixed(1, 1));
        Ok(())
    }

    pub fn remove(&self, context: &mut PassContext, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        upload_stroke(context, spans, stroke)?;
        context.launch(&self.remove, Launch::CREATURES);
        Ok(())
    }
}
