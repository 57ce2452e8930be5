// Draws each ant as a quad, with its body as a distance field, so that it is an ant close up and a speck far off.
#import lib/hash
#import render/ants/colour
#import render/screen
#import render/sky
#import render/stance
#import storage/read_ants

@bound var<storage, read> horizon: array<u32>;

const SHEEN = vec3(0.34, 0.15, 0.06);
// Half the quad's side, in cells: room for the body, which is four long, with its legs and cargo.
const EXTENT = 3.6;
// Ants are never drawn at fewer pixels to the cell than this.
const SMALLEST_ZOOM = 0.8;

struct Point {
    @builtin(position) position: vec4f,
    // In cells: forward, and up from the feet (or to the left, seen from above).
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) cargo: vec4f,
    @location(2) @interpolate(flat) gait: f32,
    @location(3) @interpolate(flat) body: vec3f,
    // The sizes of head and gaster, the length of the legs, and 1 for an ant or 0 for what is only its cargo.
    @location(4) @interpolate(flat) build: vec4f,
    // The middle and the radii of the cargo.
    @location(5) @interpolate(flat) load: vec4f,
}

// Soldiers are larger, and queens larger still.
fn size_of(ant: Ant) -> f32 {
    return select(1.0, select(select(1.0, 1.2, ant.caste == CASTE_SOLDIER), 1.55, ant.caste == CASTE_QUEEN), !is_brood(ant.phase));
}

fn build_of(ant: Ant) -> vec4f {
    let head = select(1.0, 1.4, ant.caste == CASTE_SOLDIER);
    let gaster = select(1.0, 1.35, ant.caste == CASTE_QUEEN);
    let is_curled_up = ant.phase == PHASE_DEAD || (ant.state == STATE_REST && all(ant.step == vec2(0)));
    return vec4(head, gaster, select(1.0, 0.6, is_curled_up), f32(is_adult(ant) || ant.phase == PHASE_DEAD));
}

fn radii_of(phase: u32) -> vec2f {
    return select(select(vec2(1.15, 0.6), vec2(0.9, 0.5), phase == PHASE_LARVA), vec2(0.55, 0.38), phase == PHASE_EGG);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) slot: u32) -> Point {
    let ant = load_ant(slot);
    var forward = normalize(vec2f(ant.memory.heading) + vec2(0.01, 0.0));
    var up = vec2(forward.y, -forward.x);
    // Those that lie in one cell are heaped up rather than hidden behind one another.
    let scatter = (unpack4x8unorm(scramble(ant.id)).xyz - 0.5) * f32(is_inert(ant));
    var middle = vec2f(ant.cell) + 0.5 + 3.0 * scatter.xy;
    if settings.world_view == VIEW_SIDE {
        let away = away_from_ground(ant.cell);
        up = normalize(select(away, up * sign(forward.x) + vec2(0.0, -0.01), dot(away, away) < 9.0) + vec2(scatter.z * length(away), 0.0));
        let along = vec2(-up.y, up.x);
        forward = along * select(-1.0, 1.0, dot(along, forward) >= 0.0);
        middle.y = f32(ant.cell.y) + 0.5 - abs(scatter.y) * 2.0 + select(0.0, 0.5, is_brood(ant.phase));
        // The dead lie on their backs.
        if ant.phase == PHASE_DEAD {
            middle += up * 0.7;
            up = -up;
        }
    }
    let behind = vec2f(ant.step) * view.lag_ticks;
    middle -= behind;
    let place = (unit_corner(index) * 2.0 - 1.0) * EXTENT;
    let lift = select(0.0, 0.5 * (size_of(ant) - 1.0), settings.world_view == VIEW_SIDE);
    let offset = (forward * place.x + up * (place.y + lift)) * max(SMALLEST_ZOOM / view.zoom, 1.0) * size_of(ant);
    let gait = (dot(vec2f(ant.cell) - behind, vec2(1.0, 2.0)) + f32(ant.id & 7u)) * 1.3 + select(0.0, f32(now.tick % 0x10000u), ant.state == STATE_FIGHT && is_adult(ant));

    var cargo = select(unpack4x8unorm(colour_bytes(kind_of(ant.cargo))), vec4(0.0), ant.cargo == AIR);
    var load = vec4(2.2, 0.0, vec2(0.6 / size_of(ant)));
    let bundle = select(ant.burden, ant.phase, is_brood(ant.phase));
    if bundle != 0u {
        cargo = vec4(limp_colour(bundle), 1.0);
        load = vec4(select(1.3 + radii_of(bundle).x, 0.0, is_brood(ant.phase)), 0.0, radii_of(bundle));
    }
    let light = light_at_depth(select(0.0, f32(ant.cell.y) - f32(horizon[ant.cell.x]), settings.world_view == VIEW_SIDE));
    return Point(clip_position(middle + offset), place, cargo * vec4(light, 1.0), gait, body_colour(ant), build_of(ant), load);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    let pixel = 1.0 / max(view.zoom, SMALLEST_ZOOM);
    let is_side = settings.world_view == VIEW_SIDE;
    // From the side the body rides above its feet; from above, one half mirrors the other.
    let place = select(vec2(point.place.x, abs(point.place.y)), point.place - vec2(0.0, 0.55), is_side);
    let swing = 0.3 * sin(point.gait) * select(sign(point.place.y), 1.0, is_side);
    let knee = select(0.8, -0.1, is_side) * point.build.z;
    let foot = select(1.45, -1.05, is_side) * point.build.z;

    let gaster = to_oval(place, vec2(-0.4 - 0.85 * point.build.y, 0.0), vec2(0.85, 0.58) * point.build.y);
    let head = to_oval(place, vec2(0.78 + 0.52 * point.build.x, select(0.0, 0.12, is_side)), vec2(0.52, 0.44) * point.build.x);
    let body = min(min(gaster, head), to_oval(place, vec2(0.2, 0.0), vec2(0.7, 0.3)));
    var limbs = to_limb(place, vec2(1.5, 0.3), vec2(1.8, 0.95), vec2(2.5, 0.75 + 0.4 * swing));
    limbs = min(limbs, to_limb(place, vec2(0.5, 0.0), vec2(0.95, knee), vec2(1.35 + swing, foot)));
    limbs = min(limbs, to_limb(place, vec2(0.2, 0.0), vec2(0.2, knee), vec2(0.05 - swing, foot)));
    limbs = min(limbs, to_limb(place, vec2(-0.1, 0.0), vec2(-0.6, knee), vec2(-1.25 + swing, foot)));
    // From the side, the far feeler and legs show between the near ones, in the other step.
    let far = select(vec2(9.0), place, is_side);
    limbs = min(limbs, to_limb(far, vec2(1.55, 0.3), vec2(2.0, 0.7), vec2(2.6, 0.3 - 0.4 * swing)) + 0.02);
    limbs = min(limbs, to_line(far, vec2(0.45, 0.0), vec2(1.05 - swing, foot)) + 0.02);
    limbs = min(limbs, to_line(far, vec2(0.2, 0.0), vec2(0.35 + swing, foot)) + 0.02);
    limbs = min(limbs, to_line(far, vec2(0.0, 0.0), vec2(-0.85 - swing, foot)) + 0.02);

    let body_cover = cover(body - 0.15 * pixel, pixel);
    let limb_cover = cover(limbs - 0.07, pixel) * saturate(0.25 / pixel);
    let gleam = saturate(1.0 - 2.2 * length(place - vec2(-1.1, select(0.0, 0.22, is_side)))) * saturate(0.3 / pixel);
    let ant = vec4(point.body + SHEEN * gleam, 1.0) * max(body_cover, limb_cover) * point.build.w;

    let to_cargo = to_oval(place, point.load.xy, point.load.zw);
    let rim = 1.0 - 0.35 * saturate(1.0 + to_cargo / 0.18) * saturate(0.3 / pixel);
    let cargo = vec4(point.cargo.rgb * rim, 1.0) * point.cargo.a * cover(to_cargo - 0.2 * pixel, pixel);
    return cargo + ant * (1.0 - cargo.a);
}
