// What an ant can feel and smell.
#import ants/nest/marks
#import storage/read_scent
#import terrain/skyline
#import ants/sense/surroundings
#import ants/sense/personality

fn look_around() {
    look_around_at(my_cell(), !is_limp(me));
    near.food = seldom(near.food);
}

// With colony life, the crumbs in a colony's own chambers are its store.
fn is_our_store(cell: vec2i) -> bool {
    return is_life_on() && is_side_view() && (marks_in(cell) & IN_CHAMBER) != 0u && owner_of(cell) == colony;
}

// Ants reinforce a busy trail: each nestmate nearby saves some of the scent that a step uses, so its marks weaken
// more slowly along it. That is what makes a colony keep to one of two ways. All three are out of ONE.
const THRIFT_PER_ANT = ONE / 8u;
const MOST_THRIFT = ONE * 13u / 16u;
var<private> thrift: u32;

fn trail_cost(scent: u32, length: u32) -> u32 {
    return length * (ONE - select(0u, thrift, scent <= SCENT_FOOD || scent == SCENT_REPELLENT)) / ONE;
}

struct Whiff {
    // The step to the strongest mark, or zero if that is underfoot.
    uphill: vec2i,
    strength: u32,
    scent: u32,
}

// The strongest mark underfoot or a step away, allowing for the step.
fn sniff(scent: u32, underfoot: u32) -> Whiff {
    if settings.scent_enabled == 0u {
        return Whiff();
    }
    var whiff = Whiff(vec2(0), underfoot, scent);
    var best_worth = 0u;
    // Most of a search is over ground with no food scent, where it is enough to sniff about now and then.
    let is_idle = scent == SCENT_FOOD && underfoot == 0u && !is_feeling();
    for (var left = select(near.walkable, 0u, is_idle); left != 0u; left &= left - 1u) {
        let step = first_of(left);
        let strength = scent_in(scent, my_cell() + step);
        // A little chance breaks ties, or the first in reading order would always win.
        let worth = strength + 2u * ONE - trail_cost(scent, step_cost(step)) + ((luck >> firstTrailingBit(left)) & 7u);
        if strength > underfoot && worth > best_worth {
            whiff = Whiff(step, strength, scent);
            best_worth = worth;
        }
    }
    return whiff;
}

// Where a feeler comes to rest: the last open cell along it, and what stopped it, or air.
struct Touch {
    offset: vec2i,
    kind: u32,
}

// Sweeps a feeler out to `ants.sensing` cells, somewhere ahead. Walls stop it.
fn feel_ahead() -> Touch {
    let heading = heading_of(me);
    let direction = heading + vec2(-heading.y, heading.x) * within(random(), 2 * UNIT) / UNIT;
    let stride = direction * UNIT / max(steps_apart(direction), 1);
    var touch = Touch(vec2(0), AIR);
    for (var length = 1; length <= i32(settings.ants_sensing) && touch.kind == AIR; length++) {
        let offset = (stride * length + sign(stride) * UNIT / 2) / UNIT;
        touch.kind = kind_in(my_cell() + offset);
        // Nor does a feeler pass between two solids that meet at a corner.
        let grazes = all(offset != touch.offset) && !is_open(kind_in(my_cell() + vec2(offset.x, touch.offset.y)));
        if grazes && (is_side_view() || slow_path(true)) {
            touch.kind = select(EDGE, touch.kind, is_open(kind_in(my_cell() + vec2(touch.offset.x, offset.y))));
        }
        if is_open(touch.kind) {
            touch.offset = offset;
        }
    }
    return touch;
}
