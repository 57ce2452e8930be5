//! Every shader, checked with no GPU. It is here because only drawing sees all that the shaders are given.

use wgpu::naga::back::{hlsl, msl};
use wgpu::naga::{self, BinaryOperator, Expression, ScalarKind, Statement, TypeInner};

use super::pipelines::Features;
use crate::config::{Materials, Provision, View};
use crate::sim::shader_library;

fn modules() -> Vec<(&'static str, naga::Module, naga::valid::ModuleInfo)> {
    let features = Features { materials: Materials::builtin(), has_sky: true, has_water: true, has_wildlife: true };
    let library = features.library();
    let validated = library.programs().map(|shader| {
        let (module, info) = shader.validate().unwrap_or_else(|error| panic!("{error}"));
        (shader.name, module, info)
    });
    let modules: Vec<_> = validated.collect();
    assert!(modules.len() > 30);
    modules
}

#[test]
fn every_shader_translates_to_hlsl_and_msl() {
    for (name, module, info) in modules() {
        let (mut text, pipeline) = (String::new(), Default::default());
        let options = hlsl::Options { shader_model: hlsl::ShaderModel::V5_1, ..Default::default() };
        let written = hlsl::Writer::new(&mut text, &options, &pipeline).write(&module, &info, None);
        let entries = written.unwrap_or_else(|error| panic!("{name} in HLSL: {error}")).entry_point_names;
        assert!(entries.iter().all(Result::is_ok), "{name} in HLSL: {entries:?}");

        let options = msl::Options { lang_version: (3, 1), ..Default::default() };
        let written = msl::write_string(&module, &info, &options, &Default::default());
        let entries = written.unwrap_or_else(|error| panic!("{name} in MSL: {error}")).1.entry_point_names;
        assert!(entries.iter().all(Result::is_ok), "{name} in MSL: {entries:?}");
    }
}

fn stores(block: &naga::Block) -> Vec<naga::Handle<Expression>> {
    let of_statement = |statement: &Statement| match statement {
        Statement::Store { pointer, .. } => vec![*pointer],
        Statement::Block(block) => stores(block),
        Statement::If { accept: first, reject: second, .. }
        | Statement::Loop { body: first, continuing: second, .. } => [stores(first), stores(second)].concat(),
        Statement::Switch { cases, .. } => cases.iter().flat_map(|case| stores(&case.body)).collect(),
        _ => Vec::new(),
    };
    block.iter().flat_map(of_statement).collect()
}

/// DirectX's older compiler refuses the first, and drivers disagree on the second for negative numbers.
#[test]
fn no_shader_writes_a_varying_part_of_a_vector_or_takes_a_signed_remainder() {
    let mut faults = std::collections::BTreeSet::new();
    for (_, module, info) in modules() {
        for (function, info) in crate::gpu::functions(&module, &info) {
            let type_of = |expression: naga::Handle<Expression>| info[expression].ty.inner_with(&module.types);
            let is_part_of_vector = |pointer: &naga::Handle<Expression>| {
                let Expression::Access { base, .. } = function.expressions[*pointer] else { return false };
                type_of(base)
                    .pointer_base_type()
                    .is_some_and(|ty| matches!(ty.inner_with(&module.types), TypeInner::Vector { .. }))
            };
            let is_signed_remainder = |(handle, expression): (_, &Expression)| {
                matches!(expression, Expression::Binary { op: BinaryOperator::Modulo, .. })
                    && type_of(handle).scalar_kind() == Some(ScalarKind::Sint)
            };
            if stores(&function.body).iter().any(is_part_of_vector)
                || function.expressions.iter().any(is_signed_remainder)
            {
                faults.insert(function.name.clone());
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn a_shader_error_names_the_real_file() {
    let fault = shader_library(View::Side, Provision::default(), Materials::builtin())
        .assemble("render/world")
        .validate()
        .unwrap_err()
        .to_string();
    assert!(fault.starts_with("shaders/render/screen.wgsl:4:"), "`view` is undeclared, but got {fault}");
}
