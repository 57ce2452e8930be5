//! Generates the ground that a world starts with, and picks where its first ants stand. It uses only integers, so the
//! result is the same on every machine.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::config::{Kind, Map, Role, Scene, Shape, Size, Span, Terrain, View};

/// A new world, before its first tick.
pub(super) struct Ground {
    pub map: Map,
    pub home: Option<[u32; 2]>,
}

impl Ground {
    pub fn new(scene: &Scene) -> Self {
        let settings = &scene.settings;
        let rng = Rng(settings.world_seed);
        let size = scene.size();
        let mut map = match (&scene.map, settings.world_view, settings.world_terrain) {
            (Some(map), ..) => map.clone(),
            (None, View::Top, _) | (None, _, Terrain::Empty) => Map::from_fn(size, |_, _| Kind::AIR),
            (None, _, Terrain::Flat) => {
                let sand = packed_kind(scene, "sand");
                Map::from_fn(size, |_, y| if y < flat_surface(size) { Kind::AIR } else { sand })
            }
            (None, _, Terrain::Hills) => hills(scene, rng),
        };
        let has_floor = settings.world_view == View::Top || settings.world_terrain != Terrain::Empty;
        let columns = home_and_feeder_columns(size.width, rng);
        if settings.world_pond && scene.map.is_none() && has_floor {
            dig_pond(&mut map, scene, columns[0] < size.width / 2);
        }
        if settings.world_seed_home_and_food && scene.map.is_none() && has_floor {
            for (x, name) in columns.into_iter().zip(["home", "feeder"]).take(1 + usize::from(settings.world_feeder)) {
                let y = if settings.world_view == View::Top { size.height / 2 } else { surface(&map, x) };
                map.set(x, y, packed_kind(scene, name));
            }
        }
        let mut homes = scene.materials.forms().filter(|(material, _)| material.role == Some(Role::Home));
        let home = homes.find_map(|(_, form)| map.find(form.kind).next());
        Self { map, home }
    }

    /// Where `count` ants begin: around home, or else the middle, with more room for more ants.
    pub fn starting_places(&self, view: View, count: u32) -> Vec<Span> {
        let size = self.map.size();
        let [x, y] = self.home.unwrap_or([size.width / 2, size.height / 2]);
        let near: Vec<Span> = match view {
            View::Top => Shape::Circle { centre: [x as i32, y as i32], radius: 1 + count.isqrt() / 4 }.spans(size),
            View::Side => {
                let reach = 6 + count / 4;
                let on_surface = |x: u32| Span { y: surface(&self.map, x) as i32 - 1, first: x as i32, last: x as i32 };
                (x.saturating_sub(reach)..(x + reach + 1).min(size.width))
                    .map(on_surface)
                    .filter(|span| span.y >= 0)
                    .collect()
            }
        };
        let is_open = |span: &Span| (span.first..=span.last).any(|x| self.map.get(x as u32, span.y as u32).is_open());
        if near.iter().any(is_open) {
            near
        } else {
            Shape::Rect { corner: [0, 0], size: [size.width, size.height] }.spans(size)
        }
    }
}

fn packed_kind(scene: &Scene, name: &str) -> Kind {
    scene.materials.named(name).expect("terrain is made of built-in materials").form(true).kind
}

fn flat_surface(size: Size) -> u32 {
    size.height - size.height * 6 / 10
}

/// The first row of a column that is not air.
fn surface(map: &Map, x: u32) -> u32 {
    (0..map.size().height).take_while(|&y| map.get(x, y) == Kind::AIR).count() as u32
}

/// Stateless random numbers: each is a hash of the seed, a purpose and an index.
#[derive(Clone, Copy)]
struct Rng(u32);

impl Rng {
    fn below(self, purpose: &str, index: u32, limit: u32) -> u32 {
        (xxh3_64_with_seed(purpose.as_bytes(), u64::from(self.0) << 32 | u64::from(index)) % u64::from(limit.max(1)))
            as u32
    }

    /// Smooth noise from -`height` to `height`, with a crest or a trough about every `length` cells.
    fn wave(self, purpose: &str, x: u32, length: u32, height: u32) -> i32 {
        const FINE: i64 = 1 << 10;
        let length = length.max(1);
        let knot = |index| i64::from(self.below(purpose, index, 2 * FINE as u32 + 1)) - FINE;
        let along = i64::from(x % length) * FINE / i64::from(length);
        let eased = along * along * (3 * FINE - 2 * along) / (FINE * FINE);
        let value = knot(x / length) * (FINE - eased) + knot(x / length + 1) * eased;
        (value * i64::from(height)).div_euclid(FINE * FINE) as i32
    }
}

/// Both lie in the middle 60% of the width, from 15% to 35% of it apart.
fn home_and_feeder_columns(width: u32, rng: Rng) -> [u32; 2] {
    let (first, last) = (width.div_ceil(5), width * 4 / 5 - 1);
    let apart = (width * 15).div_ceil(100) + rng.below("apart", 0, width / 5);
    // Home takes the inner end, which leaves the nest room to spread.
    let feeder = first + rng.below("place", 0, (last - first + 1 - apart) / 2);
    let columns = [feeder + apart, feeder];
    if rng.below("side", 0, 2) == 0 { columns } else { columns.map(|x| first + last - x) }
}

/// The pond is half a bowl in the outer sixth of the world. It lies against the edge so that it blocks no path.
fn dig_pond(map: &mut Map, scene: &Scene, is_on_right: bool) {
    const LINING: u32 = 3;
    let (size, [rock, water]) = (map.size(), ["rock", "water"].map(|name| packed_kind(scene, name)));
    let column = |from_edge: u32| if is_on_right { size.width - 1 - from_edge } else { from_edge };
    let (width, is_top_view) = (size.width / 6, scene.settings.world_view == View::Top);
    let brim = if is_top_view { size.height / 2 } else { surface(map, column(width)) };
    for from_edge in 0..=width {
        let depth = |width: u32| (width * width).saturating_sub(from_edge * from_edge).isqrt().min(size.height) / 4;
        let (x, wet) = (column(from_edge), depth(width.saturating_sub(LINING + 1)));
        for y in 0..size.height {
            let kind = match y.checked_sub(brim) {
                _ if is_top_view && y.abs_diff(brim) < 3 * wet => water,
                _ if is_top_view => continue,
                None => Kind::AIR,
                Some(0) if wet > 0 => Kind::AIR,
                Some(below) if below < wet => water,
                Some(below) if below < depth(width) + LINING || map.get(x, y) == Kind::AIR => rock,
                Some(_) => continue,
            };
            map.set(x, y, kind);
        }
    }
}

fn hills(scene: &Scene, rng: Rng) -> Map {
    let size = scene.size();
    const FINE: u32 = 256;
    let scale = size.height.min(size.width);
    let [sand, dirt, rock] = ["sand", "dirt", "rock"].map(|name| packed_kind(scene, name));
    // For each column, the row at which each layer starts: topsoil, sand, dirt, sand and so on.
    let layers_of = |x: u32| {
        let relief =
            rng.wave("hill", x, scale * 2 / 5, scale * FINE / 11) + rng.wave("bump", x, scale / 9, scale * FINE / 110);
        let mut depth = 0;
        std::array::from_fn::<i32, 8, _>(|layer| {
            let fold = rng.wave("fold", x + layer as u32 * 99_991, scale / 4, depth.min(scale / 12) * FINE / 3);
            let row = (flat_surface(size) + depth) as i32 + (relief * (10 - layer as i32) / 10 + fold) / FINE as i32;
            depth += if layer % 2 == 0 { scale / 40 } else { scale / 9 } + rng.below("layer", layer as u32, scale / 30);
            row
        })
    };
    let columns: Vec<_> = (0..size.width).map(layers_of).collect();
    let mut map =
        Map::from_fn(size, |x, y| match columns[x as usize].iter().take_while(|&&top| y as i32 >= top).count() {
            0 => Kind::AIR,
            layer if layer % 2 == 1 => dirt,
            _ => sand,
        });

    for stone in 0..(size.cells() / u64::from(scale * scale / 22)) as u32 {
        let radius = 2 + rng.below("stone size", stone, scale / 50).min(rng.below("stone cap", stone, scale / 30));
        let x = rng.below("stone x", stone, size.width);
        let shallowest = columns[x as usize][0] as u32 + scale / 12 + radius;
        let y = shallowest + rng.below("stone y", stone, size.height.saturating_sub(shallowest));
        let tilt = rng.below("stone tilt", stone, 2 * radius + 1) as i32 - radius as i32;
        let from = [x as i32 - radius as i32 / 2, y as i32 - tilt / 3];
        let to = [x as i32 + radius as i32 / 2, y as i32 + tilt / 3];
        for span in (Shape::Line { from, to, radius }).spans(size) {
            let underground = (span.first as u32..=span.last as u32).filter(|&x| span.y > columns[x as usize][0]);
            underground.for_each(|x| map.set(x, span.y as u32, rock));
        }
    }
    map
}
