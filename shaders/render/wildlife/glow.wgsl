// The light of fireflies, fuses and blasts. It is blended so as to brighten what has already been drawn.
#import render/screen
#import render/wildlife/animation

@bound var<storage, read> survey: array<u32>;

const FIRE = vec3(1.0, 0.62, 0.25);

struct Point {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) light: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) slot: u32) -> Point {
    let creature = load_creature(slot);
    let species_row = species[creature.species];
    let blast = blast_flash(creature, species_row) + 0.35 * fuse_flash(creature, species_row);
    let light = (unpack4x8unorm(species_row.colour).rgb * firelight(creature, species_row) + FIRE * blast) * f32(creature.presence) / f32(FULL_PRESENCE);
    let radius = select(f32(species_row.glow), 4.0 * f32(species_row.reach) * sqrt(blast), blast > 0.0) * f32(any(light > vec3(0.0)));
    let place = unit_corner(index) * 2.0 - 1.0;
    return Point(clip_position(drawn_place(creature) + place * radius), place, light);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    let near = saturate(1.0 - length(point.place));
    return vec4(point.light * near * near * (1.0 + 0.5 * near), 0.0);
}
