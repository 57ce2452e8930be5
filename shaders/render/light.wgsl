// Lights the side view so that it has depth: strata, a lit surface, shadows, wet ground, and daylight that fades underground.
#import render/sky
#import storage/read_cells
#import terrain/liquid/motion
#import terrain/moisture

const SUNLIGHT = vec3(1.13, 1.11, 1.04);
const FOAM = vec3(0.80, 0.91, 0.98);
// What a cell's worth of water does to the colour of soil.
const WETNESS = vec3(0.74, 0.70, 0.68);
// What is left of the light far below the surface, and the depth in cells by which half has gone.
const DEEP_LIGHT = vec3(0.60, 0.54, 0.52);
const HALF_LIT_DEPTH = 170.0;

// Bands of a few cells that undulate across the world.
fn strata(cell: vec2f) -> vec3f {
    let level = cell.y + 5.0 * wave(cell.x / 310.0 + cell.y / 400.0) + 1.5 * wave(cell.x / 67.0 + cell.y / 90.0);
    let band = 0.5 * wave(level / 43.0) + 0.3 * wave(level / 17.0) + 0.35 * clamp(3.0 * wave(level / 7.3) * wave(level / 61.0), -1.0, 1.0);
    return 1.0 + band * vec3(0.045, 0.06, 0.085);
}

fn daylight(depth: f32) -> vec3f {
    let deep = max(depth, 0.0);
    return mix(vec3(1.0), DEEP_LIGHT, deep / (deep + HALF_LIT_DEPTH));
}

// The sum over the given cells of their moisture, which is from -1 for dry to 2 for waterlogged.
fn water_held(row: Row, cells: u32) -> f32 {
    let wetter = countOneBits(cells & cells_with_moisture(row, MOISTURE_DAMP)) + 2u * countOneBits(cells & cells_with_moisture(row, MOISTURE_WATERLOGGED));
    return select(0.0, f32(wetter) - f32(countOneBits(cells & cells_with_moisture(row, MOISTURE_DRY))), HAS_WATER);
}

fn wetted(colour: vec3f, water: f32) -> vec3f {
    return colour * mix(vec3(1.0), WETNESS, select(0.55 * water, water * (1.2 - 0.2 * water), water > 0.0));
}

struct Neighbourhood {
    // The solid share, from 0 to 1, of the cells just above, of those just below, and of those that shadow a hollow.
    above: f32,
    below: f32,
    around: f32,
    // The mean moisture of the soil nearby.
    water: f32,
    // The brightness of the streak that a raindrop just below leaves in this cell.
    streak: f32,
}

fn neighbourhood(cell: vec2i, own_water: f32) -> Neighbourhood {
    let rows = array(row_from(cell + vec2(-3, -3), 7u), row_from(cell + vec2(-3, -1), 7u), row_from(cell + vec2(-3, 1), 7u));
    let matter = vec3(solid_cells(rows[0]), solid_cells(rows[1]), solid_cells(rows[2]));
    let close = countOneBits(matter.yz & vec2(28u));
    let around = countOneBits(matter.x & 62u) + countOneBits(matter.y & 127u) + close.x + countOneBits(matter.z & 31u);
    let soil = countOneBits(matter.yz & vec2(62u));
    let water = (water_held(rows[1], 62u) + water_held(rows[2], 62u) + 3.0 * own_water) / f32(soil.x + soil.y + 3u);
    var streak = 0.0;
    for (var down = 1; HAS_SKY && down <= 3; down++) {
        let drop = row_from(cell + vec2(i32(round(f32(down * now.wind) / f32(2u * ONE))), down), 1u);
        streak = max(streak, f32(falling_cells(drop) & 1u) * (0.62 - 0.15 * f32(down)));
    }
    return Neighbourhood(f32(close.x) / 3.0, f32(close.y) / 3.0, f32(around) / 20.0, water, streak);
}

// Liquid is bright at its surface and where it moves, with slow ripples of light inside.
fn lit_liquid(colour: vec3f, cell: vec2i, byte: u32) -> vec3f {
    let place = vec2f(cell);
    let time = f32(now.tick % 7200u);
    let ripple = wave(place.y / 9.0 + 0.35 * wave(place.x / 23.0 + time / 300.0)) * wave(place.x / 37.0 - time / 480.0);
    let exposure = f32(countOneBits(air_cells(row_from(cell + vec2(-3, -1), 7u)) & 127u)) / 7.0;
    let foam = select(0.0, 0.2 + 0.2 * unpack4x8unorm(scramble(place_id(cell))).x, byte >= RISING);
    return mix(colour * (1.0 + 0.045 * ripple), FOAM, max(foam, 0.42 * exposure));
}

// For a cell in the top row of a pond, the share of that row nearby that is water; for any other cell, -1. Drawing this
// average keeps single cells from sticking up out of the surface.
fn pond_surface_at(cell: vec2i, byte: u32) -> f32 {
    let is_top_row = (byte == AIR || is_liquid(kind_of(byte))) && kind_in(cell - vec2(0, 1)) == AIR;
    let is_on_pond = (pooled_cells(row_from(cell + vec2(-1, 1), 3u)) & 7u) == 7u;
    return select(-1.0, f32(countOneBits(pooled_cells(row_from(cell - vec2(4, 0), 9u)) & 511u)) / 9.0, is_top_row && is_on_pond);
}

// `depth` is measured from the world's first skyline. Ground that is heaped above that, or is loose, has no strata.
fn lit(colour: vec3f, cell: vec2i, byte: u32, depth: f32, is_sky: bool) -> vec3f {
    let kind = kind_of(byte);
    let near = neighbourhood(cell, water_held(as_row(strip_filled(byte, 1u)), 1u));
    let layers = select(vec3(1.0), strata(vec2f(cell)), depth >= 0.0 && is_packed(kind));
    var light = mix(mix(SUNLIGHT, vec3(1.0), near.above), vec3(0.86), (1.0 - near.below) * near.above);
    if kind == AIR {
        light = vec3(1.12 - 0.42 * near.around);
    } else if depth < 0.0 && is_packed(kind) {
        light *= vec3(1.06, 1.08, 1.13);
    }
    var shaded = select(colour, wetted(colour, near.water), is_absorbent(kind)) * layers * light;
    if HAS_WATER && is_liquid(kind) {
        shaded = lit_liquid(colour, cell, byte);
    }
    return select(shaded * daylight(depth), mix(colour, FOAM * open_air_light(), near.streak), is_sky);
}
