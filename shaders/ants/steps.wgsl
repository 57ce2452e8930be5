// Turns a direction into a step to one of the eight neighbours. Ants and creatures both walk by this.
#import ants/sense/surroundings
#import lib/vector

// Picks a step at random, in such proportions that any course is straight on average.
fn dithered(direction: vec2i) -> vec2i {
    let bar = i32(below(random(), u32(steps_apart(direction))));
    return select(vec2(0), sign(direction), abs(direction) > vec2(bar));
}

// Picks the one of a set of neighbours that lies most nearly in a direction, with a little chance.
fn best_step(choices: u32, direction: vec2i) -> vec2i {
    let jitter = random();
    var best = vec2(0);
    var best_score = -0x7fffffff;
    for (var left = choices; left != 0u; left &= left - 1u) {
        let step = first_of(left);
        let score = dot(direction_of_step(step), direction) + i32((jitter >> firstTrailingBit(left)) & 15u) * UNIT / 2;
        if score > best_score {
            best = step;
            best_score = score;
        }
    }
    return best;
}
