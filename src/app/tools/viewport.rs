//! The camera over the part of the window that shows the world. It converts between egui's points and cells.

use egui::{Pos2, Vec2};

use crate::config::Size;
use crate::render::Camera;

/// The zoom on starting to follow an ant, in points to a cell.
const CLOSE_UP_ZOOM: f32 = 7.0;
/// The camera closes half of the gap to the ant that it follows in this many seconds.
const FOLLOWING_HALF_LIFE: f32 = 0.12;

pub struct Viewport {
    camera: Camera,
    /// The camera follows the window's size until the person moves it.
    is_fitted: bool,
    world: Size,
    pixels: [f32; 2],
    pixels_per_point: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        let (world, pixels) = (Size { width: 1, height: 1 }, [1.0; 2]);
        Self { camera: Camera::fitting(world, pixels), is_fitted: true, world, pixels, pixels_per_point: 1.0 }
    }
}

impl Viewport {
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn pixels(&self) -> [u32; 2] {
        self.pixels.map(|side| (side as u32).max(1))
    }

    /// It starts at the window's corner.
    pub fn rect(&self) -> egui::Rect {
        egui::Rect::from_min_max(Pos2::ZERO, Pos2::from(self.pixels) / self.pixels_per_point)
    }

    pub fn points_per_cell(&self) -> f32 {
        self.camera.zoom / self.pixels_per_point
    }

    /// `place` is in cells from the world's corner.
    pub fn point_at(&self, place: [f32; 2]) -> Pos2 {
        Pos2::from(self.camera.pixel_of(place)) / self.pixels_per_point
    }

    pub fn middle_of(&self, cell: [i32; 2]) -> Pos2 {
        self.point_at(cell.map(|axis| axis as f32 + 0.5))
    }

    pub fn cell_at(&self, point: Pos2) -> [i32; 2] {
        self.camera.place_at((point * self.pixels_per_point).into()).map(|axis| axis.floor() as i32)
    }

    /// Call it in each frame. A world of a new size is fitted to the window.
    pub fn resize(&mut self, world: Size, points: Vec2, pixels_per_point: f32) {
        self.is_fitted |= world != self.world;
        (self.world, self.pixels, self.pixels_per_point) =
            (world, (points * pixels_per_point).into(), pixels_per_point);
        if self.is_fitted {
            self.camera = Camera::fitting(world, self.pixels);
        }
    }

    pub fn fit(&mut self) {
        self.is_fitted = true;
    }

    pub fn pan(&mut self, points: Vec2) {
        self.camera.pan((points * self.pixels_per_point).into(), self.world, self.pixels);
        self.is_fitted = false;
    }

    /// Zooms at a point, or else at the middle.
    pub fn zoom(&mut self, at: Option<Pos2>, factor: f32) {
        let pixel = at.map_or(self.pixels.map(|side| side / 2.0), |at| (at * self.pixels_per_point).into());
        self.camera.zoom_at(pixel, factor, Camera::fitting(self.world, self.pixels).zoom / 2.0);
        self.pan(Vec2::ZERO);
    }

    pub fn close_up(&mut self) {
        self.zoom(None, (CLOSE_UP_ZOOM / self.points_per_cell()).max(1.0));
    }

    pub fn follow(&mut self, cell: [u32; 2], seconds: f32) -> bool {
        let gap = self.rect().center() - self.middle_of(cell.map(|axis| axis as i32));
        self.pan(gap * (1.0 - 0.5_f32.powf(seconds / FOLLOWING_HALF_LIFE)));
        gap.length() > 1.0
    }
}
