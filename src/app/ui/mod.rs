//! The panel, the floating windows and what is drawn over the world. They read a [`View`], and answer with requests.

mod interface;
mod messages;
mod overlay;
mod panel;
mod view;
mod widgets;
mod windows;

pub use interface::Interface;
pub use overlay::draw_overlay;
pub use view::View;
pub use windows::file_dialog::FileDialog;
