//! Catches Ctrl+C and SIGTERM, so that a run can finish its outputs before it stops.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

/// Signals often come in pairs, and only one this much later means "do not wait".
const REPEAT_DELAY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Interruption(Option<Arc<AtomicBool>>);

impl Interruption {
    pub fn listen(&mut self) -> std::io::Result<()> {
        if self.0.is_some() {
            return Ok(());
        }
        let (is_requested, is_next_final) = (Arc::clone(self.0.insert(Arc::default())), Arc::default());
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&is_next_final))?;
            signal_hook::flag::register(signal, Arc::clone(&is_requested))?;
        }
        std::thread::spawn(move || {
            while !is_requested.load(Ordering::Relaxed) {
                sleep(REPEAT_DELAY);
            }
            sleep(REPEAT_DELAY);
            is_next_final.store(true, Ordering::Relaxed);
        });
        Ok(())
    }

    pub fn is_requested(&self) -> bool {
        self.0.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
