// The boundary of a body of liquid, which is its surface and the air that it touches, and the buckets in which those
// cells are paired. terrain/liquid/level describes the whole algorithm.
#import lib/hash
#import terrain/liquid/label

// A bucket's words are the best bid from liquid, the best bid from air, and this flag.
const IS_LISTED = 2u;

// After the parts that terrain/liquid/extent uses, `liquid_scratch` holds a mask for each patch of its rows that have
// boundary, then the buckets, and then a mask for each row of a strip of its cells to transfer.
fn boundary_rows_index(item: WorkItem) -> u32 {
    return dry_patches_index(0u, grid.patch_rows) + patch_row_of(item.top) * grid.strips + item.strip;
}

fn bucket_index(bucket: u32) -> u32 {
    return dry_patches_index(0u, grid.patch_rows) + grid.patch_rows * grid.strips + BUCKET_WORDS * bucket;
}

fn bucket_count() -> u32 {
    return BUCKETS_PER_SIDE_CELL * (grid.width + grid.height);
}

fn transfer_mask_index(cell: vec2i) -> u32 {
    return bucket_index(bucket_count()) + u32(cell.y) * grid.strips + strip_of(cell.x);
}

// Sets of cells in one row of a strip. Air belongs to the body below it, or else to one beside it. Between two bodies,
// a chequerboard decides, so that neither side is favoured.
struct Boundary {
    surface: u32,
    air: u32,
    body_below: u32,
    body_on_left: u32,
}

fn boundary_of(strip: u32, y: i32) -> Boundary {
    let row = with_halo(strip, y);
    let body = body_cells(row);
    let below = body_cells_in(strip, y + 1);
    let on_right = body >> (HALO + 1u);
    let on_left = (body >> (HALO - 1u)) & ~(on_right & (0x5555u << u32(y & 1)));
    let surface = (body >> HALO) & air_cells(strip_row(strip, y - 1));
    let air = (air_cells(row) >> HALO) & (below | on_left | on_right);
    return Boundary(surface & WHOLE_STRIP, air & WHOLE_STRIP, below, on_left);
}

fn body_at_boundary(boundary: Boundary, cell: vec2i) -> u32 {
    let bit = 1u << column_in_strip(cell.x);
    let from_air = select(vec2(select(1, -1, (boundary.body_on_left & bit) != 0u), 0), vec2(0, 1), (boundary.body_below & bit) != 0u);
    return body_at(cell + select(vec2(0), from_air, (boundary.air & bit) != 0u));
}

// A bid encodes a cell so that the greatest bid is the lowest air or the highest liquid. The columns are shuffled each
// tick so that ties favour neither side, and one bit is always set so that zero means no bid.
fn bid_for(cell: vec2i, is_air: bool) -> u32 {
    return (place_id(cell) ^ select(0xffff0000u, 0u, is_air) ^ (now.salt & 0x3fffu)) | 0x8000u;
}

fn bidder(code: u32, is_air: bool) -> vec2i {
    return cell_at(code ^ bid_for(vec2(0), is_air));
}
