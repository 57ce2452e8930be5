// Converts positions in the world to clip space, for the vertex shaders.

fn clip_position(place: vec2f) -> vec4f {
    let pixel = view.world_corner + place * view.zoom;
    return vec4((pixel / view.target_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// The corners of a triangle strip, from (0, 0) to (1, 1).
fn unit_corner(vertex: u32) -> vec2f {
    return vec2f(vec2(vertex & 1u, vertex >> 1u));
}
