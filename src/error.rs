//! The library's error type, and a way to write to stderr that cannot fail.

use crate::config::InputError;

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A mistake in a scene, a save, a setting or a path.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The machine let us down: no adapter, a lost device, a full disk.
    #[error("{0}")]
    Failure(String),
}

impl Error {
    /// Gives `map_err` a function that makes a failure, prefixed with what was being done.
    pub(crate) fn while_doing<E: std::fmt::Display>(task: impl std::fmt::Display) -> impl FnOnce(E) -> Self {
        move |cause| Self::Failure(format!("{task}: {cause}"))
    }
}

/// A result whose error is an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Writes a line to stderr. Unlike `eprintln!` it does not panic if it cannot, since the work matters more.
macro_rules! report {
    ($($message:tt)+) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($message)+);
    }};
}
pub(crate) use report;
