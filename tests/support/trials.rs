//! Set-ups for what a whole colony does. The tests run them small, and the acceptance checks at full size.

use std::collections::BTreeMap;

use formicarium::config::{Map, Shape};
use formicarium::experiments::Nest;
use formicarium::sim::Ant;

use super::farm::{Farm, rect};

const TICKS_BETWEEN_LOOKS: u64 = 25;
const STUCK_TICKS: u64 = 2000;
const STUCK_CELLS: u32 = 3;

/// A farm that is watched for ants that stay in one place.
pub struct Trial {
    pub farm: Farm,
    ground: Map,
    /// For each ant, the latest run of sightings that are all near one spot.
    haunts: Vec<Vec<[u32; 2]>>,
    stuck: BTreeMap<u32, Ant>,
}

impl Trial {
    pub fn new(mut farm: Farm) -> Self {
        Self { ground: farm.map(), farm, haunts: Vec::new(), stuck: BTreeMap::new() }
    }

    pub fn colony([width, height]: [u32; 2], ants: u32, seed: u32, toml: &str) -> Self {
        let world = format!("world.width = {width}\nworld.height = {height}\nworld.seed = {seed}");
        Self::new(Farm::new(&format!("{world}\nants.start_count = {ants}\nants.budget = 10000\n{toml}")))
    }

    /// A feeder `apart` cells from home, with a rock wall half way: across the floor, or standing on the ground.
    pub fn behind_a_wall(view: &str, apart: u32, ants: u32, seed: u32, has_scent: bool) -> Self {
        let [width, height] = [2 * apart, 3 * apart / 2];
        let mut farm = Farm::empty(
            width,
            height,
            &format!("world.view = '{view}'\nworld.seed = {seed}\nants.budget = {ants}\nscent.enabled = {has_scent}"),
        );
        let (home, row, wall) = (apart as i32 / 2, height as i32 / 2, apart as i32 / 4);
        if view == "side" {
            farm.paint('S', rect(0, row, width, height)).paint('#', rect(2 * home - 2, row - wall, 5, wall as u32));
        } else {
            farm.paint('#', rect(2 * home - 2, row - wall, 5, 2 * wall as u32 + 1));
        }
        farm.paint('H', rect(home, row, 1, 1))
            .paint('F', rect(home + apart as i32, row, 1, 1))
            .add_ants(rect(home, row, 1, 1), ants);
        Self::new(farm)
    }

    pub fn run(&mut self, ticks: u64) -> &mut Self {
        for _ in 0..ticks / TICKS_BETWEEN_LOOKS {
            let ants = self.farm.run(TICKS_BETWEEN_LOOKS).ants();
            self.haunts.resize(ants.len(), Vec::new());
            for (ant, haunt) in ants.iter().zip(&mut self.haunts) {
                let is_far = |cell: &[u32; 2]| (0..2).any(|axis| cell[axis].abs_diff(ant.cell[axis]) > 2 * STUCK_CELLS);
                haunt.drain(..haunt.iter().rposition(is_far).map_or(0, |last| last + 1));
                haunt.push(ant.cell);
                if haunt.len() as u64 > STUCK_TICKS / TICKS_BETWEEN_LOOKS {
                    self.stuck.insert(ant.id, *ant);
                }
            }
        }
        self
    }

    /// Crumbs delivered in the next `ticks`.
    pub fn deliveries(&mut self, ticks: u64) -> u64 {
        let before = self.farm.stats().food_delivered;
        self.run(ticks).farm.stats().food_delivered - before
    }

    pub fn nest(&mut self) -> Nest {
        Nest::between(&self.ground, &self.farm.map())
    }

    /// Pours a heap of sand on the entrance, and returns how long the nest stays shut, if it opens within `most` ticks.
    pub fn ticks_to_reopen(&mut self, radius: u32, most: u64) -> Option<u64> {
        let [x, y] = self.farm.cells('H')[0].map(|axis| axis as i32);
        self.farm.paint('s', Shape::Circle { centre: [x, y - radius as i32 - 2], radius });
        assert!(!self.run(100).nest().is_open(), "the heap should shut the nest");
        (1..=(most - 100) / 100).find(|_| self.run(100).nest().is_open()).map(|looks| 100 + 100 * looks)
    }

    #[track_caller]
    pub fn assert_few_are_stuck(&self) {
        let spots: Vec<_> = self.stuck.values().map(|ant| (ant.cell, ant.state)).take(20).collect();
        println!("stuck: {} of {}", self.stuck.len(), self.haunts.len());
        assert!(self.stuck.len() * 100 < self.haunts.len(), "{} ants were stuck: {spots:?}", self.stuck.len());
    }
}
