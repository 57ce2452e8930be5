// What brood and corpses do at a beat: they only ask to be carried, or not.
#import colony/priorities/bury
#import colony/rider

fn lie_still() {
    if me.phase == PHASE_DEAD {
        let is_in_the_way = here.is_inside || steps_apart(colony_home() - my_cell()) < i32(MIDDEN_STEP) - YARD;
        life.stray_rank = select(0u, RANK_CORPSE, is_in_the_way && has_colony_home() && life.is_laid_to_rest == 0u);
    } else {
        let is_mislaid = here.court == 0u && here.has_settled_queen;
        life.stray_rank = select(RANK_IN_DANGER, select(0u, RANK_MISLAID, is_mislaid), is_safe_for_brood());
    }
    if stands(BOARD_STRAY, me) {
        post(BOARD_RIDER, my_cell(), me.id);
        post(BOARD_RIDER + 1u, my_cell(), pack_rider(me, life));
    }
}
