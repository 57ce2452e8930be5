//! The scents that ants lay.

super::named_enum!(
    /// What a mark says: this way home, to food or to a fresh cut; that the food is gone; or, with colony life,
    /// this way to a foe, to the nursery or to the store.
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
