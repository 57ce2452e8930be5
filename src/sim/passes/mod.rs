//! The host side of the compute passes: their kernels, and how many workgroups they need. Each file is named after the
//! shader, or the folder of shaders, that it dispatches.

pub(super) mod ants;
pub(super) mod census;
pub(super) mod colony;
pub(super) mod compact;
pub(super) mod context;
pub(super) mod edit;
pub(super) mod inspect;
pub(super) mod liquid;
pub(super) mod population;
pub(super) mod sort;
pub(super) mod survey;
pub(super) mod terrain;
pub(super) mod wildlife;

use ants::Ants;
use census::Census;
use colony::{ColonyLife, Inventory};
use compact::Compact;
use context::PassContext;
use edit::Edit;
use inspect::Inspect;
use liquid::Liquid;
use sort::Sort;
use terrain::Terrain;
use wildlife::Wildlife;

/// Every pass but the survey. They are made again whenever a world first uses an optional feature, such as water.
pub(crate) struct Passes {
    pub terrain: Terrain,
    pub liquid: Option<Liquid>,
    pub ants: Ants,
    pub compact: Compact,
    pub sort: Option<Sort>,
    pub colony: Option<ColonyLife>,
    pub wildlife: Option<Wildlife>,
    pub inventory: Inventory,
    pub edit: Edit,
    pub census: Census,
    pub inspect: Inspect,
}

impl Passes {
    pub fn new(context: &mut PassContext) -> Self {
        let passes = Self {
            terrain: Terrain::new(context),
            liquid: context.provision.has_water.then(|| Liquid::new(context)),
            edit: Edit::new(context),
            ants: Ants::new(context),
            compact: Compact::new(context),
            sort: context.allows_large_population.then(|| Sort::new(context)),
            colony: context.provision.has_life.then(|| ColonyLife::new(context)),
            wildlife: context.provision.has_wildlife.then(|| Wildlife::new(context)),
            inventory: Inventory::new(context, "survey"),
            census: Census::new(context),
            inspect: Inspect::new(context),
        };
        context.recorder.start_compiling();
        passes
    }
}
