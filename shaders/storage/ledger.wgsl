// Counts the matter that is made and removed, and the ants that come and go.
#import colony/current

@bound var<storage, read_write> totals: array<atomic<u32>>;

// Adds to a 64-bit counter. Exactly one thread sees the low word wrap, whatever their order.
fn add_to_total(counter: u32, amount: u32) {
    if atomicAdd(&totals[counter], amount) > ~amount {
        atomicAdd(&totals[counter + 1u], 1u);
    }
}

fn count_made(kind: u32, amount: u32) {
    add_to_total(TOTAL_MADE + 2u * kind, amount);
}

fn count_removed(kind: u32, amount: u32) {
    add_to_total(TOTAL_REMOVED + 2u * kind, amount);
}

// Up to three counters, of ten bits each. They are added in one place, since every call is compiled in full.
var<private> notes: u32;

fn note(counter: u32) {
    notes = (notes << 10u) | counter;
}

fn note_for_colony(counter: u32) {
    note(colony_total(counter));
}

// Adds one to each counter that was noted.
fn count_notes() {
    for (; notes != 0u; notes >>= 10u) {
        add_to_total(notes & 1023u, 1u);
    }
}

// Adds an ant to its colony's roll, or takes it off with a change of -1.
fn count_ant(ant: Ant, change: i32) {
    if ant.phase == PHASE_ADULT {
        atomicAdd(&totals[colony_total(COLONY_ADULTS)], u32(change));
        if ant.caste == CASTE_QUEEN || ant.is_old != 0u {
            atomicAdd(&totals[colony_total(select(COLONY_OLD, COLONY_QUEENS, ant.caste == CASTE_QUEEN))], u32(change));
        }
    } else if ant.phase < PHASE_DEAD {
        atomicAdd(&totals[colony_total(COLONY_BROOD)], u32(change));
    }
}
