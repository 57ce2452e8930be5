//! Plants and creatures, in a world that has any: the passes of shaders/sim/wild.

use super::paint::begin;
use super::{Stage, StrokeParameters};
use crate::Result;
use crate::config::Span;
use crate::gpu::{Groups, Kernel};
use crate::sim::buffers::Launch;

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
    pub fn new(stage: &mut Stage) -> Self {
        Self {
            roam: stage.kernel("sim/wild/roam", "main"),
            show: stage.kernel("sim/wild/show", "main"),
            sight: stage.kernel("sim/wild/sight", "main"),
            decide: stage.kernel("sim/wild/decide", "main"),
            harm: stage.kernel("sim/wild/harm", "main"),
            tend: stage.kernel("sim/wild/tend", "main"),
            place: stage.kernel("sim/wild/brush", "place"),
            remove: stage.kernel("sim/wild/brush", "remove"),
        }
    }

    pub fn roam(&self, stage: &mut Stage) {
        stage.launch(&self.roam, Launch::CREATURES);
    }

    /// The first half of a beat, before the ants choose: everyone shows where they are.
    pub fn post(&self, stage: &mut Stage) {
        stage.recorder.encoder().clear_buffer(&stage.buffers.wild, 0, None);
        stage.launch(&self.show, Launch::CREATURES);
        stage.launch(&self.sight, Launch::ANTS);
    }

    pub fn beat(&self, stage: &mut Stage) {
        stage.launch(&self.decide, Launch::CREATURES);
        stage.recorder.dispatch(&self.harm, Groups::Indirect(&stage.buffers.wild, 0));
        stage.recorder.dispatch(&self.tend, Groups::Fixed(1, 1));
    }

    /// `stroke.kind` is the species, and `stroke.amount` how many.
    pub fn place(&self, stage: &mut Stage, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        begin(stage, spans, stroke)?;
        stage.recorder.dispatch(&self.place, Groups::Fixed(1, 1));
        Ok(())
    }

    pub fn remove(&self, stage: &mut Stage, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        begin(stage, spans, stroke)?;
        stage.launch(&self.remove, Launch::CREATURES);
        Ok(())
    }
}
