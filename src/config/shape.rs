//! Sizes, and the shapes that a brush covers.

use std::sync::Arc;

/// A world's size in cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    /// Cells across.
    pub width: u32,
    /// Cells down.
    pub height: u32,
}

impl Size {
    /// The shortest side.
    pub const LEAST: u32 = 16;
    /// The longest side on any adapter.
    pub const MOST: u32 = 16384;

    /// Width times height.
    pub fn cells(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

/// A run of cells in one row, both ends included.
#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Span {
    /// The row.
    pub y: i32,
    /// Its leftmost column.
    pub first: i32,
    /// Its rightmost column.
    pub last: i32,
}

/// A set of cells. It may reach outside the world.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are all in cells")]
pub enum Shape {
    /// From its top left cell, with its width and height.
    Rect { corner: [i32; 2], size: [u32; 2] },
    /// The cells with dx² + dy² ≤ radius².
    Circle { centre: [i32; 2], radius: u32 },
    /// A circle at every cell of a straight line.
    Line { from: [i32; 2], to: [i32; 2], radius: u32 },
    /// A square at every cell of a straight line. Its side is twice the radius, plus one.
    SquareLine { from: [i32; 2], to: [i32; 2], radius: u32 },
    /// Any cells at all, as a flood fill or a paste covers. Only materials can be painted in it.
    Spans(Arc<[Span]>),
}

impl Shape {
    /// The largest coordinate or size that a shape may have, of either sign.
    pub const REACH: i32 = 4 * Size::MOST as i32;

    /// The two ends of a line. Any other shape gives one cell twice: its middle, or the first cell of its spans.
    pub fn ends(&self) -> [[i32; 2]; 2] {
        let ends = match *self {
            Self::Rect { corner, size } => [[0, 1].map(|axis| corner[axis].saturating_add_unsigned(size[axis] / 2)); 2],
            Self::Circle { centre, .. } => [centre; 2],
            Self::Line { from, to, .. } | Self::SquareLine { from, to, .. } => [from, to],
            Self::Spans(ref spans) => [spans.first().map_or([0; 2], |span| [span.first, span.y]); 2],
        };
        ends.map(|end| end.map(|axis| axis.clamp(-Self::REACH, Self::REACH)))
    }

    /// The part inside the world, in reading order. No two spans touch, and only `Spans` can give two in one row.
    pub fn spans(&self, world: Size) -> Vec<Span> {
        let rows = match *self {
            Self::Rect { corner: [x, y], size: [width, height] } => {
                let end = y.saturating_add_unsigned(height).min(world.height as i32);
                (y.max(0)..end).map(|y| Span { y, first: x, last: x.saturating_add_unsigned(width) - 1 }).collect()
            }
            Self::Circle { radius, .. } | Self::Line { radius, .. } => {
                let radius = i64::from(radius.min(Self::REACH as u32));
                let half_widths: Vec<_> = (0..=radius).map(|dy| (radius * radius - dy * dy).isqrt() as i32).collect();
                widened(&thin_line(self.ends()), &half_widths, world)
            }
            Self::SquareLine { radius, .. } => {
                let radius = radius.min(Self::REACH as u32);
                widened(&thin_line(self.ends()), &vec![radius as i32; radius as usize + 1], world)
            }
            Self::Spans(ref spans) => merged(spans, world),
        };
        rows.into_iter()
            .map(|span| Span { first: span.first.max(0), last: span.last.min(world.width as i32 - 1), ..span })
            .filter(|span| span.first <= span.last)
            .collect()
    }
}

/// An unbroken line one cell wide, as a span for each row that it crosses, top first.
fn thin_line(ends: [[i32; 2]; 2]) -> Vec<Span> {
    let [from, to] = ends.map(|end| end.map(i64::from));
    let (top, bottom) = if from[1] <= to[1] { (from, to) } else { (to, from) };
    let steps = (bottom[0] - top[0]).abs().max(bottom[1] - top[1]).max(1);
    let mut rows: Vec<Span> = Vec::new();
    for step in 0..=steps {
        let along = |axis: usize| top[axis] + (2 * step * (bottom[axis] - top[axis]) + steps).div_euclid(2 * steps);
        let (x, y) = (along(0) as i32, along(1) as i32);
        match rows.last_mut() {
            Some(row) if row.y == y => (row.first, row.last) = (row.first.min(x), row.last.max(x)),
            _ => rows.push(Span { y, first: x, last: x }),
        }
    }
    rows
}

fn merged(spans: &[Span], world: Size) -> Vec<Span> {
    let mut spans: Vec<_> = spans.iter().copied().filter(|span| (0..world.height as i32).contains(&span.y)).collect();
    spans.sort_by_key(|span| (span.y, span.first));
    spans.dedup_by(|next, kept| {
        let touches = next.y == kept.y && next.first <= kept.last.saturating_add(1);
        kept.last = if touches { kept.last.max(next.last) } else { kept.last };
        touches
    });
    spans
}

/// The spans that a brush covers as it moves along `line`. `half_widths` describes the brush, row by row from its middle.
fn widened(line: &[Span], half_widths: &[i32], world: Size) -> Vec<Span> {
    let radius = half_widths.len() as i32 - 1;
    let (top, bottom) = (line[0].y, line[line.len() - 1].y);
    let row_of = |y: i32| {
        let near = &line[((y - radius).max(top) - top) as usize..=((y + radius).min(bottom) - top) as usize];
        near.iter().fold(Span { y, first: i32::MAX, last: i32::MIN }, |row, source| {
            let half = half_widths[source.y.abs_diff(y) as usize];
            Span { y, first: row.first.min(source.first - half), last: row.last.max(source.last + half) }
        })
    };
    ((top - radius).max(0)..=(bottom + radius).min(world.height as i32 - 1)).map(row_of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORLD: Size = Size { width: 40, height: 30 };

    fn cells(shape: Shape) -> Vec<[i32; 2]> {
        shape.spans(WORLD).iter().flat_map(|span| (span.first..=span.last).map(|x| [x, span.y])).collect()
    }

    #[test]
    fn a_circle_is_the_cells_within_its_radius_clipped_to_the_world() {
        for radius in 0..25_i32 {
            let inside = |[x, y]: &[i32; 2]| (x - 3).pow(2) + (y - 25).pow(2) <= radius.pow(2);
            let expected: Vec<_> = (0..30).flat_map(|y| (0..40).map(move |x| [x, y])).filter(inside).collect();
            assert_eq!(cells(Shape::Circle { centre: [3, 25], radius: radius as u32 }), expected);
        }
    }

    #[test]
    fn a_thin_line_has_one_cell_a_step_and_reaches_both_ends() {
        for to in [[39, 12], [0, 0], [22, 29], [20, 3], [5, 15]] {
            let line = cells(Shape::Line { from: [20, 15], to, radius: 0 });
            assert_eq!(line.len() as i32, 1 + (to[0] - 20).abs().max((to[1] - 15).abs()));
            assert!(line.contains(&[20, 15]) && line.contains(&to));
        }
    }

    #[test]
    fn shapes_outside_the_world_or_without_area_are_empty() {
        assert!(cells(Shape::Circle { centre: [-50, 400], radius: 9 }).is_empty());
        assert!(cells(Shape::Rect { corner: [5, 5], size: [0, 4] }).is_empty());
        assert!(cells(Shape::Line { from: [i32::MIN, -9], to: [i32::MAX, -9], radius: 3 }).is_empty());
    }
}
