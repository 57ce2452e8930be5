// Draws each plant and creature as a quad, with a shape that its species' row describes.
#import render/screen
#import render/stance
#import render/wildlife/animation
#import render/wildlife/bug
#import render/wildlife/plant

@bound var<storage, read> survey: array<u32>;

struct Point {
    @builtin(position) position: vec4f,
    // In cells: forward, and up from the ground (or to the left, seen from above).
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
    @location(2) @interpolate(flat) marking: vec3f,
    @location(3) @interpolate(flat) build: vec4f,
    @location(4) @interpolate(flat) motion: vec4f,
    // Its gait, its pattern and its pairs of legs.
    @location(5) @interpolate(flat) form: vec3u,
    @location(6) @interpolate(flat) light: vec3f,
}

fn ground_height(x: f32) -> f32 {
    return mix(f32(skyline_at(i32(floor(x)))), f32(skyline_at(i32(floor(x)) + 1)), fract(x));
}

// On open ground it leans with the slope under its whole length.
fn upward_for(creature: Creature, species_row: Species, middle: vec2f) -> vec2f {
    let rise = ground_height(middle.x + 3.5) + ground_height(middle.x + 1.5) - ground_height(middle.x - 2.5) - ground_height(middle.x - 4.5);
    let is_on_skyline = abs(creature.cell.y + 1 - skyline_at(creature.cell.x)) <= 3;
    let away = select(away_from_ground(creature.cell) + vec2(0.0, -0.1), vec2(clamp(rise, -20.0, 20.0), -12.0), is_on_skyline);
    return select(vec2(0.0, -1.0), normalize(away), species_row.gait == GAIT_WALKS);
}

// Flowers of one kind come in a few colours.
fn petal_colour(colour: vec3f, id: u32) -> vec3f {
    let choice = scramble(id) % 5u;
    return select(select(select(colour, colour.gbr, choice == 0u), mix(colour.bgr, vec3(1.0), 0.15), choice == 1u), mix(colour, vec3(1.0), 0.88), choice == 2u);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) slot: u32) -> Point {
    let creature = load_creature(slot);
    let species_row = species[creature.species];
    let is_side = settings.world_view == VIEW_SIDE;
    let maturity = saturate(f32(creature.age + 1u) / f32(species_row.maturity + 1u));
    let size = f32(species_row.size) / f32(ONE) * select(1.0, 0.55 + 0.35 * maturity, creature.is_young);
    let ticks = f32(now.tick % 36000u) - view.lag_ticks;
    var middle = drawn_place(creature);
    var forward = normalize(vec2f(creature.heading) + vec2(0.01, 0.0));
    var up = vec2(forward.y, -forward.x);
    if is_side {
        up = upward_for(creature, species_row, middle);
        forward = vec2(-up.y, up.x) * select(-1.0, 1.0, dot(vec2(-up.y, up.x), forward) >= 0.0 || species_row.gait == GAIT_ROOTS);
        let leap = f32(ticks_since_slow_tick() + 1u) / f32(SLOW_TICK_PERIOD) * f32(creature.is_pouncing);
        middle += up * (16.0 * leap * (1.0 - leap) - 0.5 + select(0.0, 0.5 * wave(ticks / 37.0 + f32(slot) * 0.3) - 1.0, species_row.gait == GAIT_FLIES));
    }

    var point: Point;
    point.colour = vec4(unpack4x8unorm(species_row.colour).rgb, f32(creature.presence) / f32(FULL_PRESENCE));
    point.marking = unpack4x8unorm(species_row.marking).rgb;
    point.form = vec3(species_row.gait, species_row.pattern, species_row.legs);
    point.light = light_at_depth(middle.y - f32(skyline_at(creature.cell.x)));
    point.build = vec4(size, vec3f(vec3(species_row.girth, species_row.head, species_row.leg_length)) / f32(ONE));
    point.motion = vec4(f32(creature.stride) / f32(ONE), ticks / 5.3, max(fuse_flash(creature, species_row), firelight(creature, species_row)), 0.0);
    var half = vec2(size * (0.8 + 1.1 * point.build.w));
    var low = select(-half.y, -1.0, is_side);
    if species_row.gait == GAIT_ROOTS {
        let height = select(0.0, f32(creature.cell.y - flower_of(creature, species_row).y) + 0.5, is_side);
        let sway = (0.04 + 0.1 * abs(share(now.wind))) * wave(ticks / 170.0 + f32(creature.cell.x) / 90.0) + 0.3 * share(now.wind);
        let bloom = smoothstep(0.7, 1.0, maturity) * select(1.0, point.colour.a, creature.is_leaving);
        point.build = vec4(size, height * (0.15 + 0.85 * maturity), bloom, 0.3 + 0.7 * maturity);
        point.motion = vec4(sway + f32(creature.id * 7u % 5u) * 0.06 - 0.12, f32(creature.id % 16u) * 0.37, f32(creature.is_leaving) * (1.0 - point.colour.a), 0.0);
        point.colour = vec4(petal_colour(point.colour.rgb, creature.id), saturate(2.0 * point.colour.a));
        half = vec2(0.35 * size + 0.5 * height, height + 0.35 * size);
        low = select(-half.y, -1.0, is_side);
    }
    point.place = mix(vec2(-half.x, low), half, unit_corner(index)) * f32(creature.presence > 0u);
    point.position = clip_position(middle + forward * point.place.x + up * point.place.y);
    return point;
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    let pixel = 1.0 / view.zoom;
    let is_side = settings.world_view == VIEW_SIDE;
    var paint: vec4f;
    if point.form.x == GAIT_ROOTS {
        paint = plant(point.place, pixel, Plant(point.build.x, point.build.y, point.build.z, point.build.w, point.motion.x, point.motion.y, point.motion.z), point.colour.rgb, point.marking, is_side);
    } else {
        let shape = Bug(point.build.x, point.build.y, point.build.z, point.build.w, point.form.z, point.form.y, point.form.x == GAIT_FLIES, point.motion.x, point.motion.y);
        paint = bug(point.place, pixel, shape, point.colour.rgb, point.marking, is_side);
    }
    // A flyer shines from its tail.
    let glare = select(point.motion.z, 0.0, point.form.x == GAIT_ROOTS || (point.form.x == GAIT_FLIES && (point.place.x > 0.0 || paint.a < 0.7)));
    return vec4(mix(paint.rgb * point.light, GLARE * paint.a, glare), paint.a) * point.colour.a;
}
