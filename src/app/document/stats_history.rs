//! Keeps samples of a world's statistics for the charts, and a log of the events that they show.

use crate::config::Colony;
use crate::sim::{ColonyStats, Stats};

/// Past this many samples every other one is dropped, and new ones are kept half as often.
const MOST_SAMPLES: usize = 480;
const MOST_EVENTS: usize = 100;
const MILESTONES: [u64; 9] = [10, 50, 100, 250, 500, 1000, 10_000, 100_000, 1_000_000];

pub struct Sample {
    pub tick: u64,
    pub colonies: Vec<ColonyStats>,
    /// For each region, the ants that have entered it so far.
    pub traffic: Vec<u64>,
}

pub struct Event {
    /// The tick of the sample in which it was noticed.
    pub tick: u64,
    pub colony: Colony,
    pub text: String,
}

#[derive(Default)]
pub struct StatsHistory {
    /// They are in order of time, and the latest is always kept.
    pub samples: Vec<Sample>,
    pub events: Vec<Event>,
    ticks_between: u64,
    most_ants: [u64; Colony::ALL.len()],
}

impl StatsHistory {
    /// Forgets what came after `tick`.
    pub fn rewind(&mut self, tick: u64) {
        self.samples.retain(|sample| sample.tick <= tick);
        self.events.retain(|event| event.tick <= tick);
    }

    pub fn record(&mut self, stats: &Stats) {
        for (&colony, now) in Colony::ALL.iter().zip(&stats.colonies) {
            let before = self.samples.last().and_then(|sample| sample.colonies.get(colony.index()));
            let most_ants = &mut self.most_ants[colony.index()];
            let news = events_between(&before.copied().unwrap_or_default(), now, *most_ants);
            self.events.extend(news.into_iter().map(|text| Event { tick: stats.tick, colony, text }));
            *most_ants = now.ants.max(*most_ants);
        }
        self.events.drain(..self.events.len().saturating_sub(MOST_EVENTS));

        self.samples.pop_if(|latest| latest.tick == stats.tick);
        if let [.., kept, latest] = &self.samples[..]
            && latest.tick - kept.tick <= self.ticks_between
        {
            self.samples.pop();
        }
        let traffic = stats.traffic.iter().map(|(_, count)| *count).collect();
        self.samples.push(Sample { tick: stats.tick, colonies: stats.colonies.clone(), traffic });
        if self.samples.len() > MOST_SAMPLES {
            self.samples = std::mem::take(&mut self.samples).into_iter().step_by(2).collect();
            self.ticks_between = (stats.tick - self.samples[0].tick) / self.samples.len() as u64;
        }
    }
}

fn events_between(before: &ColonyStats, now: &ColonyStats, most_ants: u64) -> Vec<String> {
    let began = |figure: fn(&ColonyStats) -> u64| figure(before) == 0 && figure(now) > 0;
    let ended = |figure: fn(&ColonyStats) -> u64| figure(before) > 0 && figure(now) == 0;
    let happenings = [
        (now.queens > before.queens, "a queen arrived"),
        (began(|colony| colony.grains_dug), "digging began"),
        (began(|colony| colony.chambers), "first chamber begun"),
        (began(|colony| colony.eggs_laid), "first egg laid"),
        (began(|colony| colony.births), "first worker hatched"),
        (began(|colony| colony.food_delivered), "first crumb brought home"),
        (began(|colony| colony.deaths), "first death"),
        (began(|colony| colony.killed), "first ant killed in a fight"),
        (began(|colony| colony.starved), "ants are starving"),
        (began(|colony| colony.repairing), "much of the nest was lost"),
        (ended(|colony| colony.repairing), "repairs ended"),
        (ended(|colony| colony.queens), "the queen is gone"),
        (ended(|colony| colony.ants), "no ants are left"),
    ];
    let has_grown = now.births > before.births;
    let milestone = MILESTONES.into_iter().rfind(|size| has_grown && (most_ants + 1..=now.ants).contains(size));
    let happened = happenings.into_iter().filter(|(has_happened, _)| *has_happened).map(|(_, text)| text.to_owned());
    happened.chain(milestone.map(|size| format!("{size} ants"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stats(tick: u64, change: impl FnOnce(&mut ColonyStats)) -> Stats {
        let (mut stats, mut colony) = (Stats::default(), ColonyStats::default());
        change(&mut colony);
        (stats.tick, stats.colonies) = (tick, vec![colony]);
        stats
    }

    #[test]
    fn a_first_or_a_milestone_is_told_once() {
        let mut history = StatsHistory::default();
        for (tick, ants) in (0..).zip([1, 2, 10, 9, 11]) {
            history.record(&stats(tick, |colony| (colony.ants, colony.births) = (ants, tick)));
        }
        let told: Vec<_> = history.events.iter().map(|event| (event.tick, event.text.as_str())).collect();
        assert_eq!(told, [(1, "first worker hatched"), (2, "10 ants")]);
    }

    #[test]
    fn a_long_history_stays_bounded_and_evenly_spread() {
        let mut history = StatsHistory::default();
        (0..100_000).for_each(|sample| history.record(&stats(15 * sample, |_| ())));
        let ticks: Vec<_> = history.samples.iter().map(|sample| sample.tick).collect();
        assert!(ticks.len() <= MOST_SAMPLES && ticks[0] == 0 && ticks.last() == Some(&1_499_985));
        assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] < 15_000));
    }
}
