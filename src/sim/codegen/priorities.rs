//! Generates the priority stacks from the list of priorities. Each is a function that asks its priorities in turn, and
//! passes on to the next whatever one that does not apply wants remembered.

use crate::sim::model::priorities::{Asked, State};

fn asked(when: Asked) -> impl Iterator<Item = State> {
    State::ALL.iter().copied().filter(move |state| state.priority().asked.contains(&when))
}

fn imports(folder: &str, states: impl Iterator<Item = State>) -> String {
    states.map(|state| format!("#import {folder}/priorities/{}\n", state.name())).collect()
}

/// One turn of a stack over `Senses`. `state` is a WGSL expression.
fn ask(function: &str, state: &str) -> String {
    format!(
        "if !intent.applies {{ ant.memory = intent.memory; memory_before = ant.memory; \
         intent = {function}(ant); intent.state = {state}; }}\n"
    )
}

fn ask_priority(state: State) -> String {
    ask(state.name(), &format!("{}u", state as u32))
}

fn intent_stack(name: &str, turns: String) -> String {
    format!(
        "fn {name}(senses: Senses) -> Intent {{\n\
         var ant = senses; memory_before = ant.memory; var intent = skip();\n{turns}return intent;\n}}\n"
    )
}

/// `react` and `decide`, for shaders/ants/brain.wgsl.
fn ant_stacks() -> String {
    let first_errand = State::ALL.iter().copied().find(|state| state.needs_life());
    let turn = |&state: &State| match state {
        _ if Some(state) == first_errand => ask("serve_errand", "ant.plan.errand"),
        _ if state.priority().asked.contains(&Asked::Stride) => ask_priority(state),
        _ => String::new(),
    };
    [
        "#import ants/errand\n".to_owned(),
        imports("ants", asked(Asked::Reflex).chain(asked(Asked::Stride))),
        format!("fn is_reflex(state: u32) -> bool {{ return state < {}u; }}\n", asked(Asked::Reflex).count()),
        intent_stack("react", asked(Asked::Reflex).map(ask_priority).collect()),
        intent_stack("decide", State::ALL.iter().map(turn).collect()),
    ]
    .concat()
}

/// `choose_errand`, for shaders/colony/passes/plan.wgsl. An ant with no errand counts as wandering.
fn errand_stack() -> String {
    let turn = |state: State| {
        format!(
            "if !errand.applies {{ ant.life = errand.life; errand = {}(ant); errand.state = {}u; }}\n",
            state.name(),
            state as u32
        )
    };
    format!(
        "{}fn choose_errand(situation: Situation) -> Errand {{\n\
         var ant = situation; var errand = no_errand(ant);\n{}\
         errand.state = select(STATE_WANDER, errand.state, errand.applies);\nreturn errand;\n}}\n",
        imports("colony", asked(Asked::Errand)),
        asked(Asked::Errand).map(turn).collect::<String>()
    )
}

/// The files that shaders import to get the stacks.
pub fn files() -> Vec<(&'static str, String)> {
    vec![("generated/ant_priorities", ant_stacks()), ("generated/colony_priorities", errand_stack())]
}

/// `task_of_state`, for the statistics.
pub fn tasks() -> String {
    let term = |&state: &State| format!("{}u * u32(state == {}u)", state.priority().task as u32, state as u32);
    let terms: Vec<_> = State::ALL.iter().map(term).collect();
    format!("fn task_of_state(state: u32) -> u32 {{ return {}; }}\n", terms.join(" + "))
}
