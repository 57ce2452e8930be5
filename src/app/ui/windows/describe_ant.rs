//! Puts what is known of an ant into words, for the inspector.

use xxhash_rust::xxh3::xxh3_64;

use crate::app::ui::widgets::capitalised;
use crate::config::Role;
use crate::sim::{Ant, Caste, Inspection, Job, Lead, Life, Need, Phase, State};

/// Makes up a name, which is the same for an id in every world.
pub fn name(id: u32) -> String {
    const FIRST: [&str; 16] =
        ["a", "bri", "ca", "do", "e", "fe", "gi", "i", "jo", "lu", "my", "ne", "o", "pi", "ta", "ze"];
    const MIDDLE: [&str; 16] =
        ["", "", "", "bi", "da", "fi", "ke", "la", "li", "mo", "na", "ra", "ri", "se", "ti", "vo"];
    const LAST: [&str; 16] =
        ["bel", "da", "dra", "ka", "la", "lin", "ma", "mi", "na", "nette", "ra", "ris", "sa", "ta", "va", "xi"];
    let [first, middle, last, ..] = xxh3_64(&id.to_le_bytes()).to_le_bytes().map(|byte| usize::from(byte % 16));
    capitalised(&[FIRST[first], MIDDLE[middle], LAST[last]].concat())
}

pub fn caste(ant: &Ant) -> String {
    match (ant.phase, ant.caste, ant.life) {
        (Phase::Adult, Caste::Worker, Some(life)) => format!("worker, {}", job(life.job)),
        (Phase::Adult | Phase::Dead, caste, _) => caste.name().to_owned(),
        (phase, caste, _) => format!("{} {}", caste.name(), phase.name()),
    }
}

fn job(job: Job) -> &'static str {
    match job {
        Job::Scout | Job::Rover => "a scout",
        Job::Recruit => "a forager",
        Job::Digger => "a digger",
        Job::Nurse => "a nurse",
    }
}

pub fn personality(seen: &Inspection) -> String {
    let traits = [
        (seen.restlessness, "steady", "restless"),
        (seen.zeal, "easygoing", "zealous"),
        (seen.courage, "timid", "bold"),
    ];
    let marked = traits.into_iter().filter(|(level, ..)| (level - 0.5).abs() > 0.15);
    let words: Vec<_> = marked.map(|(level, low, high)| if level < 0.5 { low } else { high }).collect();
    if words.is_empty() { "even-tempered".to_owned() } else { words.join(", ") }
}

pub fn mood(ant: &Ant) -> &'static str {
    let Some(life) = ant.life else { return "content" };
    let pressing = Need::ALL.iter().find(|&&need| life.is_pressing(need));
    match (ant.state, pressing) {
        _ if life.is_critical => "desperate",
        (State::Fight, _) => "furious",
        (State::Flee, _) => "frightened",
        _ if life.health < 0.7 => "in pain",
        (_, Some(Need::Hunger)) => "hungry",
        (_, Some(Need::Thirst)) => "thirsty",
        (_, Some(Need::Energy)) => "sleepy",
        (_, Some(Need::Company)) => "lonely",
        (State::Wander, None) => "at ease",
        (_, None) => "content",
    }
}

pub fn cargo(ant: &Ant) -> &'static str {
    match (ant.burden, ant.cargo) {
        (Some(Phase::Egg), _) => "an egg",
        (Some(Phase::Larva), _) => "a larva",
        (Some(Phase::Pupa), _) => "a pupa",
        (Some(_), _) => "a dead nestmate",
        (None, Some(material)) => &material.name,
        (None, None) => "nothing",
    }
}

pub fn activity(ant: &Ant) -> &'static str {
    let is = |holds: fn(Life) -> bool| ant.life.is_some_and(holds);
    match ant.phase {
        Phase::Adult => adult_activity(ant),
        Phase::Egg => "Waiting to hatch",
        Phase::Larva if is(|life| life.lack(Need::Hunger) > 0.25) => "Begging for food",
        Phase::Larva => "Growing",
        Phase::Pupa => "Turning into an ant",
        _ if is(|life| life.is_laid_to_rest) => "Dead, and carried out",
        _ => "Dead",
    }
}

fn adult_activity(ant: &Ant) -> &'static str {
    let lead = ant.life.map_or(Lead::Work, |life| life.lead);
    let has_food = ant.cargo.is_some_and(|material| material.role == Some(Role::Food));
    let is_settled = ant.life.is_some_and(|life| life.is_settled);
    match (ant.state, lead) {
        (State::Fight, Lead::Stay) => "Fighting",
        (State::Fight, Lead::Alarm) => "Answering the alarm",
        (State::Flee, _) if ant.burden.is_some() => "Carrying brood out of danger",
        (State::Flee, Lead::Goal) => "Rushing to save the brood",
        (State::Flee, Lead::Out) => "Escaping the flood",
        (State::Eat, Lead::Work) => "Searching for something to eat",
        (State::Eat, Lead::Stay) => "Waiting to be fed",
        (State::Drink, Lead::Stay) => "Drinking",
        (State::Rest, Lead::Stay) => "Sleeping",
        (State::Mingle, Lead::Stay) => "Grooming a nestmate",
        (State::Breed, _) if ant.caste != Caste::Queen => "Marking the entrance as home",
        (State::Breed, _) if is_settled => "Laying eggs",
        (State::Breed, Lead::Goal | Lead::Settle) => "Choosing where to live",
        (State::Nurse, _) if ant.burden.is_some() => "Carrying brood to the nursery",
        (State::Nurse, Lead::Stay | Lead::Goal) => "Tending the brood",
        (State::Bury, _) if ant.burden.is_some() => "Carrying the dead to the midden",
        (State::Navigate, Lead::Work) if has_food => "Bringing a crumb home",
        (State::Navigate, Lead::Work) => "Carrying soil out",
        (state, _) => state.priority().activity,
    }
}
