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
use colony::ColonyLife;
use compact::Compact;
use context::PassContext;
use edit::Paint;
use inspect::Inspect;
use liquid::Liquid;
use sort::Sort;
use survey::Inventory;
use terrain::Terrain;
use wildlife::Wildlife;

/// The passes that are made again whenever the provision grows.
pub(crate) struct Passes {
    pub terrain: Terrain,
    pub liquid: Option<Liquid>,
    pub ants: Ants,
    pub pool: Compact,
    pub sort: Option<Sort>,
    pub living: Option<ColonyLife>,
    pub wildlife: Option<Wildlife>,
    pub inventory: Inventory,
    pub paint: Paint,
    pub census: Census,
    pub inspect: Inspect,
}

impl Passes {
    pub fn new(context: &mut PassContext) -> Self {
        let passes = Self {
            terrain: Terrain::new(context),
            liquid: context.provision.has_water.then(|| Liquid::new(context)),
            paint: Paint::new(context),
            ants: Ants::new(context),
            pool: Compact::new(context),
            sort: context.has_room_for_crowd.then(|| Sort::new(context)),
            living: context.provision.has_life.then(|| ColonyLife::new(context)),
            wildlife: context.provision.has_wildlife.then(|| Wildlife::new(context)),
            inventory: Inventory::new(context, "survey"),
            census: Census::new(context),
            inspect: Inspect::new(context),
        };
        context.recorder.start_compiling();
        passes
    }
}
