// Draws a multitude of ants as a texel each, into the shaded ground. Where ants share a texel, any one shows.
// Far off, only a fixed sample of the ants is drawn, or every texel would have an ant and no road would show.
#import lib/hash
#import render/ants/colour
#import storage/read_ants

@bound var<storage, read> totals: array<u32>;
@bound var canvas: texture_storage_2d<rgba8unorm, write>;

const TEXELS_PER_SPECK = 8.0;

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    let texel = (vec2f(ant.cell) - view.canvas_origin) / view.cells_per_texel;
    let room = f32(grid.width) * f32(grid.height) / (view.cells_per_texel * view.cells_per_texel * TEXELS_PER_SPECK);
    let is_sampled = view.cells_per_texel == 1.0 || f32(scramble(ant.id) >> 8u) / 0x1p24 * f32(totals[TOTAL_SLOTS]) < room;
    if is_sampled && ant.phase != PHASE_GONE && all(texel >= vec2(0.0)) && all(texel < view.canvas_used) {
        let cargo = unpack4x8unorm(colour_bytes(kind_of(ant.cargo))).rgb;
        let shows_cargo = ant.cargo != AIR && view.colours_ants_by_state == 0u;
        textureStore(canvas, vec2u(texel), vec4(mix(body_colour(ant), cargo, select(0.0, 0.4, shows_cargo)), 1.0));
    }
}
