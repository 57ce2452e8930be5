//! The scents that ants lay.

super::named_enum!(
    /// A kind of scent. Trails lead home, to food or to fresh digging, and repellent says that the food is gone. With
    /// colony life, scents also lead to an enemy, the nursery and the food store.
    pub Scent {
        Home = "home", Food = "food", Dig = "dig", Repellent = "repellent", Alarm = "alarm", Brood = "brood",
        Store = "store"
    }
);

impl Scent {
    /// Whether it exists only with colony life, and only ants can lay it.
    pub fn needs_life(self) -> bool {
        matches!(self, Self::Alarm | Self::Brood | Self::Store)
    }

    /// Whether only the colony that laid it can smell it.
    pub(crate) fn is_private(self) -> bool {
        !matches!(self, Self::Repellent | Self::Alarm)
    }
}
