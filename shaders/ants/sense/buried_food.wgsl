// Sounding the ground for food, or for a home, that soil has covered.
#import ants/sense/place
#import ants/sense/senses

// Looks straight down through the soil, a few cells to each side, and remembers what it finds.
fn probe_below(cell: vec2i, before: Memory) -> Memory {
    const HALF_WIDTH = 4;
    const WIDTH = u32(2 * HALF_WIDTH + 1);
    const COLUMNS = (1u << WIDTH) - 1u;
    var memory = before;
    for (var down = 1; down <= DEEPEST_PROBE; down++) {
        let first = cell + vec2(-HALF_WIDTH, down);
        let row = row_from(first, WIDTH);
        let food = first + vec2(i32(firstTrailingBit(food_cells(row))), 0);
        if (food_cells(row) & COLUMNS) != 0u && !(is_life_on() && is_nest(food)) {
            memory = with_food_at(memory, food);
        }
        if (our_home_cells(row) & COLUMNS) != 0u && memory.origin != ORIGIN_HOME {
            memory = with_origin(memory, ORIGIN_HOME, vec2(i32(firstTrailingBit(our_home_cells(row))) - HALF_WIDTH, down));
        }
        if memory.knows_food || (soil_cells(row) & (1u << u32(HALF_WIDTH))) == 0u {
            break;
        }
    }
    return memory;
}

// Whether the food that it remembers is still there, close by, under soil. Digging then takes over from foraging.
fn is_over_buried_food(ant: Senses) -> bool {
    let food = ant.memory.food;
    let offset = food - ant.cell;
    let is_over_it = ant.memory.knows_food && can_dig() && abs(offset.x) <= OVER_FOOD && offset.y >= 1 && offset.y <= 2 * DEEPEST_PROBE;
    return slow_path(is_over_it) && is_food(kind_in(food)) && is_soil(kind_in(food - vec2(0, 1)));
}
