// What gives the side view its depth: strata, a lit surface, shadows, far hills, and daylight that fades underground.
#import shared/read_cells

const SKY_HIGH = vec3(0.42, 0.64, 0.88);
const SKY_LOW = vec3(0.86, 0.91, 0.93);
const HILLS = vec3(0.56, 0.69, 0.72);
const SUNLIGHT = vec3(1.13, 1.11, 1.04);
// What is left of the light far below the surface, and the depth in cells by which half has gone.
const DEEP_LIGHT = vec3(0.60, 0.54, 0.52);
const HALF_LIT_DEPTH = 170.0;

// A sine of period 1, from two parabolas, which costs a software driver far less.
fn wave(turns: f32) -> f32 {
    let along = fract(turns) * 2.0 - 1.0;
    return 4.0 * along * (abs(along) - 1.0);
}

// `ground` is the row that the far hills stand on.
fn sky(cell: vec2f, ground: f32) -> vec3f {
    let air = mix(SKY_HIGH, SKY_LOW, saturate(cell.y / ground) * saturate(0.3 + cell.y / ground));
    let x = cell.x / ground;
    let far = ground * (0.72 + 0.07 * wave(0.41 * x + 0.2) + 0.025 * wave(1.13 * x));
    let close = ground * (0.86 + 0.05 * wave(0.57 * x + 0.65) + 0.015 * wave(1.9 * x));
    return mix(air, HILLS, (0.22 * saturate(cell.y - far) + 0.3 * saturate(cell.y - close)) * f32(view.is_flat == 0u));
}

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

// How much of the neighbourhood is matter, from 0 to 1.
struct Cover {
    // The row above, and the rows that shadow a hollow: those higher up count for more.
    above: f32,
    below: f32,
    around: f32,
}

fn cover_at(cell: vec2i) -> Cover {
    let high = ~open_cells(row_from(cell + vec2(-3, -3), 7u)) & 127u;
    let above = ~open_cells(row_from(cell + vec2(-3, -1), 7u)) & 127u;
    let below = ~open_cells(row_from(cell + vec2(-3, 1), 7u)) & 127u;
    let around = countOneBits(high & 62u) + countOneBits(above) + countOneBits(above & 28u) + countOneBits(below & 31u);
    return Cover(f32(countOneBits(above & 28u)) / 3.0, f32(countOneBits(below & 28u)) / 3.0, f32(around) / 20.0);
}

// `depth` is below the ground as it first lay. What has been heaped above that, or is loose, has no strata.
fn lit(colour: vec3f, cell: vec2i, kind: u32, depth: f32, is_sky: bool) -> vec3f {
    let cover = cover_at(cell);
    let layers = select(vec3(1.0), strata(vec2f(cell)), depth >= 0.0 && is_packed(kind));
    var light = mix(mix(SUNLIGHT, vec3(1.0), cover.above), vec3(0.86), (1.0 - cover.below) * cover.above);
    if kind == AIR {
        light = vec3(1.12 - 0.42 * cover.around);
    } else if depth < 0.0 && is_packed(kind) {
        light *= vec3(1.06, 1.08, 1.13);
    }
    return select(colour * layers * light * daylight(depth), colour, is_sky);
}
