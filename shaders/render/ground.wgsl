// Shades the cells in view into a texture, once each, so that the shader that runs for every pixel stays short.
// Zoomed far out, a texel stands for several cells, and the work is bounded by the screen and not by the world.
#import ants/nest/marks
#import render/light
#import storage/awake
#import storage/read_cells
#import storage/read_scent

@bound var<storage, read> horizon: array<u32>;
@bound var<storage, read> survey: array<u32>;
@bound var canvas: texture_storage_2d<rgba8unorm, write>;

const BACK_WALL = vec3(0.50, 0.35, 0.24);
const FLOOR = vec3(0.90, 0.87, 0.79);
const SHADE_RANGE = 0.04;
// Air shows the sky only above the world's first skyline, and at most this many rows under the present one.
const DEEPEST_DIP = 4u;

fn is_under_sky(cell: vec2i, first_ground: u32) -> bool {
    return u32(cell.y) < min(first_ground, survey[SURVEY_SKYLINE + u32(cell.x)] + DEEPEST_DIP);
}

// The strongest scent of any colony in a cell, as a share of full strength.
fn scent_strength(scent: u32, cell: vec2i) -> f32 {
    if scent >= SCENT_ALARM && view.has_life == 0u {
        return 0.0;
    }
    var strongest = 0u;
    for (colony = 0u; colony < view.colonies; colony++) {
        strongest = max(strongest, scent_in(scent, cell));
    }
    let full = select(full_scent(), select(FULL_CUE, FULL_ALARM, scent == SCENT_ALARM) * ONE, scent >= SCENT_ALARM);
    return f32(strongest) / f32(full);
}

// Shows soil that has been painted with dig scent.
fn with_painted_dig_scent(colour: vec3f, cell: vec2i, byte: u32) -> vec3f {
    if !is_soil(kind_of(byte)) || (dig_marks_in(cell) & INVITED) != INVITED {
        return colour;
    }
    return mix(colour, scent_colour(SCENT_DIG), 0.5);
}

fn with_trails(colour: vec3f, cell: vec2i, byte: u32) -> vec3f {
    if byte != AIR {
        return colour;
    }
    var trails = vec2(0u);
    for (colony = 0u; colony < view.colonies; colony++) {
        trails = max(trails, vec2(scent_in(SCENT_HOME, cell), scent_in(SCENT_FOOD, cell)));
    }
    let home = saturate(f32(trails.x) / f32(full_scent()));
    let food = saturate(f32(trails.y) / f32(full_scent()));
    let repellent = f32(scent_in(SCENT_REPELLENT, cell)) / f32(full_scent());
    var tinted = mix(colour, scent_colour(SCENT_HOME), 0.2 * home * home * home);
    tinted = mix(tinted, scent_colour(SCENT_FOOD), select(0.55 * food * food, 0.0, repellent > food));
    return mix(tinted, scent_colour(SCENT_REPELLENT), 0.4 * saturate(3.0 * (repellent - 1.0)));
}

fn as_heat_map(colour: vec3f, cell: vec2i, byte: u32) -> vec3f {
    let grey = vec3(dot(colour, vec3(0.16, 0.28, 0.06)));
    var heat = log2(1.0 + f32(crowds[crowd_index(cell)])) / log2(1.0 + 4.0 * f32(settings.dig_crowding));
    if view.overlay != OVERLAY_DENSITY {
        heat = scent_strength(view.overlay - OVERLAY_HOME_SCENT, cell);
    }
    if byte != AIR {
        return select(grey, colour, is_food(kind_of(byte)) || is_home(kind_of(byte)));
    }
    let along = 3.0 * saturate(heat);
    let ramp = mix(heat_colour(u32(along)), heat_colour(u32(along) + 1u), fract(along));
    return mix(0.3 * grey, ramp, saturate(12.0 * heat));
}

// Tints the patches that the sand pass, or else the settle pass, has to visit.
fn with_awake_tint(colour: vec3f, cell: vec2i) -> vec3f {
    let strip = strip_of(cell.x);
    let flags = vec2(awake_bits(strip / 32u, patch_row_of(cell.y), FOR_SAND), awake_bits(strip / 32u, patch_row_of(cell.y), FOR_SETTLE));
    let is_awake = ((flags >> vec2(strip % 32u)) & vec2(1u)) != vec2(0u);
    return mix(colour, heat_colour(1u + u32(is_awake.x)), select(0.0, 0.5, any(is_awake)));
}

fn shade(cell: vec2i) -> vec3f {
    let is_side = settings.world_view == VIEW_SIDE;
    let pond_surface = select(-1.0, pond_surface_at(cell, byte_in(cell)), HAS_WATER && is_side && view.is_flat == 0u);
    let byte = select(byte_in(cell), AIR, pond_surface >= 0.0);
    var colour = unpack4x8unorm(colour_bytes(kind_of(byte))).rgb * (1.0 + SHADE_RANGE * (f32(shade_of(byte)) / 1.5 - 1.0));
    let first_ground = horizon[cell.x];
    let depth = select(0.0, f32(cell.y) - f32(first_ground), is_side);
    let is_sky = byte == AIR && is_under_sky(cell, first_ground);
    if byte == AIR {
        colour = select(FLOOR, select(BACK_WALL, sky(vec2f(cell), f32(grid.height) * select(0.4, 1.0, horizon[0] >= grid.height)), is_sky), is_side);
    } else if is_home(kind_of(byte)) {
        colour = colony_colour(shade_of(byte));
    }
    if is_side && view.is_flat == 0u {
        colour = lit(colour, cell, byte, depth, is_sky);
    } else {
        colour = wetted(colour, water_held(as_row(strip_filled(byte, 1u)), 1u));
    }
    if HAS_SKY {
        colour = in_fog(select(colour * light_at_depth(depth), colour, is_sky && is_side), vec2f(cell), depth);
    }
    if pond_surface > 0.0 {
        let water = unpack4x8unorm(colour_bytes(kind_in(cell + vec2(0, 1)))).rgb;
        colour = mix(colour, mix(water, FOAM, 0.42) * daylight(depth) * light_at_depth(depth), pond_surface);
    }
    if view.overlay == OVERLAY_PLAIN {
        return colour;
    }
    if view.overlay == OVERLAY_TRAILS {
        // Tunnels get only a faint tint. They are all thick with scent, and a full tint would make them look like soil.
        colour = mix(colour, with_trails(colour, cell, byte), select(0.25 + 0.75 * day(), 0.2, is_side && !is_sky));
    } else if view.overlay == OVERLAY_AWAKE {
        colour = with_awake_tint(colour, cell);
    } else {
        colour = as_heat_map(colour, cell, byte);
    }
    return with_painted_dig_scent(colour, cell, byte);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let last = vec2i(vec2(grid.width, grid.height)) - 1;
    let cell = min(vec2i(view.canvas_origin + vec2f(id.xy) * view.cells_per_texel), last);
    textureStore(canvas, id.xy, vec4(shade(cell), 1.0));
}
