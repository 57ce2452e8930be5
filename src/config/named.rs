//! Enums whose variants have names in files, in the panel and in shaders.

/// Declares an enum with `ALL`, `NAMES` and `name`.
macro_rules! named_enum {
    ($(#[$doc:meta])* $visibility:vis $type:ident { $($(#[$mark:meta])* $variant:ident = $name:literal),+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        $visibility enum $type { $($(#[$mark])* #[serde(rename = $name)] $variant),+ }

        #[allow(dead_code, reason = "not every enum needs all three")]
        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const NAMES: &[&str] = &[$($name),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use named_enum;
