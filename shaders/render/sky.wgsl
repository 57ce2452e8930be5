// Draws the sky for this hour and weather, and gives the light that it casts. With the sky off it is a clear noon.
#import lib/hash
#import render/shapes

const DAY_HIGH = vec3(0.42, 0.64, 0.88);
const DAY_LOW = vec3(0.86, 0.91, 0.93);
const DUSK_HIGH = vec3(0.33, 0.33, 0.58);
const DUSK_LOW = vec3(1.0, 0.62, 0.38);
const NIGHT_HIGH = vec3(0.035, 0.05, 0.14);
const NIGHT_LOW = vec3(0.17, 0.22, 0.38);
const OVERCAST = vec3(0.52, 0.57, 0.63);
const HILLS = vec3(0.56, 0.69, 0.72);
const FOG = vec3(0.84, 0.86, 0.87);
const SUN = vec3(1.0, 0.97, 0.78);
const MOON = vec3(0.90, 0.92, 0.98);
const DUSK_LIGHT = vec3(0.92, 0.70, 0.60);
const NIGHT_LIGHT = vec3(0.36, 0.42, 0.62);
// The hours at which the sun clears the far hills, and sinks behind them.
const SUNRISE = 5.2;
const SUNSET = 20.3;

// One of the sky's fixed-point values as a fraction, or 0 with the sky off.
fn share(value: i32) -> f32 {
    return select(0.0, f32(value) / f32(ONE), HAS_SKY);
}

// From 0 at night to 1 in full daylight.
fn day() -> f32 {
    return select(1.0, share(now.daylight), HAS_SKY);
}

fn by_hour(night: vec3f, dusk: vec3f, noon: vec3f) -> vec3f {
    return mix(mix(night, dusk, smoothstep(0.0, 0.5, day())), noon, smoothstep(0.45, 1.0, day()));
}

// Only the heaviest cloud darkens the day.
fn overcast() -> f32 {
    return smoothstep(0.55, 1.05, share(now.cloud));
}

fn open_air_light() -> vec3f {
    return by_hour(NIGHT_LIGHT, DUSK_LIGHT, vec3(1.0)) * (1.0 - overcast() * vec3(0.24, 0.21, 0.15)) + 0.45 * share(now.flash);
}

// Night reaches only a little way down, so that the nest can still be watched.
fn light_at_depth(depth: f32) -> vec3f {
    return mix(open_air_light(), by_hour(vec3(0.74, 0.72, 0.78), vec3(0.9), vec3(1.0)), smoothstep(0.0, 45.0, depth));
}

fn in_fog(colour: vec3f, cell: vec2f, depth: f32) -> vec3f {
    let wisps = 0.85 + 0.15 * wave(cell.y / 41.0 + 0.3 * wave((cell.x - cloud_offset()) / 170.0));
    return mix(colour, FOG * open_air_light(), 0.85 * share(now.fog) * wisps * saturate(0.5 - depth / 24.0));
}

fn cloud_offset() -> f32 {
    return f32(now.cloud_drift & 0xffffff) / f32(3u * ONE);
}

fn noise(place: vec2f) -> f32 {
    let corner = vec2i(floor(place));
    let left = unpack4x8unorm(scramble(place_id(corner))).x;
    let right = unpack4x8unorm(scramble(place_id(corner + vec2(1, 0)))).x;
    let lower_left = unpack4x8unorm(scramble(place_id(corner + vec2(0, 1)))).x;
    let lower_right = unpack4x8unorm(scramble(place_id(corner + vec2(1, 1)))).x;
    let along = smoothstep(vec2(0.0), vec2(1.0), fract(place));
    return mix(mix(left, right, along.x), mix(lower_left, lower_right, along.x), along.y);
}

fn with_clouds(air: vec3f, cell: vec2f, ground: f32) -> vec3f {
    let place = vec2(cell.x - cloud_offset(), 2.6 * cell.y) / (0.42 * ground) + 2000.0;
    let billow = 0.62 * noise(place) + 0.26 * noise(2.7 * place) + 0.12 * noise(6.1 * place);
    let thickness = billow - (0.72 - 0.4 * share(now.cloud) - 0.35 * overcast()) - 0.6 * saturate(cell.y / ground - 0.35);
    let shade = mix(1.0 - 0.26 * overcast(), 0.78 - 0.36 * overcast(), saturate(thickness * (2.6 - 1.3 * overcast())));
    let lit = by_hour(vec3(0.20, 0.23, 0.35), vec3(0.95, 0.62, 0.55), vec3(0.98, 0.98, 1.0));
    return mix(air, lit * shade + 0.6 * share(now.flash), 0.92 * smoothstep(0.0, 0.11 + 0.15 * overcast(), thickness));
}

// A cell's offset from the sun or the moon, in units of the sky's height. `along` is 0 when that rises and 1 when it sets.
fn from_disc(cell: vec2f, ground: f32, along: f32) -> vec2f {
    return (cell - vec2(f32(grid.width) * (0.08 + 0.84 * along), ground * (0.82 - 2.6 * along * (1.0 - along)))) / ground;
}

fn with_sun_moon_and_stars(air: vec3f, cell: vec2f, ground: f32) -> vec3f {
    let hour = f32(now.time_of_day) * 24.0 / 0x1p32;
    let to_sun = length(from_disc(cell, ground, (hour - SUNRISE) / (SUNSET - SUNRISE)));
    let to_moon = from_disc(cell, ground, (fract((hour - SUNSET + 1.0) / 24.0) * 24.0 - 1.0) / (24.0 + SUNRISE - SUNSET));
    let moon = saturate((0.045 - length(to_moon)) * ground) * saturate((length(to_moon - vec2(0.022, -0.012)) - 0.04) * ground);
    let star = unpack4x8unorm(scramble(place_id(vec2i(cell))));
    let twinkle = f32(star.x == 0.0) * star.y * (0.75 + 0.25 * wave(f32(now.tick % 3600u) / 90.0 + star.z));
    let dark = saturate(1.0 - 2.5 * day());
    let night_sky = mix(air, MOON, max(moon * (1.0 - day()), twinkle * dark * saturate(1.3 - 1.5 * cell.y / ground)));
    let sun = saturate((0.055 - to_sun) * ground) + 0.5 * saturate(4.0 * day()) * 0.006 / (0.006 + to_sun * to_sun);
    return mix(night_sky, by_hour(DUSK_LOW, vec3(1.0, 0.84, 0.5), SUN), saturate(sun) * (1.0 - overcast()));
}

// Rain or snow in the distance, behind the drops that are simulated.
fn distant_rain(cell: vec2f) -> f32 {
    let is_snow = now.air_temperature < i32(ONE);
    let fallen = cell.y - f32(now.tick % 0x10000u) * select(2.3, 0.16, is_snow);
    let column = i32(floor(cell.x - 0.5 * share(now.wind) * cell.y));
    let along = (fallen + f32(scramble(u32(column)) % 64u)) / select(7.0, 1.0, is_snow);
    let is_drop = scramble(place_id(vec2(column, i32(floor(along))))) % 45000u < u32(now.fall) / select(1u, 3u, is_snow);
    return f32(is_drop) * select(0.3 * fract(along), 0.5, is_snow);
}

// `ground` is the row that the far hills stand on.
fn sky(cell: vec2f, ground: f32) -> vec3f {
    let low = by_hour(NIGHT_LOW, DUSK_LOW, DAY_LOW);
    var air = mix(by_hour(NIGHT_HIGH, DUSK_HIGH, DAY_HIGH), low, saturate(cell.y / ground) * saturate(0.3 + cell.y / ground));
    var hills = HILLS;
    if HAS_SKY {
        air = mix(air, OVERCAST * open_air_light() * (0.7 + 0.5 * cell.y / ground), 0.85 * overcast());
        hills = mix(HILLS * open_air_light() * by_hour(vec3(0.5), vec3(0.6), vec3(1.0)), air, 0.2);
    }
    let x = cell.x / ground;
    let far = saturate(cell.y - ground * (0.72 + 0.07 * wave(0.41 * x + 0.2) + 0.025 * wave(1.13 * x)));
    let close = saturate(cell.y - ground * (0.86 + 0.05 * wave(0.57 * x + 0.65) + 0.015 * wave(1.9 * x)));
    let is_lit = f32(view.is_flat == 0u);
    if HAS_SKY {
        air = mix(air, with_clouds(with_sun_moon_and_stars(air, cell, ground), cell, ground), (1.0 - max(far, close)) * is_lit);
    }
    air = mix(air, hills, (0.22 * far + 0.3 * close) * is_lit * (2.0 - day()));
    return select(air, mix(air, open_air_light(), distant_rain(cell) * is_lit), HAS_SKY);
}
