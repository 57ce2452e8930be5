//! Set-ups and measures for colony life. The tests run them small, and the acceptance checks at full size.

use formicarium::Simulation;
use formicarium::config::{BUILTIN_SCENES, Scene, Setting, Value};
use formicarium::sim::{Ant, Life, Phase, Stats, Task};

use super::farm::{Farm, GPU, air_open_to_sky, rect};

/// Life is lived once in this many ticks.
pub const SLOW_TICK: u64 = 8;

pub fn builtin(name: &str, seed: u32) -> Scene {
    let mut scene = BUILTIN_SCENES.iter().find(|builtin| builtin.name == name).unwrap().scene();
    scene.settings.set(Setting::named("world.seed").unwrap(), &Value::Whole(seed.into())).unwrap();
    scene
}

pub fn life(ant: &Ant) -> Life {
    ant.life.expect("life has looked at this ant")
}

impl Farm {
    pub fn of(scene: &Scene) -> Self {
        Self(Simulation::new(&GPU, scene).unwrap())
    }

    /// Flat ground with life on, a home in the middle, and workers on it. `more` goes into their action.
    pub fn homestead([width, height]: [u32; 2], workers: u32, more: &str, toml: &str) -> Self {
        let [x, y] = [width / 2, height - height * 6 / 10];
        Self::new(&format!(
            "world.width = {width}\nworld.height = {height}\nworld.seed_home_and_food = false\n\
             ants.start_count = 0\ncolony.life = true\n{toml}\n\
             [[action]]\npaint = 'home'\nrect = [{x}, {y}, 1, 1]\n\
             [[action]]\npaint = 'ants'\nrect = [{x}, {y}, 1, 1]\ncount = {workers}\n{more}"
        ))
    }

    pub fn home(&mut self) -> [i32; 2] {
        self.cells('H')[0].map(|axis| axis as i32)
    }

    pub fn with_queen(mut self) -> Self {
        let [x, y] = self.home();
        self.paint_for(1, "queen", rect(x, y, 1, 1), 1);
        self
    }

    /// A pillar, so that spoil does not bury it.
    pub fn with_feeder(mut self, apart: i32) -> Self {
        let [x, y] = self.home();
        self.paint('F', rect(x + apart, y - 20, 2, 21));
        self
    }

    pub fn brood(&mut self) -> Vec<Ant> {
        self.everyone().into_iter().filter(|ant| ant.phase.is_brood()).collect()
    }

    /// Steps `ticks` at a time until `is_done`, and fails if that takes more than `most`.
    #[track_caller]
    pub fn watch(&mut self, ticks: u64, most: u64, mut is_done: impl FnMut(&mut Self) -> bool) {
        assert!((0..most / ticks).any(|_| is_done(self.run(ticks))), "not within {most} ticks: {:?}", *self.stats());
    }

    /// Samples every `every` ticks, and checks the books at each sample.
    pub fn audit(&mut self, ticks: u64, every: u64) -> Vec<Stats> {
        let start = self.stats();
        let samples: Vec<_> = (0..ticks / every).map(|_| self.run(every).stats()).collect();
        samples.iter().for_each(|stats| assert_books_balance(&start, stats));
        samples
    }

    /// The mean share of ants at a task, over the next `ticks`.
    pub fn share_at(&mut self, task: Task, ticks: u64) -> f64 {
        let samples = self.audit(ticks, ticks / 20);
        samples.iter().map(|stats| stats.at_task(task) as f64 / stats.ants as f64).sum::<f64>() / 20.0
    }

    /// The open cells of the nest, deepest first.
    pub fn nest_cells(&mut self) -> Vec<[u32; 2]> {
        let (ground, mut cells) = (self.home()[1] as u32, air_open_to_sky(&self.map()));
        cells.retain(|cell| cell[1] > ground);
        cells.sort_by_key(|&[x, y]| std::cmp::Reverse((y, x)));
        cells
    }

    /// Fills the deepest 27% of the nest, and watches what follows.
    pub fn collapse(&mut self, ticks: u64) -> Collapse {
        let old_digging_before = self.share_of_old_digging(1000);
        let (before, nest) = (self.stats().nest_area, self.nest_cells());
        for &[x, y] in &nest[..nest.len() * 27 / 100] {
            self.paint('S', rect(x as i32, y as i32, 1, 1));
        }
        let after = self.stats().nest_area;
        let old_digging_after = self.run(600).share_of_old_digging(1000);
        let restored = (self.run(ticks).stats().nest_area as f64 - after as f64) / (before - after) as f64;
        Collapse { lost: 1.0 - after as f64 / before as f64, restored, old_digging_before, old_digging_after }
    }

    /// Those that hold soil, so that one on its way to bed by the same tunnel does not count.
    fn share_of_old_digging(&mut self, ticks: u64) -> f64 {
        let seen: Vec<_> = (0..10).flat_map(|_| self.run(ticks / 10).ants()).filter(|ant| life(ant).is_old).collect();
        let hauling = seen.iter().filter(|ant| ant.cargo.is_some_and(|cargo| cargo.name == "sand"));
        hauling.count() as f64 / seen.len() as f64
    }

    /// The brood, and the crumbs, that lie underground in a space too roomy to be a tunnel.
    pub fn brood_and_crumbs_in_chambers(&mut self) -> (Vec<[u32; 2]>, Vec<[u32; 2]>) {
        let (ground, map, crumbs) = (self.home()[1] as u32, self.map(), self.cells('f'));
        let is_hollow = |x: u32, y: u32| map.get(x, y).is_open() || crumbs.contains(&[x, y]);
        let is_in_chamber = |&[x, y]: &[u32; 2]| {
            let around =
                (x.saturating_sub(5)..(x + 6).min(map.size().width)).flat_map(|x| (y - 6..=y).map(move |y| (x, y)));
            y > ground + 6 && around.filter(|&(x, y)| is_hollow(x, y)).count() >= 45
        };
        let brood = self.everyone().into_iter().filter(|ant| ant.phase != Phase::Dead && ant.phase != Phase::Adult);
        (
            brood.map(|ant| ant.cell).filter(is_in_chamber).collect(),
            crumbs.iter().copied().filter(is_in_chamber).collect(),
        )
    }
}

/// Each is a share: of the nest, of the loss, and of the old.
#[derive(Debug)]
pub struct Collapse {
    pub lost: f64,
    pub restored: f64,
    pub old_digging_before: f64,
    pub old_digging_after: f64,
}

#[track_caller]
pub fn assert_books_balance(start: &Stats, now: &Stats) {
    for colony in &now.colonies {
        let expected = colony.ants_placed + colony.births - colony.deaths - colony.ants_removed;
        assert_eq!(colony.ants, expected, "at tick {}: {colony:?}", now.tick);
    }
    for (first, ledger) in start.materials.iter().zip(&now.materials) {
        assert_eq!(ledger.balance(), first.balance(), "at tick {}: {ledger:?}", now.tick);
    }
}

/// It changes only by the brush.
pub fn water_balance(stats: &Stats) -> i64 {
    let loose = ["water", "snow"].map(|name| stats.material(name).unwrap()).map(|ledger| ledger.cells + ledger.carried);
    let water = stats.water;
    (loose[0] + loose[1] + water.soaked + water.evaporated) as i64 - (water.dried_out + water.rained) as i64
}
