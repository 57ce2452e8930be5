// Priority: go to a face that is worth digging, and work a grain loose.
#import sim/brain/navigate
#import sim/brain/tunnel

const GNAW_STRIDES_PER_HARDNESS = 4u;
// The nest never grows beyond one part in this many of the world.
const SMALLEST_GROUND_PER_NEST = 8u;

// How much the colony wants more room, out of ONE.
fn urge_to_dig() -> u32 {
    let most = grid.width * grid.height / SMALLEST_GROUND_PER_NEST;
    let wanted = min(min(totals[TOTAL_ANTS], most / settings.dig_area_per_ant + 1u) * settings.dig_area_per_ant, most);
    let short_by = minus(wanted, survey[SURVEY_NEST_AREA]);
    return min(short_by / (wanted / (4u * ONE) + 1u) * (4u * ONE) / min(wanted, 4u * ONE), ONE);
}

// Spoil is spread over more ground as the nest grows, most of it midway, which rounds the mound.
fn plan_haul() {
    var reach = 16u;
    while reach * reach < 5u * min(survey[SURVEY_NEST_AREA], 160000u) {
        reach += reach / 8u;
    }
    me.haul = 6u + (below(dice(), reach) + below(dice(), reach)) / 2u;
    me.hauls_right = dice() & 1u;
}

fn gnaw(offset: vec2i) {
    work_at(offset);
    me.strides = 0u;
    me.gnawing++;
    if me.gnawing >= hardness(kind_in(my_cell() + offset)) * GNAW_STRIDES_PER_HARDNESS {
        me.gnawing = 0u;
        attempt(DEED_TAKE, offset);
        plan_haul();
    }
}

// An ant that has no nest, and smells none, starts one where it stands. The more ants, the longer each waits.
fn consider_founding() {
    if me.origin == ORIGIN_NONE && has(near.liftable, vec2(0, 1)) && one_in(dice(), 100u + 8u * totals[TOTAL_ANTS]) {
        set_origin(ORIGIN_ENTRANCE, vec2(0, 1));
    }
}

fn dig() -> bool {
    if !is_digger() {
        return false;
    }
    let faces = near.liftable & near.touchable;
    let is_keen = happens(innate(me.id, TRAIT_ZEAL), urge_to_dig());
    if faces != 0u {
        let is_resuming = me.gnawing > 0u && has(faces, reach_of(me));
        let offset = select(any_of(faces), reach_of(me), is_resuming);
        if is_in_the_way(offset) || (is_keen && is_tunnel_tip(offset)) {
            gnaw(offset);
            return true;
        }
    }
    me.gnawing = 0u;

    if me.roaming == 0u && is_keen && follow(sniff(SCENT_DIG)) {
        return true;
    }
    if !bearings.is_outside {
        return is_keen;
    }
    if me.origin == ORIGIN_NONE && !head_home() {
        consider_founding();
    } else if me.origin != ORIGIN_NONE {
        head_for(vec2(0, DOOR_DEPTH) - travelled());
    }
    return me.origin != ORIGIN_NONE;
}
