//! The scents that ants lay.

super::named_enum!(
    /// What a mark says: this way home, to food or to a fresh cut; or that the food is gone.
    pub Scent { Home = "home", Food = "food", Dig = "dig", Repellent = "repellent" }
);
