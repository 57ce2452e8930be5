// The running totals: the matter that is made and removed, and the ants that come and go. With the census, they show
// that nothing is lost.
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

// Up to three counters that are each to go up by one, in ten bits each. Gathering them has the atomics compiled once.
alias Tally = u32;
const_assert TOTAL_WORDS <= 1024u;

fn add_to_tally(tally: ptr<function, Tally>, counter: u32) {
    *tally = (*tally << 10u) | counter;
}

fn commit_tally(tally: Tally) {
    for (var left = tally; left != 0u; left >>= 10u) {
        add_to_total(left & 1023u, 1u);
    }
}

// Counts an ant into its colony's totals, or out of them with a change of -1.
fn count_ant(ant: Ant, change: i32) {
    if ant.phase == PHASE_ADULT {
        atomicAdd(&totals[colony_total(COLONY_ADULTS)], u32(change));
        if ant.caste == CASTE_QUEEN || ant.is_old {
            atomicAdd(&totals[colony_total(select(COLONY_OLD, COLONY_QUEENS, ant.caste == CASTE_QUEEN))], u32(change));
        }
    } else if ant.phase < PHASE_DEAD {
        atomicAdd(&totals[colony_total(COLONY_BROOD)], u32(change));
    }
}
