//! Identifies the colony that an ant, a home or a trail belongs to.

/// One of the four colonies that a world can hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colony(u8);

impl Colony {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its position, counting from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its number as users write it, counting from 1.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }
}
