//! How a nest comes about. `just acceptance` has the full-size forms.

use formicarium::config::{Scent, Shape};

use crate::support::farm::{Farm, extent, rect};
use crate::support::trials::Trial;
use formicarium::experiments::Nest;

const SMALL: [u32; 2] = [320, 320];

#[test]
fn the_nest_measure_tells_tunnels_from_a_pit() {
    let mut farm = Farm::new("world = { width = 200, height = 200, seed_home_and_food = false }\nants.start_count = 0");
    let ground = farm.map();
    for (from, to) in [([100, 80], [100, 190]), ([100, 110], [30, 150]), ([100, 130], [170, 170])] {
        farm.paint('.', Shape::Line { from, to, radius: 1 });
    }
    let nest = Nest::between(&ground, &farm.paint('.', rect(15, 145, 20, 9)).map());
    assert!(
        nest.is_tunnels() && (nest.branches, nest.chambers, nest.entrances, nest.depth) == (4, 1, 1, 112),
        "{nest:?}"
    );
    assert!(!Nest::between(&ground, &farm.paint('.', rect(40, 80, 120, 100)).map()).is_tunnels());
}

#[test]
fn a_colony_digs_tunnels_and_chambers_from_one_entrance_and_nobody_is_stuck() {
    let mut chambers = 0;
    for (seed, terrain) in [(1, "flat"), (2, "flat"), (3, "hills")] {
        let mut trial = Trial::colony(SMALL, 120, seed, &format!("world.terrain = '{terrain}'"));
        let nest = trial.run(8000).nest();
        assert!(nest.is_tunnels() && nest.branches >= 2 && nest.entrances <= 2, "seed {seed}: {nest:?}");
        trial.assert_few_are_stuck();
        chambers += nest.chambers;
    }
    assert!(chambers >= 4, "{chambers}");
}

#[test]
fn digging_tails_off_at_the_area_per_ant_and_more_ants_restart_it() {
    let mut farm = Trial::colony(SMALL, 60, 1, "dig.area_per_ant = 30").farm;
    let early = farm.run(3000).stats().nest_area;
    let finished = farm.run(21_000).stats().nest_area;
    let later = farm.run(3000).stats().nest_area;
    // It may overshoot 1,800 by the chambers that it had begun.
    assert!((1500..2500).contains(&finished) && later < finished + early / 5, "{finished}, then {later}");
    let [x, y] = farm.cells('H')[0];
    let grown = farm.add_ants(rect(x as i32, y as i32, 1, 1), 90).run(5000).stats().nest_area;
    assert!(grown > later + 500, "{later}, then {grown}");
}

#[test]
fn the_nest_is_capped_at_a_share_of_the_world() {
    let area = Trial::colony([140, 140], 400, 1, "dig.area_per_ant = 1000").farm.run(10_000).stats().nest_area;
    assert!((500..140 * 140 / 8).contains(&area), "{area}");
}

#[test]
fn slow_fading_dig_scent_makes_a_sprawling_nest_and_fast_a_compact_one() {
    let depth = |fade: f64| -> i32 {
        (1..=3)
            .map(|seed| Trial::colony(SMALL, 120, seed, &format!("dig.scent_fade = {fade}")).run(5000).nest().depth)
            .sum()
    };
    let (sprawling, compact) = (depth(0.1), depth(20.0));
    assert!(sprawling * 10 > compact * 13, "{sprawling} against {compact}");
}

#[test]
fn lifting_a_grain_lays_dig_scent_that_is_strongest_at_the_face() {
    let mut farm = Trial::colony(SMALL, 60, 1, "").farm;
    let home = farm.cells('H')[0];
    let (snapshot, air) = (farm.run(800).snapshot(), farm.cells('.'));
    let strongest = air.iter().max_by_key(|&&[x, y]| snapshot.scent(Scent::Dig, x, y) as u32).unwrap();
    assert!(snapshot.scent(Scent::Dig, home[0], home[1]) > 0.0 && strongest[1] > home[1] + 10, "{strongest:?}");
}

#[test]
fn crowds_are_slower() {
    let mean_distance = |crowding: u32| {
        let mut farm =
            Farm::empty(200, 16, &format!("dig = {{ enabled = false, crowding = {crowding} }}\nants.turning = 0"));
        let ants = farm.add_ants(rect(100, 15, 1, 1), 200).run(80).ants();
        ants.iter().map(|ant| ant.cell[0].abs_diff(100)).sum::<u32>() / 200
    };
    assert!(mean_distance(1000) >= 79 && mean_distance(8) < 72);
}

#[test]
fn a_crowded_chamber_buds_tunnels() {
    let junctions = |crowding: u32| -> usize {
        let toml = format!("dig.crowding = {crowding}");
        (1..=6).map(|seed| Trial::colony([400, 400], 700, seed, &toml).run(4500).nest().junctions).sum()
    };
    let (crowded, roomy) = (junctions(4), junctions(1000));
    assert!(crowded > 2 * roomy, "{crowded} against {roomy}");
}

#[test]
fn a_plugged_entrance_is_reopened() {
    for (seed, radius) in [(1, 10), (2, 28)] {
        let mut trial = Trial::colony(SMALL, 100, seed, "");
        assert!(trial.run(3000).ticks_to_reopen(radius, 5000).is_some(), "radius {radius}");
    }
}

#[test]
fn ants_that_are_all_inside_clear_a_plug_too() {
    let mut farm = Trial::colony(SMALL, 8, 1, "dig.area_per_ant = 45\nants.digger_share = 1").farm;
    let [x, y] = farm.run(9000).cells('H')[0].map(|axis| axis as i32);
    farm.run_until(5000, |farm| farm.ants().iter().all(|ant| ant.cell[1] as i32 > y + 1));
    farm.paint('S', rect(x - 8, y - 6, 17, 6));
    farm.run_until(4000, |farm| farm.ants().iter().any(|ant| (ant.cell[1] as i32) < y - 6));
}

#[test]
fn a_buried_home_and_a_buried_feeder_are_dug_out() {
    for buried in ['H', 'F'] {
        let mut trial = Trial::colony([320, 160], 80, 1, "");
        let [x, y] = trial.farm.cells(buried)[0].map(|axis| axis as i32);
        trial.farm.paint('s', Shape::Circle { centre: [x, y - 11], radius: 10 });
        assert_eq!(trial.deliveries(100), 0);
        assert!(trial.deliveries(4000) > 30, "{buried}");
    }
}

#[test]
fn tunnels_go_round_rock() {
    for seed in 1..=3 {
        let mut farm = Trial::colony(SMALL, 120, seed, "").farm;
        let [x, y] = farm.cells('H')[0].map(|axis| axis as i32);
        for dx in [-50, -25, 0, 25, 50] {
            farm.paint('#', Shape::Circle { centre: [x + dx, y + 35], radius: 7 });
        }
        let rock = farm.cells('#');
        assert!(extent(&farm.run(6000).cells('.'), 1).1 as i32 > y + 55 && farm.cells('#') == rock, "seed {seed}");
    }
}

fn dropped_on(ground: char, ants: u32, seed: u32) -> Trial {
    let mut farm = Farm::empty(320, 200, &format!("world.seed = {seed}"));
    farm.paint(ground, rect(0, 60, 320, 140)).add_ants(Shape::Circle { centre: [160, 30], radius: 6 }, ants);
    Trial::new(farm)
}

#[test]
fn harder_ground_takes_longer() {
    let dug = |ground| (1..=3).map(|seed| dropped_on(ground, 40, seed).run(1000).nest().area).sum::<usize>();
    assert!(dug('S') * 10 > dug('D') * 12, "{} against {}", dug('S'), dug('D'));
}

#[test]
fn ants_with_no_home_dig_in_through_a_few_entrances() {
    for (ants, least_area) in [(2, 15), (10, 80), (100, 300)] {
        for seed in 1..=2 {
            let nest = dropped_on('S', ants, seed).run(3000).nest();
            assert!(nest.area >= least_area && nest.entrances <= 4, "{ants} ants, seed {seed}: {nest:?}");
        }
    }
}

#[test]
fn things_in_the_sky_do_not_stop_the_digging() {
    let mut farm =
        Trial::colony(SMALL, 80, 1, "action = [{ paint = 'water', rect = [3, 0, 1, 1], fill = 0.05, until = 2000 }]")
            .farm;
    let stats = farm.paint('#', rect(0, 20, 320, 2)).paint('#', rect(9, 0, 1, 20)).run(2000).stats();
    assert!(stats.grains_dug > 400 && stats.nest_area < stats.grains_dug + 200, "{stats:?}");
}

#[test]
fn ants_dig_where_dig_scent_is_painted() {
    let dug_along_line = |is_painted: bool| {
        let mut farm = Trial::colony(SMALL, 80, 1, "dig.area_per_ant = 1").farm;
        let [x, y] = farm.cells('H')[0].map(|axis| axis as i32);
        if is_painted {
            farm.paint_scent(Scent::Dig, Shape::Line { from: [x, y + 1], to: [x, y + 50], radius: 1 });
        }
        let map = farm.run(3000).map();
        (y + 1..=y + 50).filter(|&y| map.get(x as u32, y as u32).is_open()).count()
    };
    assert!(dug_along_line(true) >= 45 && dug_along_line(false) < 20, "{}", dug_along_line(true));
}

#[test]
fn spoil_stays_put_and_a_home_of_any_size_gets_a_nest() {
    let (mut dug, mut area) = (0, 0);
    for radius in [0, 3, 6, 12] {
        let mut farm = Farm::empty(400, 260, "");
        let home = Shape::Circle { centre: [200, 80], radius };
        farm.paint('S', rect(0, 80, 400, 180)).paint('H', home.clone()).add_ants(home, 120);
        let mut trial = Trial::new(farm);
        let nest = trial.run(6000).nest();
        assert!(nest.area > 1000 && nest.is_tunnels(), "radius {radius}: {nest:?}");
        (dug, area) = (dug + trial.farm.stats().grains_dug as usize, area + nest.area);
    }
    // In about one nest in ten, spoil from one entrance slides into another.
    assert!(dug * 10 < area * 12, "{dug} dug for {area}");
}

#[test]
fn a_cave_elsewhere_does_not_stop_the_digging() {
    let mut trial = dropped_on('S', 20, 1);
    trial.farm.paint('.', rect(5, 150, 35, 16)).paint('.', rect(280, 150, 35, 16));
    assert!(trial.run(3000).farm.stats().grains_dug > 150);
}

#[test]
fn ants_dropped_on_poured_sand_dig_a_nest_once_it_has_settled() {
    let nest = dropped_on('s', 80, 1).run(8000).nest();
    assert!(nest.area > 700 && nest.depth > 40, "{nest:?}");
}

#[test]
fn a_colony_over_a_slab_of_rock_starts_again_beyond_it() {
    let mut farm = Trial::colony(SMALL, 80, 1, "").farm;
    let [x, y] = farm.cells('H')[0].map(|axis| axis as i32);
    assert!(extent(&farm.paint('#', rect(x - 50, y + 10, 100, 5)).run(12_000).cells('.'), 1).1 as i32 > y + 40);
}
