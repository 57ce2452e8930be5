// How cells are stored, and how to ask about 32 of them at once.
//
// A cell is a byte: bit 0 moves, bit 1 is solid, bits 2-5 complete the kind and bits 6-7 are the shade.
// Sixteen cells of a row are stored as eight bit planes, two to a word, in one vec4u. So the world is cut into
// strips 16 cells wide. It lies inside a margin of EDGE, which spares readers any bounds checks.

// Up to 32 neighbouring cells. Bit n of every plane belongs to the nth from the left, so a u32 is a set of cells.
struct Row {
    even_planes: vec4u,
    odd_planes: vec4u,
}

const WHOLE_STRIP = 0xffffu;

fn strip_of(x: i32) -> u32 {
    return u32(x + STRIP_WIDTH) / u32(STRIP_WIDTH);
}

fn first_column(strip: u32) -> i32 {
    return (i32(strip) - 1) * STRIP_WIDTH;
}

fn column_in_strip(x: i32) -> u32 {
    return u32(x & (STRIP_WIDTH - 1));
}

fn in_world(cell: vec2i) -> bool {
    return all(vec2u(cell) < vec2u(grid.width, grid.height));
}

fn join(left: vec4u, right: vec4u) -> Row {
    return Row((left & vec4(WHOLE_STRIP)) | (right << vec4(16u)), (left >> vec4(16u)) | (right & vec4(~WHOLE_STRIP)));
}

fn left_strip(row: Row) -> vec4u {
    return (row.even_planes & vec4(WHOLE_STRIP)) | (row.odd_planes << vec4(16u));
}

fn right_strip(row: Row) -> vec4u {
    return (row.even_planes >> vec4(16u)) | (row.odd_planes & vec4(~WHOLE_STRIP));
}

// One strip as a row. Only the low 16 bits of each plane are valid.
fn as_row(strip: vec4u) -> Row {
    return Row(strip, strip >> vec4(16u));
}

// A strip that has the given byte in the given cells, and zero elsewhere.
fn strip_filled(byte: u32, columns: u32) -> vec4u {
    let pairs = vec4(byte) >> vec4(0u, 2u, 4u, 6u);
    return ((pairs & vec4(1u)) | ((pairs & vec4(2u)) << vec4(15u))) * columns;
}

// The row with these cells turned to air.
fn with_air(row: Row, cells: u32) -> Row {
    return Row(row.even_planes & vec4(~cells), row.odd_planes & vec4(~cells));
}

fn byte_at(row: Row, column: u32) -> u32 {
    let even = (row.even_planes >> vec4(column)) & vec4(1u);
    let odd = (row.odd_planes >> vec4(column)) & vec4(1u);
    let pairs = (even | (odd << vec4(1u))) << vec4(0u, 2u, 4u, 6u);
    return pairs.x | pairs.y | pairs.z | pairs.w;
}

fn kind_of(byte: u32) -> u32 {
    return byte & (KIND_COUNT - 1u);
}

fn shade_of(byte: u32) -> u32 {
    return byte / KIND_COUNT;
}

// The cells with this shade. For a home, the shade is the number of its colony.
fn cells_shaded(row: Row, shade: u32) -> u32 {
    return (row.even_planes.w ^ ((shade & 1u) - 1u)) & (row.odd_planes.w ^ ((shade >> 1u) - 1u));
}

// The cells whose kind agrees with `kind` in the bits of `mask`.
fn cells_like(row: Row, kind: u32, mask: u32) -> u32 {
    let pairs = vec3(kind) >> vec3(0u, 2u, 4u);
    let tested = vec3(mask) >> vec3(0u, 2u, 4u);
    let even = (row.even_planes.xyz ^ ((pairs & vec3(1u)) - 1u)) | ((tested & vec3(1u)) - 1u);
    let odd = (row.odd_planes.xyz ^ (((pairs >> vec3(1u)) & vec3(1u)) - 1u)) | (((tested >> vec3(1u)) & vec3(1u)) - 1u);
    let both = even & odd;
    return both.x & both.y & both.z;
}

fn cells_of(row: Row, kind: u32) -> u32 {
    return cells_like(row, kind, KIND_COUNT - 1u);
}

// The two class bits. Open cells have neither, liquids only move, fixed cells are only solid, and powders have both.
const MOVES = 1u;
const SOLID = 2u;

fn is_open(kind: u32) -> bool {
    return (kind & (MOVES | SOLID)) == 0u;
}

fn is_liquid(kind: u32) -> bool {
    return (kind & (MOVES | SOLID)) == MOVES;
}

fn moving_cells(row: Row) -> u32 {
    return row.even_planes.x;
}

fn solid_cells(row: Row) -> u32 {
    return row.odd_planes.x;
}

fn powder_cells(row: Row) -> u32 {
    return moving_cells(row) & solid_cells(row);
}

fn liquid_cells(row: Row) -> u32 {
    return moving_cells(row) & ~solid_cells(row);
}

// Air and fixtures, which are the cells that an ant can be in.
fn open_cells(row: Row) -> u32 {
    return ~(moving_cells(row) | solid_cells(row));
}

fn air_cells(row: Row) -> u32 {
    return cells_of(row, AIR);
}
