//! Maps between cells and pixels.

use crate::config::Size;

const CLOSEST_ZOOM: f32 = 64.0;

/// Which part of the world is seen, and how large.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    /// The pixel at which the world's top left corner is drawn.
    pub corner: [f32; 2],
    /// Pixels to a cell.
    pub zoom: f32,
}

impl Camera {
    /// Puts the world's top left corner at the target's, with `zoom` pixels to a cell.
    pub fn whole(zoom: u32) -> Self {
        Self { corner: [0.0; 2], zoom: zoom as f32 }
    }

    /// Shows the whole world, centred in `pixels`.
    pub fn fitting(world: Size, pixels: [f32; 2]) -> Self {
        let cells = [world.width as f32, world.height as f32];
        let zoom = (pixels[0].max(1.0) / cells[0]).min(pixels[1].max(1.0) / cells[1]);
        Self { corner: [0, 1].map(|axis| ((pixels[axis] - cells[axis] * zoom) / 2.0).round()), zoom }
    }

    /// The place in the world under a pixel; its whole part is the cell.
    pub(crate) fn place_at(&self, pixel: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (pixel[axis] - self.corner[axis]) / self.zoom)
    }

    /// Where in the view a place in the world is.
    pub fn pixel_of(&self, place: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.corner[axis] + place[axis] * self.zoom)
    }

    /// Zooms while the place under `pixel` stays put.
    pub fn zoom_at(&mut self, pixel: [f32; 2], factor: f32, farthest_zoom: f32) {
        let place = self.place_at(pixel);
        self.zoom = (self.zoom * factor).min(CLOSEST_ZOOM).max(farthest_zoom);
        self.corner = [0, 1].map(|axis| pixel[axis] - place[axis] * self.zoom);
    }

    /// Pans, but never so far that the middle of the view, whose size is `pixels`, is outside the world.
    pub fn pan(&mut self, by: [f32; 2], world: Size, pixels: [f32; 2]) {
        let extent = [world.width, world.height].map(|cells| cells as f32 * self.zoom);
        self.corner = [0, 1]
            .map(|axis| (self.corner[axis] + by[axis]).clamp(pixels[axis] / 2.0 - extent[axis], pixels[axis] / 2.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORLD: Size = Size { width: 200, height: 100 };

    #[test]
    fn zooming_keeps_the_place_under_the_pointer() {
        let mut camera = Camera::fitting(WORLD, [800.0, 600.0]);
        assert_eq!(camera.place_at([400.0, 300.0]), [100.0, 50.0]);
        let before = camera.place_at([120.0, 260.0]);
        camera.zoom_at([120.0, 260.0], 4.0, 1.0);
        assert_eq!((camera.zoom, camera.place_at([120.0, 260.0])), (16.0, before));
    }

    #[test]
    fn a_view_of_no_size_still_has_a_usable_zoom() {
        assert!(Camera::fitting(WORLD, [0.0, 0.0]).place_at([5.0, 5.0]).iter().all(|axis| axis.is_finite()));
    }
}
