//! A finding is one measured figure, with the published figure and the band that it should lie in.

use std::ops::RangeInclusive;

use super::statistics::mean;

#[derive(Debug, Clone)]
pub struct Finding {
    pub what: &'static str,
    pub is_control: bool,
    /// The figure for real ants; empty if nothing was published.
    pub published: &'static str,
    pub trials: usize,
    pub value: f64,
    /// The value with its spread, and the band, as they are shown.
    pub figure: String,
    pub band_text: String,
    band: Option<RangeInclusive<f64>>,
    show: fn(f64) -> String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Inside,
    Outside,
    /// It has no band, or no trial yet.
    Unjudged,
}

pub(super) fn percent(share: f64) -> String {
    format!("{}%", (100.0 * share).round() + 0.0)
}

pub(super) fn whole(value: f64) -> String {
    format!("{value:.0}")
}

pub(super) fn hundredths(value: f64) -> String {
    format!("{value:.2}")
}

pub(super) fn degrees(value: f64) -> String {
    format!("{value:.0}°")
}

impl Finding {
    fn new(what: &'static str, trials: usize, value: f64, figure: String, show: fn(f64) -> String) -> Self {
        let figure = if trials == 0 { "not run".into() } else { figure };
        Self {
            what,
            is_control: false,
            published: "",
            trials,
            value,
            figure,
            band_text: String::new(),
            band: None,
            show,
        }
    }

    /// The mean over trials, with the least and the greatest.
    pub(super) fn mean(what: &'static str, values: impl IntoIterator<Item = f64>, show: fn(f64) -> String) -> Self {
        let values: Vec<_> = values.into_iter().collect();
        let [least, most] = [f64::min, f64::max].map(|pick| show(values.iter().copied().fold(f64::NAN, pick)));
        let value = mean(values.iter().copied());
        Self::new(what, values.len(), value, format!("{} ({least} to {most})", show(value)), show)
    }

    /// The share of trials in which something held, with Wilson's 95% interval.
    pub(super) fn share(what: &'static str, outcomes: impl IntoIterator<Item = bool>) -> Self {
        const Z: f64 = 1.96;
        let (hits, trials) =
            outcomes.into_iter().fold((0.0, 0.0), |(hits, trials), held| (hits + f64::from(held), trials + 1.0));
        let margin = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
        let [low, high] =
            [-margin, margin].map(|margin| percent(((hits + Z * Z / 2.0 + margin) / (trials + Z * Z)).max(0.0)));
        Self::new(what, trials as usize, hits / trials, format!("{hits} of {trials} ({low} to {high})"), percent)
    }

    pub(super) fn published(self, published: &'static str) -> Self {
        Self { published, ..self }
    }

    pub(super) fn control(self) -> Self {
        Self { is_control: true, ..self }
    }

    pub(super) fn between(self, least: f64, most: f64) -> Self {
        Self { band_text: format!("{} to {}", (self.show)(least), (self.show)(most)), band: Some(least..=most), ..self }
    }

    pub(super) fn at_least(self, least: f64) -> Self {
        Self { band_text: format!("at least {}", (self.show)(least)), band: Some(least..=f64::INFINITY), ..self }
    }

    pub(super) fn at_most(self, most: f64) -> Self {
        Self { band_text: format!("at most {}", (self.show)(most)), band: Some(f64::NEG_INFINITY..=most), ..self }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.band {
            Some(band) if band.contains(&self.value) => Verdict::Inside,
            Some(_) if self.trials > 0 => Verdict::Outside,
            _ => Verdict::Unjudged,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::experiments::statistics::Fit;

    #[test]
    fn figures_carry_their_spread_and_are_judged_by_their_band() {
        let share = Finding::share("", (0..26).map(|trial| trial < 12)).between(0.3, 0.7);
        assert_eq!((&*share.figure, share.verdict()), ("12 of 26 (29% to 65%)", Verdict::Inside));
        let missed = Finding::mean("", [1.0, 2.0, 6.0], whole).at_most(2.0);
        assert_eq!((&*missed.figure, missed.verdict()), ("3 (1 to 6)", Verdict::Outside));
        assert_eq!(Finding::mean("", [], whole).at_most(2.0).verdict(), Verdict::Unjudged);
        let fit = Fit::of([[0.0, 1.0], [1.0, 3.0], [2.0, 5.0]].into_iter());
        assert!((fit.slope - 2.0).abs() + (fit.r_squared - 1.0).abs() < 1e-9);
    }
}
