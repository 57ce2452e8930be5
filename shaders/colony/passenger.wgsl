// Brood or a corpse while it is carried, or an egg about to be laid. It has no slot meanwhile, and travels in its
// carrier's record as an id and one more word.
#import ants/ant

// The word starts with the bits of the id that a message leaves out. So if two strays ever share a message, the
// greater id and the greater word are still one stray's.
fn pack_passenger(ant: Ant, life: Life) -> u32 {
    let hunger = min((life.hunger + 2047u) >> 11u, 31u);
    return ((ant.id >> 22u) << 22u) | ((life.age / SLOW_TICK_PERIOD) << 10u) | (hunger << 5u) | (ant.caste << 3u) | ant.phase;
}

fn new_egg(caste: u32) -> u32 {
    return (caste << 3u) | PHASE_EGG;
}

fn phase_of_passenger(passenger: u32) -> u32 {
    return passenger & 7u;
}

// It lies where its carrier stands, and knows the same way home.
fn passenger_as_ant(carrier: Ant, life: Life) -> Ant {
    var ant = Ant();
    ant.id = life.passenger_id;
    ant.phase = phase_of_passenger(life.passenger);
    ant.caste = (life.passenger >> 3u) & 3u;
    ant.colony = carrier.colony;
    ant.state = STATE_WANDER;
    ant.cell = carrier.cell;
    ant.memory.heading = carrier.memory.heading;
    ant.memory.origin = carrier.memory.origin;
    ant.memory.travelled = carrier.memory.travelled;
    ant.memory.digs_elsewhere = carrier.memory.digs_elsewhere;
    return ant;
}

fn passenger_as_life(passenger: u32) -> Life {
    var life = Life();
    life.has_begun = true;
    life.hunger = ((passenger >> 5u) & 31u) << 11u;
    life.age = ((passenger >> 10u) & 4095u) * SLOW_TICK_PERIOD;
    return life;
}
