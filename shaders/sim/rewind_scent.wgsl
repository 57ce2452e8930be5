// Takes the scent clocks' readings off every mark, so that the host can restart them before they overflow.
#import shared/write_scent

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    for (var plane = FIRST_SCENT_PLANE; plane < textureNumLayers(scents) && id.x < grid.width; plane++) {
        let mark = textureLoad(scents, id.xy, plane).x;
        let rewound = (minus(mark >> 2u, scent_clock(scent_in_plane(plane))) << 2u) | (mark & COLONY_BITS);
        textureStore(scents, id.xy, plane, vec4(rewound));
    }
}
