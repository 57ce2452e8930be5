//! What each creature does.

use formicarium::render::{Look, picture};
use formicarium::sim::{Conduct, Creature, State};

use crate::support::farm::{Farm, kind, rect};
use crate::support::life::SLOW_TICK;

/// Ants that stand where they are put.
const DUMMIES: &str = "ants.speed = 0\ndig.enabled = false";

fn only(farm: &mut Farm, name: &str) -> Creature {
    let all = farm.all_of(name);
    assert_eq!(all.len(), 1, "{name}");
    all[0]
}

/// Puts the pointer level with a creature, that far to its right, and lets it react.
fn conduct_with_pointer_at(farm: &mut Farm, name: &str, apart: i32) -> Conduct {
    let [x, y] = only(farm, name).cell.map(|axis| axis as i32);
    only(farm.point(Some([x + apart, y])).run(SLOW_TICK), name).conduct
}

#[test]
fn a_pill_bug_idles_and_wanders_and_flees_from_near_until_it_is_far() {
    let mut farm = Farm::lawn(DUMMIES);
    farm.release("pill_bug", 100);
    let conducts: std::collections::HashSet<_> = (0..60).map(|_| only(farm.run(40), "pill_bug").conduct).collect();
    assert_eq!(conducts, [Conduct::Idle, Conduct::Wander].into());
    let flees = [15, 5, 15, 30].map(|apart| conduct_with_pointer_at(&mut farm, "pill_bug", apart) == Conduct::Flee);
    assert_eq!(flees, [false, true, true, false]);

    let mut farm = Farm::lawn(DUMMIES);
    assert!(only(farm.release("pill_bug", 100).add_ants(rect(104, 59, 1, 1), 1).run(60), "pill_bug").cell[0] < 88);
}

#[test]
fn a_pill_bugs_young_trail_after_it_and_hurry_when_they_lag() {
    let row = "species = [{ name = 'pill_bug', abundance = 5, litter = 8, fear = [2, 60] }]\nwildlife.enabled = true";
    let mut farm = Farm::lawn(row);
    let family = farm.run(600).all_of("pill_bug");
    assert!(family.len() > 1 && family[1..].iter().all(|bug| bug.is_young));
    let spread = |farm: &mut Farm| {
        let family = farm.all_of("pill_bug");
        family.iter().map(|bug| bug.cell[0].abs_diff(family[0].cell[0])).max().unwrap()
    };
    let [x, y] = family[0].cell.map(|axis| axis as i32);
    farm.point(Some([x + if x < 100 { -1 } else { 1 }, y]));
    farm.watch(SLOW_TICK, 400, |farm| {
        farm.all_of("pill_bug").iter().any(|bug| bug.conduct == Conduct::Follow && bug.is_hurrying)
    });
    farm.point(None).run(400);
    assert!((0..20).all(|_| spread(farm.run(100)) < 26));
}

#[test]
fn a_spider_chases_an_ant_within_one_distance_and_gives_up_beyond_another() {
    let mut farm = Farm::lawn(&format!("{DUMMIES}\nspecies = [{{ name = 'spider', roams = 0 }}]"));
    farm.release("spider", 40);
    let chases = [42, 26, 42, 65].map(|apart| {
        let x = only(&mut farm, "spider").cell[0] as i32;
        farm.remove_ants(rect(0, 0, 200, 100)).add_ants(rect(x + apart, 59, 1, 1), 1);
        only(farm.run(SLOW_TICK), "spider").conduct == Conduct::Chase
    });
    assert_eq!(chases, [false, true, true, false]);
    assert_eq!(farm.add_ants(rect(70, 59, 1, 1), 1).audit(200, 50)[3].wildlife.ants_caught, 1);
}

#[test]
fn a_spider_that_leads_its_target_catches_more_moving_ants() {
    for view in ["side", "top"] {
        let [leading, straight] = [true, false].map(|leads| {
            let hunt = |seed| {
                let row = format!("species = [{{ name = 'spider', leads = {leads}, recovers = 100 }}]");
                let mut farm =
                    Farm::lawn(&format!("world.view = '{view}'\nworld.seed = {seed}\ndig.enabled = false\n{row}"));
                farm.release("spider", 100).add_ants(rect(0, 59, 200, 1), 12).run(600).stats().wildlife.ants_caught
            };
            (1..9).map(hunt).sum::<u64>()
        });
        println!("{view}: {leading} against {straight}");
        assert!(leading > 3 * straight / 2 && leading > 10, "{view}: {leading} against {straight}");
    }
}

#[test]
fn workers_flee_a_spider_and_soldiers_kill_it_and_it_becomes_food() {
    let meeting = |soldiers: u32| {
        let mut farm =
            Farm::homestead([200, 100], 20, "", &format!("dig.enabled = false\ncolony.soldier_share = {soldiers}"));
        farm.paint_for(1, "spider", rect(108, 39, 1, 1), 1);
        let states: Vec<_> = (0..150).flat_map(|_| farm.run(SLOW_TICK).ants()).map(|ant| ant.state).collect();
        let made = farm.stats().material("food").unwrap().made;
        (states.contains(&State::Flee), states.contains(&State::Fight), farm.creatures().len(), made > 5)
    };
    assert_eq!([meeting(0), meeting(1)], [(true, false, 1, false), (false, true, 0, true)]);
}

#[test]
fn a_bombardier_flashes_ever_faster_and_blasts_a_crater_without_losing_a_grain() {
    let mut farm = Farm::lawn(&format!("{DUMMIES}\nsand.packing = 0"));
    farm.release("bombardier", 80).add_ants(rect(100, 59, 1, 1), 1);
    farm.watch(1, 200, |farm| only(farm, "bombardier").conduct == Conduct::Fuse);
    let (x, sand) = (only(&mut farm, "bombardier").cell[0], farm.stats().material("sand").copied());
    let is_flashing =
        |farm: &mut Farm| picture(&mut farm.0, &Look::default(), 1).unwrap().get_pixel(x - 1, 57)[0] > 200;
    let frames: Vec<_> = (0..128).map(|_| is_flashing(farm.run(1))).collect();
    let changes = |frames: &[bool]| frames.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(changes(&frames[64..]) > 2 * changes(&frames[..64]) && changes(&frames[..64]) > 1, "{frames:?}");

    let stats = farm.run(200).stats();
    assert_eq!((stats.ants, stats.material("sand").copied()), (0, sand));
    assert!(farm.map().get(x, 62).is_open() && farm.cells('s').len() > 60, "{}", farm.picture());
}

#[test]
fn a_bombardier_calls_it_off_if_its_target_leaves() {
    let mut farm = Farm::lawn(DUMMIES);
    farm.release("bombardier", 95).add_ants(rect(100, 59, 1, 1), 1);
    assert_eq!(only(farm.run(100), "bombardier").conduct, Conduct::Fuse);
    assert!(farm.remove_ants(rect(0, 0, 200, 100)).run(400).cells('s').is_empty());
}

#[test]
fn a_ladybird_follows_the_pointer_and_sits_beside_it() {
    let mut farm = Farm::lawn("");
    assert_eq!(only(farm.release("ladybird", 50).point(Some([110, 40])).run(20), "ladybird").conduct, Conduct::Follow);
    let ladybird = only(farm.run(300), "ladybird");
    assert!(ladybird.conduct == Conduct::Sit && (102..110).contains(&ladybird.cell[0]));
    let conducts = [11, 30, 190].map(|apart| conduct_with_pointer_at(&mut farm, "ladybird", apart));
    assert_eq!(conducts, [Conduct::Sit, Conduct::Follow, Conduct::Idle]);
}

#[test]
fn a_bee_flies_over_a_wall_from_flower_to_flower_and_they_yield_more() {
    let garden = |has_bee: bool| {
        let mut farm = Farm::lawn("species = [{ name = 'flower', maturity = 8, fruits = 1500 }]");
        farm.paint('#', rect(95, 28, 10, 32)).release("flower", 40).release("flower", 160);
        if has_bee {
            farm.release("bee", 60);
        }
        let bees = (0..100).flat_map(|_| farm.run(30).all_of("bee"));
        let mut visits: Vec<_> =
            bees.filter(|bee| bee.conduct == Conduct::Hover).map(|bee| bee.cell[0] < 100).collect();
        visits.dedup();
        (visits.len(), farm.stats().wildlife.food_grown)
    };
    let [(visits, visited), (_, unvisited)] = [true, false].map(garden);
    assert!(visits >= 4 && visited >= 2 * unvisited, "{visits} visits; {visited} crumbs against {unvisited}");
}

#[test]
fn fireflies_fade_in_at_dusk_drift_light_what_is_near_and_fade_out_at_dawn() {
    let mut farm = Farm::lawn("wildlife.enabled = true\nsky = { enabled = true, hour = 17, hold_weather = true }");
    assert!(farm.run(1000).all_of("firefly").is_empty());
    farm.watch(40, 2000, |farm| !farm.all_of("firefly").is_empty());
    assert!(farm.all_of("firefly")[0].presence < 0.2);
    let before = farm.run(2500).all_of("firefly");
    let after = farm.run(200).all_of("firefly");
    assert!(
        before.len() >= 5 && before.iter().zip(&after).all(|(a, b)| a.cell != b.cell && b.conduct == Conduct::Drift)
    );

    let mut unlit = Farm::lawn("sky = { enabled = true, hour = 23 }");
    let ground = |farm: &mut Farm| picture(&mut farm.0, &Look::default(), 1).unwrap().get_pixel(104, 62)[1];
    assert!(ground(&mut unlit) + 8 < ground(unlit.release("firefly", 100)));

    farm.set("sky.hour", "5").watch(40, 1500, |farm| farm.all_of("firefly").iter().any(|fly| fly.presence < 0.9));
    assert!(farm.run(1500).all_of("firefly").is_empty());
}

#[test]
fn a_water_strider_skates_on_its_pond_and_walkers_refuse_it() {
    let mut farm = Farm::lawn("");
    farm.paint('#', rect(50, 60, 100, 12))
        .paint('w', rect(60, 60, 80, 8))
        .release("water_strider", 100)
        .release("ladybird", 40);
    farm.point(Some([100, 50]));
    let seen: Vec<_> = (0..60).map(|_| farm.run(25).creatures()).collect();
    let map = farm.map();
    assert!(
        seen.iter().all(|pair| map.get(pair[0].cell[0], pair[0].cell[1] + 1) == kind('w') && pair[1].cell[0] <= 60)
    );
    assert!(seen.windows(2).map(|pair| pair[0][0].cell[0].abs_diff(pair[1][0].cell[0])).sum::<u32>() > 80);
}

#[test]
fn a_walker_falls_works_free_of_sand_and_paddles_ashore() {
    let mut farm = Farm::lawn("water.soaking = 0");
    farm.paint('w', rect(130, 60, 40, 8)).paint_for(1, "pill_bug", rect(150, 5, 1, 1), 1).release("ladybird", 40);
    let creatures = farm.paint('s', rect(25, 45, 30, 15)).run(400).creatures();
    let map = farm.map();
    assert!(!(132..168).contains(&creatures[0].cell[0]) && creatures[0].cell[1] == 59, "{creatures:?}");
    assert!(map.get(creatures[1].cell[0], creatures[1].cell[1]).is_open());
}
