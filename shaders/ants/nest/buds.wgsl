// With nothing marked to dig, a keen ant may start something new: an entrance, a tunnel or a chamber.
#import ants/nest/faces
#import ants/nest/tunnel
#import ants/priorities/wander

const FRUITLESS_STRIDES = 2500u;
const MOST_FRUITLESS = 63u;
const STRIDES_PER_ENTRANCE = 20u;
const STRIDES_PER_SECOND_ENTRANCE = 3000u;
const STRIDES_PER_BUD = 150u;
const CROWDED_STRIDES_PER_BUD = 3000u;

// The nest is hemmed in, by rock or by the world's edge, and it is time to try somewhere else.
fn is_giving_up() -> bool {
    return me.fruitless == MOST_FRUITLESS;
}

fn count_fruitless_time(is_keen: bool, dig_scent: u32) {
    let is_check = one_in(random(), FRUITLESS_STRIDES / MOST_FRUITLESS);
    let is_fruitless = is_keen && dig_scent == 0u && !is_nest_nearly_done();
    me.fruitless = select(0u, min(me.fruitless + u32(is_check), MOST_FRUITLESS), is_fruitless);
    me.digs_elsewhere |= u32(is_giving_up());
}

fn wants_new_entrance(cell: vec2i, dig_scent: u32) -> bool {
    let is_at_wide_home = me.origin == ORIGIN_HOME && me.digs_elsewhere != 0u && near.home != 0u;
    let has_no_nest = ours.nest_area < SMALLEST_NEST;
    let is_homeless = me.origin == ORIGIN_NONE || (has_no_nest && (is_at_wide_home || me.stalls == MOST_STALLS));
    let is_due_second = is_at_wide_home && is_colonys_turn(STRIDES_PER_SECOND_ENTRANCE);
    let is_due = select(is_due_second, is_colonys_turn(STRIDES_PER_ENTRANCE), is_homeless);
    let is_moving_on = is_giving_up() && abs(me.travelled_x) > LEASH;
    // A hole in loose ground only fills again, so ants wait for it to pack, if it ever will.
    let is_fit = (kind_in(cell + FIRST_TIP) & MOVES) == 0u || settings.sand_packing == 0u;
    return dig_scent == 0u && is_fit && (is_due || (is_moving_on && is_colonys_turn(STRIDES_PER_ENTRANCE)));
}

// A queen's shaft is short and close to her chamber, so it is a last resort.
fn strides_per_bud() -> u32 {
    return select(STRIDES_PER_BUD, CROWDED_STRIDES_PER_BUD, is_life_on() && me.way_out < PORCH_END && ours.chambers > 0u);
}

fn scheme_afresh(offset: vec2i, dig_scent: u32) -> Scheme {
    let cell = my_cell() + offset;
    let side = select(offset.x, random_sign(random()), offset.x == 0);
    // The porch is always crowded, and its roof is thin.
    let is_crowded = bearings.crowd > settings.dig_crowding && me.way_out > 2u * PORCH_END;
    if bearings.is_outside || near.home != 0u {
        if wants_new_entrance(cell, dig_scent) {
            return scheme_for_entrance();
        }
    } else if is_crowded && one_in(random(), CROWDED_STRIDES_PER_BUD) {
        if is_in_chamber() {
            return scheme_for_bud(cell, side, false);
        }
        if area_per_chamber() > area_for_a_chamber() {
            return Scheme(Tip(), false, Tip(), false, side);
        }
    } else if dig_scent == 0u && is_colonys_turn(strides_per_bud()) {
        return scheme_for_bud(cell, side, !one_in(random(), 3u));
    }
    return Scheme();
}
