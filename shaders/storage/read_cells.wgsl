// Loads cells, which storage/cell_format describes.
//
// The strips lie in upright bands, one whole band after another. Rules look up and down as much as sideways, and in a
// band the rows above and below a cell are the next cache lines, as they would be in a tiled texture.
#import lib/bounds
#import storage/cell_format

@bound var<storage, read> cells: array<vec4u>;

fn strip_index(strip: u32, y: i32) -> u32 {
    let band = expect_below(strip, grid.stored_strips) / BAND_STRIPS;
    return (band * grid.stored_rows + expect_below(u32(y + MARGIN_ROWS), grid.stored_rows)) * BAND_STRIPS + strip % BAND_STRIPS;
}

fn load_strip(strip: u32, y: i32) -> vec4u {
    return cells[strip_index(strip, y)];
}

fn strip_row(strip: u32, y: i32) -> Row {
    return as_row(load_strip(strip, y));
}

// `cell` may be up to a strip's width outside the world.
fn byte_in(cell: vec2i) -> u32 {
    return byte_at(strip_row(strip_of(cell.x), cell.y), column_in_strip(cell.x));
}

fn kind_in(cell: vec2i) -> u32 {
    return kind_of(byte_in(cell));
}

// Gives the `count` cells, at most 16, that start at `first`, in the low bits of a row.
fn row_from(first: vec2i, count: u32) -> Row {
    let strip = strip_of(first.x);
    let column = column_in_strip(first.x);
    var right = vec4(0u);
    if column + count > u32(STRIP_WIDTH) {
        right = load_strip(strip + 1u, first.y);
    }
    let row = join(load_strip(strip, first.y), right);
    return Row(row.even_planes >> vec4(column), row.odd_planes >> vec4(column));
}

// Gives a bit for each of 32 rows of a strip whose kinds differ from those of the row above. The first is always set.
fn changing_rows(strip: u32, top: i32) -> u32 {
    var rows = 1u;
    var above = vec3(0u);
    for (var line = 0; line < 32; line++) {
        let kinds = load_strip(strip, top + line).xyz;
        rows |= u32(any(kinds != above)) << u32(line);
        above = kinds;
    }
    return rows;
}

// `with_halo` gives a strip with this many cells of each neighbour.
const HALO = 8u;

fn with_halo(strip: u32, y: i32) -> Row {
    let left = join(load_strip(strip - 1u, y), load_strip(strip, y));
    let right = strip_row(strip + 1u, y);
    return Row(
        (left.even_planes >> vec4(HALO)) | (right.even_planes << vec4(32u - HALO)),
        (left.odd_planes >> vec4(HALO)) | (right.odd_planes << vec4(32u - HALO)),
    );
}
