//! Has a shader load each uniform once, at the start of each entry point, and read a private copy from then on.
//!
//! Mesa 22's software driver loads a uniform once if that is outside all branches, but otherwise once for each lane
//! wherever it is mentioned. Without the copies, a large population takes about a tenth longer there. On Mesa 26 they
//! make no difference.

use wgpu::naga::valid::ModuleInfo;
use wgpu::naga::{AddressSpace, Block, Expression, GlobalVariable, Module, Span, Statement};

pub fn load_uniforms_first(module: &mut Module, info: &ModuleInfo) {
    let uniforms = module.global_variables.iter().filter(|(_, global)| global.space == AddressSpace::Uniform);
    for (uniform, global) in Vec::from_iter(uniforms.map(|(handle, global)| (handle, global.clone()))) {
        let private = GlobalVariable { name: None, space: AddressSpace::Private, binding: None, ..global };
        let copy = module.global_variables.append(private, Span::UNDEFINED);

        let entries = module.entry_points.iter_mut().map(|entry| &mut entry.function);
        for function in module.functions.iter_mut().map(|(_, function)| function).chain(entries) {
            let mentions =
                function.expressions.iter_mut().filter(|(_, it)| **it == Expression::GlobalVariable(uniform));
            mentions.for_each(|(_, mention)| *mention = Expression::GlobalVariable(copy));
        }

        let entries = module.entry_points.iter_mut().enumerate();
        for (_, entry) in entries.filter(|(index, _)| !info.get_entry_point(*index)[uniform].is_empty()) {
            let expressions = &mut entry.function.expressions;
            let [from, to] =
                [uniform, copy].map(|it| expressions.append(Expression::GlobalVariable(it), Span::UNDEFINED));
            let value = expressions.append(Expression::Load { pointer: from }, Span::UNDEFINED);
            let load = Statement::Emit(expressions.range_from(value.index()));
            let mut body = Block::from_vec(vec![load, Statement::Store { pointer: to, value }]);
            body.append(&mut entry.function.body);
            entry.function.body = body;
        }
    }
}

#[cfg(test)]
mod tests {
    use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::*;

    #[test]
    fn only_the_entry_points_that_need_a_uniform_load_it() {
        let source = "@group(0) @binding(0) var<uniform> size: vec2u;
            fn width() -> u32 { return size.x; }
            @compute @workgroup_size(1) fn needs() { _ = width(); }
            @compute @workgroup_size(1) fn does_not() {}";
        let validate =
            |module: &Module| Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(module).unwrap();
        let mut module = wgpu::naga::front::wgsl::parse_str(source).unwrap();
        let before = validate(&module);
        load_uniforms_first(&mut module, &before);
        let after = validate(&module);
        let (size, width) =
            (module.global_variables.iter().next().unwrap().0, module.functions.iter().next().unwrap().0);
        let users = [&after[width], after.get_entry_point(0), after.get_entry_point(1)];
        assert_eq!(users.map(|function| !function[size].is_empty()), [false, true, false]);
    }
}
