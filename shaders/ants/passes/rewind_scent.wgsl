// Subtracts the scent clocks' readings from every mark, so that the host can restart them before they overflow.
#import storage/write_scent

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x < grid.width {
        rewind_scents(vec2i(id.xy));
    }
}
