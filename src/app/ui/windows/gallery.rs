//! The window that offers the built-in scenes, each with a picture.

use crate::app::document::Load;
use crate::app::ui::view::View;
use crate::app::ui::widgets::{capitalised, float};
use crate::config::{BUILTIN_SCENES, BuiltinScene};

const MOST_COLUMNS: usize = 6;
const THUMBNAIL: egui::Vec2 = egui::vec2(141.0, 94.0);

#[derive(Default)]
pub struct Gallery {
    pub is_shown: bool,
    /// They are decoded when they are first shown.
    thumbnails: Vec<egui::TextureHandle>,
}

impl Gallery {
    pub fn show(&mut self, view: &mut View, ui: &egui::Ui) {
        let Self { is_shown, thumbnails } = self;
        let mut chosen = None;
        let columns =
            (((ui.ctx().content_rect().width() - 30.0) / (THUMBNAIL.x + 8.0)) as usize).clamp(1, MOST_COLUMNS);
        let window = egui::Window::new("Built-in scenes").collapsible(false).default_pos([20.0, 20.0]);
        float(window.open(is_shown), ui, |ui| {
            thumbnails.extend(BUILTIN_SCENES[thumbnails.len()..].iter().map(|scene| thumbnail(scene, ui.ctx())));
            egui::Grid::new("gallery").show(ui, |ui| {
                for (index, (scene, thumbnail)) in BUILTIN_SCENES.iter().zip(&*thumbnails).enumerate() {
                    ui.vertical(|ui| {
                        let picture = ui.add(egui::Image::new((thumbnail.id(), THUMBNAIL)).sense(egui::Sense::click()));
                        let name = ui.add_sized([THUMBNAIL.x, 20.0], egui::Button::new(capitalised(scene.name)));
                        chosen =
                            (picture | name).on_hover_text(scene.description()).clicked().then_some(scene).or(chosen);
                    });
                    if (index + 1) % columns == 0 {
                        ui.end_row();
                    }
                }
            });
        });
        *is_shown &= chosen.is_none();
        view.requests.extend(chosen.map(|scene| Load::Open(scene.name.into()).into()));
    }
}

fn thumbnail(scene: &BuiltinScene, context: &egui::Context) -> egui::TextureHandle {
    let picture = image::load_from_memory(scene.thumbnail).expect("thumbnails are PNGs").into_rgb8();
    let size = [picture.width() as usize, picture.height() as usize];
    context.load_texture(scene.name, egui::ColorImage::from_rgb(size, &picture), egui::TextureOptions::LINEAR)
}
