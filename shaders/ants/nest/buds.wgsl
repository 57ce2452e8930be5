// With nothing marked to dig, a keen ant may start something new: an entrance, a side tunnel (a bud) or a chamber.
#import ants/nest/tunnel

fn wants_new_entrance(ant: Senses, cell: vec2i, dig_scent: u32) -> bool {
    let memory = ant.memory;
    let is_at_wide_home = memory.origin == ORIGIN_HOME && memory.digs_elsewhere && ant.near.home != 0u;
    let is_homeless = memory.origin == ORIGIN_NONE || (!has_nest(ant.totals) && (is_at_wide_home || memory.stalls == MOST_STALLS));
    let is_due_second = is_at_wide_home && is_colonys_turn(ant.totals, STRIDES_PER_SECOND_ENTRANCE);
    let is_due = select(is_due_second, is_colonys_turn(ant.totals, STRIDES_PER_ENTRANCE), is_homeless);
    let is_moving_on = is_giving_up_digging(memory) && abs(memory.travelled.x) > LEASH;
    // A hole in loose ground only fills again, so ants wait for it to pack, if it ever will.
    let is_fit = (kind_in(cell + FIRST_TIP) & MOVES) == 0u || settings.sand_packing == 0u;
    return dig_scent == 0u && is_fit && (is_due || (is_moving_on && is_colonys_turn(ant.totals, STRIDES_PER_ENTRANCE)));
}

// A queen's shaft is short and close to her chamber, so it is a last resort.
fn strides_per_bud(ant: Senses) -> u32 {
    return select(STRIDES_PER_BUD, CROWDED_STRIDES_PER_BUD, is_life_on() && ant.way_out < PORCH_END && ant.totals.chambers > 0u);
}

fn bud_growth(ant: Senses, cell: vec2i, side: i32, is_gallery: bool) -> Growth {
    return Growth(Tip(), false, new_tip(ant, cell, side, is_gallery), true, 0);
}

fn new_growth(ant: Senses, offset: vec2i, dig_scent: u32) -> Growth {
    let cell = ant.cell + offset;
    let side = select(offset.x, random_sign(random()), offset.x == 0);
    // The porch is always crowded, and its roof is thin.
    let is_crowded = ant.crowd > settings.dig_crowding && ant.way_out > 2u * PORCH_END;
    if ant.is_outside || ant.near.home != 0u {
        if wants_new_entrance(ant, cell, dig_scent) {
            return entrance_growth();
        }
    } else if is_crowded && one_in(random(), CROWDED_STRIDES_PER_BUD) {
        if is_chamber(ant.cell) {
            return bud_growth(ant, cell, side, false);
        }
        if area_per_chamber(ant.totals) > area_for_a_chamber() {
            return Growth(Tip(), false, Tip(), false, side);
        }
    } else if dig_scent == 0u && is_colonys_turn(ant.totals, strides_per_bud(ant)) {
        return bud_growth(ant, cell, side, !one_in(random(), BUDS_PER_SHAFT));
    }
    return Growth();
}
