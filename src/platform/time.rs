//! Reads the clocks, and sleeps.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

pub(super) static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The time since this was first called. It never goes back.
pub fn now() -> Duration {
    START.elapsed()
}

/// How long ago a file's time was, or zero if it is in the future.
pub fn age(time: SystemTime) -> Duration {
    time.elapsed().unwrap_or_default()
}

pub async fn sleep(duration: Duration) {
    std::thread::sleep(duration);
}
