//! Decides how many ticks each frame runs, from the speed that was chosen and the time since the last frame. It knows
//! nothing of the GPU: a slow one shows up only as slow frames, and then gets fewer ticks.

pub const TICKS_PER_SECOND: f64 = 60.0;
/// A frame may always take this many seconds.
const SHORT_FRAME: f64 = 0.025;
/// It may also take this many times as long as one with almost no ticks, but at most this many seconds longer.
const FRAME_STRETCH: f64 = 1.7;
const LONGEST_STRETCH: f64 = 0.04;
/// A longer gap is a stall, such as a dragged window, and is not made up for.
const LONGEST_CATCH_UP: f64 = 0.25;
const MEASURING_SECONDS: f64 = 0.5;

/// How fast to run, as a multiple of normal speed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Speed {
    pub label: &'static str,
    factor: f64,
}

pub const SPEEDS: [Speed; 6] = [
    Speed { label: "0.1×", factor: 0.1 },
    Speed { label: "0.25×", factor: 0.25 },
    Speed { label: "1×", factor: 1.0 },
    Speed { label: "10×", factor: 10.0 },
    Speed { label: "100×", factor: 100.0 },
    Speed { label: "Flat out", factor: 1e9 },
];

pub enum Playback {
    TogglePause,
    /// Pauses, and runs one tick in the next frame.
    Step,
    Slower,
    Faster,
    /// Picks one of [`SPEEDS`].
    Speed(usize),
}

/// The rates that were really reached in the last half second.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rates {
    pub ticks_per_second: f64,
    pub frames_per_second: f64,
}

impl Rates {
    pub fn speed(&self) -> f64 {
        self.ticks_per_second / TICKS_PER_SECOND
    }
}

#[derive(Default)]
struct Tally {
    seconds: f64,
    ticks: u64,
    frames: u32,
}

pub struct Clock {
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    last_frame: Option<f64>,
    single_steps: u64,
    /// The part of a tick left over from earlier frames.
    owed: f64,
    /// The most ticks that a frame can take and stay responsive.
    cap: f64,
    last_ticks: u64,
    /// About how long a frame takes with next to no ticks.
    bare_frame: f64,
    tally: Tally,
    rates: Rates,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            is_paused: false,
            speed: 2,
            last_frame: None,
            single_steps: 0,
            owed: 0.0,
            cap: 1.0,
            last_ticks: 0,
            bare_frame: 0.0,
            tally: Tally::default(),
            rates: Rates::default(),
        }
    }
}

impl Clock {
    pub fn rates(&self) -> Rates {
        self.rates
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn change(&mut self, change: Playback) {
        match change {
            Playback::TogglePause => self.is_paused ^= true,
            Playback::Step => (self.is_paused, self.single_steps) = (true, self.single_steps + 1),
            Playback::Slower => self.speed = self.speed.saturating_sub(1),
            Playback::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Playback::Speed(speed) => self.speed = speed,
        }
    }

    /// How far behind the last tick the present is, so that ants can be drawn between two cells.
    pub fn lag_ticks(&self) -> f32 {
        if self.is_paused { 0.0 } else { 1.0 - self.owed as f32 }
    }

    /// Call it for a new world, whose ticks may be much slower.
    pub fn forget_tick_cost(&mut self) {
        self.cap = 1.0;
    }

    /// Returns the seconds since the last frame.
    pub fn start_frame(&mut self, time: f64) -> f64 {
        time - self.last_frame.replace(time).unwrap_or(time)
    }

    /// How many ticks to run now, `seconds` after the last frame.
    pub fn ticks_due(&mut self, seconds: f64) -> u64 {
        if self.is_paused {
            (self.last_ticks, self.tally, self.rates) = Default::default();
            return std::mem::take(&mut self.single_steps);
        }
        self.learn_from_frame(seconds);
        self.owed += seconds.min(LONGEST_CATCH_UP) * TICKS_PER_SECOND * SPEEDS[self.speed].factor;
        self.last_ticks = self.owed.min(self.cap) as u64;
        // Ticks beyond the cap are dropped, so that one slow frame cannot make the next slower.
        self.owed = self.owed.fract();
        self.last_ticks
    }

    fn learn_from_frame(&mut self, seconds: f64) {
        if self.last_ticks == 0 {
            return self.measure(seconds.min(LONGEST_CATCH_UP));
        }
        self.measure(seconds);
        if self.last_ticks == 1 {
            self.bare_frame = seconds;
        } else {
            // A lucky frame counts for only a little, since frames that queue up arrive unevenly.
            self.bare_frame -= 0.1 * (self.bare_frame - seconds).max(0.0);
        }
        let room = SHORT_FRAME.max((FRAME_STRETCH * self.bare_frame).min(self.bare_frame + LONGEST_STRETCH)) / seconds;
        if room < 1.0 || self.last_ticks == self.cap as u64 {
            self.cap = (self.cap * room.sqrt().clamp(0.5, 1.3)).max(1.0);
        }
    }

    fn measure(&mut self, seconds: f64) {
        let tally = &mut self.tally;
        *tally =
            Tally { seconds: tally.seconds + seconds, ticks: tally.ticks + self.last_ticks, frames: tally.frames + 1 };
        if tally.seconds >= MEASURING_SECONDS {
            let Tally { seconds, ticks, frames } = std::mem::take(tally);
            self.rates =
                Rates { ticks_per_second: ticks as f64 / seconds, frames_per_second: f64::from(frames) / seconds };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ticks a second and the slowest frame over ten seconds, once settled, on a machine with the given costs.
    fn settle(speed: usize, refresh_hz: f64, draw_seconds: f64, tick_seconds: f64) -> (f64, f64) {
        let mut clock = Clock { speed, ..Clock::default() };
        let (mut time, mut frame, mut ticks, mut slowest) = (0.0, 1.0 / refresh_hz, 0, 0.0_f64);
        while time < 20.0 {
            let due = clock.ticks_due(frame);
            frame = ((draw_seconds + due as f64 * tick_seconds) * refresh_hz).ceil().max(1.0) / refresh_hz;
            time += frame;
            if time > 10.0 {
                (ticks, slowest) = (ticks + due, slowest.max(frame));
            }
        }
        (ticks as f64 / 10.0, slowest)
    }

    #[test]
    fn speed_does_not_follow_the_monitor() {
        for (speed, expected) in [(0, 6.0), (1, 15.0), (2, 60.0), (3, 600.0), (4, 6000.0)] {
            for refresh_hz in [30.0, 60.0, 240.0] {
                let (rate, _) = settle(speed, refresh_hz, 0.001, 0.00002);
                assert!((rate / expected - 1.0).abs() < 0.02, "{rate} ticks/s at {refresh_hz} Hz, not {expected}");
            }
        }
    }

    #[test]
    fn flat_out_is_fast_and_keeps_frames_short() {
        let (rate, slowest) = settle(5, 60.0, 0.002, 0.0001);
        assert!(rate > 5000.0 && slowest < 0.06, "{rate} ticks/s, {slowest} s");
        let (rate, slowest) = settle(5, 1000.0, 0.045, 0.0003);
        assert!(rate > 1000.0 && slowest < 0.1, "{rate} ticks/s, {slowest} s");
    }

    #[test]
    fn slow_ticks_do_not_snowball() {
        let (rate, slowest) = settle(2, 60.0, 0.002, 0.2);
        assert!(rate > 4.0 && slowest < 0.45, "{rate} ticks/s, {slowest} s");
    }

    #[test]
    fn a_single_step_is_one_tick_and_pauses() {
        let mut clock = Clock::default();
        clock.change(Playback::Step);
        assert_eq!([clock.ticks_due(1.0), clock.ticks_due(1.0)], [1, 0]);
    }
}
