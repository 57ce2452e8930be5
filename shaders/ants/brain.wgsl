// All that one ant does in a round: it senses, decides, and resolves its intent into a move.
//
// `react` and `decide` are generated from the list in src/sim/model/priorities.rs. Each asks its priorities, which are
// the files of ants/priorities, in turn until one applies.
#import ants/resolve
#import ants/sense/bearings
#import generated/ant_priorities
#import storage/write_ants
#import terrain/temperature

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read> survey: array<u32>;

// An ant as it was loaded, with all that it needs to think.
struct Loaded {
    record: Packed,
    ant: Ant,
    plan: Plan,
    totals: ColonyTotals,
}

// Call it outside any branch, where Mesa 22 reads a total once rather than once for each lane.
fn load_for_thinking(slot: u32) -> Loaded {
    // The last workgroup may reach past the pool.
    let in_pool = min(slot, grid.slots - 1u);
    let record = load_record(ANT_PLANE, in_pool);
    let ant = unpack_ant(record);
    set_colony(ant.colony);
    rng_state = tick_hash(ant.id, now.round);
    return Loaded(record, ant, load_life_if(is_life_on(), in_pool).plan, colony_totals());
}

// Forgets the last round's move and action.
fn begin_round(loaded: Ant) -> Ant {
    var ant = loaded;
    // The scent in hand fades like any mark, or a slow ant's trail would grow stronger away from its source.
    if now.round == 0u {
        ant.memory.scent_left = saturating_sub(ant.memory.scent_left, fade_of(ant.memory.scent));
    }
    ant.action = ACTION_NONE;
    ant.is_marking = false;
    ant.outline = Outline();
    ant.step = vec2(0);
    return ant;
}

// Whether the ant has walked far enough by now to reach the next cell. The cold takes strides away at even intervals.
fn has_stride(ant: Ant) -> bool {
    let is_warm_enough = !HAS_SKY || happens((now.tick + now.round * 21u + ant.id) * GOLDEN_RATIO, vigour_at(ant.cell));
    let is_due = is_warm_enough && (seed_hash(ant.id, TRAIT_STRIDE) + now.distance_walked) % ONE + now.pace >= ONE;
    return select(!is_inert(ant), is_due, is_adult(ant));
}

// Gives the ant's record as it is after this round. `may_feel` is false in a pass that leaves out the feeler.
fn think(loaded: Loaded, may_feel: bool) -> Ant {
    var ant = begin_round(loaded.ant);
    var senses = sense(ant, loaded.plan, loaded.totals, may_feel);
    let reflex = react(senses);
    resolve_reflex(&ant, reflex);
    if !reflex.applies && has_stride(ant) {
        senses.memory = reflex.memory;
        let oriented = take_bearings(senses);
        resolve(&ant, oriented, decide(oriented));
    }
    return ant;
}
