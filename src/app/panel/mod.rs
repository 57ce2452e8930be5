//! The panel: what is used all the time first, and tuning in folded groups below.

mod charts;
mod chooser;
mod field_notes;
mod figures;
mod files;
mod gallery;
mod inspector;
mod messages;
mod palette;
mod portrait;
mod sky;
mod speed;
mod time;
mod tuning;
mod view;

use egui::Color32;

pub use chooser::{Chooser, Purpose};

use super::Sandbox;
use super::clock::TICKS_PER_SECOND;
use super::keys::CONTROLS;
use crate::config::{Colony, Rgb};
use crate::render::Look;

const WIDTH: f32 = 300.0;

/// The windows that float over the world.
#[derive(Default)]
pub struct Windows {
    pub charts: charts::Charts,
    pub is_help_shown: bool,
    pub gallery: gallery::Gallery,
    pub chooser: Option<Chooser>,
}

impl Windows {
    pub fn close_lists(&mut self) {
        (self.is_help_shown, self.gallery.is_shown) = (false, false);
    }
}

pub fn show(sandbox: &mut Sandbox, ui: &mut egui::Ui) {
    if sandbox.preferences.is_panel_shown {
        egui::Panel::right("panel").exact_size(WIDTH).resizable(false).show(ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.add_space(6.0);
                for section in [palette::show, time::show, figures::show, files::show, view::show] {
                    section(sandbox, ui);
                    ui.separator();
                }
                tuning::show(sandbox, ui);
                speed::show(sandbox, ui);
            });
        });
    } else {
        egui::Area::new(egui::Id::unique("show panel")).anchor(egui::Align2::RIGHT_TOP, [-6.0, 6.0]).show(
            ui.ctx(),
            |ui| {
                sandbox.preferences.is_panel_shown = ui.small_button("Panel").on_hover_text("H").clicked();
            },
        );
    }
    inspector::show(sandbox, ui);
    charts::show(sandbox, ui);
    gallery::show(sandbox, ui);
    chooser::show(sandbox, ui);
    messages::show(sandbox, ui);
    let help = egui::Window::new("Mouse and keys")
        .order(egui::Order::Foreground)
        .default_pos([20.0, 20.0])
        .open(&mut sandbox.windows.is_help_shown)
        .collapsible(false);
    float(help, ui, |ui| {
        egui::Grid::new("controls").striped(true).show(ui, |ui| {
            for (input, effect) in CONTROLS {
                ui.strong(input);
                ui.label(effect);
                ui.end_row();
            }
        });
    });
}

/// A window that is as large as what it holds, and scrolls if the screen is smaller.
fn float(window: egui::Window, ui: &egui::Ui, contents: impl FnOnce(&mut egui::Ui)) {
    let screen = ui.ctx().content_rect().size();
    let scrolling = egui::ScrollArea::both().max_width(screen.x - 20.0).max_height(screen.y - 50.0);
    let scrolling = scrolling.min_scrolled_width(screen.x - 20.0).min_scrolled_height(screen.y - 50.0);
    window.resizable(false).show(ui.ctx(), |ui| scrolling.show(ui, contents));
}

fn colour_of(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

fn colony_name(colony: Colony) -> egui::RichText {
    egui::RichText::new(format!("Colony {}", colony.number())).color(colour_of(Look::colony_colour(colony)))
}

/// A button for each colony.
fn choose_colony(chosen: &mut Colony, colonies: &[Colony], ui: &mut egui::Ui) {
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 6.0);
    for &colony in colonies {
        let name = colony_name(colony);
        ui.selectable_value(chosen, colony, if *chosen == colony { name.color(Color32::WHITE) } else { name });
    }
}

/// Minutes and seconds at normal speed.
fn duration(ticks: u64) -> String {
    let seconds = ticks / TICKS_PER_SECOND as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Neighbours in the list differ in lightness as well as hue.
pub fn region_colour(index: usize) -> Color32 {
    const COLOURS: [[u8; 3]; 4] = [[255, 215, 90], [70, 150, 255], [245, 245, 245], [225, 90, 170]];
    colour_of(Rgb(COLOURS[index % COLOURS.len()]))
}

/// A small dot of colour, and what it stands for.
fn legend_entry(ui: &mut egui::Ui, colour: Rgb, meaning: &str) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (_, place) = ui.allocate_space(egui::Vec2::splat(12.0));
        swatch(ui, place.center(), 4.5, Some(colour));
        ui.label(egui::RichText::new(meaning).size(11.5));
    });
}

/// A dot of colour, or an empty ring.
fn swatch(ui: &egui::Ui, centre: egui::Pos2, radius: f32, colour: Option<Rgb>) {
    let fill = colour.map_or(Color32::TRANSPARENT, colour_of);
    ui.painter().circle(centre, radius, fill, (1.0, Color32::from_white_alpha(70)));
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
