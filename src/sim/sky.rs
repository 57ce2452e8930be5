//! Advances the hour, the weather and the temperature on the host. They are a few integers in [`TickUniforms`], which
//! every pass can read.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::layout::uniforms::TickUniforms;
use crate::config::{FIXED_ONE, Setting, Settings, Weather};

const ONE: i32 = FIXED_ONE as i32;
const MINUTES_IN_A_DAY: i32 = 24 * 60;
/// These four are in minutes since midnight, except `TWILIGHT`, which is how long the light takes to come or go.
const FIRST_LIGHT: i32 = 4 * 60 + 30;
const LAST_LIGHT: i32 = 21 * 60;
const TWILIGHT: i32 = 150;
const WARMEST: i32 = 14 * 60;
/// In degrees: the day's mean, and how far a clear sky swings from it.
const MEAN_TEMPERATURE: i32 = 20;
const DAILY_SWING: i32 = 8;
/// The share of ants that shelter from the dark.
const NIGHT_GLOOM: i32 = ONE * 85 / 100;
/// The ground follows the air by 1/256 of a degree in this many ticks.
const TICKS_TO_WARM_THE_GROUND: u32 = 8;
/// How much a lightning flash fades in a tick.
const FLASH_FADE: i32 = ONE / 12;

/// The sky as a person would describe it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sky {
    /// Minutes since midnight.
    pub minute: u32,
    /// The present weather.
    pub weather: Weather,
    /// The temperature of the air, in whole degrees Celsius.
    pub degrees: i32,
    /// The same, deep in the ground.
    pub ground_degrees: i32,
}

fn approach(value: i32, target: i32, most: i32) -> i32 {
    value + (target - value).clamp(-most, most)
}

fn from_percent(percent: i32) -> i32 {
    percent * ONE / 100
}

impl TickUniforms {
    pub(super) fn sky(&self) -> Sky {
        let whole = |temperature: i32| (temperature + ONE / 2).div_euclid(ONE);
        Sky {
            minute: self.minute() as u32,
            weather: self.weather(),
            degrees: whole(self.air_temperature),
            ground_degrees: whole(self.ground_temperature),
        }
    }

    /// Applies a change to one of the sky's settings, or all of them if `changed` is `None`.
    pub(super) fn set_sky(&mut self, changed: Option<&Setting>, settings: &Settings) {
        let is_set = |key| changed.is_none_or(|setting| setting.key == key || setting.key == "sky.enabled");
        if !settings.sky_enabled {
            (self.wind, self.fall, self.gloom, self.daylight) = (0, 0, 0, ONE);
            return;
        }
        let chosen_temperature = (settings.sky_temperature * f64::from(ONE)).round() as i32;
        if is_set("sky.hour") {
            self.time_of_day =
                ((settings.sky_hour * 60.0).round() as u64 * (1 << 32)).div_ceil(MINUTES_IN_A_DAY as u64) as u32;
        }
        if is_set("sky.weather") {
            self.begin_spell(settings.sky_weather);
        }
        if is_set("sky.hour") || is_set("sky.weather") {
            self.approach_sky(settings, i32::from(i16::MAX));
        }
        if is_set("sky.enabled") {
            self.ground_temperature = MEAN_TEMPERATURE * ONE;
        }
        if changed.is_some_and(|setting| setting.key == "sky.temperature")
            || (is_set("sky.enabled") && settings.sky_hold_temperature)
        {
            self.air_temperature = chosen_temperature;
        }
    }

    pub(super) fn advance_sky(&mut self, settings: &Settings) {
        if !settings.sky_hold_hour {
            self.time_of_day = self.time_of_day.wrapping_add(u32::MAX / settings.sky_day_length + 1);
        }
        self.spell_ticks = self.spell_ticks.saturating_sub((!settings.sky_hold_weather).into());
        if self.spell_ticks == 0 {
            self.begin_spell(Weather::drawn(self.random_bits("weather")));
        }
        self.approach_sky(settings, 1);
        if self.tick.is_multiple_of(TICKS_TO_WARM_THE_GROUND) {
            self.ground_temperature = approach(self.ground_temperature, self.air_temperature, 1);
        }
        let is_struck = self.random_bits("lightning") % 10_000 < self.weather().spell().lightning;
        self.flash = if is_struck { ONE } else { approach(self.flash, 0, FLASH_FADE) };
    }

    fn begin_spell(&mut self, weather: Weather) {
        let [shortest, longest] = weather.spell().ticks;
        self.weather = weather as u32;
        self.spell_ticks = shortest + self.random_bits("spell") % (longest - shortest + 1);
        self.wind_side = if self.random_bits("wind").is_multiple_of(2) { 1 } else { -1 };
    }

    /// Moves the light, cloud, wind, temperature and rain toward their targets for this hour and weather, as far as they
    /// go in `ticks`.
    fn approach_sky(&mut self, settings: &Settings, ticks: i32) {
        let (spell, minute) = (self.weather().spell(), self.minute());
        self.daylight = ((minute - FIRST_LIGHT).min(LAST_LIGHT - minute) * ONE / TWILIGHT).clamp(0, ONE);
        self.cloud = approach(self.cloud, from_percent(spell.cloud), ticks);
        self.fog = approach(self.fog, from_percent(spell.fog), ticks);
        self.wind = approach(self.wind, from_percent(spell.wind) * self.wind_side, ticks);
        self.gloom =
            approach(self.gloom, from_percent(spell.gloom).max((ONE - self.daylight) * NIGHT_GLOOM / ONE), ticks);
        self.cloud_drift = self.cloud_drift.wrapping_add(self.wind + self.wind_side * ONE / 8);

        let from_warmest =
            (minute - WARMEST + MINUTES_IN_A_DAY / 2).rem_euclid(MINUTES_IN_A_DAY) - MINUTES_IN_A_DAY / 2;
        let swing =
            DAILY_SWING * (ONE - self.cloud / 2) * (MINUTES_IN_A_DAY / 4 - from_warmest.abs()) / (MINUTES_IN_A_DAY / 4);
        let natural = (MEAN_TEMPERATURE + spell.warmth) * ONE + swing;
        if !settings.sky_hold_temperature {
            self.air_temperature = approach(self.air_temperature, natural, 8 * ticks);
        }
        // Nothing falls until the clouds have gathered and the air has cooled.
        let is_gathering = self.cloud < from_percent(spell.cloud)
            || (self.air_temperature > natural + 2 * ONE && !settings.sky_hold_temperature);
        self.fall = approach(self.fall, if is_gathering { 0 } else { spell.fall }, 10 * ticks);
    }

    fn minute(&self) -> i32 {
        ((u64::from(self.time_of_day) * MINUTES_IN_A_DAY as u64) >> 32) as i32
    }

    fn weather(&self) -> Weather {
        Weather::ALL[self.weather as usize % Weather::ALL.len()]
    }

    fn random_bits(&self, purpose: &str) -> u32 {
        xxh3_64_with_seed(purpose.as_bytes(), self.salt.into()) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weather_is_mostly_fair_and_the_ground_is_steadier_than_the_air() {
        let (settings, mut now) = (Settings { sky_enabled: true, ..Settings::default() }, TickUniforms::default());
        now.set_sky(None, &settings);
        let (mut ticks, mut air, mut ground) = ([0; Weather::ALL.len()], Vec::new(), Vec::new());
        for tick in 0..4_000_000 {
            now.begin_tick(tick, 1);
            now.advance_sky(&settings);
            ticks[now.weather as usize] += 1;
            if tick % 1000 == 0 {
                air.push(now.sky().degrees);
                ground.push(now.sky().ground_degrees);
            }
        }
        let [sun, cloud, rain, storm, fog, gale, snow] = ticks;
        assert!(
            sun + cloud > 3_000_000 && rain.min(fog) > gale.max(snow) && storm.min(gale).min(snow) > 0,
            "{ticks:?}"
        );
        let range = |degrees: &[i32]| degrees.iter().max().unwrap() - degrees.iter().min().unwrap();
        assert!(range(&air) > 30 && range(&ground) < 15, "{} and {}", range(&air), range(&ground));
    }
}
