// Takes the scent clocks' readings off every mark, so that the host can restart them before they overflow.
#import shared/scent

@bound var<storage, read_write> trails: array<u32>;
@bound var<storage, read_write> nest: array<u32>;
@bound var<storage, read_write> warnings: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= grid.width {
        return;
    }
    let cell = vec2i(id.xy);
    for (var scent = SCENT_HOME; scent <= SCENT_FOOD; scent++) {
        trails[scent_index(scent, cell)] = minus(trails[scent_index(scent, cell)], scent_clock(scent));
    }
    let dig = scent_index(SCENT_DIG, cell);
    nest[dig] = minus(nest[dig], scent_clock(SCENT_DIG));
    let repellent = scent_index(SCENT_REPELLENT, cell);
    warnings[repellent] = minus(warnings[repellent], scent_clock(SCENT_REPELLENT));
}
