// Brood or a corpse while it is carried, or an egg about to be laid: an id, and one more word.
#import storage/read_ants

// The word starts with the bits of the id that a notice leaves out. So if two strays ever share a notice, the
// greater id and the greater word are still one stray's.
fn pack_rider(ant: Ant, life: Life) -> u32 {
    let hunger = min((life.hunger + 2047u) >> 11u, 31u);
    return ((ant.id >> 22u) << 22u) | ((life.age / SLOW_TICK_PERIOD) << 10u) | (hunger << 5u) | (ant.caste << 3u) | ant.phase;
}

fn new_egg(caste: u32) -> u32 {
    return (caste << 3u) | PHASE_EGG;
}

fn phase_of_rider(rider: u32) -> u32 {
    return rider & 7u;
}

// It lies where its carrier stands, and knows the same way home.
fn rider_as_ant(carrier: Ant, life: Life) -> Ant {
    var ant = Ant();
    ant.id = life.rider_id;
    ant.phase = phase_of_rider(life.rider);
    ant.caste = (life.rider >> 3u) & 3u;
    ant.colony = carrier.colony;
    ant.state = STATE_WANDER;
    ant.x = carrier.x;
    ant.y = carrier.y;
    ant.heading_x = carrier.heading_x;
    ant.heading_y = carrier.heading_y;
    ant.origin = carrier.origin;
    ant.travelled_x = carrier.travelled_x;
    ant.travelled_y = carrier.travelled_y;
    ant.digs_elsewhere = carrier.digs_elsewhere;
    return ant;
}

fn rider_as_life(rider: u32) -> Life {
    var life = Life();
    life.has_begun = 1u;
    life.hunger = ((rider >> 5u) & 31u) << 11u;
    life.age = ((rider >> 10u) & 4095u) * SLOW_TICK_PERIOD;
    return life;
}
