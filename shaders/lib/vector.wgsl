// Directions and distances in integers, so that every GPU gets the same result. A direction has a length of UNIT.

// The length of a vector, to within 3%.
fn rough_length(vector: vec2i) -> i32 {
    let long = max(abs(vector.x), abs(vector.y));
    let short = min(abs(vector.x), abs(vector.y));
    return max(long, (7 * long + 4 * short) / 8);
}

// Scales a vector to a length of UNIT; zero stays zero.
// Software drivers divide one lane at a time, so this scales the length to between 1 and 2,
// out of 1024, and multiplies by a reciprocal that one Newton step brings within 0.4%.
fn direction_of(vector: vec2i) -> vec2i {
    let fine = abs(vector) * 16;
    let scaled = (fine << vec2(10u)) >> vec2(u32(firstLeadingBit(rough_length(fine) | 1)));
    let length = rough_length(scaled);
    let guess = 1446 - ((482 * length) >> 10u);
    let reciprocal = (guess * (2048 - ((length * guess) >> 10u))) >> 10u;
    return sign(vector) * ((((scaled * reciprocal) >> vec2(10u)) * UNIT + 512) >> vec2(10u));
}

// The direction of a step to one of the eight neighbours.
fn direction_of_step(step: vec2i) -> vec2i {
    return step * select(UNIT, UNIT * 45 / 64, all(step != vec2(0)));
}

// The heading after turning to a direction of any length. Zero leaves it as it was.
fn turn_to(heading: vec2i, direction: vec2i) -> vec2i {
    let turned = direction_of(direction);
    return select(turned, heading, all(turned == vec2(0)));
}

// The same for a step to a neighbour, which is cheaper.
fn turn_to_step(heading: vec2i, step: vec2i) -> vec2i {
    return select(direction_of_step(step), heading, all(step == vec2(0)));
}

// The Chebyshev distance: how many steps it takes, diagonals included.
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
