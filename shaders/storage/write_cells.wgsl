// Writes cells. A row of a strip is stored whole, so a pass must make sure that only one invocation writes each.
#import storage/awake
#import storage/read_cells

@bound var<storage, read_write> cells: array<vec4u>;

fn store_strip(strip: u32, y: i32, planes: vec4u) {
    cells[strip_index(strip, y)] = planes;
}

// XORs `byte` into a cell. Air is zero, so this both removes a grain from its cell and puts one into air.
fn toggle_cell(cell: vec2i, byte: u32) {
    let strip = strip_of(cell.x);
    store_strip(strip, cell.y, load_strip(strip, cell.y) ^ strip_filled(byte, 1u << column_in_strip(cell.x)));
    mark_awake(strip, cell.y, cell.y);
}
