// The shore of a body of liquid, and the places where its cells meet to trade. terrain/liquid/level explains.
#import lib/random
#import terrain/liquid/label

// A meeting place has the liquid's bid, the air's, and then this.
const IS_LISTED = 2u;

// The rest of `ponds`: for each patch, its rows that have shore; the meeting places; and for each row of a strip, its marks.
fn shore_rows_index(job: Job) -> u32 {
    return dry_patches_index(0u, grid.patch_rows) + patch_row_of(job.top) * grid.strips + job.strip;
}

fn meeting_index(meeting: u32) -> u32 {
    return dry_patches_index(0u, grid.patch_rows) + grid.patch_rows * grid.strips + MEETING_WORDS * meeting;
}

fn meeting_places() -> u32 {
    return MEETINGS_PER_SIDE_CELL * (grid.width + grid.height);
}

fn trade_index(cell: vec2i) -> u32 {
    return meeting_index(meeting_places()) + u32(cell.y) * grid.strips + strip_of(cell.x);
}

// Of a strip. Air belongs to the body below it, or else to one beside it: if there are two, by a chequer that favours neither.
struct Shore {
    surface: u32,
    air: u32,
    body_below: u32,
    body_on_left: u32,
}

fn shore_of(strip: u32, y: i32) -> Shore {
    let row = with_halo(strip, y);
    let body = body_cells(row);
    let below = body_cells_in(strip, y + 1);
    let on_right = body >> (HALO + 1u);
    let on_left = (body >> (HALO - 1u)) & ~(on_right & (0x5555u << u32(y & 1)));
    let surface = (body >> HALO) & air_cells(strip_row(strip, y - 1));
    let air = (air_cells(row) >> HALO) & (below | on_left | on_right);
    return Shore(surface & WHOLE_STRIP, air & WHOLE_STRIP, below, on_left);
}

fn body_of_shore(shore: Shore, cell: vec2i) -> u32 {
    let bit = 1u << column_in_strip(cell.x);
    let from_air = select(vec2(select(1, -1, (shore.body_on_left & bit) != 0u), 0), vec2(0, 1), (shore.body_below & bit) != 0u);
    return body_at(cell + select(vec2(0), from_air, (shore.air & bit) != 0u));
}

// A bid is a place, with its columns shuffled so that ties favour neither side, and for liquid turned upside down.
fn bid_for(cell: vec2i, is_air: bool) -> u32 {
    return (place_id(cell) ^ select(0xffff0000u, 0u, is_air) ^ (now.salt & 0x3fffu)) | 0x8000u;
}

fn bidder(offer: u32, is_air: bool) -> vec2i {
    return cell_at(offer ^ bid_for(vec2(0), is_air));
}
