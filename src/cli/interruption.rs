//! Ctrl+C, or being told to stop, as a request that a run can answer in good order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

/// Signals often come in pairs, and only one this much later means "do not wait".
const SECOND_THOUGHTS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Interruption(Option<Arc<AtomicBool>>);

impl Interruption {
    pub fn listen(&mut self) -> std::io::Result<()> {
        if self.0.is_some() {
            return Ok(());
        }
        let (has_come, is_next_final) = (Arc::clone(self.0.insert(Arc::default())), Arc::default());
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&is_next_final))?;
            signal_hook::flag::register(signal, Arc::clone(&has_come))?;
        }
        std::thread::spawn(move || {
            while !has_come.load(Ordering::Relaxed) {
                sleep(SECOND_THOUGHTS);
            }
            sleep(SECOND_THOUGHTS);
            is_next_final.store(true, Ordering::Relaxed);
        });
        Ok(())
    }

    pub fn has_come(&self) -> bool {
        self.0.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
