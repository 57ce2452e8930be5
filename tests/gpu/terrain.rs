//! New worlds.

use std::collections::HashSet;

use formicarium::config::Kind;

use crate::support::farm::{Farm, kind, rect};

#[test]
fn flat_ground_is_the_bottom_sixty_percent_packed_sand() {
    for (width, height, rows) in [(1024, 576, 345), (17, 101, 60), (16, 16, 9)] {
        let map =
            Farm::new(&format!("world = {{ width = {width}, height = {height}, seed_home_and_food = false }}")).map();
        for y in 0..height {
            let expected = if y < height - rows { Kind::AIR } else { kind('S') };
            assert!(map.row(y).iter().all(|&found| found == expected), "row {y} of {height}");
        }
    }
}

#[test]
fn the_seed_places_one_home_and_one_feeder_apart_in_the_middle_of_the_top_row() {
    for width in [16, 17, 23, 100, 1024] {
        let mut places = HashSet::new();
        for seed in 0..25 {
            let map = Farm::new(&format!("world = {{ width = {width}, height = 20, seed = {seed} }}")).map();
            let [homes, feeders] = ['H', 'F'].map(|symbol| map.find(kind(symbol)).collect::<Vec<_>>());
            let (&[[home, 8]], &[[feeder, 8]]) = (&homes[..], &feeders[..]) else {
                panic!("{homes:?} and {feeders:?}")
            };
            assert!([home, feeder].iter().all(|x| 5 * x >= width && 5 * (x + 1) <= 4 * width));
            assert!(100 * home.abs_diff(feeder) >= 15 * width);
            places.insert((home, feeder));
        }
        assert!(places.len() > 4);
    }
}

#[test]
fn an_empty_side_view_has_no_home_and_the_top_view_has_one_on_its_middle_row() {
    assert_eq!(Farm::new("world = { width = 50, height = 40, terrain = 'empty' }").cells('.').len(), 2000);
    let mut floor = Farm::new("world = { width = 50, height = 40, view = 'top' }");
    assert_eq!((floor.cells('.').len(), floor.cells('H')[0][1], floor.cells('F')[0][1]), (1998, 20, 20));
}

#[test]
fn hills_have_strata_and_rocks_and_stand_still() {
    for seed in 1..=3 {
        let mut farm = Farm::new(&format!(
            "ants.start_count = 0\nworld = {{ width = 400, height = 300, terrain = 'hills', seed = {seed} }}"
        ));
        let map = farm.map();
        let surface = |x| (0..300).take_while(|&y| map.get(x, y) == Kind::AIR).count();
        let strata = (1..300).filter(|&y| [map.get(200, y - 1), map.get(200, y)] == [kind('D'), kind('S')]).count();
        assert!((0..400).map(surface).collect::<HashSet<_>>().len() > 10);
        assert!(strata >= 2 && farm.cells('#').len() > 100 && farm.cells('H').len() == 1);
        assert!(farm.run(200).map() == map);
    }
}

#[test]
fn the_nest_is_the_air_below_the_skyline() {
    let mut farm = Farm::new("ants.start_count = 0\nworld = { width = 100, height = 50, seed_home_and_food = false }");
    assert_eq!(farm.stats().nest_area, 0);
    assert_eq!(farm.paint('.', rect(10, 30, 8, 5)).stats().nest_area, 40, "a cave");
    assert_eq!(farm.paint('.', rect(40, 20, 3, 10)).stats().nest_area, 70, "and a shaft");
    assert_eq!(farm.paint('.', rect(60, 20, 20, 10)).stats().nest_area, 70, "but not an open pit");
}

#[test]
fn the_nest_is_measured_all_the_way_down_a_tall_broken_world() {
    let mut farm = Farm::empty(32, 8000, "action = [{ paint = 'rock', rect = [0, 0, 32, 8000], fill = 0.5 }]");
    assert!((farm.stats().nest_area as usize).abs_diff(farm.cells('.').len()) < 100);
}

#[test]
fn a_stream_of_falling_sand_is_not_ground() {
    let spout = "action = [{ paint = 'sand', rect = [30, 0, 20, 1], fill = 0.3, until = 200 }]";
    let area = Farm::empty(80, 150, spout).run(200).stats().nest_area;
    assert!(area < 150, "{area} of the 2,000 cells of air in the stream");
}
