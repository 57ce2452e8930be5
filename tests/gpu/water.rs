//! Water: how it levels and moves, and what it does to the ground.

use formicarium::config::{Command, Element, Materials, Moisture, Shape, Stroke};

use crate::support::farm::{Farm, extent, kind, rect};
use crate::support::life::water_balance;

/// The row of the highest water in each of these columns.
fn surface(farm: &mut Farm, columns: impl Iterator<Item = u32>) -> Vec<u32> {
    let map = farm.map();
    columns.map(|x| (0..).take_while(|&y| y < map.size().height && map.get(x, y) != kind('w')).count() as u32).collect()
}

fn unevenness(rows: &[u32]) -> u32 {
    rows.iter().max().unwrap() - rows.iter().min().unwrap()
}

fn soil(farm: &mut Farm, name: &str, packed: bool, moisture: Moisture, shape: Shape) {
    let stroke = Stroke { packed, moisture, ..Stroke::new(Element::named(name).unwrap(), shape) };
    farm.0.apply(&Command::Paint(stroke)).unwrap();
}

fn moisture_at(farm: &mut Farm, x: u32, y: u32) -> Moisture {
    Materials::builtin().of_kind(farm.snapshot().cell(x, y).kind).unwrap().1.moisture
}

#[test]
fn a_u_tube_of_any_width_levels_with_nothing_lost_and_then_sleeps() {
    for (arm, apart) in [(1, 5), (4, 40), (20, 300)] {
        let mut farm = Farm::empty(arm * 2 + apart, 120, "");
        farm.paint('#', rect(arm as i32, 0, apart, 117))
            .paint('w', rect(0, 117, 400, 3))
            .paint('w', rect(0, 17, arm, 100));
        let water = farm.cells('w').len();
        let levels = surface(farm.run(3000), (0..arm).chain(arm + apart..2 * arm + apart));
        assert!(unevenness(&levels) <= 1 && levels[0].abs_diff(67) <= 1, "{levels:?}");
        assert_eq!((farm.cells('w').len(), farm.snapshot().awake_patches()), (water, 0));
    }
}

#[test]
fn a_dam_break_runs_across_the_tank_levels_and_then_sleeps() {
    for seed in 1..4 {
        let mut farm = Farm::empty(256, 128, &format!("world.seed = {seed}"));
        farm.paint('w', rect(0, 28, 64, 100));
        assert_eq!(extent(&farm.run(250).cells('w'), 0).1, 255, "it should run, not creep");
        assert!(unevenness(&surface(farm.run(750), 0..256)) <= 1);
        assert_eq!((farm.run(2000).cells('w').len(), farm.snapshot().awake_patches()), (6400, 0));
    }
}

#[test]
fn ponds_that_a_thin_wall_parts_keep_their_own_levels_until_it_is_holed() {
    let mut farm = Farm::empty(41, 60, "");
    farm.paint('#', rect(20, 0, 1, 60)).paint('w', rect(0, 20, 20, 40)).paint('w', rect(21, 50, 20, 10));
    assert_eq!(surface(farm.run(500), [5, 35].into_iter()), [20, 50]);
    assert!(unevenness(&surface(farm.paint('.', rect(20, 59, 1, 1)).run(1500), (0..20).chain(21..41))) <= 1);
}

#[test]
fn a_full_pipe_with_both_ends_under_water_is_a_siphon() {
    let mut farm = Farm::empty(60, 80, "");
    farm.paint('#', rect(20, 5, 20, 70))
        .paint('#', rect(29, 75, 2, 5))
        .paint('w', rect(0, 20, 20, 60))
        .paint('w', rect(40, 60, 20, 20));
    for pipe in [rect(20, 75, 9, 5), rect(31, 75, 9, 5), rect(24, 8, 2, 67), rect(34, 8, 2, 67), rect(24, 8, 12, 2)] {
        farm.paint('w', pipe);
    }
    assert_eq!(surface(farm.run(1500), [5, 55].into_iter()), [40, 40]);
}

#[test]
fn a_pour_splashes_and_stays_centred() {
    let (mut highest_leap, mut lean) = (0, 0);
    for seed in 0..8 {
        let mut farm = Farm::empty(401, 60, &format!("world.seed = {seed}"));
        farm.paint('w', rect(198, 0, 5, 20)).run(40);
        for _ in 0..20 {
            let aside = farm.run(2).cells('w').into_iter().filter(|cell| cell[0].abs_diff(200) > 12);
            highest_leap = aside.map(|cell| 59 - cell[1]).fold(highest_leap, u32::max);
        }
        lean += farm.run(400).cells('w').iter().map(|cell| (i64::from(cell[0]) - 200).signum()).sum::<i64>();
    }
    assert!(highest_leap >= 4 && lean.abs() < 70, "it leapt {highest_leap} and leant {lean}");
}

#[test]
fn a_scenes_own_liquid_levels_too_and_does_not_turn_into_water() {
    let toml = "world = { width = 60, height = 60, terrain = 'empty' }\nants.start_count = 0\n\
                material = [{ name = 'oil', class = 'liquid', colour = '302010' }]\n\
                action = [{ paint = 'rock', rect = [10, 0, 40, 57] }, { paint = 'oil', rect = [0, 0, 10, 60] }]";
    let mut farm = Farm::new(toml);
    let map = farm.run(2000).map();
    assert!(map.get(55, 45) == map.get(5, 45) && map.get(55, 45).moves());
    assert_eq!(["oil", "water"].map(|name| farm.stats().material(name).unwrap().cells), [600, 0]);
}

#[test]
fn a_puddle_soaks_in_drains_and_comes_to_rest_with_all_its_water_counted() {
    let soaked_early = ['S', 'D'].map(|ground| {
        let mut farm = Farm::empty(32, 80, "");
        let start = farm.paint(ground, rect(0, 20, 32, 60)).paint('w', rect(0, 10, 32, 10)).stats();
        let early = farm.run(200).stats();
        let end = farm.run(20_000).stats();
        assert_eq!([water_balance(&early), water_balance(&end)], [water_balance(&start); 2]);
        assert_eq!((end.water.soaked, end.water.evaporated, farm.snapshot().awake_patches()), (320, 0, 0));
        assert_eq!(
            [22, 26, 70].map(|y| moisture_at(&mut farm, 16, y)),
            [Moisture::Damp, Moisture::Damp, Moisture::Moist]
        );
        early.water.soaked
    });
    assert!(soaked_early[0] > 3 * soaked_early[1] / 2, "sand should soak faster than dirt: {soaked_early:?}");
}

#[test]
fn wet_ground_is_drawn_darker_and_dry_ground_paler() {
    let brightness = [Moisture::Dry, Moisture::Moist, Moisture::Damp, Moisture::Waterlogged].map(|moisture| {
        let mut farm = Farm::empty(32, 32, "");
        soil(&mut farm, "sand", true, moisture, rect(0, 0, 32, 32));
        formicarium::render::picture(&mut farm.0, &Default::default(), 1).unwrap().get_pixel(16, 16)[1]
    });
    assert!(brightness.is_sorted_by(|a, b| a > b), "{brightness:?}");
}

#[test]
fn damp_grains_stand_steeper_and_waterlogged_ones_slump() {
    let [damp, moist, waterlogged] = [Moisture::Damp, Moisture::Moist, Moisture::Waterlogged].map(|moisture| {
        let mut farm = Farm::empty(200, 80, "sand.packing = 0\nwater.soaking = 0");
        soil(&mut farm, "sand", false, moisture, rect(94, 30, 12, 50));
        80 - extent(&farm.run(600).cells('s'), 1).0
    });
    assert!(damp > moist + 8 && moist > waterlogged + 6, "heights of {damp}, {moist} and {waterlogged}");
}

#[test]
fn damp_ground_roofs_more_than_moist_and_dry_or_waterlogged_ground_holds_no_tunnel() {
    let holds = |moisture, width: u32| {
        let mut farm = Farm::empty(100, 60, "");
        soil(&mut farm, "sand", true, moisture, rect(0, 10, 100, 50));
        let map = farm.paint('.', rect(20, 45, width, 4)).run(4000).map();
        (45..49).all(|y| map.get(20 + width / 2, y).is_open())
    };
    assert!(holds(Moisture::Damp, 56) && !holds(Moisture::Moist, 56));
    assert!(holds(Moisture::Moist, 4) && !holds(Moisture::Dry, 4) && !holds(Moisture::Waterlogged, 4));
}

#[test]
fn a_grain_keeps_its_water_when_it_is_dug_and_carried() {
    let mut farm = Farm::homestead([120, 80], 40, "", "");
    soil(&mut farm, "sand", true, Moisture::Damp, rect(0, 33, 120, 47));
    let soaked = farm.stats().water.soaked;
    assert!(farm.audit(2000, 100).iter().all(|stats| stats.water.soaked == soaked) && farm.stats().grains_dug > 50);
}
