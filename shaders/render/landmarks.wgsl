// Draws a ring round each small home and feeder, since one cell under a crowd of ants cannot be seen.
#import render/screen

// The first element holds the arguments of the indirect draw.
@bound var<storage, read> landmarks: array<vec4i>;

const LEAST_RADIUS_PIXELS = 6.5;
const RADIUS_CELLS = 3.5;

struct Point {
    @builtin(position) position: vec4f,
    @location(0) pixel: vec2f,
    @location(1) @interpolate(flat) colour: vec3f,
}

fn radius_pixels() -> f32 {
    return max(LEAST_RADIUS_PIXELS, RADIUS_CELLS * view.zoom);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Point {
    let landmark = landmarks[instance + 1u];
    let pixel = (unit_corner(index) * 2.0 - 1.0) * (radius_pixels() + 3.0);
    let byte = u32(landmark.z);
    let colour = select(unpack4x8unorm(colour_bytes(kind_of(byte))).rgb, colony_colour(shade_of(byte)), is_home(kind_of(byte)));
    return Point(clip_position(vec2f(landmark.xy) + 0.5 + pixel / view.zoom), pixel, colour);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    let off_ring = abs(length(point.pixel) - radius_pixels());
    let colour = mix(vec3(1.0), point.colour, saturate(1.5 - off_ring));
    return vec4(colour, 1.0) * 0.85 * saturate(2.2 - off_ring);
}
