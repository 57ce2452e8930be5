//! Flood fill, copy and paste. Filling and copying must first read the map back from the GPU, so they end a little later.

use std::collections::BTreeMap;

use crate::config::{Element, Kind, Map, Materials, Shape, Span, Stroke};
use crate::gpu::Pending;
use crate::{Result, Simulation};

/// Something to do once the map is known.
pub enum SelectionTask {
    /// Paints the stroke's element over the region that its shape is in.
    Fill(Stroke),
    Copy(Shape),
}

/// The materials of a region that was copied, with its middle at the origin.
pub struct Clipping {
    pub size: [u32; 2],
    materials: &'static Materials,
    runs: BTreeMap<Kind, Vec<Span>>,
}

impl Clipping {
    /// Pastes it as one stroke for each material. The other fields of the strokes come from `like`.
    pub fn strokes_at(&self, [x, y]: [i32; 2], like: &Stroke) -> Vec<Stroke> {
        let moved = |span: &Span| Span { y: span.y + y, first: span.first + x, last: span.last + x };
        let stroke = |(&kind, runs): (&Kind, &Vec<Span>)| {
            let (element, shape) =
                (Element::of_kind(self.materials, kind)?, Shape::Spans(runs.iter().map(moved).collect()));
            Some(Stroke {
                element,
                shape,
                packed: !kind.moves(),
                fill: 1.0,
                moisture: Default::default(),
                ..like.clone()
            })
        };
        self.runs.iter().filter_map(stroke).collect()
    }
}

#[derive(Default)]
pub struct Selection {
    waiting: Option<(SelectionTask, Pending<Map>)>,
}

pub enum SelectionResult {
    Fill(Stroke),
    Copied(Clipping),
}

impl Selection {
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn begin(&mut self, task: SelectionTask, simulation: &mut Simulation) -> Result<()> {
        self.waiting = Some((task, simulation.request_map()?));
        Ok(())
    }

    pub fn collect(&mut self, materials: &'static Materials) -> Result<Option<SelectionResult>> {
        let Some((task, map)) = self.waiting.take_if(|(_, map)| map.is_ready()) else { return Ok(None) };
        let map = map.take()?;
        let (SelectionTask::Fill(Stroke { shape, .. }) | SelectionTask::Copy(shape)) = &task;
        let spans = shape.spans(map.size());
        let (Some(&first), Some(&last)) = (spans.first(), spans.last()) else { return Ok(None) };
        Ok(Some(match task {
            SelectionTask::Fill(stroke) => {
                let region = map.region_of([first.first as u32, first.y as u32]);
                SelectionResult::Fill(Stroke { shape: Shape::Spans(region.into()), ..stroke })
            }
            SelectionTask::Copy(_) => {
                let size = [first.last - first.first + 1, last.y - first.y + 1];
                let [x, y] = [first.first + size[0] / 2, first.y + size[1] / 2];
                let mut runs = BTreeMap::<_, Vec<_>>::new();
                for (kind, run) in map.runs(&spans) {
                    runs.entry(kind).or_default().push(Span { y: run.y - y, first: run.first - x, last: run.last - x });
                }
                SelectionResult::Copied(Clipping { size: size.map(|side| side as u32), materials, runs })
            }
        }))
    }
}
