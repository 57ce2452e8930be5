// What an ant or a creature can feel: the 5 x 5 cells around it, as sets of 25 bits in reading order.
#import colony/current
#import lib/rng
#import storage/read_cells
#import terrain/liquid/motion

struct Surroundings {
    open: u32,
    air: u32,
    inside_world: u32,
    solid: u32,
    loose: u32,
    // Falling liquid. Only the middle row is filled in.
    falling: u32,
    food: u32,
    // Feeders, which never run out.
    endless: u32,
    // Soil that an ant can drink from.
    damp: u32,
    // Only the current colony's homes count.
    home: u32,
    // Soil that an ant is strong enough to lift.
    liftable: u32,
    // The neighbours that it can touch: none lies behind two solids that meet at a corner.
    touchable: u32,
    // Cells in which it would have a grip.
    footing: u32,
    // The neighbours that it can step to.
    walkable: u32,
}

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

// The set of one cell.
fn only(offset: vec2i) -> u32 {
    return 1u << u32((offset.y + 2) * i32(WINDOW) + offset.x + 2);
}

fn has(members: u32, offset: vec2i) -> bool {
    return (members & only(offset)) != 0u;
}

// Picks one of a set that is not empty, each as likely as the next.
fn any_of(members: u32) -> vec2i {
    var left = members;
    for (var to_skip = below(random(), countOneBits(members)); to_skip > 0u; to_skip--) {
        left &= left - 1u;
    }
    return first_of(left);
}

// These grow a set by one cell, sideways or up and down.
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

fn liquid_around(near: Surroundings) -> u32 {
    return near.loose & ~near.solid;
}

// The offset of some food: one that can be touched, if any can.
fn nearest_food(near: Surroundings) -> vec2i {
    return first_of(select(near.food & near.touchable, near.food, (near.food & near.touchable) == 0u));
}

fn our_home_cells(row: Row) -> u32 {
    return home_cells(row) & select(~0u, cells_shaded(row, colony), HAS_RIVALS);
}

// Whatever cannot grip has footing only on top of something.
fn look_around(cell: vec2i, can_grip: bool) -> Surroundings {
    var near = Surroundings();
    var holds = 0u;
    for (var line = 0u; line < WINDOW; line++) {
        let y = cell.y + i32(line) - 2;
        let row = row_from(vec2(cell.x - 2, y), WINDOW);
        let shift = line * WINDOW;
        near.open |= (open_cells(row) & TOP_ROW) << shift;
        near.air |= (air_cells(row) & TOP_ROW) << shift;
        near.inside_world |= (~cells_of(row, EDGE) & TOP_ROW) << shift;
        near.solid |= (solid_cells(row) & TOP_ROW) << shift;
        near.loose |= (moving_cells(row) & TOP_ROW) << shift;
        near.falling |= select(0u, (falling_cells(row) & TOP_ROW) << shift, line == 2u && IS_SIDE_VIEW);
        near.food |= (food_cells(row) & TOP_ROW) << shift;
        near.endless |= (endless_cells(row) & TOP_ROW) << shift;
        near.damp |= (drinkable_cells(row) & TOP_ROW) << shift;
        near.home |= (our_home_cells(row) & TOP_ROW) << shift;
        near.liftable |= (soil_cells_up_to(row, settings.ants_carry_strength) & TOP_ROW) << shift;
        // The world's floor gives a grip; its sides and top are glass.
        let glass = select(cells_of(row, EDGE), 0u, y >= i32(grid.height));
        holds |= (~air_cells(row) & ~liquid_cells(row) & ~glass & TOP_ROW) << shift;
    }
    let open_beside = near.open & BESIDE_ME;
    near.touchable = BESIDE_ME | ((spread_across(open_beside) | spread_down(open_beside)) & NEIGHBOURS);
    near.footing = select(~0u, select(holds >> WINDOW, spread_down(spread_across(holds)), can_grip), IS_SIDE_VIEW);
    near.walkable = near.open & near.touchable & near.footing;
    return near;
}
