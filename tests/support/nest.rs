//! Measures the shape of a nest from a map alone.

use std::collections::BTreeSet;

use formicarium::config::{Kind, Map};

use super::farm::kind;

type Point = [i32; 2];
type Cells = BTreeSet<Point>;

/// Clockwise from above.
const AROUND: [Point; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
/// A chamber has room for a disc of this radius, and a tunnel has not.
const CHAMBER_RADIUS: i32 = 3;
const SMALLEST_CHAMBER: usize = 70;
/// A dead end shorter than this is a rough wall, not a branch.
const SHORTEST_BRANCH: usize = 8;
const MOUND_REACH: i32 = 150;

#[derive(Debug, Clone, Copy)]
pub struct Nest {
    pub area: usize,
    /// The area that is joined to the sky.
    pub open_area: usize,
    pub depth: i32,
    /// The share of its convex hull that it fills: near 1 for a pit.
    pub hull_fill: f64,
    /// Area over the length of its centre lines.
    pub tunnel_width: f64,
    pub branches: usize,
    pub chambers: usize,
    /// Chambers that more than one tunnel leads from.
    pub junctions: usize,
    /// Separate openings in the old surface.
    pub entrances: usize,
    /// The share of the spoil that lies near the entrance.
    pub mound_share: f64,
}

impl Nest {
    /// The nest is the air in `now` where there was ground `before`.
    pub fn between(before: &Map, now: &Map) -> Self {
        let air = |map: &Map| -> Cells { map.find(Kind::AIR).map(|cell| cell.map(|axis| axis as i32)).collect() };
        let (old_air, new_air) = (air(before), air(now));
        let homes: Cells = now.find(kind('H')).map(|cell| cell.map(|axis| axis as i32)).collect();
        let nest = &new_air - &old_air;
        let spoil = &old_air - &new_air;
        let mouths: Cells = nest
            .iter()
            .copied()
            .filter(|&[x, y]| old_air.contains(&[x, y - 1]) || old_air.contains(&[x, y - 2]))
            .collect();
        let entrance = mouths.first().map_or(0, |cell| cell[0]);
        let is_open = |piece: &&Cells| piece.iter().any(|cell| cell[1] == 0);
        let (top, bottom) =
            nest.iter().fold((i32::MAX, 0), |(top, bottom), cell| (top.min(cell[1]), bottom.max(cell[1])));
        let rooms = roomy(&nest);
        let chambers: Vec<_> = pieces(&rooms).into_iter().filter(|room| room.len() >= SMALLEST_CHAMBER).collect();
        let tunnels: Vec<_> =
            pieces(&(&nest - &rooms)).into_iter().filter(|tunnel| tunnel.len() >= 3 * SHORTEST_BRANCH).collect();
        let meets = |room: &Cells, tunnel: &Cells| {
            tunnel.iter().any(|&cell| AROUND.iter().any(|&step| room.contains(&moved(cell, step))))
        };
        let centre_lines = thinned(nest.clone());
        Self {
            area: nest.len(),
            open_area: pieces(&(&new_air | &homes))
                .iter()
                .filter(is_open)
                .map(|piece| piece.intersection(&nest).count())
                .sum(),
            depth: (bottom + 1).saturating_sub(top).max(0),
            hull_fill: nest.len() as f64 / hull_area(&nest).max(1.0),
            tunnel_width: nest.len() as f64 / centre_lines.len().max(1) as f64,
            branches: ends(&(0..SHORTEST_BRANCH).fold(centre_lines, |lines, _| thinned(&lines - &ends(&lines)))).len(),
            chambers: chambers.len(),
            junctions: chambers
                .iter()
                .filter(|room| tunnels.iter().filter(|tunnel| meets(room, tunnel)).count() > 1)
                .count(),
            entrances: pieces(&mouths).len(),
            mound_share: spoil.iter().filter(|cell| (cell[0] - entrance).abs() <= MOUND_REACH).count() as f64
                / spoil.len().max(1) as f64,
        }
    }

    pub fn is_open(&self) -> bool {
        self.open_area * 100 >= self.area * 95
    }

    /// Neither a pit nor a sponge, at any size.
    pub fn is_tunnels(&self) -> bool {
        // One chamber is a large part of a small nest's hull. A pit fills over 0.7 of its own.
        let most_fill = if self.area < 2500 { 0.45 } else { 0.3 };
        self.is_open() && self.hull_fill <= most_fill && (3.0..=7.0).contains(&self.tunnel_width)
    }
}

fn moved([x, y]: Point, [dx, dy]: Point) -> Point {
    [x + dx, y + dy]
}

fn pieces(cells: &Cells) -> Vec<Cells> {
    let (mut left, mut pieces) = (cells.clone(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut piece, mut frontier) = (Cells::new(), vec![first]);
        while let Some(cell) = frontier.pop() {
            piece.insert(cell);
            frontier.extend(AROUND.iter().filter_map(|&step| left.take(&moved(cell, step))));
        }
        pieces.push(piece);
    }
    pieces
}

/// The cells covered by a chamber-sized disc that fits inside `cells`.
fn roomy(cells: &Cells) -> Cells {
    let span = -CHAMBER_RADIUS..=CHAMBER_RADIUS;
    let square = span.clone().flat_map(|dy| span.clone().map(move |dx| [dx, dy]));
    let disc: Vec<Point> = square.filter(|[dx, dy]| dx * dx + dy * dy <= CHAMBER_RADIUS.pow(2)).collect();
    let covered = |centre: Point| disc.iter().map(move |&offset| moved(centre, offset));
    cells
        .iter()
        .filter(|&&centre| covered(centre).all(|cell| cells.contains(&cell)))
        .flat_map(|&centre| covered(centre))
        .collect()
}

fn ends(lines: &Cells) -> Cells {
    lines
        .iter()
        .copied()
        .filter(|&cell| AROUND.iter().filter(|&&step| lines.contains(&moved(cell, step))).count() <= 1)
        .collect()
}

/// Peels each of the four sides in turn, keeping ends and whatever joins two parts, until only lines are left.
fn thinned(mut cells: Cells) -> Cells {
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

fn hull_area(cells: &Cells) -> f64 {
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
