//! Tests, with no GPU, that every shader is core WebGPU and avoids what some compilers get wrong. They are in `render`
//! because only this module can see all the generated declarations.

use std::sync::LazyLock;

use wgpu::naga::back::{hlsl, msl};
use wgpu::naga::{self, AddressSpace, BinaryOperator, Expression, ImageClass, ScalarKind, Statement, TypeInner};

use super::pipelines::Features;
use crate::config::{Colony, Materials, Provision, View};
use crate::gpu::adapter::MOST_UNIFORMS;
use crate::gpu::{PlaneSizes, Shader, Split};
use crate::sim::{BOUND_WITH_SCENT, BOUND_WITH_SPARE, shader_library, terrain_constants};

type Module = (&'static str, naga::Module, naga::valid::ModuleInfo);

/// Validation allows no capabilities, so this is the test that a shader is core WebGPU.
fn validated(shader: Shader) -> Module {
    let (module, info) = shader.validate().unwrap_or_else(|error| panic!("{error}"));
    (shader.name, module, info)
}

/// Each bit of `mix` switches one feature on.
fn drawing(mix: u32, splits: Vec<(&'static str, Split)>) -> Features {
    let [has_sky, has_water, has_wildlife] = [1, 2, 4].map(|bit| mix & bit != 0);
    Features { materials: Materials::builtin(), has_sky, has_water, has_wildlife, splits }
}

/// Every shader with every feature on, and its planes in one buffer.
static MODULES: LazyLock<Vec<Module>> = LazyLock::new(|| {
    let modules: Vec<_> = drawing(7, Vec::new()).library().programs(|_| true).map(validated).collect();
    assert!(modules.len() > 30);
    modules
});

#[test]
fn every_variant_of_every_shader_is_core_webgpu() {
    for mix in 0..8 {
        drawing(mix, Vec::new())
            .library()
            .programs(|name| name.starts_with("render/"))
            .for_each(|shader| drop(validated(shader)));
    }
    for length in [1 << 24, 1 << 26] {
        let split = PlaneSizes { planes: 3, length, item_bytes: 4 }.split(&Default::default());
        let splits = ["ants", "spare", "scents"].map(|name| (name, split)).into();
        drawing(7, splits).library().programs(|_| true).for_each(|shader| drop(validated(shader)));
    }
    for (view, last_colony) in View::ALL.iter().flat_map(|&view| Colony::ALL.map(|colony| (view, colony))) {
        for mix in 0..16 {
            let [has_life, has_water, has_sky, has_wildlife] = [1, 2, 4, 8].map(|bit| mix & bit != 0);
            if has_sky && !has_water {
                continue;
            }
            let provision = Provision { last_colony, has_life, has_water, has_sky, has_wildlife };
            let mut library = shader_library(view, provision, Materials::builtin(), Vec::new());
            library.generated += &terrain_constants(provision, Materials::builtin());
            library.programs(|name| !name.starts_with("render/")).for_each(|shader| drop(validated(shader)));
        }
    }
}

/// Metal cannot read back a texel within a pass, and DirectX 12 leaves out barriers between passes that do.
#[test]
fn no_pass_binds_more_than_eight_buffers_or_reads_a_storage_texture() {
    for (name, module, info) in &*MODULES {
        for (index, entry) in module.entry_points.iter().enumerate() {
            let used =
                module.global_variables.iter().filter(|(global, _)| !info.get_entry_point(index)[*global].is_empty());
            let (mut buffers, mut uniforms, mut sorts) = (0, 0, false);
            for (_, global) in used {
                buffers += u32::from(matches!(global.space, AddressSpace::Storage { .. }));
                uniforms += u32::from(global.space == AddressSpace::Uniform);
                sorts |= global.name.as_deref() == Some("spare_0");
                if let TypeInner::Image { class: ImageClass::Storage { access, .. }, .. } =
                    module.types[global.ty].inner
                {
                    assert_eq!(access, naga::StorageAccess::STORE, "{name}");
                }
            }
            let most_buffers = 2 + if sorts { BOUND_WITH_SPARE } else { BOUND_WITH_SCENT };
            assert!(buffers <= most_buffers.min(8) && uniforms <= MOST_UNIFORMS, "{name} {}", entry.name);
        }
    }
}

#[test]
fn every_shader_translates_to_hlsl_and_msl() {
    for (name, module, info) in &*MODULES {
        let (mut text, pipeline) = (String::new(), Default::default());
        let options = hlsl::Options { shader_model: hlsl::ShaderModel::V5_1, ..Default::default() };
        let written = hlsl::Writer::new(&mut text, &options, &pipeline).write(module, info, None);
        let entries = written.unwrap_or_else(|error| panic!("{name} in HLSL: {error}")).entry_point_names;
        assert!(entries.iter().all(Result::is_ok), "{name} in HLSL: {entries:?}");

        let options = msl::Options { lang_version: (2, 1), ..Default::default() };
        let written = msl::write_string(module, info, &options, &Default::default());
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
    for (_, module, info) in &*MODULES {
        for (function, info) in crate::gpu::functions(module, info) {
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
    let fault = shader_library(View::Side, Provision::default(), Materials::builtin(), Vec::new())
        .assemble("render/world")
        .validate()
        .unwrap_err()
        .to_string();
    assert!(fault.starts_with("shaders/render/screen.wgsl:4:"), "`view` is undeclared, but got {fault}");
}
