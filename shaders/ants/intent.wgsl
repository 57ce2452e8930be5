// What a priority returns, and the simplest ways to make one. ants/steering has more.
//
// A priority is a function from `Senses` to `Intent`. It may draw random numbers, but changes nothing else:
// ants/resolve moves the ant, and ants/passes/act changes the world.

struct Intent {
    // If it is false, the next priority is asked, and only `memory` counts.
    applies: bool,
    // The stack fills this in with the priority that gave the intent.
    state: u32,
    stays: bool,
    // This is added to the ant's heading, whose length is UNIT, to give its course.
    pull: vec2i,
    // A scent to climb instead, wherever there is any. ants/resolve sniffs it, so that the sniffing is compiled once.
    follows_scent: bool,
    scent: u32,
    // Cells by which a reflex moves the ant, whether it could walk there or not.
    displacement: vec2i,
    // What to do to the cell at `memory.reach`, and what to mark for digging on lifting a grain there.
    action: u32,
    outline: Outline,
    // What the ant is to remember. It starts as what the ant remembers now.
    memory: Memory,
}

// A long priority starts from `skip()`, and has helpers fill it in through this. Returning whole intents from each
// helper would be as fast to run, but twice as slow to compile.
alias IntentPtr = ptr<function, Intent>;

// The stack sets this before it asks each priority, so that `skip`, `stay` and `walk` need no argument for it.
var<private> memory_before: Memory;

// Walks on, pulled in a direction. A length of UNIT pulls as hard as the ant's own heading, and zero not at all.
fn walk(direction: vec2i) -> Intent {
    return plain_intent(true, false, direction);
}

fn stay() -> Intent {
    return plain_intent(true, true, vec2(0));
}

// Leaves the decision to the next priority.
fn skip() -> Intent {
    return plain_intent(false, false, vec2(0));
}

// A software driver sniffs in every lane, so those that follow nothing name a scent that is already in the cache.
fn plain_intent(applies: bool, stays: bool, pull: vec2i) -> Intent {
    return Intent(applies, STATE_WANDER, stays, pull, false, SCENT_FOOD, vec2(0), ACTION_NONE, Outline(), memory_before);
}
