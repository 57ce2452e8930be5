// The brush puts plants and creatures in the open cells under it, or takes them away.
#import edit/stroke
#import storage/read_cells
#import wildlife/spawn

const TRIES_FOR_EACH = 24u;

@compute @workgroup_size(1)
fn place() {
    rng_state = tick_hash(0u, stroke.serial);
    let species_row = species[stroke.kind];
    var placed = 0u;
    var next_slot = 0u;
    for (var tried = 0u; tried < TRIES_FOR_EACH * min(stroke.amount + 40u, MOST_CREATURES) && placed < stroke.amount; tried++) {
        let span = stroke_span(below(random(), stroke.span_count));
        let cell = vec2(span.first + i32(below(random(), u32(span.last - span.first) + 1u)), span.y);
        if is_open(kind_in(cell)) || (species_row.gait == GAIT_FLOATS && is_liquid(kind_in(cell))) {
            var creature = newcomer(stroke.kind, cell);
            creature.presence = FULL_PRESENCE;
            creature.is_kept = true;
            placed = select(placed + 1u, stroke.amount, admit(&next_slot, creature) == 0u);
        }
    }
}

@compute @workgroup_size(CREATURE_GROUP)
fn remove(@builtin(global_invocation_id) id: vec3u) {
    let me = load_creature(id.x);
    let species_row = species[me.species];
    seed_for(me, stroke.serial);
    let is_touched = is_under_brush(me.cell) || (species_row.gait == GAIT_ROOTS && is_under_brush(flower_of(me, species_row)));
    if is_touched && random() % CERTAIN < stroke.fill {
        store_creature(id.x, Creature());
    }
}
