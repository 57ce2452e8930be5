// Priority: carry the dead out to the midden.
#import colony/priorities/nurse

// How far the midden is from home, beyond the foot of the mound. It moves out in steps as the mound grows.
const MIDDEN_STEP = 32u;

// To one side of home, the same for the whole colony, unless the world ends there.
fn midden() -> vec2i {
    let reach = i32((mound_reach() * 3u / 4u / MIDDEN_STEP + 1u) * MIDDEN_STEP) * random_sign(seed_hash(colony, TRAIT_MIDDEN));
    let x = colony_home().x + select(-reach, reach, in_world(colony_home() + vec2(reach + sign(reach) * YARD, 0)));
    let column = clamp(x, 0, i32(grid.width) - 1);
    return vec2(column, select(colony_home().y, skyline_at(column) - 1, is_side_view()));
}

fn bury() -> bool {
    if me.burden == PHASE_DEAD {
        let offset = midden() - my_cell();
        let is_there = !here.is_inside && steps_apart(offset) <= ARMS_LENGTH + i32(me.id % 4u);
        aim(LEAD_GOAL, offset);
        if is_there || !has_colony_home() || beats_spent_on(STATE_BURY) > BEATS_TO_CARRY {
            life.offer = OFFER_SET_DOWN;
        }
        return true;
    }
    if here.stray.rank == RANK_CORPSE && can_lift_stray() {
        fetch_stray();
        return true;
    }
    return false;
}
