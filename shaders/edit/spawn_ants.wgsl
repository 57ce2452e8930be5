// Adds an exact number of ants, spread evenly over the open cells under the brush.
//
// Three dispatches number the open cells in reading order and then pick from them, so thread order plays no part.
#import ants/traits
#import edit/stroke
#import lib/hash
#import lib/vector
#import storage/ledger
#import storage/read_cells
#import storage/slots
#import storage/write_ants

struct Spawning {
    open_cells: u32,
    newcomers: u32,
    first_slot: u32,
    first_id: u32,
    // For each span: first its own open cells, then those of all the spans before it.
    open_before: array<u32>,
}

@bound var<storage, read_write> spawning: Spawning;

fn open_in(span: Span, strip: u32) -> u32 {
    return open_cells(strip_row(strip, span.y)) & span_columns(span, strip);
}

@compute @workgroup_size(64)
fn count(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= stroke.span_count {
        return;
    }
    let span = stroke_span(id.x);
    var open = 0u;
    for (var strip = strip_of(span.first); strip <= strip_of(span.last); strip++) {
        open += countOneBits(open_in(span, strip));
    }
    spawning.open_before[id.x] = open;
}

@compute @workgroup_size(1)
fn allot() {
    var open = 0u;
    for (var index = 0u; index < stroke.span_count; index++) {
        let in_span = spawning.open_before[index];
        spawning.open_before[index] = open;
        open += in_span;
    }
    let slots = atomicLoad(&totals[TOTAL_SLOTS]);
    let room = settings.ants_budget - slots - atomicLoad(&totals[TOTAL_RIDING]);
    let newcomers = select(min(stroke.amount, room), 0u, open == 0u);
    spawning.open_cells = open;
    spawning.newcomers = newcomers;
    spawning.first_slot = slots;
    spawning.first_id = atomicAdd(&totals[TOTAL_NEXT_ID], newcomers);
    use_slots(slots + newcomers);

    set_colony(stroke.colony);
    var example = Ant();
    example.caste = stroke.kind;
    count_ant(example, i32(newcomers));
    add_to_total(colony_total(COLONY_PLACED), newcomers);
}

// The top half of a 64-bit product.
fn scaled(fraction: u32, whole: u32) -> u32 {
    let a = vec2(fraction & 0xffffu, fraction >> 16u);
    let b = vec2(whole & 0xffffu, whole >> 16u);
    let middle = a.y * b.x + ((a.x * b.x) >> 16u);
    return a.y * b.y + (middle >> 16u) + ((a.x * b.y + (middle & 0xffffu)) >> 16u);
}

fn nth_open_cell(nth: u32) -> vec2i {
    var index = 0u;
    for (var leap = 1u << firstLeadingBit(stroke.span_count); leap > 0u; leap /= 2u) {
        if index + leap < stroke.span_count && spawning.open_before[index + leap] <= nth {
            index += leap;
        }
    }
    let span = stroke_span(index);
    var to_skip = nth - spawning.open_before[index];
    var strip = strip_of(span.first);
    var open = open_in(span, strip);
    while to_skip >= countOneBits(open) {
        to_skip -= countOneBits(open);
        strip++;
        open = open_in(span, strip);
    }
    for (; to_skip > 0u; to_skip--) {
        open &= open - 1u;
    }
    return vec2(first_column(strip) + i32(firstTrailingBit(open)), span.y);
}

@compute @workgroup_size(ANT_GROUP)
fn spawn(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let newcomer = ant_slot(group, lane);
    if newcomer >= spawning.newcomers {
        return;
    }
    var ant = Ant();
    ant.id = spawning.first_id + newcomer;
    let share = ~0u / spawning.newcomers;
    ant.cell = nth_open_cell(scaled(newcomer * share + tick_hash(ant.id, 0u) % share, spawning.open_cells));
    ant.memory.heading = direction_at(i32(below(tick_hash(ant.id, 1u), 360u)) - 90);
    ant.state = STATE_WANDER;
    ant.colony = stroke.colony;
    let is_soldier = is_life_on() && happens(seed_hash(ant.id, TRAIT_CASTE), settings.colony_soldier_share);
    ant.caste = select(stroke.kind, CASTE_SOLDIER, is_soldier && stroke.kind == CASTE_WORKER);
    if stroke.goal_x >= 0 {
        ant.memory.origin = ORIGIN_HOME;
        ant.memory.travelled = ant.cell - vec2(stroke.goal_x, stroke.goal_y);
    }
    store_ant(spawning.first_slot + newcomer, ant);
    var life = Life();
    life.age = select(stroke.age + 1u, 0u, stroke.age == ANY_AGE);
    store_life(spawning.first_slot + newcomer, life);
}
