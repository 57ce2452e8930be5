//! Generates the constants, structs and material lookups that every shader can use, so that none is written twice.

use std::fmt::Write;

use super::ant::{Caste, Job, Lead, Need, Phase, State, Task, UTMOST};
use super::ant_records::{ANT, LIFE};
use super::buffers::{CLAIMS_ACROSS, CROWD_BLOCK, Launch, PANTRY_PLACES, board_block_words};
use super::layout::{ANT_GROUP, Grid, MARGIN_ROWS, PATCH_HEIGHT, STRIP_WIDTH, TILE_GROUP, TILE_HEIGHT};
use super::moment::{Moment, TICKS_IN_A_BEAT};
use super::passes::{
    ANY_AGE, CERTAIN, Holdings, Inspecting, PAINTED_SCENT_RISE, SETTLE_ROW_STRIDE, SWEEPS_TO_SEE_ALL, StrokeParameters,
    Surveying,
};
use super::record::{RECORD_TEXELS, RECORDS_IN_ROW};
use super::totals::{Board, BoardHead, ColonyCount, ColonyTotal, Count, EGG_BIDS, SurveyHead, Total};
use crate::config::{Class, FIXED_ONE, Form, Kind, Material, Materials, Provision, Role, Scent, Settings, Slope, View};
use crate::gpu::{ShaderLibrary, Uniform};

/// The view and the provision are compiled in, so that ants carry no code for what their world lacks.
pub(crate) fn shader_library(view: View, provision: Provision, materials: &Materials) -> ShaderLibrary {
    let parts = [
        format!("const WORLD_VIEW = {}u;\n", view as u32),
        format!("const HAS_LIFE = {};\nconst HAS_RIVALS = {};\n", provision.has_life, provision.has_rivals()),
        format!("const COLONY_COUNT = {}u;\n", provision.colonies().len()),
        format!("const BOARD_BLOCK_WORDS = {}u;\n", board_block_words(provision)),
        constants(materials),
        enum_constants("STATE", State::NAMES),
        enum_constants("TASK", Task::NAMES),
        enum_constants("CASTE", Caste::NAMES),
        enum_constants("PHASE", Phase::NAMES),
        enum_constants("JOB", Job::NAMES),
        enum_constants("NEED", Need::NAMES),
        enum_constants("LEAD", Lead::NAMES),
        enum_constants("SCENT", Scent::NAMES),
        enum_constants("VIEW", View::NAMES),
        settings_struct(),
        Grid::wgsl(),
        StrokeParameters::wgsl(),
        Surveying::wgsl(),
        Inspecting::wgsl(),
        // Mesa 22.3 crashes on a branch that depends only on a shader's fourth uniform. None with four does on `now`.
        Moment::wgsl(),
        format!("alias Packed = array<vec4u, {RECORD_TEXELS}>;\n"),
        ANT.wgsl(),
        LIFE.wgsl(),
        "#import shared/cell\n".to_owned(),
        material_sets(materials),
        material_values(materials),
    ];
    ShaderLibrary { generated: parts.concat() }
}

fn constants(materials: &Materials) -> String {
    let roof_spans = || materials.forms().filter_map(|(_, form)| form.roof_span);
    let home = materials.forms().find(|(material, _)| material.role == Some(Role::Home));
    let signed = [
        ("STRIP_WIDTH", STRIP_WIDTH),
        ("TILE_HEIGHT", TILE_HEIGHT),
        ("PATCH_HEIGHT", PATCH_HEIGHT),
        ("MARGIN_ROWS", MARGIN_ROWS),
    ];
    let unsigned = [
        ("ONE", FIXED_ONE),
        ("CERTAIN", CERTAIN),
        ("AIR", Kind::AIR.0.into()),
        ("EDGE", Kind::EDGE.0.into()),
        ("KIND_COUNT", Kind::COUNT as u32),
        ("PAINTED_SCENT_RISE", PAINTED_SCENT_RISE),
        ("TILE_GROUP", TILE_GROUP),
        ("ANT_GROUP", ANT_GROUP),
        ("RECORD_TEXELS", RECORD_TEXELS),
        ("RECORDS_IN_ROW", RECORDS_IN_ROW),
        ("TICKS_IN_A_BEAT", TICKS_IN_A_BEAT),
        ("ALARM_FADE", Moment::ALARM_FADE),
        ("CUE_FADE", Moment::CUE_FADE),
        ("TICKS_BETWEEN_HOLDINGS", Holdings::TICKS_BETWEEN as u32),
        ("UTMOST", UTMOST),
        ("ANY_AGE", ANY_AGE),
        ("EGG_BIDS", EGG_BIDS),
        ("PANTRY_PLACES", PANTRY_PLACES),
        ("HOME_KIND", home.map_or(0, |(_, form)| form.kind.0.into())),
        ("PRIVATE_SCENTS", Scent::ALL.iter().map(|&scent| u32::from(scent.is_private()) << scent as u32).sum()),
        ("SWEEPS_TO_SEE_ALL", SWEEPS_TO_SEE_ALL),
        ("SETTLE_ROW_STRIDE", SETTLE_ROW_STRIDE),
        ("ROOF_REACH_STRIPS", roof_spans().max().unwrap_or(1).div_ceil(STRIP_WIDTH)),
        ("NARROWEST_ROOF_SPAN", roof_spans().min().unwrap_or(STRIP_WIDTH)),
        ("CLAIMS_ACROSS", CLAIMS_ACROSS),
        ("CROWD_BLOCK", CROWD_BLOCK),
        ("LAUNCH_WORDS", Launch::WORDS),
        ("LAUNCH_COUNT", Launch::COUNT),
        ("LAUNCH_SAND", Launch::SAND),
        ("LAUNCH_SETTLE", Launch::SETTLE),
        ("LAUNCH_ANTS", Launch::ANTS),
        ("LAUNCH_DRAW_ANTS", Launch::DRAW_ANTS),
        ("LAUNCH_TIDY", Launch::TIDY),
        ("SURVEY_SKYLINE", SurveyHead::WORDS),
    ];
    let totals = Total::constants().chain(ColonyTotal::constants()).chain(SurveyHead::constants());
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

/// For each property, `NAME_cells(row)` and `is_NAME(kind)`. They reduce to a few bitwise operations, with no table to load.
fn material_sets(materials: &Materials) -> String {
    type Property = fn(&Material, &Form) -> bool;
    let properties: [(&str, Property); 8] = [
        ("gentle", |material, form| {
            material.class == Class::Powder && material.slope == Slope::Gentle && form.kind.moves()
        }),
        ("packable", |material, form| material.packed.is_some() && form.kind.moves()),
        ("packed", |material, form| material.packed.is_some() && !form.kind.moves()),
        ("soil", |material, _| material.role == Some(Role::Soil)),
        ("food", |material, _| material.role == Some(Role::Food)),
        ("endless", |material, _| material.yields.is_some()),
        ("damp", |_, form| form.damp),
        ("home", |material, _| material.role == Some(Role::Home)),
    ];
    let mut wgsl = String::new();
    for (name, holds) in properties {
        let kinds = || materials.forms().filter(|(material, form)| holds(material, form)).map(|(_, form)| form.kind.0);
        let cells: String = kinds().map(|kind| format!(" | cells_of(row, {kind}u)")).collect();
        let tests: String = kinds().map(|kind| format!(" | (kind == {kind}u)")).collect();
        let _ = writeln!(wgsl, "fn {name}_cells(row: Row) -> u32 {{ return 0u{cells}; }}");
        let _ = writeln!(wgsl, "fn is_{name}(kind: u32) -> bool {{ return false{tests}; }}");
    }
    let soils = materials.forms().filter(|(material, _)| material.role == Some(Role::Soil));
    let liftable: String = soils
        .map(|(_, form)| format!(" | select(0u, cells_of(row, {}u), most >= {}u)", form.kind.0, form.hardness))
        .collect();
    let _ = writeln!(wgsl, "fn soil_cells_up_to(row: Row, most: u32) -> u32 {{ return 0u{liftable}; }}");
    wgsl
}

/// For each column of the table, `NAME(kind)`.
fn material_values(materials: &Materials) -> String {
    type Column<'a> = &'a dyn Fn(&Material, &Form) -> u32;
    let columns: [(&str, Column); 4] = [
        ("hardness", &|_, form| form.hardness),
        ("roof_span", &|_, form| form.roof_span.unwrap_or(u32::MAX)),
        ("yield_of", &|material, _| {
            let source = material.yields.as_deref().and_then(|name| materials.named(name));
            source.map_or(Kind::AIR, |source| source.plain.kind).0.into()
        }),
        ("colour_bytes", &|_, form| u32::from_le_bytes([form.colour.0[0], form.colour.0[1], form.colour.0[2], 255])),
    ];
    let mut wgsl = String::new();
    for (name, value) in columns {
        let cases: String = (materials.forms())
            .map(|(material, form)| format!(" | select(0u, {}u, kind == {}u)", value(material, form), form.kind.0))
            .collect();
        let _ = writeln!(wgsl, "fn {name}(kind: u32) -> u32 {{ return 0u{cases}; }}");
    }
    wgsl
}
