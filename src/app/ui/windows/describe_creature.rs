//! Puts what is known of a plant or a creature into words, for the inspector.

use crate::app::ui::widgets::{bar, capitalised, duration};
use crate::config::{Ending, Gait, Sight};
use crate::sim::{Conduct, Creature};

pub fn activity(creature: &Creature) -> &'static str {
    let species = creature.species;
    match creature.conduct {
        _ if species.moves == Gait::Roots && creature.age < species.maturity => "Growing",
        _ if species.moves == Gait::Roots && creature.is_pollinated => "In flower, and lately visited",
        _ if species.moves == Gait::Roots => "In flower",
        Conduct::Idle | Conduct::Wander if creature.is_recovering && species.then == Ending::Pounce => "Digesting",
        Conduct::Idle | Conduct::Wander if creature.is_recovering => "Recovering",
        Conduct::Idle => "Resting",
        Conduct::Wander if species.moves == Gait::Floats => "Skating",
        Conduct::Wander => "Wandering",
        Conduct::Flee => "Running away",
        Conduct::Follow if creature.is_young && creature.is_hurrying => "Hurrying after its parent",
        Conduct::Follow if creature.is_young => "Following its parent",
        Conduct::Follow if species.seeks == [Sight::Flowers] => "On its way to a flower",
        Conduct::Follow if species.seeks == [Sight::Pointer] => "Following the pointer",
        Conduct::Follow => "Following",
        Conduct::Chase if creature.is_pouncing => "Pouncing",
        Conduct::Chase => "Closing in",
        Conduct::Hover => "Hovering",
        Conduct::Sit => "Sitting beside it",
        Conduct::Fuse => "About to go off",
        Conduct::Drift => "Drifting",
    }
}

pub fn facts(creature: &Creature, ui: &mut egui::Ui) {
    let species = creature.species;
    let list = |sights: &[Sight]| {
        Some(sights.iter().map(|sight| sight.name()).collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
    };
    let rows = [
        ("Age", Some(duration(creature.age.into()) + if creature.is_young { ", young" } else { "" })),
        ("Moves", Some(species.moves.name().to_owned()).filter(|_| species.moves != Gait::Roots)),
        ("Seeks", list(&species.seeks)),
        ("Fears", list(&species.fears)),
    ];
    egui::Grid::new("creature facts").num_columns(2).show(ui, |ui| {
        for (name, value) in rows.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            ui.weak(name);
            ui.label(capitalised(&value));
            ui.end_row();
        }
        bar(ui, "Health", creature.health, creature.health < 0.5);
    });
}
