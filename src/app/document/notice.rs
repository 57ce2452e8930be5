//! The latest thing to tell the person: what was done, or why it was not.

use crate::{Gpu, Result};

#[derive(Clone, PartialEq)]
pub enum Notice {
    Info(String),
    Error(String),
    /// The window stayed open because a farm could not be saved. While this is shown, closing again does close it.
    CloseRefused(String),
}

/// Turns an error into the notice. Only a failure of the GPU is passed on, since it needs a restart.
pub fn report(notice: &mut Option<Notice>, outcome: Result<()>, gpu: &Gpu) -> Result<()> {
    if let Err(error) = outcome {
        *notice = Some(Notice::Error(error.to_string()));
    }
    gpu.check()
}
