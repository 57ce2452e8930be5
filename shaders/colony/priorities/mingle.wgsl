// Mingle: find nestmates, and stay among them.
#import colony/errand

fn mingle(ant: Situation) -> Errand {
    if !is_urgent(ant.life, NEED_COMPANY) {
        return no_errand(ant);
    }
    var errand = go_in(ant);
    // The smell of home is a little company, or the last ant would never work again.
    var comfort = hastened(TICKS_TO_MINGLE_ALONE) * u32(ant.is_in_nest || ant.is_at_home || ant.origin == ORIGIN_NONE);
    if ant.crowd > 1u {
        errand = stay_put(ant);
        comfort = hastened(TICKS_TO_MINGLE);
    }
    errand.life.loneliness = saturating_sub(ant.life.loneliness, comfort);
    return errand;
}
