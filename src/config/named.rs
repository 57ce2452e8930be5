//! Enums whose variants have names in files, in the panel and in shaders.

/// Declares an enum with `ALL`, `NAMES` and `name`.
macro_rules! named_enum {
    ($(#[$doc:meta])* $visibility:vis $type:ident { $($(#[$mark:meta])* $variant:ident = $name:literal),+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[allow(missing_docs, reason = "each is the name that the manual explains")]
        $visibility enum $type { $($(#[$mark])* #[serde(rename = $name)] $variant),+ }

        #[allow(dead_code, reason = "not every enum needs all three")]
        impl $type {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// Their names, in the same order.
            pub const NAMES: &[&str] = &[$($name),+];

            /// Its name, as files have it.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use named_enum;
