// The last pass of a beat: whatever wildlife does to the cells or to the pool. One invocation does it all, in order
// of slot, so nothing can race. It is little: a crumb, a crater or a newcomer now and then.
#import storage/write_cells
#import wildlife/arrive
#import wildlife/blast_cover

@bound var<storage, read> wild: array<u32>;
@bound var<storage, read> survey: array<u32>;

// A flower drops nothing while this many crumbs lie about its foot.
const MOST_WINDFALL = 6u;
// About how many turns of a loop the deeds of one beat may take. Any left then come to nothing, which keeps this pass
// inside a driver's limit.
const MOST_EFFORT = 20000u;
const THROWS = 4u;

var<private> effort: u32;

fn is_air(cell: vec2i) -> bool {
    return in_world(cell) && byte_in(cell) == AIR;
}

fn leave_crumb(cell: vec2i) {
    effort += 6u;
    if is_air(cell) {
        toggle_cell(cell, CRUMB_KIND + KIND_COUNT * below(random(), 4u));
        count_made(CRUMB_KIND, 1u);
        add_to_total(TOTAL_GROWN, u32(me.deed == WILD_DEED_FRUIT));
    }
}

fn fruit() {
    var windfall = 0u;
    effort += 14u;
    for (var dy = -6; dy <= 6; dy++) {
        windfall += countOneBits(food_cells(row_from(my_place() + vec2(-8, dy), 16u)) & WHOLE_STRIP);
    }
    if windfall < MOST_WINDFALL {
        leave_crumb(flower_of(me, breed) + vec2(within(random(), 4), within(random(), select(4, 0, is_side_view()))));
    }
}

// From the side, grains go up in a fountain and fall back. One with nowhere to go stays, loosened.
fn throw_grain(cell: vec2i, reach: i32) {
    let byte = byte_in(cell);
    toggle_cell(cell, byte);
    var landing = cell;
    for (var tried = 0u; tried < THROWS && all(landing == cell); tried++) {
        let degrees = select(i32(below(random(), 360u)) - 90, -90 + random_sign(random()) * (40 + within(random(), 22)), is_side_view());
        let aimed = my_place() + direction_at(select(degrees, degrees + 360, degrees < -90)) * (2 * reach + 2 + i32(below(random(), u32(2 * reach)))) / UNIT;
        landing = select(cell, aimed, is_air(aimed) && !is_shielded(my_place(), aimed));
        effort += u32(4 * reach);
    }
    toggle_cell(landing, byte | MOVES);
}

fn blast() {
    let reach = i32(breed.reach);
    for (var dy = -reach; dy <= reach && effort < MOST_EFFORT; dy++) {
        for (var dx = -reach; dx <= reach; dx++) {
            let cell = my_place() + vec2(dx, dy);
            let found = kind_in(cell);
            let is_grain = is_packed(found) || (found & (MOVES | SOLID)) == (MOVES | SOLID);
            effort += select(2u, 6u + breed.reach, is_grain);
            if dx * dx + dy * dy <= reach * reach && is_grain && !is_shielded(my_place(), cell) {
                throw_grain(cell, reach);
            }
        }
    }
}

fn do_deed() {
    if me.deed == WILD_DEED_FRUIT {
        fruit();
    } else if me.deed == WILD_DEED_BLAST {
        blast();
    }
    for (var crumb = 0u; crumb < breed.crumbs && me.deed == WILD_DEED_DIE; crumb++) {
        leave_crumb(my_place() + vec2(i32(crumb % 5u) - 2, -1 - i32(crumb / 5u)));
    }
}

@compute @workgroup_size(1)
fn main() {
    const WORDS = MOST_CREATURES / 32u;
    // Blasts and deaths come before fruit, and no slot is always last.
    for (var turn = 0u; turn < 2u * WORDS; turn++) {
        let word = (turn + now.tick / SLOW_TICK_PERIOD) % WORDS;
        for (var left = wild[WILD_DEEDS + turn / WORDS * WORDS + word]; left != 0u && effort < MOST_EFFORT; left &= left - 1u) {
            become_creature(32u * word + firstTrailingBit(left), 2u);
            do_deed();
        }
    }
    luck = tick_hash(0u, 3u);
    if settings.wildlife_enabled != 0u {
        welcome_newcomers();
    }
}
