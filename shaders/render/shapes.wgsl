// Signed distances to simple shapes, and the blending that paints them with smooth edges.

// Approximates a sine of period 1 with two parabolas, which costs a software driver far less.
fn wave(turns: f32) -> f32 {
    let along = fract(turns) * 2.0 - 1.0;
    return 4.0 * along * (abs(along) - 1.0);
}

fn to_oval(place: vec2f, centre: vec2f, radii: vec2f) -> f32 {
    return (length((place - centre) / radii) - 1.0) * min(radii.x, radii.y);
}

fn to_line(place: vec2f, start: vec2f, end: vec2f) -> f32 {
    let along = clamp(dot(place - start, end - start) / dot(end - start, end - start), 0.0, 1.0);
    return length(place - mix(start, end, along));
}

fn to_limb(place: vec2f, root: vec2f, knee: vec2f, tip: vec2f) -> f32 {
    return min(to_line(place, root, knee), to_line(place, knee, tip));
}

// How much of a pixel is inside a shape.
fn cover(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// Paints `colour` over `paint`, whose alpha is premultiplied.
fn over(paint: vec4f, colour: vec3f, amount: f32) -> vec4f {
    return mix(paint, vec4(colour, 1.0), amount);
}
