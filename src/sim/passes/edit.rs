//! The brush: dispatches the shaders in shaders/edit over the spans of a stroke.

use super::context::PassContext;
use crate::Result;
use crate::config::{Element, Kind, Scent, Span, Stroke};
use crate::gpu::{Groups, Kernel, shared_struct};
use crate::sim::layout::grid::{ANT_GROUP, STRIP_WIDTH};
use crate::sim::layout::launches::Launch;
use crate::sim::model::ant::Caste;

/// A `fill` that paints every cell.
pub const CERTAIN: u32 = 1 << 24;
/// An `age` that leaves it to chance.
pub const ANY_AGE: u32 = u32::MAX;

shared_struct! {
    uniform stroke: StrokeParameters {
        first_span: u32,
        span_count: u32,
        /// Tells apart the strokes of one tick, so that each has its own random bits.
        serial: u32,
        /// Each cell's chance of being painted, out of `CERTAIN`.
        fill: u32,
        /// A cell's kind, a scent or a caste.
        kind: u32,
        only_air: u32,
        colony: u32,
        age: u32,
        /// How many ants, or how strong a scent.
        amount: u32,
        /// The cell at which painted scent peaks, or the home that new ants know. It is negative if they know none.
        goal_x: i32,
        goal_y: i32,
    }
}

impl StrokeParameters {
    pub fn new(serial: u32, stroke: &Stroke) -> Self {
        Self {
            serial,
            fill: (stroke.fill * f64::from(CERTAIN)) as u32,
            kind: if stroke.element == Element::Queen { Caste::Queen } else { Caste::Worker } as u32,
            only_air: stroke.only_air.into(),
            colony: stroke.colony.index() as u32,
            age: stroke.age.unwrap_or(ANY_AGE),
            ..Default::default()
        }
    }
}

pub struct Edit {
    paint: Kernel,
    paint_scent: Kernel,
    erase_scent: Kernel,
    count: Kernel,
    allot: Kernel,
    spawn: Kernel,
    remove_ants: Kernel,
}

impl Edit {
    pub fn new(context: &mut PassContext) -> Self {
        context.recorder.set(&StrokeParameters::default());
        Self {
            paint: context.kernel("edit/paint", "main"),
            paint_scent: context.kernel("edit/paint_scent", "main"),
            erase_scent: context.kernel("edit/paint_scent", "erase"),
            count: context.kernel("edit/spawn_ants", "count"),
            allot: context.kernel("edit/spawn_ants", "allot"),
            spawn: context.kernel("edit/spawn_ants", "spawn"),
            remove_ants: context.kernel("edit/remove_ants", "main"),
        }
    }

    pub fn paint(&self, context: &mut PassContext, spans: &[Span], stroke: StrokeParameters, kind: Kind) -> Result<()> {
        dispatch_over_spans(context, &self.paint, spans, StrokeParameters { kind: kind.0.into(), ..stroke })
    }

    /// The scent has `strength` at `peak`.
    pub fn paint_scent(
        &self,
        context: &mut PassContext,
        spans: &[Span],
        stroke: StrokeParameters,
        scent: Scent,
        (strength, peak): (u32, [i32; 2]),
    ) -> Result<()> {
        let [goal_x, goal_y] = peak;
        dispatch_over_spans(
            context,
            &self.paint_scent,
            spans,
            StrokeParameters { kind: scent as u32, amount: strength, goal_x, goal_y, ..stroke },
        )
    }

    pub fn erase_scent(&self, context: &mut PassContext, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        dispatch_over_spans(context, &self.erase_scent, spans, stroke)
    }

    /// `count` must be within the budget.
    pub fn spawn_ants(
        &self,
        context: &mut PassContext,
        spans: &[Span],
        stroke: StrokeParameters,
        count: u32,
        home: Option<[u32; 2]>,
    ) -> Result<()> {
        let [goal_x, goal_y] = home.map_or([-1; 2], |home| home.map(|axis| axis as i32));
        upload_stroke(context, spans, StrokeParameters { amount: count, goal_x, goal_y, ..stroke })?;
        let rows = context.grid.ant_group_rows;
        context.cover(&self.count, spans.len() as u32, 1);
        context.recorder.dispatch(&self.allot, Groups::Fixed(1, 1));
        context.recorder.dispatch(&self.spawn, Groups::Fixed(count.div_ceil(ANT_GROUP * rows), rows));
        Ok(())
    }

    pub fn remove_ants(&self, context: &mut PassContext, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
        upload_stroke(context, spans, stroke)?;
        context.launch(&self.remove_ants, Launch::ANTS);
        Ok(())
    }
}

pub(crate) fn upload_stroke(context: &mut PassContext, spans: &[Span], stroke: StrokeParameters) -> Result<()> {
    let first_span = context.recorder.upload(spans)?;
    context.recorder.set(&StrokeParameters { first_span, span_count: spans.len() as u32, ..stroke });
    Ok(())
}

/// Runs `kernel` once for each strip of each span. Spans that might share a strip go in separate dispatches.
fn dispatch_over_spans(
    context: &mut PassContext,
    kernel: &Kernel,
    spans: &[Span],
    stroke: StrokeParameters,
) -> Result<()> {
    const SPANS_IN_A_STRIP: usize = STRIP_WIDTH as usize / 2;
    const SPANS_IN_A_DISPATCH: usize = 1 << 15;
    let strips = |span: &Span| span.last as u32 / STRIP_WIDTH - span.first as u32 / STRIP_WIDTH + 1;
    for turn in 0..SPANS_IN_A_STRIP {
        let rows = spans.chunk_by(|a, b| a.y == b.y);
        let apart: Vec<_> = rows.flat_map(|row| row.iter().skip(turn).step_by(SPANS_IN_A_STRIP)).copied().collect();
        for batch in apart.chunks(SPANS_IN_A_DISPATCH) {
            upload_stroke(context, batch, stroke)?;
            context.cover(kernel, batch.len() as u32, batch.iter().map(strips).max().unwrap_or(0));
            context.recorder.make_room()?;
        }
    }
    Ok(())
}
