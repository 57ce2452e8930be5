//! Generates the constants, structs and material lookups that every shader can use, so that none is written twice.

mod materials;
mod priorities;
#[cfg(test)]
mod tests;

use super::layout::ant_records::{ANT, Action, LIFE, OLDEST, Offer, Origin, PANTRY_PLACES, UNIT};
use super::layout::buffers::{
    BUCKET_WORDS, BUCKETS_PER_SIDE_CELL, CLAIMS_ACROSS, CROWD_BLOCK, SORTING_SQUARE, board_block_words,
};
use super::layout::counters::{
    Board, BoardHead, ColonyCount, ColonyTotal, Count, Deferred, EGG_BIDS, SurveyHead, Total, Wild,
};
use super::layout::creature_records::{CREATURE, FULL_PRESENCE, MOST_CREATURES, WildAction, species_struct};
use super::layout::grid::{
    ANT_GROUP, BAND_STRIPS, CREATURE_GROUP, Grid, MARGIN_ROWS, PATCH_HEIGHT, STRIP_WIDTH, TILE_GROUP, TILE_HEIGHT,
};
use super::layout::launches::Launch;
use super::layout::part::{Part, planes_for};
use super::layout::record::RECORD_PARTS;
use super::layout::scent::MARK_COLONY_SHIFT;
use super::layout::uniforms::{PAINTED_SCENT_RISE, SLOW_TICK_PERIOD, SenseRange, TickUniforms};
use super::model::ant::{Caste, Job, Lead, Need, Phase, UTMOST};
use super::model::creature::Conduct;
use super::model::priorities::{State, Task};
use super::passes::colony::Inventory;
use super::passes::edit::{ANY_AGE, CERTAIN, StrokeParameters};
use super::passes::inspect::Inspecting;
use super::passes::liquid::Liquid;
use super::passes::survey::Surveying;
use super::passes::terrain::{SETTLE_ROW_STRIDE, SWEEPS_TO_SEE_ALL};
use crate::config::{
    Class, Ending, FIXED_ONE, Gait, Habitat, Hours, Kind, Material, Materials, Moisture, Pattern, Provision, Role,
    Scent, Settings, Sight, View,
};
use crate::gpu::{ShaderLibrary, Split, Uniform};

/// The view and the world's features are compiled in as constants, so that a shader has no code for what it lacks.
pub(crate) fn shader_library(
    view: View,
    provision: Provision,
    materials: &Materials,
    splits: Vec<(&'static str, Split)>,
) -> ShaderLibrary {
    let parts = [
        format!("const WORLD_VIEW = {}u;\n", view as u32),
        format!("const HAS_LIFE = {};\nconst HAS_RIVALS = {};\n", provision.has_life, provision.has_rivals()),
        format!("const HAS_SKY = {};\nconst HAS_WILDLIFE = {};\n", provision.has_sky, provision.has_wildlife),
        format!("const COLONY_COUNT = {}u;\n", provision.colonies().len()),
        format!("const SCENT_PLANES = {}u;\n", planes_for(provision)),
        format!("const BOARD_BLOCK_WORDS = {}u;\n", board_block_words(provision)),
        constants(materials),
        enum_constants("STATE", State::NAMES),
        enum_constants("TASK", Task::NAMES),
        enum_constants("CASTE", Caste::NAMES),
        enum_constants("PHASE", Phase::NAMES),
        enum_constants("JOB", Job::NAMES),
        enum_constants("NEED", Need::NAMES),
        enum_constants("LEAD", Lead::NAMES),
        enum_constants("ACTION", Action::NAMES),
        enum_constants("ORIGIN", Origin::NAMES),
        enum_constants("OFFER", Offer::NAMES),
        enum_constants("WILD_ACTION", WildAction::NAMES),
        enum_constants("SCENT", Scent::NAMES),
        enum_constants("MOISTURE", Moisture::NAMES),
        enum_constants("CONDUCT", Conduct::NAMES),
        enum_constants("GAIT", Gait::NAMES),
        enum_constants("HABITAT", Habitat::NAMES),
        enum_constants("HOURS", Hours::NAMES),
        enum_constants("SIGHT", Sight::NAMES),
        enum_constants("ENDING", Ending::NAMES),
        enum_constants("PATTERN", Pattern::NAMES),
        enum_constants("SENSE_RANGE", SenseRange::NAMES),
        enum_constants("VIEW", View::NAMES),
        settings_struct(),
        Grid::wgsl(),
        StrokeParameters::wgsl(),
        Surveying::wgsl(),
        Inspecting::wgsl(),
        // Mesa 22.3 crashes on a branch that depends only on a shader's fourth uniform. No shader that has four
        // branches on `now` alone, so that comes last.
        TickUniforms::wgsl(),
        format!("alias Packed = array<vec4u, {RECORD_PARTS}>;\n"),
        ANT.wgsl(),
        LIFE.wgsl(),
        CREATURE.wgsl(),
        species_struct(),
        priorities::tasks(),
        "#import storage/cell_format\n".to_owned(),
        materials::sets(materials),
        materials::values(materials),
    ];
    ShaderLibrary { generated: parts.concat(), files: priorities::files(), splits }
}

/// Only the terrain passes get these, so that a world's first water does not have the ants compiled again.
pub(crate) fn terrain_constants(provision: Provision, materials: &Materials) -> String {
    let forms = materials.variants().filter(|(_, form)| provision.has_water || form.moisture == Moisture::default());
    let reach = forms.filter_map(|(_, form)| form.roof_span).max().unwrap_or(1).div_ceil(STRIP_WIDTH);
    format!("const HAS_WATER = {};\nconst ROOF_REACH_STRIPS = {reach}u;\n", provision.has_water)
}

fn constants(materials: &Materials) -> String {
    let roof_spans = materials.forms().filter_map(|(_, form)| form.roof_span);
    let first =
        |holds: fn(&&Material) -> bool| materials.iter().find(holds).map(|material| material.plain.kind.0.into());
    let water = first(|material| material.role == Some(Role::Water)).unwrap_or(0);
    let signed = [
        ("STRIP_WIDTH", STRIP_WIDTH),
        ("TILE_HEIGHT", TILE_HEIGHT),
        ("PATCH_HEIGHT", PATCH_HEIGHT),
        ("MARGIN_ROWS", MARGIN_ROWS),
        ("UNIT", UNIT),
    ];
    let unsigned = [
        ("ONE", FIXED_ONE),
        ("CERTAIN", CERTAIN),
        ("AIR", Kind::AIR.0.into()),
        ("EDGE", Kind::EDGE.0.into()),
        ("KIND_COUNT", Kind::COUNT as u32),
        ("PAINTED_SCENT_RISE", PAINTED_SCENT_RISE),
        ("BAND_STRIPS", BAND_STRIPS),
        ("TILE_GROUP", TILE_GROUP),
        ("ANT_GROUP", ANT_GROUP),
        ("CREATURE_GROUP", CREATURE_GROUP),
        ("MOST_CREATURES", MOST_CREATURES),
        ("FULL_PRESENCE", FULL_PRESENCE),
        ("RECORD_PARTS", RECORD_PARTS),
        ("SLOW_TICK_PERIOD", SLOW_TICK_PERIOD),
        ("ALARM_FADE", TickUniforms::ALARM_FADE),
        ("CUE_FADE", TickUniforms::CUE_FADE),
        ("TICKS_BETWEEN_INVENTORIES", Inventory::TICKS_BETWEEN as u32),
        ("UTMOST", UTMOST),
        ("OLDEST", OLDEST),
        ("MARK_COLONY_SHIFT", MARK_COLONY_SHIFT),
        ("ANY_AGE", ANY_AGE),
        ("EGG_BIDS", EGG_BIDS),
        ("PANTRY_PLACES", PANTRY_PLACES),
        ("HOME_KIND", first(|material| material.role == Some(Role::Home)).unwrap_or(0)),
        (
            "CRUMB_KIND",
            first(|material| material.role == Some(Role::Food) && material.class == Class::Powder).unwrap_or(0),
        ),
        ("WATER_KIND", water),
        ("SNOW_KIND", first(|material| material.melts).unwrap_or(water)),
        ("TICKS_BETWEEN_LEVELLINGS", Liquid::TICKS_BETWEEN_LEVELLINGS),
        ("TICKS_BETWEEN_WEATHERINGS", Liquid::TICKS_BETWEEN_WEATHERINGS),
        ("BUCKET_WORDS", BUCKET_WORDS),
        ("BUCKETS_PER_SIDE_CELL", BUCKETS_PER_SIDE_CELL),
        ("PRIVATE_SCENTS", Scent::ALL.iter().map(|&scent| u32::from(scent.is_private()) << scent as u32).sum()),
        ("SWEEPS_TO_SEE_ALL", SWEEPS_TO_SEE_ALL),
        ("SETTLE_ROW_STRIDE", SETTLE_ROW_STRIDE),
        ("NARROWEST_ROOF_SPAN", roof_spans.min().unwrap_or(STRIP_WIDTH)),
        ("CLAIMS_ACROSS", CLAIMS_ACROSS),
        ("FIRST_SCENT_PLANE", Part::Home as u32 - Part::Marks as u32),
        ("FIRST_RIVAL_PLANE", Part::Home2 as u32 - Part::Marks as u32),
        ("SORTING_SQUARE", SORTING_SQUARE),
        ("CROWD_BLOCK", CROWD_BLOCK),
        ("LAUNCH_WORDS", Launch::WORDS),
        ("LAUNCH_COUNT", Launch::COUNT),
        ("LAUNCH_SAND", Launch::SAND),
        ("LAUNCH_SETTLE", Launch::SETTLE),
        ("LAUNCH_SOAK", Launch::SOAK),
        ("LAUNCH_LEVEL", Launch::LEVEL),
        ("LAUNCH_ANTS", Launch::ANTS),
        ("LAUNCH_DRAW_ANTS", Launch::DRAW_ANTS),
        ("LAUNCH_CREATURES", Launch::CREATURES),
        ("LAUNCH_DRAW_CREATURES", Launch::DRAW_CREATURES),
        ("LAUNCH_COMPACT", Launch::COMPACT),
        ("SURVEY_SKYLINE", SurveyHead::WORDS),
    ];
    let totals = Total::constants()
        .chain(ColonyTotal::constants())
        .chain(SurveyHead::constants())
        .chain(Wild::constants())
        .chain(Deferred::constants());
    let counts =
        Count::constants().chain(ColonyCount::constants()).chain(Board::constants()).chain(BoardHead::constants());
    let signed = signed.map(|(name, value)| format!("const {name} = {value}i;\n"));
    let unsigned = unsigned.into_iter().chain(totals).chain(counts);
    signed.into_iter().chain(unsigned.map(|(name, value)| format!("const {name} = {value}u;\n"))).collect()
}

/// `PREFIX_NAME` for each variant of an enum.
pub(crate) fn enum_constants(prefix: &str, names: &[&str]) -> String {
    let constant = |(index, name): (usize, &&str)| format!("const {prefix}_{} = {index}u;\n", name.to_uppercase());
    names.iter().enumerate().map(constant).collect()
}

fn settings_struct() -> String {
    let fields: Vec<_> = Settings::DECLARED.iter().map(|setting| setting.key.replace('.', "_") + ": u32").collect();
    format!("struct Settings {{ {} }}\n@bound var<uniform> settings: Settings;\n", fields.join(", "))
}
