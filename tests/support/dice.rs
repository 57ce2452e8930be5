//! Repeatable chance.

use xxhash_rust::xxh3::xxh3_64_with_seed;

pub struct Dice {
    seed: u64,
    rolls: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, rolls: 0 }
    }

    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        self.rolls += 1;
        least + (xxh3_64_with_seed(&self.rolls.to_le_bytes(), self.seed) % (most - least + 1) as u64) as i64
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i64 - 1) as usize]
    }
}
