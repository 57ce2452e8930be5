// Which cells are worth digging. Ants dig at tips and leave walls alone, which is all that makes a tunnel.
#import sim/brain/bearings

// The shaft under the origin, which is dug whatever its shape.
const DOOR_HALF_WIDTH = 1;
const DOOR_DEPTH = 5;

const DISC_RADIUS = 4;
// Of the disc's 49 cells.
const MOST_OPEN_AT_TIP = 16;
const COS_OF_TOLERANCE = UNIT * 82 / 100;
const SOIL_GRAIN_CELLS = 18;
const THINNEST_WALL = 12;

// Soil over the door, or in a passage that ants used to walk.
fn is_in_the_way(offset: vec2i) -> bool {
    let from_origin = travelled() + offset;
    let is_door = me.origin != ORIGIN_NONE && abs(from_origin.x) <= DOOR_HALF_WIDTH && from_origin.y <= DOOR_DEPTH;
    return is_door || way_out_in(my_cell() + offset) > 12u;
}

// Smooth noise from -ONE to ONE: the grain of the soil, which bends every digger's aim alike.
fn soil_grain(cell: vec2i) -> i32 {
    let corner = cell / SOIL_GRAIN_CELLS;
    let along = cell - corner * SOIL_GRAIN_CELLS;
    var sum = 0;
    for (var index = 0; index < 4; index++) {
        let side = vec2(index & 1, index >> 1u);
        let weight = select(SOIL_GRAIN_CELLS - along, along, side == vec2(1));
        sum += within(innate(place_id(corner + side), 0u), i32(ONE)) * weight.x * weight.y;
    }
    return sum / (SOIL_GRAIN_CELLS * SOIL_GRAIN_CELLS);
}

fn aim_at(cell: vec2i, side: i32) -> vec2i {
    let slope = i32(settings.dig_slope) + soil_grain(cell) * i32(settings.dig_winding) / i32(ONE);
    return direction_at(slope) * vec2(side, 1);
}

struct Hollow {
    open_cells: i32,
    // The sum of the open cells' offsets.
    toward: vec2i,
}

fn hollow_around(cell: vec2i) -> Hollow {
    var hollow = Hollow();
    for (var dy = -DISC_RADIUS; dy <= DISC_RADIUS; dy++) {
        let half = (0x02334 >> u32(4 * abs(dy))) & 7;
        let chord = ((2u << u32(2 * half)) - 1u) << u32(DISC_RADIUS - half);
        let open = open_cells(row_from(cell + vec2(-DISC_RADIUS, dy), 9u)) & chord;
        let count = i32(countOneBits(open));
        let column_sum = countOneBits(open & 0xaau) + 2u * countOneBits(open & 0xccu) + 4u * countOneBits(open & 0xf0u) + 8u * (open >> 8u);
        hollow.open_cells += count;
        hollow.toward += vec2(i32(column_sum) - DISC_RADIUS * count, dy * count);
    }
    return hollow;
}

// Whether there is solid ground all the way ahead, so that walls stay thick.
fn is_solid_ahead(cell: vec2i, direction: vec2i) -> bool {
    for (var apart = 4; apart <= THINNEST_WALL; apart += 2) {
        let probe = cell + direction * apart / UNIT;
        if !in_world(probe) || (open_cells(row_from(probe - vec2(3, 0), 7u)) & 127u) != 0u {
            return false;
        }
    }
    return true;
}

fn is_tunnel_tip(offset: vec2i) -> bool {
    if bearings.is_outside {
        return false;
    }
    let cell = my_cell() + offset;
    let hollow = hollow_around(cell);
    let onward = direction_of(-hollow.toward);
    let aim = aim_at(cell, select(-1, 1, onward.x + within(innate(me.id, 9u), 24) >= 0));
    let is_on_course = dot(onward, aim) >= COS_OF_TOLERANCE * UNIT;
    return hollow.open_cells <= MOST_OPEN_AT_TIP && is_on_course && is_solid_ahead(cell, aim);
}
