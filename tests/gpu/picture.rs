//! Drawing.

use formicarium::render::{Look, Overlay, picture};
use image::RgbImage;

use crate::support::farm::{Farm, rect};

fn draw(farm: &mut Farm, zoom: u32) -> RgbImage {
    picture(&mut farm.0, &Look { is_flat: true, ..Look::default() }, zoom).unwrap()
}

#[test]
fn grains_vary_in_brightness_by_four_percent_and_keep_it_as_they_fall() {
    let mut farm = Farm::empty(64, 64, "sand.packing = 0");
    let reds = |image: RgbImage, y| (0..64).map(|x| f64::from(image.get_pixel(x, y)[0])).collect::<Vec<_>>();
    let before = reds(draw(farm.paint('s', rect(0, 0, 64, 1)), 1), 0);
    let (dimmest, brightest) = before.iter().fold((255.0, 0.0), |(low, high), &red| (red.min(low), red.max(high)));
    assert!(((brightest - dimmest) / (brightest + dimmest) - 0.04).abs() < 0.005);
    assert_eq!(reds(draw(farm.run(80), 1), 63), before);
}

#[test]
fn ants_their_cargo_and_their_scent_can_be_seen() {
    let mut farm = Farm::empty(40, 16, "ants.turning = 0\ndig.enabled = false");
    let count =
        |image: &RgbImage, is_wanted: fn([u8; 3]) -> bool| image.pixels().filter(|pixel| is_wanted(pixel.0)).count();
    let is_ant = |[red, green, blue]: [u8; 3]| red.max(green).max(blue) < 60;
    let is_crumb = |[red, green, blue]: [u8; 3]| green > 190 && red < 125 && blue < 90;
    let bare = draw(farm.paint('F', rect(0, 15, 1, 1)), 8);
    assert_eq!((count(&bare, is_ant), count(&bare, is_crumb)), (0, 0));

    farm.add_ants(rect(1, 15, 1, 1), 1).run(25);
    let unscented =
        picture(&mut farm.0, &Look { overlay: Overlay::Plain, is_flat: true, ..Look::default() }, 8).unwrap();
    assert!(count(&unscented, is_ant) > 80 && count(&unscented, is_crumb) > 20);
    assert_eq!(unscented.get_pixel(84, 124), bare.get_pixel(84, 124));
    assert_ne!(draw(&mut farm, 8).get_pixel(84, 124), bare.get_pixel(84, 124));
}

#[test]
fn a_picture_of_several_pieces_has_no_seams() {
    let image = draw(Farm::empty(1500, 16, "").paint('#', rect(1000, 0, 100, 16)), 1);
    let rock: Vec<_> = (0..1500).filter(|&x| image.get_pixel(x, 0)[2] < 150).collect();
    assert_eq!(rock, (1000..1100).collect::<Vec<_>>());
}

#[test]
fn each_overlay_and_the_state_colours_show_something_of_their_own() {
    let mut farm = Farm::homestead([200, 160], 80, "", "").with_queen().with_feeder(70);
    farm.run(7000)
        .paint_for(2, "ants", rect(80, 20, 40, 1), 20)
        .run(100)
        .paint_scent(formicarium::config::Scent::Repellent, rect(5, 5, 9, 9));
    let mut looks: Vec<_> = Overlay::ALL.iter().map(|&overlay| Look { overlay, ..Look::default() }).collect();
    looks.push(Look { colours_ants_by_state: true, ..Look::default() });
    looks.push(Look { is_flat: true, ..Look::default() });
    let pictures: std::collections::HashSet<_> =
        looks.iter().map(|look| picture(&mut farm.0, look, 1).unwrap().into_raw()).collect();
    assert_eq!(pictures.len(), looks.len());
}

#[test]
fn a_home_of_one_cell_is_ringed_and_a_large_one_is_not() {
    let is_ringed = |side| {
        let image = draw(Farm::empty(40, 40, "").paint('H', rect(20, 20, side, side)), 1);
        (12..16).any(|x| image.get_pixel(x, 20)[2] < 150)
    };
    assert!(is_ringed(1) && !is_ringed(12));
}

#[test]
fn a_multitude_is_drawn_as_a_speck_for_each_ant() {
    let mut farm = Farm::empty(300, 200, "world.view = 'top'\nants.budget = 20000");
    let image = draw(farm.add_ants(rect(0, 0, 300, 200), 20_000), 1);
    let cells: std::collections::HashSet<_> = farm.ants().iter().map(|ant| ant.cell).collect();
    assert!(image.enumerate_pixels().all(|(x, y, pixel)| (pixel[0] < 60) == cells.contains(&[x, y])));
}
