// Any plant: a stalk that bends, a few leaves and a flower, as distance fields.
#import render/shapes

struct Plant {
    // In cells.
    size: f32,
    height: f32,
    // From 0 to 1.
    bloom: f32,
    growth: f32,
    lean: f32,
    twist: f32,
    withering: f32,
}

const STALK = vec3(0.24, 0.50, 0.20);
const LEAF = vec3(0.33, 0.63, 0.25);
const STRAW = vec3(0.62, 0.52, 0.28);
const PETALS = 7.0;

fn to_leaf(place: vec2f, root: vec2f, tip: vec2f) -> f32 {
    let along = saturate(dot(place - root, tip - root) / dot(tip - root, tip - root));
    return to_line(place, root, tip) - 0.72 * length(tip - root) * along * (1.0 - along);
}

// The result is premultiplied.
fn plant(point: vec2f, pixel: f32, shape: Plant, petal: vec3f, heart: vec3f, is_side: bool) -> vec4f {
    let rise = saturate(point.y / max(shape.height, 1.0));
    let place = point - vec2(shape.lean * shape.height * rise * rise, 0.0);
    let span = 0.27 * shape.size * shape.growth;
    var leaves = min(to_leaf(abs(place), vec2(0.0), span * vec2(1.1, 0.45)), to_leaf(abs(place), vec2(0.0), span * vec2(0.0, 1.15)));
    if is_side {
        let side = select(-1.0, 1.0, fract(shape.twist) < 0.5);
        leaves = to_leaf(vec2(abs(place.x), place.y), vec2(0.0, -0.3), span * vec2(0.8, 0.6));
        leaves = min(leaves, to_leaf(place, vec2(0.0, 0.3 * shape.height), vec2(side * span, 0.3 * shape.height + 0.65 * span)));
        leaves = min(leaves, to_leaf(place, vec2(0.0, 0.5 * shape.height), vec2(-0.8 * side * span, 0.5 * shape.height + 0.55 * span)));
    }
    var paint = over(vec4(0.0), mix(LEAF, STRAW, shape.withering), cover(leaves, pixel));
    paint = over(paint, mix(STALK, STRAW, shape.withering), cover(to_line(place, vec2(0.0, -1.0), vec2(0.0, shape.height)) - 0.3, pixel));

    let from_heart = point - vec2(shape.lean * shape.height, shape.height);
    let radius = 0.19 * shape.size * (0.2 + 0.8 * shape.bloom);
    let lobe = abs(wave(0.5 * PETALS * (atan2(from_heart.y, from_heart.x + 0.001) / 6.2832 + shape.twist)));
    let to_petals = length(from_heart) - radius * (0.5 + 0.5 * sqrt(lobe));
    paint = over(paint, mix(LEAF, petal, saturate(3.0 * shape.bloom)) * (0.82 + 0.2 * length(from_heart) / radius), cover(to_petals, pixel));
    return over(paint, heart, cover(length(from_heart) - 0.33 * radius, pixel) * shape.bloom);
}
