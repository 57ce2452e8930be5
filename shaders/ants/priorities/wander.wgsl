// Priority: with nothing to do, explore. Scouts search all but the nest, recruits keep near home, and diggers
// stroll round the nest. One that found a trail empty goes home first, laying repellent.
#import ants/priorities/navigate

// How far those with nothing to do go from their origin.
const LEASH = 50;
// How far an ant goes between turns at the most restless.
const STRAIGHT_RUN = 156u;
const TICKS_IN_A_SPELL = 300u;
const STRIDES_BETWEEN_TURNS_INSIDE = 200u;

// Tunnels funnel walkers into dead ends, so each spends one spell in three making its way back up.
fn stroll() {
    let spell = (now.tick + seed_hash(me.id, TRAIT_BOUT)) / TICKS_IN_A_SPELL;
    if me.way_out > DOORWAY && one_in(seed_hash(me.id + spell * 0x9e3779b9u, TRAIT_BOUT), 3u) {
        head_out();
    } else if one_in(random(), STRIDES_BETWEEN_TURNS_INSIDE) {
        face(-heading_of(me));
    }
}

fn wander() {
    let has_strayed = job == JOB_RECRUIT && me.origin == ORIGIN_HOME && steps_apart(travelled()) > LEASH;
    if is_digger() && !bearings.is_outside {
        stroll();
        // The idle linger in chambers that have room.
        wish.stays = is_in_chamber() && bearings.crowd <= settings.dig_crowding / 2u && !one_in(random(), 3u);
    } else if me.way_out > select(DOORWAY, 3u * u32(LEASH), job == JOB_RECRUIT) && (job == JOB_RECRUIT || is_in_nest()) {
        head_out();
    } else if is_warning_others() || has_strayed {
        head_home();
    } else if is_side_view() && one_in(random(), STRAIGHT_RUN * ONE / u32(restlessness() + 1)) {
        // Along the ground, the only turn there is to make is right round.
        face(-heading_of(me));
    }
}
