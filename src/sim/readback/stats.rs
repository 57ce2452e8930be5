//! The figures that describe a world at one tick.

use crate::config::Provision;
use crate::sim::model::priorities::Task;
use crate::sim::sky::Sky;

/// One material's ledger, loose and packed together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MaterialStats {
    /// The material's name.
    pub name: &'static str,
    /// Cells of it, loose, packed and wet together.
    pub cells: u64,
    /// Grains of it in ants' jaws.
    pub carried: u64,
    /// Grains made by the brush, a feeder, a flower or the sky, so far.
    pub made: u64,
    /// Grains painted over, eaten or otherwise used up, so far.
    pub removed: u64,
}

impl MaterialStats {
    /// What the world began with. It never changes, because matter is conserved.
    pub fn balance(&self) -> i128 {
        i128::from(self.cells + self.carried + self.removed) - i128::from(self.made)
    }
}

/// The water that is not in cells, in cells' worth.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WaterStats {
    /// Cells of water that soil holds beyond the usual.
    pub soaked: u64,
    /// Cells of water that dry soil lacks.
    pub dried_out: u64,
    /// Cells of water or snow that the sky has given.
    pub rained: u64,
    /// Cells that the sky has taken.
    pub evaporated: u64,
}

/// The plants and creatures, and what they have done.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct WildlifeStats {
    /// How many there are of each.
    pub species: Vec<(&'static str, u64)>,
    /// Crumbs that flowers have dropped.
    pub food_grown: u64,
    /// Bites and blasts that have hit an ant.
    pub ants_caught: u64,
}

macro_rules! colony_stats {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        /// The figures of one colony, or of all together.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
        #[allow(missing_docs, reason = "docs/command-line.md explains the columns")]
        pub struct ColonyStats {
            $($(#[$doc])* pub $name: u64,)+
            pub(super) tasks: [u64; Task::ALL.len()],
        }

        impl ColonyStats {
            fn figures(&self) -> Vec<(&'static str, u64)> {
                vec![$((stringify!($name), self.$name)),+]
            }

            pub(super) fn plus(self, other: &Self) -> Self {
                let tasks = std::array::from_fn(|task| self.tasks[task] + other.tasks[task]);
                Self { $($name: self.$name + other.$name,)+ tasks }
            }
        }
    };
}

colony_stats! {
    /// Adults, queens included.
    ants,
    food_delivered,
    /// Cells of air below the skyline.
    nest_area,
    grains_dug,
    /// Adults added by the scene or the brush.
    ants_placed,
    ants_removed,
    queens,
    brood,
    /// New adults.
    births,
    deaths,
    /// Of the deaths, those from hunger or thirst, from wounds, and under water.
    starved,
    killed,
    drowned,
    soldiers,
    eggs,
    larvae,
    pupae,
    corpses,
    eggs_laid,
    food_stored,
    food_eaten,
    /// Chambers ever begun.
    chambers,
    /// 1 while the colony repairs a sudden loss of nest.
    repairing,
}

impl ColonyStats {
    /// The figures that mean something without colony life come first.
    const FIGURES_WITHOUT_LIFE: usize = 6;

    /// How many adults are at that task.
    pub fn at_task(&self, task: Task) -> u64 {
        self.tasks[task as usize]
    }

    fn columns(&self, prefix: &str, has_life: bool) -> Vec<(String, u64)> {
        let figures = self.figures().into_iter().take(if has_life { usize::MAX } else { Self::FIGURES_WITHOUT_LIFE });
        (figures.map(|(name, value)| (format!("{prefix}{name}"), value)))
            .chain(Task::ALL.iter().map(|&task| (format!("{prefix}task_{}", task.name()), self.at_task(task))))
            .collect()
    }
}

/// The figures that describe a world at one tick. It derefs to the figures of all colonies together.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    /// Steps so far.
    pub tick: u64,
    /// The colonies, and the life, that this world has or will have.
    pub provision: Provision,
    /// The figures of each colony that the world has room for.
    pub colonies: Vec<ColonyStats>,
    /// The ledger of every material but air.
    pub materials: Vec<MaterialStats>,
    /// Where the water is that is not in cells.
    pub water: WaterStats,
    /// The hour and the weather, or `None` with the sky off.
    pub sky: Option<Sky>,
    /// Plants and creatures.
    pub wildlife: WildlifeStats,
    /// Moves that grains have made by themselves, as a measure of work. It is not a column.
    pub grain_moves: u64,
    /// For each of the scene's regions, its name and how many times an ant has stepped into it.
    pub traffic: Vec<(String, u64)>,
    pub(super) overall: ColonyStats,
}

impl std::ops::Deref for Stats {
    type Target = ColonyStats;

    fn deref(&self) -> &ColonyStats {
        &self.overall
    }
}

impl Stats {
    /// Finds a material's ledger by its name.
    pub fn material(&self, name: &str) -> Option<&MaterialStats> {
        self.materials.iter().find(|material| material.name == name)
    }

    /// Uses the columns of `provision`, so that worlds with and without life, water and the rest can share a table.
    pub(crate) fn with_columns_for(self, provision: Provision) -> Self {
        Self { provision, ..self }
    }

    /// The CSV's columns, which are also the JSON's keys.
    pub fn columns(&self) -> Vec<(String, u64)> {
        let has_life = self.provision.has_life;
        let ledgers = self.materials.iter().flat_map(|&MaterialStats { name, cells, carried, made, removed }| {
            [("cells", cells), ("carried", carried), ("made", made), ("removed", removed)]
                .map(|(column, value)| (format!("{column}_{name}"), value))
        });
        let rivals = self.colonies.iter().zip(1..).filter(|_| self.provision.has_rivals());
        let apart = rivals.flat_map(|(colony, number)| colony.columns(&format!("colony{number}_"), has_life));
        let overall = self.overall.columns("", has_life);
        let species = self.wildlife.species.iter().filter(|_| self.provision.has_wildlife);
        let species = species.map(|(name, count)| (format!("wild_{name}"), *count));
        let world = self.world_columns().map(|(name, value)| (name.to_owned(), value)).chain(species);
        let world = world.chain(self.traffic.iter().map(|(name, count)| (format!("traffic_{name}"), *count)));
        [("tick".to_owned(), self.tick)].into_iter().chain(overall).chain(ledgers).chain(world).chain(apart).collect()
    }

    fn world_columns(&self) -> impl Iterator<Item = (&'static str, u64)> {
        const FREEZING_KELVIN: i32 = 273;
        let (Provision { has_water, has_sky, has_wildlife, .. }, WaterStats { soaked, dried_out, rained, evaporated }) =
            (self.provision, self.water);
        let of_sky = |value: fn(Sky) -> u64| self.sky.map_or(0, value);
        let columns = [
            (has_water, "water_soaked", soaked),
            (has_water, "water_dried_out", dried_out),
            (has_sky, "water_rained", rained),
            (has_sky, "water_evaporated", evaporated),
            (has_sky, "sky_minute", of_sky(|sky| sky.minute.into())),
            (has_sky, "sky_weather", of_sky(|sky| sky.weather as u64 + 1)),
            (has_sky, "sky_kelvin", of_sky(|sky| (sky.degrees + FREEZING_KELVIN) as u64)),
            (has_wildlife, "food_grown", self.wildlife.food_grown),
            (has_wildlife, "ants_caught", self.wildlife.ants_caught),
        ];
        columns.into_iter().filter_map(|(is_there, name, value)| is_there.then_some((name, value)))
    }
}
