// Directions in integers.

// The length of a direction.
const UNIT = 64;

// Within 3%.
fn rough_length(vector: vec2i) -> i32 {
    let long = max(abs(vector.x), abs(vector.y));
    let short = min(abs(vector.x), abs(vector.y));
    return max(long, (7 * long + 4 * short) / 8);
}

// Zero stays zero.
fn direction_of(vector: vec2i) -> vec2i {
    return vector * UNIT / max(rough_length(vector * UNIT) / UNIT, 1);
}

// The direction of a step to one of the eight neighbours.
fn direction_of_step(step: vec2i) -> vec2i {
    return step * select(UNIT, UNIT * 45 / 64, all(step != vec2(0)));
}

fn steps_apart(offset: vec2i) -> i32 {
    return max(abs(offset.x), abs(offset.y));
}

// Bhaskara's approximation, for angles from -180 to 180, out of UNIT.
fn sine(degrees: i32) -> i32 {
    let arch = abs(degrees) * (180 - abs(degrees));
    return sign(degrees) * UNIT * 4 * arch / (40500 - arch);
}

// Clockwise from the right, since y grows downward; from -90 to 270.
fn direction_at(degrees: i32) -> vec2i {
    return vec2(sine(90 - degrees), sine(select(degrees, degrees - 360, degrees > 180)));
}
