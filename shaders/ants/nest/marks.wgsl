// The marks that diggers leave on soil. They never fade, so a nest that is filled in is dug again.
//
// Each cell has one word. Its top half holds the marks, and its bottom half the distance to the way out.
#import ants/tuning
#import lib/hash

const WAY_OUT_BITS = 0xffffu;
// Soil that was painted with dig scent looks as if it had been walked, so anyone will dig it, keen or not.
const INVITED = TO_DIG | WAY_OUT_BITS;
const TO_DIG = 1u << 16u;
const IN_CHAMBER = 1u << 17u;
// Whoever lifts this grain marks the next few cells of its tunnel.
const IS_TIP = 1u << 18u;

// What the mark on a tip says.
struct Tip {
    // Clockwise from the right.
    degrees: i32,
    // The way that it tends: 1 for right, -1 for left.
    side: i32,
    // A gallery ends in a chamber; a shaft goes on, and sends out galleries.
    is_gallery: bool,
    // Stretches until that happens.
    countdown: u32,
}

// A countdown has four bits.
const_assert max(SHAFT_STRETCHES.x + SHAFT_STRETCHES.y, GALLERY_STRETCHES.x + GALLERY_STRETCHES.y) <= 16u;
const_assert max(STRETCHES_AFTER_A_BRANCH.x + STRETCHES_AFTER_A_BRANCH.y, ENTRANCE_STRETCHES + 1u) <= 16u;

// Gives the top half of a cell's word, which is never zero.
fn pack_tip(tip: Tip) -> u32 {
    let fields = (u32(tip.degrees) / 2u) | (u32(tip.side > 0) << 7u) | (u32(tip.is_gallery) << 8u) | (tip.countdown << 9u);
    return ((TO_DIG | IS_TIP) >> 16u) | (fields << 3u);
}

fn unpack_tip(half_word: u32) -> Tip {
    let fields = half_word >> 3u;
    return Tip(i32(fields & 127u) * 2, i32((fields >> 6u) & 2u) - 1, (fields & 256u) != 0u, fields >> 9u);
}

// Where the stretch that starts at `cell` ends. Rounding goes by place, so that a tunnel keeps any slope.
fn stretch_end(cell: vec2i, degrees: i32) -> vec2i {
    let rounding = vec2i((vec2(seed_hash(place_id(cell), 1u)) >> vec2(0u, 8u)) % u32(UNIT));
    return cell + (direction_at(degrees) * STRETCH_CELLS + rounding + 4 * UNIT) / UNIT - 4;
}

// Smooth noise from -ONE to ONE that changes over `scale` cells: the grain of the soil, the same for every ant.
fn soil_grain(cell: vec2i, scale: i32) -> i32 {
    let corner = max(cell, vec2(0)) / scale;
    let along = max(cell, vec2(0)) - corner * scale;
    var sum = 0;
    for (var index = 0; index < 4; index++) {
        let side = vec2(index & 1, index >> 1u);
        let weight = select(scale - along, along, side == vec2(1));
        sum += within(seed_hash(place_id(corner + side), u32(scale)), i32(ONE)) * weight.x * weight.y;
    }
    return sum / (scale * scale);
}

// The middle of the floor of a chamber that opens to one side of `door`.
fn chamber_middle(door: vec2i, half_width: i32, side: i32) -> vec2i {
    return door + vec2(side * (half_width - 2), 2);
}

fn chamber_height(half_width: i32) -> i32 {
    return 3 + half_width / 2;
}
