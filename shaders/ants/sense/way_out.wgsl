// Whether an ant is outside, and if not, which way that is. It fills in the first three `bearings`.
#import ants/nest/marks
#import ants/sense/senses

// The way out is measured in half steps, so that a diagonal can count for three.
const OUTSIDE = 1u;
// Further in than this, an ant is not just crossing the entrance.
const DOORWAY = 24u;

// Takes its distance from its best neighbour's, and writes that down for the next ant. Wrong values
// correct themselves in the same way, so the field needs no pass of its own and costs nothing where no ant goes.
fn measure_way_out() {
    bearings.depth = me.y - skyline_at(me.x);
    bearings.is_outside = bearings.depth < SURFACE_ROUGHNESS;
    var shortest = select(~0u, OUTSIDE, bearings.is_outside);
    for (var left = select(near.walkable, 0u, bearings.is_outside); left != 0u; left &= left - 1u) {
        let step = first_of(left);
        let known = marks_in(my_cell() + step) & WAY_OUT_BITS;
        let distance = known + 1u + u32(abs(step.x) + abs(step.y));
        if known != 0u && distance < shortest {
            shortest = distance;
            bearings.outward = step;
        }
    }
    me.way_out = select(min(shortest, WAY_OUT_BITS), 0u, shortest == ~0u);
}
