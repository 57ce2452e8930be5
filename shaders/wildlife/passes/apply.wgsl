// The last pass of a slow tick: whatever wildlife does to the cells or to the pool. One invocation does it all, in
// order of slot, so nothing can race. It is little: a crumb, a crater or a newcomer now and then.
#import storage/write_cells
#import wildlife/arrive
#import wildlife/blast_cover

@bound var<storage, read> wild: array<u32>;
@bound var<storage, read> survey: array<u32>;

// About how many turns of a loop the actions of one slow tick may take. Any left then come to nothing, which keeps this
// pass inside a driver's limit.
const MOST_EFFORT = 20000u;
const THROWS = 4u;

fn is_air(cell: vec2i) -> bool {
    return in_world(cell) && byte_in(cell) == AIR;
}

fn leave_crumb(me: Creature, effort: ptr<function, u32>, cell: vec2i) {
    *effort += 6u;
    if is_air(cell) {
        toggle_cell(cell, CRUMB_KIND + KIND_COUNT * below(random(), 4u));
        count_made(CRUMB_KIND, 1u);
        add_to_total(TOTAL_GROWN, u32(me.action == WILD_ACTION_FRUIT));
    }
}

fn fruit(me: Creature, species_row: Species, effort: ptr<function, u32>) {
    var windfall = 0u;
    *effort += 14u;
    for (var dy = -6; dy <= 6; dy++) {
        windfall += countOneBits(food_cells(row_from(me.cell + vec2(-8, dy), 16u)) & WHOLE_STRIP);
    }
    if windfall < MOST_WINDFALL {
        leave_crumb(me, effort, flower_of(me, species_row) + vec2(within(random(), 4), within(random(), select(4, 0, IS_SIDE_VIEW))));
    }
}

// From the side, grains go up in a fountain and fall back. One with nowhere to go stays, loosened.
fn throw_grain(me: Creature, effort: ptr<function, u32>, cell: vec2i, reach: i32) {
    let byte = byte_in(cell);
    toggle_cell(cell, byte);
    var landing = cell;
    for (var tried = 0u; tried < THROWS && all(landing == cell); tried++) {
        let degrees = select(i32(below(random(), 360u)) - 90, -90 + random_sign(random()) * (40 + within(random(), 22)), IS_SIDE_VIEW);
        let aimed = me.cell + direction_at(select(degrees, degrees + 360, degrees < -90)) * (2 * reach + 2 + i32(below(random(), u32(2 * reach)))) / UNIT;
        landing = select(cell, aimed, is_air(aimed) && !is_shielded(me.cell, aimed));
        *effort += u32(4 * reach);
    }
    toggle_cell(landing, byte | MOVES);
}

fn blast(me: Creature, species_row: Species, effort: ptr<function, u32>) {
    let reach = i32(species_row.reach);
    for (var dy = -reach; dy <= reach && *effort < MOST_EFFORT; dy++) {
        for (var dx = -reach; dx <= reach; dx++) {
            let cell = me.cell + vec2(dx, dy);
            let found = kind_in(cell);
            let is_grain = is_packed(found) || (found & (MOVES | SOLID)) == (MOVES | SOLID);
            *effort += select(2u, 6u + species_row.reach, is_grain);
            if dx * dx + dy * dy <= reach * reach && is_grain && !is_shielded(me.cell, cell) {
                throw_grain(me, effort, cell, reach);
            }
        }
    }
}

fn act(me: Creature, species_row: Species, effort: ptr<function, u32>) {
    if me.action == WILD_ACTION_FRUIT {
        fruit(me, species_row, effort);
    } else if me.action == WILD_ACTION_BLAST {
        blast(me, species_row, effort);
    }
    for (var crumb = 0u; crumb < species_row.crumbs && me.action == WILD_ACTION_DIE; crumb++) {
        leave_crumb(me, effort, me.cell + vec2(i32(crumb % 5u) - 2, -1 - i32(crumb / 5u)));
    }
}

@compute @workgroup_size(1)
fn main() {
    const WORDS = MOST_CREATURES / 32u;
    var effort = 0u;
    // Blasts and deaths come before fruit, and no slot is always last.
    for (var turn = 0u; turn < 2u * WORDS; turn++) {
        let word = (turn + now.tick / SLOW_TICK_PERIOD) % WORDS;
        for (var left = wild[WILD_ACTIONS + turn / WORDS * WORDS + word]; left != 0u && effort < MOST_EFFORT; left &= left - 1u) {
            let me = load_creature(32u * word + firstTrailingBit(left));
            let species_row = species[me.species];
            seed_for(me, 2u);
            act(me, species_row, &effort);
        }
    }
    rng_state = tick_hash(0u, 3u);
    if settings.wildlife_enabled != 0u {
        welcome_newcomers();
    }
}
