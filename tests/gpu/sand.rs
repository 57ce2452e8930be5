//! Grains, water and packed ground.

use formicarium::config::Shape;

use crate::support::farm::{Farm, extent, rect};

const NEVER_PACKS: &str = "sand.packing = 0";

#[test]
fn loose_things_fall_and_fixed_things_stay() {
    let mut farm = Farm::from_picture(
        "s.d.f.S.#.F.H
         .............
         .............",
        NEVER_PACKS,
    );
    farm.run(4).assert_looks_like(
        "......S.#.F.H
         .............
         s.d.f........",
    );
}

#[test]
fn nothing_leaks_between_solids_that_touch_at_a_corner() {
    let picture = "#s#.#w#
                   .#...#.
                   .......";
    Farm::from_picture(picture, NEVER_PACKS).run(50).assert_looks_like(picture);
}

#[test]
fn home_holds_grains_up() {
    let picture = ".s.
                   HHH
                   ...";
    Farm::from_picture(picture, NEVER_PACKS).run(50).assert_looks_like(picture);
}

#[test]
fn sand_sinks_in_water() {
    Farm::from_picture("s w w w", NEVER_PACKS).run(8).assert_looks_like("w w w s");
}

#[test]
fn a_falling_block_holds_together_and_falls_a_cell_a_tick() {
    for (x, y) in [(40, 0), (33, 7), (47, 21)] {
        let mut farm = Farm::empty(128, 400, "");
        let grains = farm.paint('s', rect(x, y, 32, 32)).run(300).cells('s');
        let (top, bottom) = extent(&grains, 1);
        let mean = grains.iter().map(|cell| f64::from(cell[1])).sum::<f64>() / 1024.0;
        let speed = (mean - f64::from(y) - 15.5) / 300.0;
        println!("{} cells tall, falling {speed:.3} cells a tick", bottom - top + 1);
        assert!(bottom - top + 1 < 42 && speed >= 0.95);
    }
}

#[test]
fn fall_speed_multiplies_the_fall() {
    for speed in 1..=4 {
        let mut farm = Farm::empty(16, 200, &format!("sand.fall_speed = {speed}"));
        assert_eq!(farm.paint('s', rect(8, 10, 1, 1)).run(40).cells('s'), [[8, 10 + 40 * speed]]);
    }
}

fn pile(material: &str, seed: u32) -> Farm {
    let spout = format!("action = [{{ paint = '{material}', rect = [149, 0, 3, 1], until = 1500 }}]");
    let mut farm = Farm::empty(301, 100, &format!("{NEVER_PACKS}\nworld.seed = {seed}\n{spout}"));
    farm.run(3000);
    farm
}

#[test]
fn piles_are_centred_and_rest_at_their_materials_slope() {
    for (material, symbol, degrees) in [("sand", 's', 30.0..37.0), ("dirt", 'd', 40.0..50.0)] {
        for seed in 1..=3 {
            let grains = pile(material, seed).cells(symbol);
            let ((left, right), (top, _)) = (extent(&grains, 0), extent(&grains, 1));
            let slope = (2.0 * f64::from(100 - top) / f64::from(right - left + 1)).atan().to_degrees();
            let middle = grains.iter().map(|cell| f64::from(cell[0])).sum::<f64>() / grains.len() as f64;
            println!("{material} rests at {slope:.1} degrees");
            assert!(degrees.contains(&slope), "{material} rests at {slope}");
            assert!((middle - 150.0).abs() < 1.5, "{material} is centred on {middle}");
        }
    }
}

#[test]
fn a_pile_comes_to_rest() {
    let mut farm = pile("sand", 1);
    let before = farm.map();
    assert!(farm.run(101).map() == before);
}

#[test]
fn water_spreads_over_the_floor() {
    let mut farm = Farm::empty(100, 60, "");
    let water = farm.paint('w', rect(40, 0, 20, 40)).run(400).cells('w');
    assert_eq!((water.len(), extent(&water, 0)), (800, (0, 99)));
    assert!(extent(&water, 1).0 >= 60 - 11, "it should be about eight deep:\n{}", farm.picture());
}

#[test]
fn the_shade_moves_with_the_grain() {
    let mut farm = Farm::empty(64, 64, NEVER_PACKS);
    let shades = |farm: &mut Farm, y| {
        let snapshot = farm.snapshot();
        (0..64).map(|x| snapshot.cell(x, y).shade).collect::<Vec<_>>()
    };
    let before = shades(farm.paint('s', rect(0, 0, 64, 1)), 0);
    assert!((0..4).all(|shade| before.contains(&shade)));
    assert_eq!(shades(farm.run(80), 63), before);
}

fn cave(ground: char, width: u32) -> Farm {
    let mut farm = Farm::empty(200, 100, NEVER_PACKS);
    // Long after the ground has gone to sleep.
    farm.paint(ground, rect(0, 0, 200, 100)).run(200).paint('.', rect(37, 60, width, 30)).run(600);
    farm
}

#[test]
fn packed_ground_roofs_a_gap_up_to_its_span_and_no_wider() {
    for (packed, loose, span) in [('S', 's', 40), ('D', 'd', 64)] {
        assert!(cave(packed, span).cells(loose).is_empty());
        assert!(cave(packed, span + 1).cells(loose).len() >= span as usize - 1);
    }
}

#[test]
fn a_cave_in_stops_at_an_arch() {
    let mut farm = cave('S', 60);
    assert!(farm.cells('s').len() > 400);
    assert_eq!(extent(&farm.cells('.'), 1).0, 50, "\n{}", farm.picture());
}

#[test]
fn resting_grains_pack_and_falling_ones_do_not() {
    let mut farm = Farm::empty(64, 300, "sand.packing = 1");
    farm.paint('s', Shape::Circle { centre: [32, 10], radius: 8 });
    assert!(farm.run(250).cells('S').is_empty());
    assert!(farm.run(600).cells('s').is_empty());
}

#[test]
fn turning_packing_on_reaches_ground_that_is_asleep() {
    let mut farm = Farm::empty(32, 32, NEVER_PACKS);
    assert!(farm.paint('s', rect(0, 28, 32, 4)).run(500).cells('S').is_empty());
    assert_eq!(farm.set("sand.packing", "1").run(200).cells('S').len(), 128);
}

#[test]
fn the_border_survives_erasing_and_painting_off_the_map() {
    let mut farm = Farm::empty(17, 1001, NEVER_PACKS);
    farm.paint('.', rect(-50, -50, 200, 2000)).paint('s', rect(-9, -9, 40, 11)).paint('#', rect(500, 5, 9, 9));
    let grains = farm.run(1100).cells('s');
    assert_eq!((grains.len(), extent(&grains, 1)), (34, (999, 1000)));
}

#[test]
fn a_funnel_drains_without_clogging_and_a_stopped_one_packs() {
    let funnel = |is_open: bool| {
        let mut farm = Farm::empty(101, 200, "");
        for (from, to) in [([0, 10], [47, 57]), ([100, 10], [53, 57])] {
            farm.paint('#', Shape::Line { from, to, radius: 0 });
        }
        farm.paint(if is_open { '.' } else { '#' }, rect(48, 57, 5, 1)).paint('s', rect(30, 0, 41, 30)).run(2500);
        ['s', 'S'].map(|symbol| farm.cells(symbol).iter().filter(|cell| cell[1] < 58).count())
    };
    assert_eq!(funnel(true), [0, 0]);
    assert!(funnel(false)[1] > 1100);
}

#[test]
fn rare_events_come_at_their_rate_and_in_no_stripes() {
    const SIDE: u32 = 1024;
    for chance in [0.01, 0.5] {
        let spray = format!("action = [{{ paint = 'rock', rect = [0, 0, {SIDE}, {SIDE}], fill = {chance} }}]");
        let map = Farm::empty(SIDE, SIDE, &spray).map();
        let (rock, hits) =
            (crate::support::farm::kind('#'), map.find(crate::support::farm::kind('#')).collect::<Vec<_>>());
        let assert_likely = |what: &str, count: usize, tries: f64| {
            let deviations = (count as f64 - tries * chance) / (tries * chance * (1.0 - chance)).sqrt();
            assert!(deviations.abs() < 5.0, "{what} at {chance}: {deviations:.1} standard deviations off");
        };
        assert_likely("the rate", hits.len(), f64::from(SIDE * SIDE));
        for [dx, dy] in [[1, 0], [0, 1], [1, 1], [SIDE - 1, 1], [16, 0], [32, 0], [0, 16]] {
            let pairs = hits.iter().filter(|&&[x, y]| map.get((x + dx) % SIDE, (y + dy) % SIDE) == rock);
            assert_likely(&format!("neighbours at {dx}, {dy}"), pairs.count(), hits.len() as f64);
        }
        for (axis, phase) in (0..64).map(|line| (line / 32, line as u32 % 32)) {
            let count = hits.iter().filter(|cell| cell[axis] % 32 == phase).count();
            assert_likely("every 32nd line", count, f64::from(SIDE * SIDE / 32));
        }
    }
}

#[test]
fn a_long_thin_world_of_odd_size_keeps_its_matter() {
    for [width, height] in [[17, 1001], [1001, 17]] {
        let mut farm = Farm::empty(width, height, "");
        farm.paint('.', rect(-9, -9, 2000, 2000)).paint('s', rect(-5, -5, 2000, 8)).paint('w', rect(-5, 3, 2000, 2));
        farm.set("water.soaking", "0").add_ants(rect(0, 0, 17, 17), 9).audit(1200, 600);
        assert_eq!(farm.stats().material("sand").unwrap().made, 3 * u64::from(width));
        assert!(farm.cells('s').iter().all(|&[_, y]| y > height - 12));
    }
}
