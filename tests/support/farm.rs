//! A simulation that tests can draw and read as a picture.

use std::sync::LazyLock;

use formicarium::config::{
    Colony, Command, Element, Kind, Map, Materials, Scene, Scent, Setting, Shape, Size, Stroke, Value,
};
use formicarium::sim::{Ant, Snapshot, Stats};
use formicarium::{Gpu, Simulation};

pub static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::new().unwrap_or_else(|error| panic!("{error}")));

/// Capitals are packed or fixed. An `a` is an ant in air.
const LEGEND: [(char, &str, bool); 10] = [
    ('.', "air", false),
    ('#', "rock", false),
    ('s', "sand", false),
    ('S', "sand", true),
    ('d', "dirt", false),
    ('D', "dirt", true),
    ('w', "water", false),
    ('f', "food", false),
    ('F', "feeder", false),
    ('H', "home", false),
];

pub fn kind(symbol: char) -> Kind {
    let &(_, name, packed) = LEGEND.iter().find(|entry| entry.0 == symbol).expect("a symbol in the legend");
    Materials::builtin().named(name).unwrap().form(packed).kind
}

pub fn rect(x: i32, y: i32, width: u32, height: u32) -> Shape {
    Shape::Rect { corner: [x, y], size: [width, height] }
}

pub fn scene(toml: &str) -> Scene {
    Scene::parse("test", toml).unwrap()
}

pub struct Farm(pub Simulation);

impl Farm {
    pub fn new(toml: &str) -> Self {
        Self(Simulation::new(&GPU, &scene(toml)).unwrap())
    }

    /// An empty side view with no ants.
    pub fn empty(width: u32, height: u32, toml: &str) -> Self {
        Self::from_map(Map::from_fn(Size { width, height }, |_, _| Kind::AIR), toml)
    }

    pub fn from_map(map: Map, toml: &str) -> Self {
        let scene = Scene { map: Some(map), ..scene(&format!("ants.start_count = 0\n{toml}")) };
        Self(Simulation::new(&GPU, &scene).unwrap())
    }

    pub fn from_picture(picture: &str, toml: &str) -> Self {
        let rows: Vec<Vec<char>> = picture.split_whitespace().map(|row| row.chars().collect()).collect();
        let size = Size { width: rows[0].len() as u32, height: rows.len() as u32 };
        let symbol = |x: u32, y: u32| rows[y as usize][x as usize];
        let mut farm =
            Self::from_map(Map::from_fn(size, |x, y| kind(if symbol(x, y) == 'a' { '.' } else { symbol(x, y) })), toml);
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            if symbol(x, y) == 'a' {
                farm.add_ants(rect(x as i32, y as i32, 1, 1), 1);
            }
        }
        farm
    }

    pub fn run(&mut self, ticks: u64) -> &mut Self {
        self.0.step(ticks).unwrap();
        self
    }

    /// Steps a tick at a time until `is_done`, and fails if that takes more than `most` ticks.
    pub fn run_until(&mut self, most: u64, mut is_done: impl FnMut(&mut Self) -> bool) {
        assert!((0..most).any(|_| is_done(self.run(1))), "still waiting after {most} ticks:\n{}", self.picture());
    }

    pub fn paint(&mut self, symbol: char, shape: Shape) -> &mut Self {
        let stroke = Stroke::new(Element::of_kind(Materials::builtin(), kind(symbol)).unwrap(), shape);
        self.0.apply(&Command::Paint(Stroke { packed: symbol.is_uppercase(), ..stroke })).unwrap();
        self
    }

    pub fn paint_scent(&mut self, scent: Scent, shape: Shape) -> &mut Self {
        self.0.apply(&Command::Paint(Stroke::new(Element::Scent(scent), shape))).unwrap();
        self
    }

    pub fn add_ants(&mut self, shape: Shape, count: u32) -> &mut Self {
        self.0.apply(&Command::Paint(Stroke { count, ..Stroke::new(Element::Ants, shape) })).unwrap();
        self
    }

    /// `number` counts from 1.
    pub fn paint_for(&mut self, number: usize, element: &str, shape: Shape, count: u32) -> &mut Self {
        let stroke = Stroke::new(Element::named(element).unwrap(), shape);
        self.0.apply(&Command::Paint(Stroke { count, colony: Colony::ALL[number - 1], ..stroke })).unwrap();
        self
    }

    pub fn remove_ants(&mut self, shape: Shape) -> &mut Self {
        self.paint_for(1, "no_ants", shape, 1)
    }

    pub fn set(&mut self, key: &str, value: &str) -> &mut Self {
        self.0.apply(&Command::Set(Setting::named(key).unwrap(), Value::from_argument(value))).unwrap();
        self
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.0.snapshot().unwrap()
    }

    pub fn map(&mut self) -> Map {
        self.snapshot().map()
    }

    pub fn cells(&mut self, symbol: char) -> Vec<[u32; 2]> {
        self.map().find(kind(symbol)).collect()
    }

    pub fn stats(&mut self) -> Stats {
        self.0.stats().unwrap()
    }

    pub fn ants(&mut self) -> Vec<Ant> {
        self.0.ants().unwrap()
    }

    pub fn everyone(&mut self) -> Vec<Ant> {
        self.0.everyone().unwrap()
    }

    pub fn only_ant(&mut self) -> Ant {
        let ants = self.ants();
        assert_eq!(ants.len(), 1);
        ants[0]
    }

    pub fn picture(&mut self) -> String {
        let (map, ants) = (self.map(), self.ants());
        let symbol = |x, y| match LEGEND.iter().find(|entry| kind(entry.0) == map.get(x, y)) {
            _ if ants.iter().any(|ant| ant.cell == [x, y]) => 'a',
            entry => entry.map_or('?', |entry| entry.0),
        };
        let rows = (0..map.size().height).map(|y| (0..map.size().width).map(|x| symbol(x, y)).collect::<String>());
        rows.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn assert_looks_like(&mut self, expected: &str) {
        let (found, expected) = (self.picture(), expected.split_whitespace().collect::<Vec<_>>().join("\n"));
        assert!(found == expected, "expected\n{expected}\nbut found\n{found}");
    }
}

/// The least and greatest coordinate along an axis.
pub fn extent(cells: &[[u32; 2]], axis: usize) -> (u32, u32) {
    let along = || cells.iter().map(|cell| cell[axis]);
    (along().min().unwrap(), along().max().unwrap())
}

/// The air that can be reached from the top row.
pub fn air_open_to_sky(map: &Map) -> Vec<[u32; 2]> {
    let Size { width, height } = map.size();
    let mut map = map.clone();
    let mut open = Vec::new();
    let mut frontier: Vec<_> = (0..width).map(|x| [x, 0]).collect();
    while let Some([x, y]) = frontier.pop() {
        if x < width && y < height && map.get(x, y).is_open() {
            open.extend((map.get(x, y) == Kind::AIR).then_some([x, y]));
            map.set(x, y, kind('#'));
            frontier.extend([[x + 1, y], [x.wrapping_sub(1), y], [x, y + 1], [x, y.wrapping_sub(1)]]);
        }
    }
    open
}
