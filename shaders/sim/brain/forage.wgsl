// Priority: take food that is at hand, or follow the scent of it.
#import sim/brain/navigate

const STRIDES_BETWEEN_FEELS = 4u;

fn take_food(offset: vec2i) {
    let is_endless = yield_of(kind_in(my_cell() + offset)) != AIR;
    attempt(select(DEED_TAKE, DEED_DRAW, is_endless), offset);
    face(-offset);
}

fn is_worth_following(strength: u32) -> bool {
    return settings.scent_enabled != 0u && strength > settings.scent_threshold * ONE;
}

fn forage() -> bool {
    if me.patience > 0u {
        return false;
    }
    if (near.food & near.touchable) != 0u {
        take_food(any_of(near.food & near.touchable));
        return true;
    }
    // Diggers are deaf to recruitment, or endless food would empty the nest.
    if is_digger() || me.roaming > 0u {
        return false;
    }
    let whiff = sniff(SCENT_FOOD);
    if is_worth_following(whiff.strength) && follow(whiff) {
        return true;
    }
    if now.tick % STRIDES_BETWEEN_FEELS != 0u {
        return false;
    }
    let touch = feel_ahead();
    let scent_there = scent_in(SCENT_FOOD, my_cell() + touch.offset);
    if is_food(touch.kind) || (is_worth_following(scent_there) && scent_there > whiff.strength) {
        wish.pull = SCENT_PULL * direction_of(touch.offset);
        return true;
    }
    return false;
}
