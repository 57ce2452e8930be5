// Takes the scent clocks' readings off every mark, so that the host can restart them before they overflow.
#import shared/scent

@bound var<storage, read_write> trails: array<u32>;
@bound var<storage, read_write> nest: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= grid.width {
        return;
    }
    for (var scent = SCENT_HOME; scent <= SCENT_DIG; scent++) {
        let index = scent_index(scent, vec2i(id.xy));
        if is_in_nest_field(scent) {
            nest[index] = minus(nest[index], scent_clock(scent));
        } else {
            trails[index] = minus(trails[index], scent_clock(scent));
        }
    }
}
