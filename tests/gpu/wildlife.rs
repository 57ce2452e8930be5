//! Plants, and how wildlife arrives.

use formicarium::config::{Element, Gait, Habitat, Scene};
use formicarium::render::{Look, picture};

use crate::support::farm::{Farm, kind, rect};
use crate::support::life::builtin;

fn wild(width: u32, toml: &str) -> Farm {
    Farm::new(&format!(
        "world.width = {width}\nworld.height = 150\nworld.seed_home_and_food = false\nants.start_count = 0\nwildlife.enabled = true\n{toml}"
    ))
}

#[test]
fn wildlife_arrives_each_in_its_habitat_and_clear_of_the_rest() {
    let mut farm = wild(
        900,
        "world.terrain = 'hills'\nworld.pond = true\nspecies = [{ name = 'spider', returns = 100 }, { name = 'bombardier', returns = 100 }]",
    );
    let mut known = 0;
    for _ in 0..120 {
        // A slow tick is the first tick of each eight, so newcomers have not yet moved.
        let (all, map) = (farm.run(if known == 0 { 1 } else { 8 }).creatures(), farm.map());
        for newcomer in all.iter().filter(|creature| creature.id >= known) {
            let [x, y] = newcomer.cell;
            let is_at_home = match newcomer.species.habitat {
                Habitat::Water => map.get(x, y + 1) == kind('w'),
                Habitat::Damp => ['S', 'D', 's', 'd'].map(kind).contains(&map.get(x, y + 1)),
                Habitat::Ground => !map.get(x, y + 1).is_open() && map.get(x, y + 1) != kind('w'),
                Habitat::Air => map.get(x, y + 3).is_open(),
            };
            let is_alone =
                all.iter().filter(|other| other.cell[0].abs_diff(x).max(other.cell[1].abs_diff(y)) <= 2).count() == 1;
            assert!(is_at_home && is_alone && map.get(x, y).is_open(), "{} at {x}, {y}", newcomer.species.name);
        }
        known = all.last().unwrap().id + 1;
    }
    let absent: Vec<_> = farm.stats().wildlife.species.into_iter().filter(|(_, count)| *count == 0).collect();
    assert_eq!(absent, [("firefly", 0)]);
    assert!(farm.creatures().iter().any(|creature| creature.is_young));
}

#[test]
fn numbers_scale_with_the_world_and_stop_at_their_cap() {
    let count = |width, toml| ["flower", "ladybird"].map(|name| wild(width, toml).run(3000).all_of(name).len());
    assert_eq!([count(500, ""), count(2000, ""), count(500, "wildlife.abundance = 0.5")], [[18, 2], [72, 8], [9, 1]]);
    assert!(wild(500, "").set("wildlife.enabled", "false").run(500).creatures().is_empty());
}

#[test]
fn plants_sprout_only_on_soil_that_is_lit_and_not_dry() {
    let ground = "action = [{ paint = 'rock', rect = [0, 60, 150, 9] }, { paint = 'sand', rect = [150, 60, 150, 9], packed = true, moisture = 'dry' }, \
                  { paint = 'air', rect = [320, 90, 30, 25] }]";
    let plants = wild(450, ground).run(2000).all_of("flower");
    assert!(plants.len() > 8 && plants.iter().all(|plant| plant.cell[0] >= 300 && plant.cell[1] == 59));
    assert!(wild(450, "sky = { enabled = true, hour = 23, hold_hour = true }").run(2000).all_of("flower").is_empty());
}

#[test]
fn a_plant_grows_flowers_and_drops_a_few_crumbs_and_dies_when_it_is_buried() {
    let mut farm = Farm::lawn("");
    assert_eq!(farm.release("flower", 100).run(1400).stats().wildlife.food_grown, 0);
    let stats = farm.audit(6000, 500).pop().unwrap();
    assert_eq!((stats.wildlife.food_grown, stats.material("food").unwrap().cells), (6, 6));
    assert!(farm.paint('S', rect(80, 30, 40, 30)).run(1500).creatures().is_empty());
}

#[test]
fn a_species_that_a_scene_adds_arrives_behaves_is_drawn_and_is_saved() {
    let row = "species = [{ name = 'moth', moves = 'flies', habitat = 'air', abundance = 10, seeks = ['pointer'], \
               notice = [250, 250], then = 'hover', colour = 'FF00FF', size = 9 }]";
    let mut farm = wild(300, row);
    let moths = farm.run(300).point(Some([150, 20])).run(900).all_of("moth");
    assert!(
        moths.len() == 3 && moths.iter().all(|moth| moth.cell[0].abs_diff(150) + moth.cell[1].abs_diff(20) < 25),
        "{moths:?}"
    );
    let image = picture(&mut farm.0, &Look::default(), 3).unwrap();
    assert!(image.pixels().filter(|pixel| pixel[0] > 190 && pixel[1] < 30 && pixel[2] > 190).count() > 100);
    let replayed = Scene::parse("story", &farm.0.story().to_toml()).unwrap();
    assert_eq!(Farm::of(&replayed).run(1200).snapshot().state_hash(), farm.snapshot().state_hash());
}

#[test]
fn a_species_that_the_rules_cannot_work_with_is_refused_by_line_and_name() {
    let refusals = [
        ("name = 'newt', speed = 9", "`speed` must be from 0 to 2"),
        ("name = 'newt', sped = 1", "`sped`"),
        ("name = 'newt', moves = 'swims'", "`floats`"),
        ("name = 'newt', moves = 'floats'", "`habitat`"),
        ("name = 'spider', notice = [50, 20]", "`notice`"),
        ("name = 'sand'", "a material has that name"),
    ];
    for (row, reason) in refusals {
        let refusal = Scene::parse("a.toml", &format!("\nspecies = [{{ {row} }}]")).unwrap_err().to_string();
        assert!(refusal.starts_with("a.toml:2: species") && refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn each_species_is_a_brush_with_a_shape_of_its_own_that_moves() {
    let mut shapes = std::collections::HashSet::new();
    for species in Scene::default().species.iter() {
        let mut farm = Farm::lawn("water.soaking = 0");
        if species.moves == Gait::Floats {
            farm.paint('w', rect(0, 60, 200, 5));
        }
        let draw =
            |farm: &mut Farm| picture(&mut farm.0, &Look { is_flat: true, ..Look::default() }, 4).unwrap().into_raw();
        let bare = draw(&mut farm);
        let frames = [draw(farm.release(&species.name, 100)), draw(farm.run(5))];
        assert!(frames[0] != bare && frames[0] != frames[1] && shapes.insert(frames[0].clone()), "{}", species.name);
        assert!(Element::named(&species.name).unwrap().is_counted());
        assert!(farm.paint_for(1, "no_wildlife", rect(0, 0, 200, 100), 1).creatures().is_empty());
    }
}

#[test]
fn the_first_thirty_seconds_of_the_meadow_have_digging_a_food_trail_and_other_creatures() {
    let mut farm = Farm::of(&builtin("meadow", 6));
    let stats = farm.run(1800).stats();
    let creatures = farm.creatures().iter().filter(|creature| creature.species.moves != Gait::Roots).count();
    assert!(stats.grains_dug > 200 && stats.food_delivered > 40 && creatures > 8, "{creatures} and {:?}", *stats);
}
