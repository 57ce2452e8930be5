//! Small widgets, colours and ways of writing that several parts of the interface share.

use egui::Color32;

use crate::app::document::TICKS_PER_SECOND;
use crate::config::{Colony, Rgb};
use crate::render::Look;

const BAR_WIDTH: f32 = 130.0;

/// Shows a window that is as large as what it holds, and scrolls if the screen is smaller.
pub fn float(window: egui::Window, ui: &egui::Ui, contents: impl FnOnce(&mut egui::Ui)) {
    let screen = ui.ctx().content_rect().size();
    let scrolling = egui::ScrollArea::both().max_width(screen.x - 20.0).max_height(screen.y - 50.0);
    let scrolling = scrolling.min_scrolled_width(screen.x - 20.0).min_scrolled_height(screen.y - 50.0);
    window.resizable(false).show(ui.ctx(), |ui| scrolling.show(ui, contents));
}

pub fn colour_of(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn colony_name(colony: Colony) -> egui::RichText {
    egui::RichText::new(format!("Colony {}", colony.number())).color(colour_of(Look::colony_colour(colony)))
}

/// Shows a button for each colony.
pub fn choose_colony(chosen: &mut Colony, colonies: &[Colony], ui: &mut egui::Ui) {
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 6.0);
    for &colony in colonies {
        let name = colony_name(colony);
        ui.selectable_value(chosen, colony, if *chosen == colony { name.color(Color32::WHITE) } else { name });
    }
}

/// Writes ticks as minutes and seconds at normal speed.
pub fn duration(ticks: u64) -> String {
    let seconds = ticks / TICKS_PER_SECOND as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Neighbours in the list differ in lightness as well as hue.
pub fn region_colour(index: usize) -> Color32 {
    const COLOURS: [[u8; 3]; 4] = [[255, 215, 90], [70, 150, 255], [245, 245, 245], [225, 90, 170]];
    colour_of(Rgb(COLOURS[index % COLOURS.len()]))
}

/// Shows a small dot of colour, and what it stands for.
pub fn legend_entry(ui: &mut egui::Ui, colour: Rgb, meaning: &str) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (_, place) = ui.allocate_space(egui::Vec2::splat(12.0));
        swatch(ui, place.center(), 4.5, Some(colour));
        ui.label(egui::RichText::new(meaning).size(11.5));
    });
}

/// Paints a dot of colour, or an empty ring.
pub fn swatch(ui: &egui::Ui, centre: egui::Pos2, radius: f32, colour: Option<Rgb>) {
    let fill = colour.map_or(Color32::TRANSPARENT, colour_of);
    ui.painter().circle(centre, radius, fill, (1.0, Color32::from_white_alpha(70)));
}

pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// Adds a row to a grid, with a level from 0 to 1.
pub fn bar(ui: &mut egui::Ui, name: &str, level: f32, is_low: bool) {
    let label = ui.weak(name);
    let fill = if is_low { ui.visuals().warn_fg_color } else { ui.visuals().selection.bg_fill };
    ui.add(egui::ProgressBar::new(level).desired_width(BAR_WIDTH).desired_height(10.0).fill(fill))
        .labelled_by(label.id);
    ui.end_row();
}
