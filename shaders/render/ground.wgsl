// Shades the cells in view into a texture, once each, so that the shader that runs for every pixel stays short.
// Zoomed far out, a texel stands for several cells, and the work is bounded by the screen and not by the world.
#import shared/random
#import shared/read_cells
#import shared/read_scent

@bound var cells: texture_storage_2d<rgba32uint, read>;
@bound var<storage, read> horizon: array<u32>;
@bound var canvas: texture_storage_2d<rgba8unorm, write>;

const SKY_HIGH = vec3(0.47, 0.67, 0.88);
const SKY_LOW = vec3(0.80, 0.89, 0.95);
const BACK_WALL = vec3(0.50, 0.37, 0.24);
const DEEP_BACK_WALL = vec3(0.42, 0.30, 0.20);
const FLOOR = vec3(0.87, 0.82, 0.71);
const SHADE_RANGE = 0.04;
const HOME_TINT = vec3(0.25, 0.45, 1.0);
const FOOD_TINT = vec3(0.25, 0.85, 0.25);
const DIG_TINT = vec3(1.0, 0.62, 0.15);

fn backdrop(cell: vec2i) -> vec3f {
    if settings.world_view != VIEW_SIDE {
        return FLOOR;
    }
    let down = f32(cell.y) / f32(grid.height);
    if cell.y < i32(horizon[cell.x]) {
        return mix(SKY_HIGH, SKY_LOW, min(down * 2.2, 1.0));
    }
    return mix(BACK_WALL, DEEP_BACK_WALL, down);
}

fn tinted(colour: vec3f, scent: u32, tint: vec3f, cell: vec2i) -> vec3f {
    if ((view.scents_shown >> scent) & 1u) == 0u {
        return colour;
    }
    let strength = min(f32(scent_in(scent, cell)) / f32(full_store()), 1.0);
    return mix(colour, tint, 0.6 * strength * strength);
}

fn shade(cell: vec2i) -> vec3f {
    let byte = byte_in(cell);
    if byte != AIR {
        let brightness = 1.0 + SHADE_RANGE * (f32(shade_of(byte)) / 1.5 - 1.0);
        return unpack4x8unorm(colour_bytes(kind_of(byte))).rgb * brightness;
    }
    var colour = tinted(backdrop(cell), SCENT_HOME, HOME_TINT, cell);
    colour = tinted(colour, SCENT_DIG, DIG_TINT, cell);
    return tinted(colour, SCENT_FOOD, FOOD_TINT, cell);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let last = vec2i(vec2(grid.width, grid.height)) - 1;
    let cell = min(vec2i(view.canvas_origin + vec2f(id.xy) * view.cells_per_texel), last);
    textureStore(canvas, id.xy, vec4(shade(cell), 1.0));
}
