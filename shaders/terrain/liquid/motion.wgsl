// Which way a cell of liquid is moving. Liquid has no shade, so the top three bits of its byte hold its motion instead.
#import storage/cell_format

const STILL = 0u;
const RISING = 1u << 5u;
const LEFTWARD = 1u << 6u;
const RIGHTWARD = 1u << 7u;
const FALLING = LEFTWARD | RIGHTWARD;

fn motion_toward(side: i32) -> u32 {
    return select(LEFTWARD, RIGHTWARD, side > 0);
}

fn rising_cells(row: Row) -> u32 {
    return liquid_cells(row) & row.odd_planes.z;
}

fn falling_cells(row: Row) -> u32 {
    return liquid_cells(row) & row.even_planes.w & row.odd_planes.w;
}

fn running_cells(row: Row, side: i32) -> u32 {
    return liquid_cells(row) & (row.even_planes.w ^ row.odd_planes.w) & select(row.even_planes.w, row.odd_planes.w, side > 0);
}

fn still_cells(row: Row) -> u32 {
    return liquid_cells(row) & ~(row.odd_planes.z | row.even_planes.w | row.odd_planes.w);
}

// Liquid that lies or runs on something. Only this is part of a body, and finds its level.
fn pooled_cells(row: Row) -> u32 {
    return liquid_cells(row) & ~rising_cells(row) & ~falling_cells(row);
}

fn with_motion(row: Row, cells: u32, motion: u32) -> Row {
    let wanted = select(vec3(0u), vec3(cells), (vec3(motion) & vec3(RISING, LEFTWARD, RIGHTWARD)) != vec3(0u));
    return Row(
        vec4(row.even_planes.xyz, (row.even_planes.w & ~cells) | wanted.y),
        vec4(row.odd_planes.xy, (row.odd_planes.zw & vec2(~cells)) | wanted.xz),
    );
}
