//! What holds an ant up, and what gets in its way.

use formicarium::config::Shape;
use formicarium::sim::State;

use crate::support::farm::{Farm, extent, rect};

const STILL: &str = "ants.speed = 0\nsand.packing = 0";

#[test]
fn with_no_grip_an_ant_falls_straight_down_a_cell_a_tick() {
    for speed in [0.1, 1.0, 4.0] {
        let mut farm = Farm::empty(21, 40, &format!("ants.speed = {speed}"));
        farm.add_ants(rect(10, 0, 1, 1), 20);
        for y in 1..=39 {
            assert!(farm.run(1).ants().iter().all(|ant| (ant.cell, ant.state) == ([10, y], State::Fall)));
        }
    }
}

#[test]
fn floors_walls_ceilings_and_home_give_a_grip_and_the_sides_and_top_do_not() {
    let mut farm = Farm::from_picture(
        "a......a.....#...#.....a
         ...a..............a.....
         ...#..#a.....a.....H....
         .............#..........
         ........................
         ........................",
        STILL,
    );
    farm.run(10).assert_looks_like(
        ".............#...#......
         ...a...a..........a.....
         ...#..#a.....a.....H....
         .............#..........
         ........................
         a......................a",
    );
    let ceiling = "###
                   .a.
                   ...
                   ...";
    Farm::from_picture(ceiling, STILL).run(10).assert_looks_like(ceiling);
}

#[test]
fn ants_walk_all_round_a_cave_without_falling() {
    let mut farm = Farm::empty(24, 24, "");
    farm.paint('#', rect(0, 0, 24, 24)).paint('.', rect(2, 2, 20, 20)).add_ants(rect(12, 21, 1, 1), 10);
    let ants: Vec<_> = (0..200).flat_map(|_| farm.run(1).ants()).collect();
    assert!(ants.iter().all(|ant| ant.state != State::Fall));
    assert!(ants.iter().any(|ant| ant.cell == [12, 2]), "nobody crossed the ceiling");
}

#[test]
fn ants_never_walk_through_a_wall_however_thin_or_slanted() {
    for view in ["side", "top"] {
        let mut farm = Farm::empty(40, 40, &format!("world.view = '{view}'\nants.speed = 4"));
        farm.paint('#', Shape::Line { from: [0, 0], to: [39, 39], radius: 0 }).add_ants(rect(0, 30, 10, 10), 200);
        for _ in 0..60 {
            assert!(farm.run(3).ants().iter().all(|ant| ant.cell[0] < ant.cell[1]), "{view} view");
        }
    }
}

#[test]
fn ants_walk_through_home_but_not_through_water_or_a_feeder() {
    for (plug, passes) in [('H', true), ('w', false), ('F', false), ('S', false)] {
        let picture = "###########
                       #a..###...#
                       ###.###.###
                       ###?????###
                       ###########"
            .replace('?', &plug.to_string());
        let mut farm = Farm::from_picture(&picture, "dig.enabled = false");
        farm.add_ants(rect(1, 1, 1, 1), 30);
        assert_eq!((0..100).any(|_| farm.run(2).ants().iter().any(|ant| ant.cell[0] > 5)), passes, "{plug}");
    }
}

#[test]
fn speed_is_in_cells_a_tick() {
    for (speed, cells) in [(0.25, 10), (1.0, 40), (2.5, 100)] {
        let mut farm = Farm::empty(256, 16, &format!("ants.speed = {speed}\nants.turning = 0\ndig.enabled = false"));
        let ant = farm.add_ants(rect(128, 15, 1, 1), 1).run(40).only_ant();
        assert!(ant.cell[0].abs_diff(128).abs_diff(cells) <= 1, "{ant:?} at speed {speed}");
    }
}

#[test]
fn sand_that_lands_on_an_ant_pushes_it_upward_first() {
    let mut farm = Farm::from_picture(
        ".s.
         ...
         ...
         .a.
         ###",
        STILL,
    );
    farm.run(6).assert_looks_like(
        "...
         ...
         .a.
         .s.
         ###",
    );
}

#[test]
fn under_a_roof_it_is_pushed_sideways() {
    let mut farm = Farm::from_picture(
        "....
         SSSS
         #a..
         ####",
        STILL,
    );
    farm.paint('s', rect(1, 2, 1, 1)).run(1).assert_looks_like(
        "....
         SSSS
         #sa.
         ####",
    );
}

#[test]
fn an_ant_buried_deep_works_its_way_out_and_moves_no_grain() {
    for ground in ['s', 'D', '#', 'w'] {
        let mut farm = Farm::empty(32, 80, STILL);
        let before = farm.add_ants(rect(16, 79, 1, 1), 1).paint(ground, rect(0, 20, 32, 60)).map();
        assert!(farm.run(20).only_ant().cell[1] > 60, "it should take a while in {ground}");
        assert_eq!(farm.run(300).only_ant().cell[1], 19, "in {ground}");
        assert!(farm.map() == before);
    }
}

#[test]
fn a_buried_ant_does_not_burrow_out_through_rock() {
    let mut farm = Farm::empty(20, 20, STILL);
    farm.paint('#', rect(4, 9, 12, 11)).paint('.', rect(5, 10, 10, 9)).add_ants(rect(5, 10, 10, 9), 30);
    let cells: Vec<_> = farm.paint('s', rect(5, 10, 10, 9)).run(300).ants().iter().map(|ant| ant.cell).collect();
    assert!(extent(&cells, 0).0 >= 5 && extent(&cells, 0).1 < 15 && extent(&cells, 1).0 >= 10);
}

#[test]
fn ants_in_a_world_of_solid_rock_are_neither_lost_nor_outside_it() {
    let mut farm = Farm::empty(17, 19, "");
    let ants = farm.add_ants(rect(0, 0, 17, 19), 100).paint('#', rect(0, 0, 17, 19)).run(500).ants();
    assert_eq!(ants.iter().filter(|ant| ant.cell[0] < 17 && ant.cell[1] < 19).count(), 100);
}

#[test]
fn an_ant_on_a_pond_paddles_to_the_shore() {
    let mut farm = Farm::from_picture(
        "........a........
         #wwwwwwwwwwwwwww#",
        STILL,
    );
    assert_eq!(farm.run(30).only_ant().cell[0].abs_diff(8), 7);
}
