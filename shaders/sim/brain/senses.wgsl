// What an ant can feel: the 5 x 5 cells around it, as sets of 25 bits in reading order.
#import shared/marks
#import shared/read_cells
#import shared/read_scent
#import sim/brain/personality

struct Surroundings {
    open: u32,
    air: u32,
    solid: u32,
    loose: u32,
    food: u32,
    endless: u32,
    damp: u32,
    // Of its own colony.
    home: u32,
    // Soil that this ant is strong enough to lift.
    liftable: u32,
    // The neighbours that it can touch: none lies behind two solids that meet at a corner.
    touchable: u32,
    // Cells in which it would have a grip.
    footing: u32,
    // The neighbours that it can step to.
    walkable: u32,
}
var<private> near: Surroundings;

const STRIDES_BETWEEN_FEELS = 4u;

const WINDOW = 5u;
const MY_CELL = 1u << 12u;
const BESIDE_ME = (MY_CELL << 1u) | (MY_CELL >> 1u) | (MY_CELL << WINDOW) | (MY_CELL >> WINDOW);
const NEIGHBOURS = 0x729c0u;
const LEFT_COLUMN = 0x108421u;
const RIGHT_COLUMN = LEFT_COLUMN << 4u;
const TOP_ROW = 31u;
const ROWS_ABOVE = TOP_ROW | (TOP_ROW << WINDOW);

fn offset_of(bit: u32) -> vec2i {
    let row = (bit * 13u) >> 6u;
    return vec2(i32(bit - row * WINDOW), i32(row)) - 2;
}

fn first_of(members: u32) -> vec2i {
    return offset_of(firstTrailingBit(members));
}

fn only(offset: vec2i) -> u32 {
    return 1u << u32((offset.y + 2) * i32(WINDOW) + offset.x + 2);
}

fn has(members: u32, offset: vec2i) -> bool {
    return (members & only(offset)) != 0u;
}

// One of a set that is not empty, each as likely as the next.
fn any_of(members: u32) -> vec2i {
    var left = members;
    for (var to_skip = below(dice(), countOneBits(members)); to_skip > 0u; to_skip--) {
        left &= left - 1u;
    }
    return first_of(left);
}

fn spread_across(members: u32) -> u32 {
    return members | ((members & ~RIGHT_COLUMN) << 1u) | ((members & ~LEFT_COLUMN) >> 1u);
}

fn spread_down(members: u32) -> u32 {
    return members | (members << WINDOW) | (members >> WINDOW);
}

// Members that leave one side of the window come back on the other, so use only the middle of the result.
fn shifted(members: u32, by: vec2i) -> u32 {
    let bits = by.y * i32(WINDOW) + by.x;
    return (members << u32(max(bits, 0))) >> u32(max(-bits, 0));
}

fn our_home_cells(row: Row) -> u32 {
    return home_cells(row) & select(~0u, cells_shaded(row, colony), HAS_RIVALS);
}

fn look_around() {
    var holds = 0u;
    for (var line = 0u; line < WINDOW; line++) {
        let y = me.y + i32(line) - 2;
        let row = row_from(vec2(me.x - 2, y), WINDOW);
        let shift = line * WINDOW;
        near.open |= (open_cells(row) & TOP_ROW) << shift;
        near.air |= (air_cells(row) & TOP_ROW) << shift;
        near.solid |= (solid_cells(row) & TOP_ROW) << shift;
        near.loose |= (moving_cells(row) & TOP_ROW) << shift;
        near.food |= (food_cells(row) & TOP_ROW) << shift;
        near.endless |= (endless_cells(row) & TOP_ROW) << shift;
        near.damp |= (damp_cells(row) & TOP_ROW) << shift;
        near.home |= (our_home_cells(row) & TOP_ROW) << shift;
        near.liftable |= (soil_cells_up_to(row, settings.ants_carry_strength) & TOP_ROW) << shift;
        // The world's floor gives a grip; its sides and top are glass.
        let glass = select(cells_of(row, EDGE), 0u, y >= i32(grid.height));
        holds |= (~air_cells(row) & ~liquid_cells(row) & ~glass & TOP_ROW) << shift;
    }
    let open_beside = near.open & BESIDE_ME;
    near.touchable = BESIDE_ME | ((spread_across(open_beside) | spread_down(open_beside)) & NEIGHBOURS);
    // What cannot grip has to lie on something.
    near.footing = select(~0u, select(spread_down(spread_across(holds)), holds >> WINDOW, is_limp(me)), is_side_view());
    near.walkable = near.open & near.touchable & near.footing;
}

// A dip this shallow is rough ground, not a nest.
const SURFACE_ROUGHNESS = 2;

fn skyline_at(x: i32) -> i32 {
    return i32(survey[SURVEY_SKYLINE + u32(clamp(x, 0, i32(grid.width) - 1))]);
}

// With colony life, the crumbs in a colony's own chambers are its store.
fn is_our_store(cell: vec2i) -> bool {
    return is_life_on() && is_side_view() && (marks_in(cell) & IN_CHAMBER) != 0u && owner_of(cell) == colony;
}

struct Whiff {
    // The step to the strongest mark, or zero if that is underfoot.
    uphill: vec2i,
    strength: u32,
    scent: u32,
}

// The strongest mark underfoot or a step away, allowing for the step.
fn sniff_among(among: u32, scent: u32) -> Whiff {
    if settings.scent_enabled == 0u {
        return Whiff();
    }
    var whiff = Whiff(vec2(0), scent_among(among, scent, my_cell()), scent);
    var best_worth = 0u;
    let underfoot = whiff.strength;
    // Most of a search is over ground with no food scent, where it is enough to sniff about now and then.
    let is_idle = scent == SCENT_FOOD && underfoot == 0u && !is_beat(STRIDES_BETWEEN_FEELS);
    for (var left = select(near.walkable, 0u, is_idle); left != 0u; left &= left - 1u) {
        let step = first_of(left);
        let strength = scent_among(among, scent, my_cell() + step);
        let worth = strength + 2u * ONE - step_cost(step);
        if strength > underfoot && worth > best_worth {
            whiff = Whiff(step, strength, scent);
            best_worth = worth;
        }
    }
    return whiff;
}

fn sniff(scent: u32) -> Whiff {
    return sniff_among(1u << scent, scent);
}

// Where a feeler comes to rest: the last open cell along it, and what stopped it, or air.
struct Touch {
    offset: vec2i,
    kind: u32,
}

// Sweeps a feeler out to `ants.sensing` cells, somewhere ahead. Walls stop it.
fn feel_ahead() -> Touch {
    let heading = heading_of(me);
    let direction = heading + vec2(-heading.y, heading.x) * within(dice(), 2 * UNIT) / UNIT;
    let stride = direction * UNIT / max(steps_apart(direction), 1);
    var touch = Touch(vec2(0), AIR);
    for (var length = 1; length <= i32(settings.ants_sensing) && touch.kind == AIR; length++) {
        let offset = (stride * length + sign(stride) * UNIT / 2) / UNIT;
        touch.kind = kind_in(my_cell() + offset);
        // Nor does a feeler pass between two solids that meet at a corner.
        if all(offset != touch.offset) && !is_open(kind_in(my_cell() + vec2(offset.x, touch.offset.y))) {
            touch.kind = select(EDGE, touch.kind, is_open(kind_in(my_cell() + vec2(touch.offset.x, offset.y))));
        }
        if is_open(touch.kind) {
            touch.offset = offset;
        }
    }
    return touch;
}
