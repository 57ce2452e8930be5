// Where a creature is drawn, and how brightly it shines.
#import render/sky
#import storage/read_creatures
#import terrain/skyline

const GLARE = vec3(1.0, 1.0, 0.55);

fn drawn_place(creature: Creature) -> vec2f {
    let offset = vec2f(creature.drawn) - vec2f(creature.glided) * view.lag_ticks;
    return vec2f(creature.cell) + 0.5 + offset / f32(ONE);
}

fn ticks_since_slow_tick() -> u32 {
    return (now.tick + SLOW_TICK_PERIOD - 1u) % SLOW_TICK_PERIOD;
}

// The flashes come faster as the fuse burns down.
fn fuse_flash(creature: Creature, species_row: Species) -> f32 {
    let burnt = f32(creature.timer + ticks_since_slow_tick()) / f32(species_row.patience);
    return f32(creature.conduct == CONDUCT_FUSE && fract((2.0 + 9.0 * burnt * burnt) * burnt) < 0.45);
}

// It swells and dies away, each in its own time, and only in the dark.
fn firelight(creature: Creature, species_row: Species) -> f32 {
    let pulse = 0.62 + 0.38 * wave(f32((now.tick + creature.id * 53u) % 170u) / 170.0);
    return f32(species_row.glow > 0u) * pulse * (1.0 - day()) * (1.0 - day());
}

// From 1 down to 0, just after a blast.
fn blast_flash(creature: Creature, species_row: Species) -> f32 {
    let since = species_row.recovers - creature.recovery + ticks_since_slow_tick();
    return f32(species_row.ending == ENDING_BLAST && creature.recovery > 0u) * saturate(1.3 - f32(since) / 24.0);
}
