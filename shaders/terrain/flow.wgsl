// Part of terrain/sand: the moves of what has a motion of its own. Liquids run and splash, and flakes flutter.
#import terrain/liquid/motion
#import lib/row_shifts
#import terrain/tile

var<private> two_over: Row;
var<private> over: Row;
// The cells of `here` that may still drop, and those of `over` that have just come up into it.
var<private> waiting: u32;
var<private> risen: u32;

// Each is the number of tosses of a coin that must all be won.
const TOSSES_TO_SLOW = 4u;
const TOSSES_TO_SPLASH = 2u;
const TOSSES_TO_BOUNCE = 2u;
const TOSSES_TO_STOP_RISING = 2u;
const TOSSES_TO_DRIFT = 3u;

// Into the air beside them.
fn shift(movers: u32, side: i32) {
    let even = here.even_planes & vec4(movers);
    let odd = here.odd_planes & vec4(movers);
    here = Row((here.even_planes ^ even) | planes_toward(even, -side), (here.odd_planes ^ odd) | planes_toward(odd, -side));
    changed_here |= movers | toward(movers, -side, 1u);
}

// The same for those that may still drop afterwards.
fn glide(movers: u32, side: i32) {
    shift(movers, side);
    waiting = (waiting & ~movers) | toward(movers, -side, 1u);
}

fn set_motion(cells: u32, motion: u32) {
    here = with_motion(here, cells, motion);
    changed_here |= cells;
}

// Those of a train of `runners` that has air in front.
fn unblocked(runners: u32, side: i32) -> u32 {
    return leading_to(runners & toward(air_cells(here), side, 1u), runners, side);
}

// One cell through the air, and two along the ground. Only the last of a train slows, or the first would stop it all.
fn run(side: i32, luck: u32) {
    let runners = running_cells(here, side) & waiting;
    let free = unblocked(runners, side);
    // At the tile's edge it cannot tell, and waits for the next sweep.
    let blocked = runners & ~leading_to(runners & ~toward(~0u, side, 1u), runners, side) & ~free & ~rising_cells(here);
    let tired = free & ~toward(runners, -side, 1u) & ~rising_cells(here) & lucky_cells(luck, TOSSES_TO_SLOW);
    let bouncing = blocked & air_cells(over) & ~toward(runners, side, 1u) & ~air_cells(under) & lucky_cells(luck + 1u, TOSSES_TO_BOUNCE);
    set_motion(blocked | tired, STILL);
    set_motion(bouncing, RISING | motion_toward(-side));
    glide(free, side);
    glide(unblocked(running_cells(here, side) & waiting & ~rising_cells(here) & ~air_cells(under), side), side);
}

fn rise(luck: u32) {
    let spray = rising_cells(here) & waiting;
    risen = spray & air_cells(over) & ~lucky_cells(luck, TOSSES_TO_STOP_RISING);
    over = Row(over.even_planes | (here.even_planes & vec4(risen)), over.odd_planes | (here.odd_planes & vec4(risen)));
    here = Row(here.even_planes & vec4(~risen), here.odd_planes & vec4(~risen));
    // What has stopped rising hangs for a sweep.
    here.odd_planes.z &= ~spray;
    waiting &= ~spray;
    changed_here |= spray;
}

// Flakes drop in one sweep in four, and wander. The wind takes them, and lone drops.
fn flutter(side: i32, luck: u32) {
    let in_air = waiting & air_cells(under);
    let flakes = in_air & light_cells(here);
    let drops = in_air & falling_cells(here) & air_cells(over) & toward(air_cells(here), -side, 1u);
    let is_gust = i32(below(scramble(luck), ONE)) < now.wind * side;
    let drifting = select(flakes & lucky_cells(luck + 1u, TOSSES_TO_DRIFT), flakes | drops, is_gust);
    changed_here |= flakes;
    glide(drifting & toward(air_cells(here) & air_cells(under), side, 1u), side);
    waiting &= ~(light_cells(here) & air_cells(under) & ~lucky_cells(luck + 2u, 2u));
}

fn flow(side: i32, luck: u32, has_row_above: bool) {
    run(side, luck);
    run(-side, luck + 2u);
    risen = 0u;
    waiting &= select(~rising_cells(here), ~0u, has_row_above);
    rise(luck + 4u);
    flutter(side, luck + 5u);
}

// What has stopped falling runs off to one side or the other, and some of it leaps.
fn land(luck: u32) {
    let landed = falling_cells(here) & waiting & ~falling_cells(under);
    let rightward = scramble(luck + 8u);
    set_motion(landed & rightward, RIGHTWARD);
    set_motion(landed & ~rightward, LEFTWARD);
    here.odd_planes.z |= landed & air_cells(over) & lucky_cells(luck + 9u, TOSSES_TO_SPLASH);
}
