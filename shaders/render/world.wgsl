// Draws the shaded ground. Cells are crisp squares, blended over one pixel where they meet, so they don't shimmer.
#import render/screen

@bound var canvas: texture_2d<f32>;
@bound var smooth_sampler: sampler;

struct Point {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
    let texel = unit_corner(index) * view.canvas_used;
    let place = min(view.canvas_origin + texel * view.cells_per_texel, vec2f(vec2(grid.width, grid.height)));
    return Point(clip_position(place), (place - view.canvas_origin) / view.cells_per_texel);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    let seam = round(point.texel);
    let crisp = seam + clamp((point.texel - seam) * max(view.zoom * view.cells_per_texel, 1.0), vec2(-0.5), vec2(0.5));
    let inside = clamp(crisp, vec2(0.5), view.canvas_used - 0.5);
    return textureSampleLevel(canvas, smooth_sampler, inside / view.canvas_size, 0.0);
}
