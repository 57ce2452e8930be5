//! Reads back the counters and the census that the GPU keeps, and turns their words into [`Stats`].

use super::stats::{ColonyStats, MaterialStats, Stats, WaterStats, WildlifeStats};
use crate::Result;
use crate::config::{Class, Colony, Material, Materials, Moisture, Region, View};
use crate::gpu::{Pending, Readback};
use crate::sim::layout::buffers::words;
use crate::sim::layout::counters::{ColonyCount, ColonyTotal, Count, SurveyHead, Total};
use crate::sim::model::ant::{Caste, Phase};
use crate::sim::model::creature::Creature;
use crate::sim::passes::context::PassContext;
use crate::sim::simulation::Simulation;

impl Stats {
    /// Reads back a census that has just been recorded.
    pub(in crate::sim) fn request(simulation: &mut Simulation) -> Result<Pending<Self>> {
        let (tick, view, sky) = (simulation.tick(), simulation.settings.world_view, simulation.sky());
        let (provision, bestiary) = (simulation.foreseen, simulation.story.species);
        let regions: Vec<_> =
            simulation.story.regions.iter().take(Region::MOST).map(|region| region.name.clone()).collect();
        let PassContext { recorder, buffers, provision: present, materials, .. } = &mut simulation.context;
        let parts = [
            (&buffers.totals, 0..buffers.totals.size()),
            (&buffers.census, 0..buffers.census.size()),
            (&buffers.census_survey, 0..words(SurveyHead::WORDS)),
        ];
        let (has_rivals, table) = (present.has_rivals(), *materials);
        let mut readbacks = vec![Readback::of_buffers(recorder, &parts)?];
        if present.has_wildlife {
            readbacks.push(Readback::of_buffer(recorder, &buffers.creatures)?);
        }
        Ok(Pending::of_all(readbacks, move |read| {
            let creatures = read
                .get(1)
                .map(|words| Creature::unpack_all(bytemuck::cast_slice(words), bestiary))
                .unwrap_or_default();
            let (totals, rest) = read[0].split_at(Total::WORDS as usize);
            let (census, survey) = rest.split_at(Count::WORDS as usize);
            let decode = |&colony| ColonyStats::decode(colony, totals, census, survey);
            let mut colonies: Vec<_> = provision.colonies().iter().map(decode).collect();
            let nest_area = if view == View::Side { survey[SurveyHead::NEST_AREA as usize].into() } else { 0 };
            if !has_rivals {
                colonies[0].nest_area = nest_area;
            }
            let overall = ColonyStats { nest_area, ..colonies.iter().fold(ColonyStats::default(), ColonyStats::plus) };
            let count = |name| creatures.iter().filter(|creature| creature.species.name == name).count() as u64;
            let wildlife = WildlifeStats {
                species: bestiary.iter().map(|species| (&*species.name, count(&*species.name))).collect(),
                food_grown: counter(totals, Total::GROWN),
                ants_caught: counter(totals, Total::CAUGHT),
            };
            Self {
                tick,
                provision,
                wildlife,
                grain_moves: counter(totals, Total::MOVED),
                traffic: regions.into_iter().zip((Total::TRAFFIC..).step_by(2).map(|at| counter(totals, at))).collect(),
                colonies,
                materials: ledgers(table, totals, census),
                water: WaterStats::decode(table, totals, census),
                sky,
                overall,
            }
        }))
    }
}

impl ColonyStats {
    fn decode(colony: Colony, totals: &[u32], census: &[u32], survey: &[u32]) -> Self {
        let totals = &totals[Total::COLONIES as usize + colony.index() * ColonyTotal::WORDS as usize..];
        let heads = &census[Count::COLONIES as usize + colony.index() * ColonyCount::WORDS as usize..];
        let head_count = |first: u32, index: usize| u64::from(heads[first as usize + index]);
        let surveyed = |first: u32| u64::from(survey[first as usize + colony.index()]);
        let tasks: [u64; _] = std::array::from_fn(|task| head_count(ColonyCount::TASKS, task));
        let [eggs, larvae, pupae, corpses] = [Phase::Egg, Phase::Larva, Phase::Pupa, Phase::Dead]
            .map(|phase| head_count(ColonyCount::PHASES, phase as usize));
        let pantry = u64::from(totals[ColonyTotal::PANTRY as usize]);
        Self {
            ants: tasks.iter().sum(),
            food_delivered: counter(totals, ColonyTotal::DELIVERED),
            nest_area: surveyed(SurveyHead::AREAS),
            grains_dug: counter(totals, ColonyTotal::DUG),
            ants_placed: counter(totals, ColonyTotal::PLACED),
            ants_removed: counter(totals, ColonyTotal::REMOVED),
            queens: head_count(ColonyCount::CASTES, Caste::Queen as usize),
            brood: eggs + larvae + pupae,
            births: counter(totals, ColonyTotal::BIRTHS),
            deaths: counter(totals, ColonyTotal::DEATHS),
            starved: counter(totals, ColonyTotal::STARVED),
            killed: counter(totals, ColonyTotal::KILLED),
            drowned: counter(totals, ColonyTotal::DROWNED),
            soldiers: head_count(ColonyCount::CASTES, Caste::Soldier as usize),
            eggs,
            larvae,
            pupae,
            corpses,
            eggs_laid: counter(totals, ColonyTotal::LAID),
            food_stored: surveyed(SurveyHead::STORES) + pantry,
            food_eaten: counter(totals, ColonyTotal::EATEN),
            chambers: totals[ColonyTotal::CHAMBERS as usize].into(),
            repairing: (totals[ColonyTotal::REPAIR_LOOKS as usize] > 0).into(),
            tasks,
        }
    }
}

impl WaterStats {
    fn decode(table: &Materials, totals: &[u32], census: &[u32]) -> Self {
        let grains = |moisture| -> u64 {
            let kinds =
                table.variants().filter(|(_, form)| form.moisture == moisture).map(|(_, form)| u32::from(form.kind.0));
            kinds
                .flat_map(|kind| [Count::CELLS, Count::CARRIED].map(|first| u64::from(census[(first + kind) as usize])))
                .sum()
        };
        Self {
            soaked: grains(Moisture::Damp) + 2 * grains(Moisture::Waterlogged),
            dried_out: grains(Moisture::Dry),
            rained: counter(totals, Total::RAINED),
            evaporated: counter(totals, Total::EVAPORATED),
        }
    }
}

fn counter(words: &[u32], at: u32) -> u64 {
    u64::from(words[at as usize]) | u64::from(words[at as usize + 1]) << 32
}

fn ledgers(table: &'static Materials, totals: &[u32], census: &[u32]) -> Vec<MaterialStats> {
    let ledger = |material: &'static Material| {
        let sum = |value: &dyn Fn(u32) -> u64| material.variants().map(|form| value(form.kind.0.into())).sum();
        MaterialStats {
            name: &material.name,
            cells: sum(&|kind| census[(Count::CELLS + kind) as usize].into()),
            carried: sum(&|kind| census[(Count::CARRIED + kind) as usize].into()),
            made: sum(&|kind| counter(totals, Total::MADE + 2 * kind)),
            removed: sum(&|kind| counter(totals, Total::REMOVED + 2 * kind)),
        }
    };
    table.iter().filter(|material| material.class != Class::Air).map(ledger).collect()
}
