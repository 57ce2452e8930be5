//! The window that shows all about one ant, plant or creature.

use super::{describe_ant, describe_creature};
use crate::app::document::{Inspect, Inspected, Subject};
use crate::app::tools::{Request, ToolChange};
use crate::app::ui::view::View;
use crate::app::ui::widgets::{bar, capitalised, colony_name, duration, float};
use crate::config::Provision;
use crate::sim::{Ant, Caste, Inspection, Life, Need, Phase, State};

const CORNER: egui::Pos2 = egui::pos2(8.0, 8.0);
const USUAL_SIZE: egui::Vec2 = egui::vec2(345.0, 355.0);
const FACTS_WIDTH: f32 = 215.0;
const STACK_WIDTH: f32 = 92.0;

pub fn show(view: &mut View, ui: &egui::Ui) {
    let (inspector, simulation) = (view.document.inspector(), view.document.simulation());
    let Some(Subject { id, seen, is_gone, is_new }) = inspector.subject() else { return };
    let mut is_open = true;
    let title = if let Inspected::Creature(creature) = seen {
        capitalised(&creature.species.name)
    } else {
        describe_ant::name(*id)
    };
    let mut window = egui::Window::new(title).id(egui::Id::unique("inspector")).default_pos(CORNER);
    // It gets out of the way of an ant that has just been picked.
    let place = ui.ctx().memory(|memory| memory.area_rect(egui::Id::unique("inspector")));
    let place = place.unwrap_or(egui::Rect::from_min_size(CORNER, USUAL_SIZE)).expand(20.0);
    if *is_new && place.contains(view.tools.viewport().middle_of(seen.cell().map(|axis| axis as i32))) {
        let world = ui.available_rect_before_wrap();
        let top = if place.center().y < world.center().y { world.bottom() - USUAL_SIZE.y - CORNER.y } else { CORNER.y };
        window = window.current_pos([CORNER.x, top]);
    }
    float(window.open(&mut is_open), ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FACTS_WIDTH);
                if *is_gone {
                    ui.strong("Gone from the world");
                    return;
                }
                match seen {
                    Inspected::Ant(seen) => {
                        if seen.ant.id != *id {
                            ui.strong(format!("Being carried by {}:", describe_ant::name(seen.ant.id)));
                        }
                        ui.strong(describe_ant::activity(&seen.ant));
                        facts(seen, ui);
                    }
                    Inspected::Creature(creature) => {
                        ui.strong(describe_creature::activity(creature));
                        describe_creature::facts(creature, ui);
                    }
                }
                let mut is_followed = inspector.followed_cell().is_some();
                if ui.checkbox(&mut is_followed, "Follow").changed() {
                    view.requests.push(Request::Inspect(Inspect::Follow(is_followed)));
                    view.request_if(is_followed, Request::Tool(ToolChange::CloseUp));
                }
            });
            if let Inspected::Ant(seen) = seen
                && !*is_gone
                && seen.ant.phase == Phase::Adult
            {
                let (has_life, has_sky) = (simulation.settings().colony_life, simulation.settings().sky_enabled);
                ui.vertical(|ui| priority_stack(&seen.ant, Provision { has_life, has_sky, ..Default::default() }, ui));
            }
        });
    });
    view.request_if(!is_open, Request::Inspect(Inspect::Close));
}

fn facts(seen: &Inspection, ui: &mut egui::Ui) {
    let ant = &seen.ant;
    egui::Grid::new("facts").num_columns(2).show(ui, |ui| {
        ui.label(colony_name(ant.colony));
        ui.label(format!("ant {}", ant.id));
        ui.end_row();
        let is_adult = ant.phase == Phase::Adult;
        let rows = [
            ("Caste", Some(describe_ant::caste(ant))),
            ("Age", ant.life.map(|life| age(ant, &life))),
            ("Personality", is_adult.then(|| describe_ant::personality(seen))),
            ("Mood", is_adult.then(|| describe_ant::mood(ant).to_owned())),
            ("Cargo", is_adult.then(|| describe_ant::cargo(ant).to_owned())),
        ];
        for (name, value) in rows.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            ui.weak(name);
            ui.add(egui::Label::new(value).truncate());
            ui.end_row();
        }
        if let Some(life) = ant.life.filter(|_| is_adult || ant.phase == Phase::Larva) {
            for &need in Need::ALL.iter().filter(|&&need| is_adult || need == Need::Hunger) {
                bar(ui, &capitalised(need.want()), 1.0 - life.lack(need), life.is_pressing(need));
            }
            bar(ui, "Health", life.health, life.health < 0.5);
        }
    });
}

fn age(ant: &Ant, life: &Life) -> String {
    let remark = match ant.phase {
        Phase::Adult if ant.caste == Caste::Queen => "",
        Phase::Adult if life.is_old => ", old",
        Phase::Adult => ", young",
        _ => " like this",
    };
    duration(life.age.into()) + remark
}

/// Lists the priorities in order, and lights the one that is acting.
fn priority_stack(ant: &Ant, provision: Provision, ui: &mut egui::Ui) {
    let has_life = provision.has_life;
    let is_critical = has_life && ant.state != State::Fall && ant.life.is_some_and(|life| life.is_critical);
    let states = State::possible(provision).filter(|&state| state != State::Breed || ant.caste == Caste::Queen);
    let mut rows: Vec<_> = states.map(|state| (state.name(), state == ant.state && !is_critical)).collect();
    if has_life {
        rows.insert(1, ("critical need", is_critical));
    }
    ui.weak("Priorities");
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) =
        (0.0, 0.0, 0.5);
    for (name, is_winning) in rows {
        let row = egui::Button::selectable(is_winning, (capitalised(name), egui::Atom::grow()));
        ui.add(row.frame(is_winning).sense(egui::Sense::hover()).min_size([STACK_WIDTH, 0.0].into()));
    }
}
