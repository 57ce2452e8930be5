// Sets how many slots of ants or of creatures are in use, and sizes the dispatches and draws that cover them.
// Only one invocation of a pass may do it.
#import ants/ant
#import storage/ledger

@bound var<storage, read_write> launches: array<u32>;

fn use_slots(slots: u32) {
    atomicStore(&totals[TOTAL_SLOTS], slots);
    launches[LAUNCH_ANTS] = groups_for(slots);
    launches[LAUNCH_DRAW_ANTS + 1u] = slots;
}

fn use_creature_slots(slots: u32) {
    atomicStore(&totals[TOTAL_CREATURE_SLOTS], slots);
    launches[LAUNCH_CREATURES] = (slots + CREATURE_GROUP - 1u) / CREATURE_GROUP;
    launches[LAUNCH_DRAW_CREATURES + 1u] = slots;
}
