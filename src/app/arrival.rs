//! A world that is being opened, made or brought back on another thread, so that the window never waits long for it.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::history::Direction;
use crate::{Error, Result, Simulation};

pub enum Cause {
    Made,
    Cleared,
    Opened(PathBuf),
    Step(Direction),
}

pub struct Arrival {
    pub cause: Cause,
    outcome: Receiver<Result<Simulation>>,
}

impl Arrival {
    pub fn new(cause: Cause, make: impl FnOnce() -> Result<Simulation> + Send + 'static) -> Self {
        let (sender, outcome) = channel();
        std::thread::spawn(move || drop(sender.send(make())));
        Self { cause, outcome }
    }

    /// `None` if it is still on its way after `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Result<Simulation>> {
        match self.outcome.recv_timeout(patience) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Error::Failure("that world could not be made".into()))),
        }
    }

    pub fn activity(&self) -> &'static str {
        match self.cause {
            Cause::Opened(_) => "Opening…",
            Cause::Made | Cause::Cleared => "Making the world…",
            Cause::Step(Direction::Undo) => "Undoing…",
            Cause::Step(Direction::Redo) => "Redoing…",
        }
    }
}
