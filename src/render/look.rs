//! The ways of showing a world, and their colours, which the shaders and the legend share.

use crate::config::{Rgb, Scent, named_enum};
use crate::sim::{State, enum_constants};

named_enum!(
    /// What is drawn over the open cells. All but the first two grey the ground, and show one quantity as heat.
    pub Overlay {
        Trails = "trails", Plain = "plain", Home = "home_scent", Food = "food_scent", Dig = "dig_scent",
        Repellent = "repellent", Density = "density"
    }
);

/// What to draw, besides the ground and the ants.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Look {
    pub overlay: Overlay,
    pub colours_ants_by_state: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { overlay: Overlay::Trails, colours_ants_by_state: false }
    }
}

impl Look {
    /// From the faintest to the strongest.
    pub const HEAT: [Rgb; 4] = [Rgb([52, 24, 96]), Rgb([168, 48, 112]), Rgb([244, 136, 56]), Rgb([252, 248, 184])];

    /// Unlike water and food, so that a trail is not taken for either.
    pub fn scent_colour(scent: Scent) -> Rgb {
        Rgb(match scent {
            Scent::Home => [186, 140, 230],
            Scent::Food => [255, 150, 36],
            Scent::Dig => [255, 250, 235],
            Scent::Repellent => [70, 60, 80],
        })
    }

    /// They differ in lightness as well as hue.
    pub fn state_colour(state: State) -> Rgb {
        Rgb(match state {
            State::Fall => [255, 255, 255],
            State::Deposit => [250, 230, 60],
            State::Navigate => [20, 110, 230],
            State::Forage => [0, 200, 170],
            State::Dig => [225, 60, 20],
            State::Wander => [24, 20, 20],
        })
    }

    pub(super) fn wgsl() -> String {
        let table = |name: &str, colours: &[Rgb]| {
            let term =
                |(index, Rgb([r, g, b])): (usize, &Rgb)| format!("vec3f({r}, {g}, {b}) * f32(index == {index}u)");
            let terms: Vec<_> = colours.iter().enumerate().map(term).collect();
            format!("fn {name}(index: u32) -> vec3f {{ return ({}) / 255.0; }}\n", terms.join(" + "))
        };
        let scents: Vec<_> = Scent::ALL.iter().copied().map(Self::scent_colour).collect();
        let states: Vec<_> = State::ALL.iter().copied().map(Self::state_colour).collect();
        let tables =
            [table("heat_colour", &Self::HEAT), table("scent_colour", &scents), table("state_colour", &states)];
        enum_constants("OVERLAY", Overlay::NAMES) + &tables.concat()
    }
}
