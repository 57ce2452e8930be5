//! Image-processing operations on sets of cells, with which `nest` measures a nest.

use std::collections::BTreeSet;

pub(super) type Point = [i32; 2];
pub(super) type Cells = BTreeSet<Point>;

/// The eight neighbours, clockwise from above.
pub(super) const AROUND: [Point; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

pub(super) fn moved([x, y]: Point, [dx, dy]: Point) -> Point {
    [x + dx, y + dy]
}

/// The connected components, counting cells that touch at a corner as connected.
pub(super) fn components(cells: &Cells) -> Vec<Cells> {
    let (mut left, mut components) = (cells.clone(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut piece, mut frontier) = (Cells::new(), vec![first]);
        while let Some(cell) = frontier.pop() {
            piece.insert(cell);
            frontier.extend(AROUND.iter().filter_map(|&step| left.take(&moved(cell, step))));
        }
        components.push(piece);
    }
    components
}

/// The morphological opening: the cells covered by some disc that fits inside `cells`.
pub(super) fn opened_by_disc(cells: &Cells, radius: i32) -> Cells {
    let span = -radius..=radius;
    let square = span.clone().flat_map(|dy| span.clone().map(move |dx| [dx, dy]));
    let disc: Vec<Point> = square.filter(|[dx, dy]| dx * dx + dy * dy <= radius.pow(2)).collect();
    let covered = |centre: Point| disc.iter().map(move |&offset| moved(centre, offset));
    cells
        .iter()
        .filter(|&&centre| covered(centre).all(|cell| cells.contains(&cell)))
        .flat_map(|&centre| covered(centre))
        .collect()
}

pub(super) fn ends(lines: &Cells) -> Cells {
    lines
        .iter()
        .copied()
        .filter(|&cell| AROUND.iter().filter(|&&step| lines.contains(&moved(cell, step))).count() <= 1)
        .collect()
}

/// Thins a shape to its centre lines. It peels each of the four sides in turn, and keeps ends and junctions.
pub(super) fn skeleton(mut cells: Cells) -> Cells {
    let is_spare = |cells: &Cells, cell: Point| {
        let has = AROUND.map(|step| cells.contains(&moved(cell, step)));
        let parts = (0..8).step_by(2).filter(|&side| !has[side] && (has[side + 1] || has[(side + 2) % 8])).count();
        parts == 1 && has.iter().filter(|&&has| has).count() > 1
    };
    loop {
        let before = cells.len();
        for &side in AROUND.iter().step_by(2) {
            let face: Vec<Point> = cells
                .iter()
                .copied()
                .filter(|&cell| !cells.contains(&moved(cell, side)) && is_spare(&cells, cell))
                .collect();
            cells = &cells - &face.into_iter().collect();
        }
        if cells.len() == before {
            return cells;
        }
    }
}

pub(super) fn hull_area(cells: &Cells) -> f64 {
    let cross = |a: Point, b: Point| i64::from(a[0]) * i64::from(b[1]) - i64::from(a[1]) * i64::from(b[0]);
    let twice_under = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if cross(a, b) + cross(b, point) + cross(point, a) <= 0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.windows(2).map(|edge| cross(edge[0], edge[1])).sum::<i64>()
    };
    (twice_under(&mut cells.iter()) + twice_under(&mut cells.iter().rev())) as f64 / 2.0
}

/// The angle from level, in radians up to a right angle, of the main axis of the lines within five cells of a point.
pub(super) fn bearing_at(lines: &Cells, [x, y]: Point) -> f64 {
    let near = lines
        .range([x - 5, i32::MIN]..=[x + 5, i32::MAX])
        .filter(|cell| (cell[0] - x).pow(2) + (cell[1] - y).pow(2) <= 25);
    let moment = |a: usize, b: usize| {
        near.clone().map(|cell| f64::from((cell[a] - [x, y][a]) * (cell[b] - [x, y][b]))).sum::<f64>()
    };
    (0.5 * (2.0 * moment(0, 1)).atan2(moment(0, 0) - moment(1, 1))).abs()
}
