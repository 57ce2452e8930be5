// Paints a scent that rises gently toward the stroke's end, so that ants follow it the way that it was drawn.
// On soil, dig scent is an invitation to dig there. Marks are maxima, so invocations cannot race.
#import ants/nest/marks
#import edit/stroke
#import storage/read_cells
#import storage/write_scent

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    let dab = dab_of(id.x, group.y);
    if dab.columns == 0u {
        return;
    }
    set_colony(stroke.colony);
    let row = strip_row(dab.strip, dab.y);
    let soil = select(0u, soil_cells(row), stroke.kind == SCENT_DIG);
    for (var left = dab.columns & (open_cells(row) | soil); left != 0u; left &= left - 1u) {
        let cell = vec2(first_column(dab.strip) + i32(firstTrailingBit(left)), dab.y);
        let from_end = u32(rough_length(cell - vec2(stroke.goal_x, stroke.goal_y)));
        lay_scent(stroke.kind, cell, saturating_sub(stroke.amount, from_end * PAINTED_SCENT_RISE));
        if ((soil >> firstTrailingBit(left)) & 1u) != 0u {
            add_dig_marks(cell, INVITED);
        }
    }
}

// The eraser takes away every scent and mark.
@compute @workgroup_size(64)
fn erase(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    let dab = dab_of(id.x, group.y);
    for (var left = dab.columns; left != 0u; left &= left - 1u) {
        erase_scents(vec2(first_column(dab.strip) + i32(firstTrailingBit(left)), dab.y));
    }
}
