//! One of our figures, beside the published one and the band that it should be in.

use std::ops::RangeInclusive;

#[derive(Debug, Clone)]
pub struct Finding {
    pub what: &'static str,
    pub is_control: bool,
    /// For real ants; empty if nothing was published.
    pub published: &'static str,
    /// `NaN` until there is a trial.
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

pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The least-squares line through some points.
pub(super) struct Fit {
    pub slope: f64,
    pub r_squared: f64,
}

impl Fit {
    pub fn of(points: impl Iterator<Item = [f64; 2]> + Clone) -> Self {
        let middle = [0, 1].map(|axis| mean(points.clone().map(|point| point[axis])));
        let moment =
            |a: usize, b: usize| mean(points.clone().map(|point| (point[a] - middle[a]) * (point[b] - middle[b])));
        Self { slope: moment(0, 1) / moment(0, 0), r_squared: moment(0, 1).powi(2) / (moment(0, 0) * moment(1, 1)) }
    }
}

impl Finding {
    fn new(what: &'static str, value: f64, figure: String, show: fn(f64) -> String) -> Self {
        let figure = if value.is_nan() { "not run".into() } else { figure };
        Self { what, is_control: false, published: "", value, figure, band_text: String::new(), band: None, show }
    }

    /// The mean over trials, with the least and the greatest.
    pub(super) fn mean(what: &'static str, values: impl IntoIterator<Item = f64>, show: fn(f64) -> String) -> Self {
        let values: Vec<_> = values.into_iter().collect();
        let [least, most] = [f64::min, f64::max].map(|pick| show(values.iter().copied().fold(f64::NAN, pick)));
        let value = mean(values);
        Self::new(what, value, format!("{} ({least} to {most})", show(value)), show)
    }

    /// The share of trials in which something held, with Wilson's 95% interval.
    pub(super) fn share(what: &'static str, outcomes: impl IntoIterator<Item = bool>) -> Self {
        const Z: f64 = 1.96;
        let (hits, trials) =
            outcomes.into_iter().fold((0.0, 0.0), |(hits, trials), held| (hits + f64::from(held), trials + 1.0));
        let margin = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
        let [low, high] =
            [-margin, margin].map(|margin| percent(((hits + Z * Z / 2.0 + margin) / (trials + Z * Z)).max(0.0)));
        Self::new(what, hits / trials, format!("{hits} of {trials} ({low} to {high})"), percent)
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
            Some(_) if !self.value.is_nan() => Verdict::Outside,
            _ => Verdict::Unjudged,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
