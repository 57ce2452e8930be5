//! The kinds of weather, from assets/weather.toml.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::config::named_enum;

named_enum!(
    pub Weather { Sun = "sun", Cloud = "cloud", Rain = "rain", Storm = "storm", Fog = "fog", Gale = "gale", Snow = "snow" }
);

/// What a spell of one kind of weather is like; assets/weather.toml explains the columns.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Spell {
    pub weight: u32,
    pub ticks: [u32; 2],
    pub cloud: i32,
    pub fog: i32,
    pub wind: i32,
    pub fall: i32,
    pub warmth: i32,
    pub gloom: i32,
    pub lightning: u32,
}

impl Weather {
    pub(crate) fn spell(self) -> &'static Spell {
        static TABLE: LazyLock<HashMap<Weather, Spell>> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../assets/weather.toml")).expect("weather.toml is well formed")
        });
        &TABLE[&self]
    }

    /// Picks a kind at random, in proportion to the weights.
    pub(crate) fn drawn(random_bits: u32) -> Self {
        let mut ticket = random_bits % Self::ALL.iter().map(|weather| weather.spell().weight).sum::<u32>();
        let holds_ticket =
            |weather: &Self| ticket.checked_sub(weather.spell().weight).map(|rest| ticket = rest).is_none();
        Self::ALL.iter().copied().find(holds_ticket).expect("the ticket is below the total")
    }
}
