// Water and the ground: it soaks in, drains downward and drips from roofs; ground that is dry or waterlogged
// crumbles; and snow melts.
//
// As in terrain/sand, an invocation reads and writes only its own tile. These changes are a matter of chance, so a tile
// in which one could happen is marked to be visited again.
#import storage/ledger
#import terrain/liquid/motion
#import terrain/moisture
#import lib/row_shifts
#import terrain/tile
#import terrain/temperature

@bound var<storage, read> survey: array<u32>;

// The tosses of a coin that must all be won for water to pass into soil that soaks fast. Slow soil takes two more.
const TOSSES_DOWNWARD = 1u;
const TOSSES_TO_SPREAD = 3u;
const TOSSES_TO_DRIP = 3u;
const TOSSES_TO_CRUMBLE = 2u;
const TOSSES_TO_MELT = 2u;
// Snow melts at its fastest this many degrees above freezing.
const THAW_DEGREES = 60;

var<private> luck: u32;
var<private> could_change: u32;
// Cells of water.
var<private> soaked_up: u32;
var<private> let_out: u32;

// Those of `cells` whose turn it is.
fn some_of(cells: u32, tosses: u32) -> u32 {
    could_change |= cells;
    luck++;
    return cells & lucky_cells(luck, tosses);
}

// The cells that give a cell of water to the one in `takers`, which is to that side, or above or below if `side` is 0.
fn givers(source: Row, takers: Row, side: i32, is_downward: bool) -> u32 {
    if settings.water_soaking == 0u {
        return 0u;
    }
    let aside = u32(side != 0);
    let dry = toward(cells_at(takers, MOISTURE_DRY), side, aside);
    let moist = toward(cells_at(takers, MOISTURE_MOIST), side, aside);
    let damp = toward(cells_at(takers, MOISTURE_DAMP), side, aside);
    let water = select(0u, water_cells(source), is_downward || side != 0);
    var able = (water & (dry | moist | damp)) | (cells_at(source, MOISTURE_WATERLOGGED) & (dry | moist | select(0u, damp, is_downward)));
    // Damp ground keeps its water, unless the sun and the wind are there to draw it about.
    let wicking = cells_at(source, MOISTURE_DAMP) & (dry | select(0u, moist, settings.sky_enabled != 0u));
    able = some_of(able, select(TOSSES_TO_SPREAD, TOSSES_DOWNWARD, is_downward)) | some_of(wicking, TOSSES_TO_SPREAD);
    luck++;
    let slowed = toward(tight_cells(takers), side, aside) & ~lucky_cells(luck, 2u);
    return select(0u, able & ~slowed, happens(scramble(luck), settings.water_soaking));
}

fn drained(row: Row, cells: u32) -> Row {
    let water = cells & liquid_cells(row);
    soaked_up += countOneBits(water);
    let left = drier(row, cells & ~water);
    return Row(left.even_planes & vec4(~water), left.odd_planes & vec4(~water));
}

fn with_water(row: Row, cells: u32) -> Row {
    let_out += countOneBits(cells);
    let water = join(strip_filled(WATER_KIND, cells & WHOLE_STRIP), strip_filled(WATER_KIND, cells >> 16u));
    return Row((row.even_planes & vec4(~cells)) | water.even_planes, (row.odd_planes & vec4(~cells)) | water.odd_planes);
}

fn pass_along(side: i32) {
    let giving = givers(here, here, side, false);
    here = wetter(drained(here, giving), toward(giving, -side, 1u));
    changed_here |= giving | toward(giving, -side, 1u);
}

fn pass_between_rows() {
    let down = givers(here, under, 0, true);
    let up = givers(under, here, 0, false) & ~down;
    let drips = some_of(cells_at(here, MOISTURE_WATERLOGGED) & air_cells(under), TOSSES_TO_DRIP);
    here = wetter(drained(here, down | drips), up);
    under = with_water(wetter(drier(under, up), down), drips);
    changed_here |= down | up | drips;
    changed_under |= down | up | drips;
}

// Dry ground holds no more than loose grains do. Waterlogged ground gives way wherever it is open, if there is more
// water above it.
fn crumble(over: Row) {
    let air = air_cells(here);
    let below = air_cells(under);
    let could_fall = below | toward(air & below, 1, 1u) | toward(air & below, -1, 1u);
    let is_open = below | toward(air, 1, 1u) | toward(air, -1, 1u);
    let sodden = cells_at(here, MOISTURE_WATERLOGGED) & (cells_at(over, MOISTURE_WATERLOGGED) | pooled_cells(over));
    let loosened = some_of(packed_cells(here) & ((cells_at(here, MOISTURE_DRY) & could_fall) | (sodden & is_open)), TOSSES_TO_CRUMBLE);
    here.even_planes.x |= loosened;
    changed_here |= loosened;
}

// From the top down, once it has landed. In water it melts however cold it is.
fn melt(over: Row, y: i32) {
    let afloat = liquid_cells(under) | liquid_cells(over);
    let lying = frozen_cells(here) & ((~air_cells(under) & ~frozen_cells(over)) | afloat);
    let degrees = temperature_at(vec2(first_column(tile.strip + 1u), y)) / i32(ONE);
    let is_thawing = i32(below(scramble(luck + 1u), u32(THAW_DEGREES))) < degrees;
    could_change |= lying;
    for (var left = some_of(lying & select(afloat, ~0u, is_thawing), TOSSES_TO_MELT); left != 0u; left &= left - 1u) {
        count_removed(kind_of(byte_at(here, firstTrailingBit(left))), 1u);
        here = with_water(here, 1u << firstTrailingBit(left));
        changed_here |= 1u << firstTrailingBit(left);
    }
}

@compute @workgroup_size(TILE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= job_count(LAUNCH_SOAK, now.settling) {
        return;
    }
    tile = job_at(id.x);
    luck = tile_luck(0u);
    var busy_rows = 0u;
    var busy_columns = 0u;
    under = load_row(TILE_HEIGHT - 1);
    var over = load_row(TILE_HEIGHT - 2);
    for (var row = TILE_HEIGHT - 2; row >= 0; row--) {
        here = over;
        over = Row();
        if row >= 1 {
            over = load_row(row - 1);
        }
        could_change = 0u;
        crumble(over);
        pass_between_rows();
        let side = random_sign(scramble(luck));
        pass_along(side);
        pass_along(-side);
        // The top row cannot tell what lies on it.
        if row > 0 {
            melt(over, tile.top + row);
        }
        busy_rows |= u32(could_change != 0u) << u32(row);
        busy_columns |= could_change;
        move_up_from(row);
    }
    finish_tile();
    for (var half = 0u; half < 2u; half++) {
        let rows = tile.top + vec2i(vec2(firstTrailingBit(busy_rows), firstLeadingBit(busy_rows)));
        for (var patch_row = patch_row_of(rows.x); in_half(busy_columns, half) && patch_row <= patch_row_of(rows.y); patch_row++) {
            mark_patch(tile.strip + half, patch_row, settle_generation());
        }
    }
    if soaked_up + let_out > 0u {
        count_removed(WATER_KIND, soaked_up);
        count_made(WATER_KIND, let_out);
    }
}
