// Draws a multitude of ants as a texel each, into the shaded ground. Where ants share a texel, any one shows.
#import render/ant_colour
#import shared/ant

@bound var ants: texture_storage_2d<rgba32uint, read>;
@bound var<storage, read> totals: array<u32>;
@bound var canvas: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    let texel = (vec2f(cell_of(ant)) - view.canvas_origin) / view.cells_per_texel;
    if ant.phase != PHASE_GONE && all(texel >= vec2(0.0)) && all(texel < view.canvas_used) {
        let cargo = unpack4x8unorm(colour_bytes(kind_of(ant.cargo))).rgb;
        let shows_cargo = ant.cargo != AIR && view.colours_ants_by_state == 0u;
        textureStore(canvas, vec2u(texel), vec4(mix(body_colour(ant), cargo, select(0.0, 0.4, shows_cargo)), 1.0));
    }
}
