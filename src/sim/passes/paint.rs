//! The brush: sim/paint for materials, and sim/spawn for ants.

use super::Stage;
use crate::Result;
use crate::config::{Kind, Span};
use crate::gpu::{Groups, Kernel, shared_struct};
use crate::sim::layout::{ANT_GROUP, STRIP_WIDTH};

/// A `fill` that paints every cell.
pub const CERTAIN: u32 = 1 << 24;

shared_struct! {
    uniform stroke: StrokeParameters {
        first_span: u32,
        span_count: u32,
        /// Tells apart the strokes of one tick, so that each has its own luck.
        serial: u32,
        kind: u32,
        /// Out of `CERTAIN`.
        fill: u32,
        count: u32,
        /// The home that new ants know the way to; negative for none.
        home_x: i32,
        home_y: i32,
    }
}

pub struct Paint {
    paint: Kernel,
    count: Kernel,
    allot: Kernel,
    wake: Kernel,
}

impl Paint {
    pub fn new(stage: &mut Stage) -> Result<Self> {
        stage.recorder.set(&StrokeParameters::default());
        Ok(Self {
            paint: stage.kernel("sim/paint", "main")?,
            count: stage.kernel("sim/spawn", "count")?,
            allot: stage.kernel("sim/spawn", "allot")?,
            wake: stage.kernel("sim/spawn", "wake")?,
        })
    }

    pub fn material(&self, stage: &mut Stage, spans: &[Span], kind: Kind, fill: f64, serial: u32) -> Result<()> {
        let fill = (fill * f64::from(CERTAIN)) as u32;
        begin(stage, spans, StrokeParameters { serial, kind: kind.0.into(), fill, ..Default::default() })?;
        let strips = |span: &Span| span.last as u32 / STRIP_WIDTH - span.first as u32 / STRIP_WIDTH + 1;
        stage.cover(&self.paint, spans.len() as u32, spans.iter().map(strips).max().unwrap_or(0));
        Ok(())
    }

    /// `count` must be within the budget.
    pub fn ants(&self, stage: &mut Stage, spans: &[Span], count: u32, home: Option<[u32; 2]>) -> Result<()> {
        let [home_x, home_y] = home.map_or([-1; 2], |home| home.map(|axis| axis as i32));
        begin(stage, spans, StrokeParameters { count, home_x, home_y, ..Default::default() })?;
        let rows = stage.grid.ant_group_rows;
        stage.cover(&self.count, spans.len() as u32, 1);
        stage.recorder.dispatch(&self.allot, Groups::Fixed(1, 1));
        stage.recorder.dispatch(&self.wake, Groups::Fixed(count.div_ceil(ANT_GROUP * rows), rows));
        Ok(())
    }
}

fn begin(stage: &mut Stage, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
    stage.recorder.make_room()?;
    let first_span = stage.recorder.upload(spans)?;
    stage.recorder.set(&StrokeParameters { first_span, span_count: spans.len() as u32, ..stroke });
    Ok(())
}
