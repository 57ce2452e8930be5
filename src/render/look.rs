//! The ways of showing a world, and their colours, which the shaders and the legend share.

use crate::config::{Colony, Rgb, Scent, named_enum};
use crate::sim::{State, enum_constants};

named_enum!(
    /// What is drawn over the open cells. The scents and density grey the ground, and show one quantity as heat.
    pub Overlay {
        Trails = "trails", Plain = "plain", Home = "home_scent", Food = "food_scent", Dig = "dig_scent",
        Repellent = "repellent", Alarm = "alarm", Brood = "brood_scent", Store = "store_scent", Density = "density",
        Awake = "awake"
    }
);

/// What to draw, besides the ground and the ants.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Look {
    /// What is drawn over the ground.
    pub overlay: Overlay,
    /// Each in the colour of the priority that is acting.
    pub colours_ants_by_state: bool,
    /// With no light, shadow or strata.
    pub is_flat: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { overlay: Overlay::Trails, colours_ants_by_state: false, is_flat: false }
    }
}

impl Look {
    /// From the faintest to the strongest.
    pub const HEAT: [Rgb; 4] = [Rgb([52, 24, 96]), Rgb([168, 48, 112]), Rgb([244, 136, 56]), Rgb([252, 248, 184])];

    /// Unlike water and food, so that a trail is not taken for either.
    pub(crate) fn scent_colour(scent: Scent) -> Rgb {
        Rgb(match scent {
            Scent::Home => [186, 140, 230],
            Scent::Food => [255, 150, 36],
            Scent::Dig => [255, 250, 235],
            Scent::Repellent => [70, 60, 80],
            Scent::Alarm => [255, 40, 70],
            Scent::Brood => [255, 200, 220],
            Scent::Store => [170, 230, 120],
        })
    }

    pub(crate) fn state_colour(state: State) -> Rgb {
        state.priority().colour
    }

    /// Of its ants' bodies: dark, so that they stand out against soil and sky.
    pub(crate) fn body_colour(colony: Colony) -> Rgb {
        Rgb([[31, 13, 8], [20, 66, 170], [205, 74, 10], [140, 24, 160]][colony.index()])
    }

    /// Of its home, and of its line in a chart.
    pub(crate) fn colony_colour(colony: Colony) -> Rgb {
        Rgb([[220, 74, 60], [80, 150, 255], [255, 170, 40], [215, 130, 240]][colony.index()])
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
        let tables = [
            table("heat_colour", &Self::HEAT),
            table("scent_colour", &scents),
            table("state_colour", &states),
            table("colony_body_colour", &Colony::ALL.map(Self::body_colour)),
            table("colony_colour", &Colony::ALL.map(Self::colony_colour)),
        ];
        enum_constants("OVERLAY", Overlay::NAMES) + &tables.concat()
    }
}
