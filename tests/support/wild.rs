//! Set-ups for plants and creatures.

use formicarium::config::Command;
use formicarium::sim::Creature;

use super::farm::{Farm, rect};

impl Farm {
    /// 200 cells of bare sand, whose top row is 60.
    pub fn lawn(toml: &str) -> Self {
        Self::new(&format!(
            "world.width = 200\nworld.height = 150\nworld.seed_home_and_food = false\nants.start_count = 0\n{toml}"
        ))
    }

    /// On the lawn.
    pub fn release(&mut self, species: &str, x: i32) -> &mut Self {
        self.paint_for(1, species, rect(x, 59, 1, 1), 1)
    }

    pub fn point(&mut self, cell: Option<[i32; 2]>) -> &mut Self {
        self.0.apply(&Command::Point(cell)).unwrap();
        self
    }

    pub fn creatures(&mut self) -> Vec<Creature> {
        self.0.creatures().unwrap()
    }

    pub fn all_of(&mut self, species: &str) -> Vec<Creature> {
        self.creatures().into_iter().filter(|creature| creature.species.name == species).collect()
    }
}
