// Any creature: a body, a head, feelers, legs and perhaps wings, as distance fields.
#import render/shapes

struct Bug {
    // In cells, and then as shares of that.
    size: f32,
    girth: f32,
    head: f32,
    leg_length: f32,
    legs: u32,
    pattern: u32,
    has_wings: bool,
    // In turns.
    stride: f32,
    wingbeat: f32,
}

const WING = vec4(0.52, 0.55, 0.58, 0.6);

// `on_body` runs from -1 to 1 each way.
fn marked(on_body: vec2f, pattern: u32, pixel: f32) -> f32 {
    let spot = min(length(on_body - vec2(-0.5, 0.28)), min(length(on_body - vec2(0.0, 0.62)), length(on_body - vec2(0.42, 0.15)))) - 0.21;
    let band = abs(fract(on_body.x * select(1.5, 3.3, pattern == PATTERN_PLATES) + 0.3 * on_body.y * on_body.y) - 0.5);
    let distance = select(select((band - 0.09) / 3.3, (band - 0.2) / 1.5, pattern == PATTERN_STRIPES), spot, pattern == PATTERN_SPOTS);
    return cover(distance, pixel) * f32(pattern != PATTERN_PLAIN);
}

// Long legs fan out from the waist and bend above the body; short ones stand in a row under it.
fn to_legs(place: vec2f, shape: Bug, waist: vec2f, is_side: bool) -> f32 {
    let reach = shape.leg_length * shape.size;
    let is_long = smoothstep(0.2, 0.6, shape.leg_length);
    var distance = 99.0;
    for (var leg = 0u; leg < shape.legs; leg++) {
        let fan = (2.0 * f32(leg) + 1.0) / f32(shape.legs) - 1.0;
        let turns = shape.stride + 0.5 * f32(leg) + select(0.25 * sign(place.y), 0.0, is_side);
        let swing = min(0.2 * reach + 0.15, 0.7) * wave(turns);
        let root = vec2(mix(0.4 * fan * shape.size, waist.x + 0.06 * fan * shape.size, is_long), waist.y);
        let foot = vec2(root.x + 1.3 * fan * reach + swing, select(0.5 * shape.girth * shape.size + reach * (0.8 - 0.4 * fan * fan), 0.35 * max(wave(turns + 0.25), 0.0) * is_long, is_side));
        let knee = vec2(mix(root.x, foot.x, 0.55), select(0.75 * foot.y, mix(0.5 * waist.y, waist.y + 0.5 * reach, is_long), is_side));
        distance = min(distance, to_limb(select(vec2(place.x, abs(place.y)), place, is_side), root, knee, foot));
    }
    return distance;
}

// From the side, `point` is measured from the ground. The result is premultiplied.
fn bug(point: vec2f, pixel: f32, shape: Bug, colour: vec3f, marking: vec3f, is_side: bool) -> vec4f {
    let place = select(vec2(point.x, abs(point.y)), point, is_side);
    let head_radius = 0.5 * shape.head * shape.size;
    let radii = vec2(0.5 * shape.size - 0.8 * head_radius, 0.5 * shape.girth * shape.size);
    // One with short legs is a dome.
    let belly = select(-99.0, 0.35 + 0.13 * shape.leg_length * shape.size, is_side);
    let middle = vec2(radii.x - 0.5 * shape.size, select(0.0, belly + radii.y * mix(0.3, 1.0, saturate(5.0 * shape.leg_length - 1.0 + f32(shape.has_wings))), is_side));
    let head = vec2(0.5 * shape.size - head_radius, select(0.0, max(belly + head_radius, 0.85 * middle.y), is_side));

    let feeler = shape.size * select(0.3, 0.1, shape.legs == 4u);
    let twitch = 0.12 * wave(shape.wingbeat / 9.0);
    let to_feeler = to_limb(place, head, head + head_radius + feeler * vec2(0.25, 0.35), head + head_radius + feeler * vec2(0.8, 0.25 + twitch));
    let limbs = min(to_feeler, to_legs(point, shape, vec2(0.14 * shape.size, head.y), is_side));
    let trim = select(marking, min(colour, marking), shape.pattern == PATTERN_STRIPES);
    let limb = cover(limbs - 0.05 - 0.016 * shape.size, pixel) * saturate(0.45 / pixel);
    var paint = over(vec4(0.0), 0.8 * trim, limb);

    let on_body = (place - middle) / radii;
    let shading = 0.88 + select(0.14 - 0.3 * on_body.y, 0.2 * on_body.y, is_side) + 0.3 * saturate(1.0 - 3.5 * length(on_body - vec2(0.2, select(0.0, 0.6, is_side))));
    let shell = mix(colour, marking, marked(on_body, shape.pattern, pixel / radii.x)) * shading;
    paint = over(paint, trim, cover(length(place - head) - head_radius, pixel));
    paint = over(paint, vec3(0.9), cover(length(place - head - head_radius * vec2(0.35, 0.3)) - 0.2 * head_radius, pixel) * saturate(0.25 / pixel));
    paint = over(paint, shell, cover(max(to_oval(place, middle, radii), belly - place.y), pixel));
    paint = over(paint, 0.8 * trim, limb * f32(is_side && shape.leg_length > 0.5));

    let shoulder = vec2(head.x - 1.6 * head_radius, middle.y + 0.6 * radii.y);
    let spread = 0.75 + 0.3 * wave(shape.wingbeat);
    let to_wing = to_line(place, shoulder, shoulder + 0.5 * shape.size * vec2(-sqrt(1.2 - spread * spread), spread)) - 0.03 * shape.size - 0.2 * length(place - shoulder);
    let wing = WING * cover(to_wing, pixel) * f32(shape.has_wings);
    return wing + paint * (1.0 - wing.a);
}
