// Mingle: find nestmates, and stay among them.
#import colony/errand

fn mingle(ant: Situation) -> Errand {
    var errand = no_errand(ant);
    if is_urgent(ant.life, NEED_COMPANY) {
        // The smell of home is a little company, or the last ant would never work again.
        let is_home_enough = ant.is_in_nest || ant.is_at_home || ant.origin == ORIGIN_NONE;
        let comfort = select(hastened(TICKS_TO_MINGLE_ALONE) * u32(is_home_enough), hastened(TICKS_TO_MINGLE), ant.crowd > 1u);
        errand.life.loneliness = saturating_sub(ant.life.loneliness, comfort);
        if ant.crowd > 1u {
            aim(&errand, LEAD_STAY, ant.cell);
        } else {
            go_in(&errand, ant);
        }
    }
    return errand;
}
