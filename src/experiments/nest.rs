//! Measures the shape of a nest from a map alone.

use super::shapes::{AROUND, Cells, bearing_at, components, ends, hull_area, moved, opened_by_disc, skeleton};
use crate::config::{Kind, Map};

/// A chamber has room for a disc of this radius, and a tunnel does not.
const CHAMBER_RADIUS: i32 = 3;
/// In cells of area.
const SMALLEST_CHAMBER: usize = 70;
/// A dead end shorter than this is a rough wall, not a branch.
const SHORTEST_BRANCH: usize = 8;
/// Spoil within this many columns of the entrance counts as its mound.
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
    pub mean_width: f64,
    /// The same for the tunnels alone, with their length measured along their slope.
    pub tunnel_width: f64,
    /// The median slope of the tunnels, in degrees.
    pub slope: f64,
    /// The most cells of ground that lie over any part of it.
    pub cover: u32,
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
        let cells = |map: &Map, is_wanted: fn(Kind) -> bool| -> Cells {
            let all = (0..map.size().height).flat_map(|y| (0..map.size().width).map(move |x| [x, y]));
            all.filter(|&[x, y]| is_wanted(map.get(x, y))).map(|cell| cell.map(|axis| axis as i32)).collect()
        };
        let [old_air, new_air] = [before, now].map(|map| cells(map, |kind| kind == Kind::AIR));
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
        let rooms = opened_by_disc(&nest, CHAMBER_RADIUS);
        let chambers: Vec<_> = components(&rooms).into_iter().filter(|room| room.len() >= SMALLEST_CHAMBER).collect();
        let tunnels: Vec<_> =
            components(&(&nest - &rooms)).into_iter().filter(|tunnel| tunnel.len() >= 3 * SHORTEST_BRANCH).collect();
        let meets = |room: &Cells, tunnel: &Cells| {
            tunnel.iter().any(|&cell| AROUND.iter().any(|&step| room.contains(&moved(cell, step))))
        };
        let centre_lines = skeleton(nest.clone());
        let mut bearings: Vec<_> =
            (&centre_lines - &rooms).iter().map(|&cell| bearing_at(&centre_lines, cell)).collect();
        bearings.sort_by(f64::total_cmp);
        let length: f64 = bearings.iter().map(|bearing| 1.0 / bearing.sin().max(bearing.cos())).sum();
        let cover = |&[x, y]: &[i32; 2]| (0..y as u32).filter(|&y| !now.get(x as u32, y).is_open()).count() as u32;
        Self {
            tunnel_width: (nest.len() - rooms.len()) as f64 / length.max(1.0),
            slope: bearings.get(bearings.len() / 2).map_or(0.0, |bearing| bearing.to_degrees()),
            cover: nest.iter().map(cover).max().unwrap_or(0),
            area: nest.len(),
            open_area: components(&cells(now, Kind::is_open))
                .iter()
                .filter(is_open)
                .map(|piece| piece.intersection(&nest).count())
                .sum(),
            depth: (bottom + 1).saturating_sub(top).max(0),
            hull_fill: nest.len() as f64 / hull_area(&nest).max(1.0),
            mean_width: nest.len() as f64 / centre_lines.len().max(1) as f64,
            branches: ends(&(0..SHORTEST_BRANCH).fold(centre_lines, |lines, _| skeleton(&lines - &ends(&lines)))).len(),
            chambers: chambers.len(),
            junctions: chambers
                .iter()
                .filter(|room| tunnels.iter().filter(|tunnel| meets(room, tunnel)).count() > 1)
                .count(),
            entrances: components(&mouths).len(),
            mound_share: spoil.iter().filter(|cell| (cell[0] - entrance).abs() <= MOUND_REACH).count() as f64
                / spoil.len().max(1) as f64,
        }
    }

    pub fn is_open(&self) -> bool {
        self.open_area * 100 >= self.area * 95
    }

    /// Whether it is a network of tunnels, and neither a pit nor a sponge of tiny holes.
    pub fn is_tunnels(&self) -> bool {
        // One chamber is a large part of a small nest's hull. A pit fills over 0.7 of its own.
        let most_fill = if self.area < 2500 { 0.45 } else { 0.3 };
        self.is_open() && self.hull_fill <= most_fill && (3.0..=7.0).contains(&self.mean_width)
    }
}
