//! What a whole colony gets done.

use crate::support::farm::{Farm, air_open_to_sky, extent};

#[test]
fn a_hundred_ants_bring_food_home_and_dig_deep_in_every_seed() {
    const GROUND: u32 = 231;
    for seed in 1..=10 {
        let mut farm = Farm::new(&format!("ants.start_count = 100\nworld.seed = {seed}"));
        let delivered = farm.run(10_000).stats().food_delivered;
        let mut tunnel = air_open_to_sky(&farm.map());
        tunnel.retain(|cell| cell[1] >= GROUND);
        let depth = extent(&tunnel, 1).1 + 1 - GROUND;
        println!("seed {seed}: {delivered} crumbs, {} cells of open tunnel, {depth} deep", tunnel.len());
        assert!(delivered >= 100 && tunnel.len() >= 500 && depth >= 30);
    }
}
