//! Declares every setting, once, with its range and its help text. A shader reads `ants.speed` as `settings.ants_speed`.

use std::fmt::Write;

use self::Applies::{Live, NewWorld};
use super::value::Domain::{self, Choice, Flag, Path, Real, Whole};
use super::value::{Stored, Value, fixed};
use super::{InputError, Moisture, Size, Weather, named_enum};

named_enum!(
    /// Where the world is seen from.
    pub View { Side = "side", Top = "top" }
);
named_enum!(
    /// The ground that a new world starts with.
    pub Terrain { Flat = "flat", Empty = "empty", Hills = "hills" }
);

macro_rules! stored_by_name {
    ($($type:ty),+) => {$(
        impl Stored for $type {
            fn load(value: Value) -> Self {
                *Self::ALL.iter().find(|choice| choice.value() == value).expect("a checked choice")
            }
            fn value(&self) -> Value {
                Value::Text(self.name().to_owned())
            }
        }
    )+};
}
stored_by_name!(View, Terrain, Weather, Moisture);

macro_rules! settings {
    ($($key:literal $field:ident: $type:ty = $default:expr, $domain:expr, $unit:literal, $applies:expr, $help:literal;)+) => {
        /// A value for every setting, always within its range.
        #[derive(Debug, Clone, PartialEq)]
        pub struct Settings {
            $(pub(crate) $field: $type,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl Settings {
            /// Every declaration, section by section.
            pub const DECLARED: &[Setting] = &[$(Setting {
                key: $key,
                domain: $domain,
                unit: $unit,
                applies: $applies,
                help: $help,
                get: |settings| settings.$field.value(),
                put: |settings, value| settings.$field = Stored::load(value),
            },)+];
        }
    };
}

settings! {
    "world.width" world_width: u32 = 1024, Whole(Size::LEAST as i64, Size::MOST as i64), "cells", NewWorld,
        "How wide the world is.";
    "world.height" world_height: u32 = 576, Whole(Size::LEAST as i64, Size::MOST as i64), "cells", NewWorld,
        "How tall the world is.";
    "world.view" world_view: View = View::Side, Choice(View::NAMES), "", NewWorld,
        "A slice of ground seen from the side, or a floor seen from the top, where nothing falls and nobody digs.";
    "world.terrain" world_terrain: Terrain = Terrain::Flat, Choice(Terrain::NAMES), "", NewWorld,
        "Flat is packed sand in the bottom 60%; hills has strata and rocks. The top view starts empty.";
    "world.seed" world_seed: u32 = 1, Whole(0, u32::MAX as i64), "", NewWorld,
        "Decides all chance. The same seed and actions give the same world.";
    "world.seed_home_and_food" world_seed_home_and_food: bool = true, Flag, "", NewWorld,
        "Puts one home and one feeder on the ground, or on the middle row in the top view. Never on a map.";
    "world.feeder" world_feeder: bool = true, Flag, "", NewWorld,
        "Whether that includes the feeder.";
    "world.pond" world_pond: bool = false, Flag, "", NewWorld,
        "Sinks a pond, lined with rock, into the ground at the side that is further from home. Never on a map.";
    "world.map" world_map: String = String::new(), Path, "", NewWorld,
        "A PNG, relative to the scene file, that sets the size and replaces the terrain.";

    "sand.fall_speed" sand_fall_speed: u32 = 1, Whole(1, 4), "cells a tick", Live,
        "How fast grains and water move. Raise it for tall worlds.";
    "sand.packing" sand_packing: f64 = 0.1, Real(0.0, 1.0), "chance a second", Live,
        "How soon a grain resting on firm ground becomes firm itself; six times as soon if buried. At 0, loose stays loose.";
    "sand.sleep" sand_sleep: bool = true, Flag, "", Live,
        "Skips ground that is at rest. It changes the speed, never the result.";

    "water.soaking" water_soaking: f64 = 0.5, Real(0.0, 1.0), "", Live,
        "How fast water soaks into soil and drains through it. At 0, soil holds a pond for ever.";

    "ants.start_count" ants_start_count: u32 = 4, Whole(0, Settings::MOST_ANTS as i64), "ants", NewWorld,
        "How many ants begin on the surface, around home if there is one. At most the budget.";
    "ants.budget" ants_budget: u32 = 512, Whole(0, Settings::MOST_ANTS as i64), "ants", NewWorld,
        "The most ants there can be, brood and corpses included. Unused slots cost memory but no time.";
    "ants.speed" ants_speed: f64 = 1.0, Real(0.0, 4.0), "cells a tick", Live,
        "How fast ants walk.";
    "ants.turning" ants_turning: f64 = 0.3, Real(0.0, 1.0), "", Live,
        "How much ants stray from a straight course.";
    "ants.sensing" ants_sensing: u32 = 6, Whole(1, Settings::LONGEST_FEELER as i64), "cells", Live,
        "How far off a searching ant notices food or a trail.";
    "ants.memory" ants_memory: f64 = 0.5, Real(0.0, 1.0), "chance a trip", Live,
        "How often a forager still remembers where the food was, once it has delivered.";
    "ants.carry_strength" ants_carry_strength: u32 = 5, Whole(0, 10), "hardness", Live,
        "The hardest soil that an ant can lift. Sand is 1 loose and 2 packed; dirt is 2 and 4.";
    "ants.digger_share" ants_digger_share: f64 = 0.7, Real(0.0, 1.0), "", Live,
        "The share of ants that lean toward digging. The rest lean toward foraging. Colony life replaces it.";
    "ants.personality" ants_personality: f64 = 0.8, Real(0.0, 1.0), "", Live,
        "How much ants differ. At 0 all are alike; at 1 each keeps to one job for life.";

    "scent.enabled" scent_enabled: bool = true, Flag, "", Live,
        "Whether ants lay and follow any scent.";
    "scent.store" scent_store: u32 = 1500, Whole(10, Settings::MOST_SCENT as i64), "steps", Live,
        "How much scent an ant takes on at home or at food. Each step uses one, so marks weaken along a trail.";
    "scent.threshold" scent_threshold: u32 = 20, Whole(0, 8000), "steps", Live,
        "The weakest food scent that an ant will follow.";
    "scent.fade" scent_fade: f64 = 0.25, Real(0.0, 8.0), "steps a tick", Live,
        "How fast trails weaken, until nothing is left.";
    "scent.spread" scent_spread: f64 = 1.0, Real(0.0, 2.0), "cells", Live,
        "How far a mark bleeds into the open cells around it.";

    "dig.enabled" dig_enabled: bool = true, Flag, "", Live,
        "Whether ants dig.";
    "dig.slope" dig_slope: u32 = 45, Whole(0, 90), "degrees", Live,
        "How far below level diggers aim.";
    "dig.old_slope" dig_old_slope: u32 = 85, Whole(0, 90), "degrees", Live,
        "The same for old ants, with colony life.";
    "dig.winding" dig_winding: u32 = 50, Whole(0, 90), "degrees", Live,
        "How far the grain of the soil bends their aim.";
    "dig.scent_fade" dig_scent_fade: f64 = 2.0, Real(0.0, 30.0), "steps a tick", Live,
        "How fast the scent of a fresh cut weakens. Slow fading makes a sprawling nest, and fast a compact one.";
    "dig.area_per_ant" dig_area_per_ant: u32 = 45, Whole(1, 1000), "cells", Live,
        "The room that each ant wants. Digging tails off as the nest nears it.";
    "dig.crowding" dig_crowding: u32 = 8, Whole(1, 1000), "ants in 8 x 8 cells", Live,
        "Past this, ants slow down and make room: a tunnel gets a chamber, and a chamber buds tunnels.";

    "colony.life" colony_life: bool = false, Flag, "", Live,
        "Needs, ageing, births, deaths and fights. The rest of this section matters only with it on.";
    "colony.foraging" colony_foraging: f64 = 0.5, Real(0.0, 1.0), "", Live,
        "How much workers lean toward foraging, weighed against the next two.";
    "colony.digging" colony_digging: f64 = 0.5, Real(0.0, 1.0), "", Live,
        "How much workers lean toward digging.";
    "colony.nursing" colony_nursing: f64 = 0.5, Real(0.0, 1.0), "", Live,
        "How much workers lean toward nursing.";
    "colony.needs" colony_needs: f64 = 1.0, Real(0.0, 8.0), "", Live,
        "How fast hunger, thirst, tiredness and loneliness grow. At 0 ants want for nothing.";
    "colony.lifespan" colony_lifespan: u32 = 40_000, Whole(100, Settings::LONGEST_LIFE as i64), "ticks", Live,
        "How long workers live, give or take a quarter. They are old for the second half. Queens do not age.";
    "colony.brood_time" colony_brood_time: u32 = 3200, Whole(60, Settings::LONGEST_BROOD_TIME as i64), "ticks", Live,
        "From egg to worker, if the larva is kept fed.";
    "colony.egg_time" colony_egg_time: u32 = 160, Whole(8, Settings::LONGEST_EGG_TIME as i64), "ticks", Live,
        "The time between a queen's eggs when food is plentiful.";
    "colony.soldier_share" colony_soldier_share: f64 = 0.1, Real(0.0, 1.0), "", Live,
        "The share of soldiers among painted ants, and among the eggs of a colony of 20 or more.";

    "sky.enabled" sky_enabled: bool = false, Flag, "", Live,
        "Day, night and weather. The rest of this section matters only with it on.";
    "sky.day_length" sky_day_length: u32 = 14_400, Whole(240, 5_184_000), "ticks", Live,
        "From one midnight to the next.";
    "sky.hour" sky_hour: f64 = 8.0, Real(0.0, 24.0), "o'clock", Live,
        "The hour at which the sky starts. Changing it sets the clock.";
    "sky.hold_hour" sky_hold_hour: bool = false, Flag, "", Live,
        "Stops the clock.";
    "sky.weather" sky_weather: Weather = Weather::Sun, Choice(Weather::NAMES), "", Live,
        "The first weather. Changing it starts a spell of that kind.";
    "sky.hold_weather" sky_hold_weather: bool = false, Flag, "", Live,
        "Keeps the weather as it is.";
    "sky.temperature" sky_temperature: f64 = 20.0, Real(-20.0, 45.0), "degrees Celsius", Live,
        "The temperature to start at, if it is held. Changing it sets the air's.";
    "sky.hold_temperature" sky_hold_temperature: bool = false, Flag, "", Live,
        "Keeps the air's temperature from following the hour and the weather.";
    "wildlife.enabled" wildlife_enabled: bool = false, Flag, "", Live,
        "Whether plants sprout and creatures arrive by themselves.";
    "wildlife.abundance" wildlife_abundance: f64 = 1.0, Real(0.0, 4.0), "", Live,
        "How many of them there are, against the usual number for a world of this size.";
}

/// When a change takes effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Applies {
    /// At the next tick.
    Live,
    /// Only when a world is made.
    NewWorld,
}

/// One setting's declaration. Scene files, `--set`, the panel, the shaders and the reference page all come from it.
#[derive(Debug)]
pub struct Setting {
    /// `section.name`.
    pub key: &'static str,
    /// What it accepts.
    pub domain: Domain,
    /// Its unit, or empty if it has none.
    pub unit: &'static str,
    /// When a change takes effect.
    pub applies: Applies,
    /// What it means, in a sentence or two.
    pub help: &'static str,
    get: fn(&Settings) -> Value,
    put: fn(&mut Settings, Value),
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Setting {
    /// Finds a setting by its key, such as `ants.speed`.
    pub fn named(key: &str) -> Result<&'static Self, InputError> {
        (Settings::DECLARED.iter().find(|setting| setting.key == key))
            .ok_or_else(|| InputError::unknown("setting", key, Settings::DECLARED.iter().map(|setting| setting.key)))
    }

    pub(crate) fn section(&self) -> &'static str {
        self.key.split_once('.').map_or("", |(section, _)| section)
    }

    /// The part of the key after the dot.
    pub fn name(&self) -> &'static str {
        self.key.split_once('.').map_or(self.key, |(_, name)| name)
    }

    /// Its value unless a scene or a command changes it.
    pub fn default_value(&self) -> Value {
        (self.get)(&Settings::default())
    }

    /// The value as one word for the shaders: fractions in fixed point, choices by position.
    pub(crate) fn word(&self, settings: &Settings) -> u32 {
        match (self.domain, (self.get)(settings)) {
            (Choice(names), Value::Text(text)) => names.iter().take_while(|name| **name != text).count() as u32,
            (_, Value::Real(real)) => fixed(real),
            (_, value) => value.number() as u32,
        }
    }
}

impl Settings {
    /// The largest ant budget on any adapter.
    pub const MOST_ANTS: u32 = 1 << 24;
    /// The largest `colony.lifespan`, in ticks.
    pub const LONGEST_LIFE: u32 = 10_000_000;
    /// The largest `ants.sensing`, `scent.store`, `colony.brood_time` and `colony.egg_time`, which size an ant's record.
    pub(crate) const LONGEST_FEELER: u32 = 24;
    pub(crate) const MOST_SCENT: u32 = 8000;
    pub(crate) const LONGEST_BROOD_TIME: u32 = 60_000;
    pub(crate) const LONGEST_EGG_TIME: u32 = 4000;

    /// The value of one setting.
    pub fn get(&self, setting: &Setting) -> Value {
        (setting.get)(self)
    }

    /// Changes one setting. If the value is not allowed, the error says what is.
    pub fn set(&mut self, setting: &Setting, value: &Value) -> Result<(), InputError> {
        (setting.put)(self, setting.domain.check(setting.key, value)?);
        Ok(())
    }

    /// The `settings` uniform of the shaders.
    pub(crate) fn words(&self) -> Vec<u32> {
        Self::DECLARED.iter().map(|setting| setting.word(self)).collect()
    }

    /// The declarations, grouped by section.
    pub(crate) fn sections() -> impl Iterator<Item = &'static [Setting]> {
        Self::DECLARED.chunk_by(|a, b| a.section() == b.section())
    }

    /// These settings as a scene file, each under a comment that gives its meaning, range and unit.
    pub fn to_commented_toml(&self) -> String {
        let mut text = String::new();
        for section in Self::sections() {
            let _ = writeln!(text, "[{}]", section[0].section());
            for setting in section {
                let unit = if setting.unit.is_empty() { String::new() } else { format!(" Unit: {}.", setting.unit) };
                let when = if setting.applies == Live { "Changes live" } else { "Needs a new world" };
                let _ = writeln!(text, "# {}\n# Allowed: {}.{unit} {when}.", setting.help, setting.domain);
                let _ = writeln!(text, "{} = {}\n", setting.name(), self.get(setting));
            }
        }
        text.trim_end().to_owned()
    }
}
