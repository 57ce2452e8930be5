// The water that soil holds. Bits 4 and 5 of an absorbent kind count the cells of water in a grain beyond the usual:
// none when moist, one when damp, two when waterlogged, and minus one when dry.
#import storage/cell_format

const MOISTURE_STEP = 1u << 4u;

fn moisture_of(kind: u32) -> u32 {
    return (kind / MOISTURE_STEP) % 4u;
}

fn cells_with_moisture(row: Row, moisture: u32) -> u32 {
    return absorbent_cells(row) & (row.even_planes.z ^ ((moisture & 1u) - 1u)) & (row.odd_planes.z ^ ((moisture >> 1u) - 1u));
}

fn with_moisture_flipped(row: Row, low: u32, high: u32) -> Row {
    return Row(row.even_planes ^ vec4(0u, 0u, low, 0u), row.odd_planes ^ vec4(0u, 0u, high, 0u));
}

// These two add and subtract one in the two-bit count.
fn wetter(row: Row, cells: u32) -> Row {
    return with_moisture_flipped(row, cells, cells & row.even_planes.z);
}

fn drier(row: Row, cells: u32) -> Row {
    return with_moisture_flipped(row, cells, cells & ~row.even_planes.z);
}
