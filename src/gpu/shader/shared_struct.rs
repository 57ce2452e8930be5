//! Structs declared once, for both Rust and WGSL.

/// A Rust type with a WGSL twin.
pub(crate) trait WgslType {
    const WGSL: &str;
    const ALIGN: usize = 4;
}

impl WgslType for u32 {
    const WGSL: &str = "u32";
}

impl WgslType for i32 {
    const WGSL: &str = "i32";
}

impl WgslType for f32 {
    const WGSL: &str = "f32";
}

impl WgslType for [f32; 2] {
    const WGSL: &str = "vec2f";
    const ALIGN: usize = 8;
}

/// A struct that shaders see as a uniform variable.
pub(crate) trait Uniform: bytemuck::Pod {
    const VARIABLE: &str;
    const FIELDS: &[&str];

    /// The struct and the variable, in WGSL.
    fn wgsl() -> String;
}

/// Declares a [`Uniform`]. It fails to compile if WGSL would put a field anywhere else.
macro_rules! shared_struct {
    ($(#[$doc:meta])* uniform $variable:ident: $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)+ }) => {
        $(#[$doc])*
        #[repr(C)]
        #[derive(Debug, Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
        pub(crate) struct $name {
            $($(#[$field_doc])* pub $field: $type,)+
        }

        $(const _: () = assert!(std::mem::offset_of!($name, $field) % <$type as $crate::gpu::WgslType>::ALIGN == 0);)+

        impl $crate::gpu::Uniform for $name {
            const VARIABLE: &str = stringify!($variable);
            const FIELDS: &[&str] = &[$(stringify!($field)),+];

            fn wgsl() -> String {
                let fields = [$(format!("{}: {}", stringify!($field), <$type as $crate::gpu::WgslType>::WGSL)),+];
                let name = stringify!($name);
                format!("struct {name} {{ {} }}\n@bound var<uniform> {}: {name};\n", fields.join(", "), Self::VARIABLE)
            }
        }
    };
}
pub(crate) use shared_struct;
