//! Holds the priorities to their contract, with no GPU.

use wgpu::naga::valid::GlobalUse;

use super::shader_library;
use crate::config::{Colony, Materials, Provision, View};
use crate::sim::model::priorities::{Asked, State};

/// A priority may draw random numbers and leave the fast path, and may write nothing else.
#[test]
fn no_priority_has_a_side_effect() {
    let everything =
        Provision { last_colony: Colony::ALL[1], has_life: true, has_water: true, has_sky: true, has_wildlife: true };
    let library = shader_library(View::Side, everything, Materials::builtin(), Vec::new());
    for (shader, is_errand) in [("ants/passes/think", false), ("colony/passes/plan", true)] {
        let (module, info) = library.assemble(shader).validate().unwrap_or_else(|error| panic!("{error}"));
        let is_here = |state: &&State| state.priority().asked.iter().any(|&when| (when == Asked::Errand) == is_errand);
        let names = State::ALL.iter().filter(is_here).map(|state| state.name());
        for name in names.chain((!is_errand).then_some("serve_errand")) {
            let (function, _) =
                module.functions.iter().find(|(_, function)| function.name.as_deref() == Some(name)).unwrap();
            let written = (module.global_variables.iter())
                .filter(|&(global, _)| info[function][global].intersects(GlobalUse::WRITE | GlobalUse::ATOMIC))
                .filter_map(|(_, global)| global.name.as_deref())
                .filter(|global| !["rng_state", "needs_slow_path"].contains(global));
            assert_eq!(written.collect::<Vec<_>>(), [""; 0], "`{name}` in {shader} writes these");
        }
    }
}
