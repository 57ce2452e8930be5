// Takes the scent clocks' readings off every mark, so that the host can restart them before they overflow.
#import shared/scent

@bound var<storage, read_write> trails: array<u32>;
@bound var<storage, read_write> nest: array<u32>;
@bound var<storage, read_write> warnings: array<u32>;
@bound var<storage, read_write> cues: array<u32>;

fn rewound(mark: u32, scent: u32) -> u32 {
    return (minus(mark >> 2u, scent_clock(scent)) << 2u) | (mark & COLONY_BITS);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= grid.width {
        return;
    }
    let cell = vec2i(id.xy);
    for (colony = 0u; colony < COLONY_COUNT; colony++) {
        for (var scent = SCENT_HOME; scent <= SCENT_FOOD; scent++) {
            trails[scent_index(scent, cell)] = rewound(trails[scent_index(scent, cell)], scent);
        }
    }
    nest[scent_index(SCENT_DIG, cell)] = rewound(nest[scent_index(SCENT_DIG, cell)], SCENT_DIG);
    for (var scent = SCENT_REPELLENT; scent <= select(SCENT_REPELLENT, SCENT_STORE, HAS_LIFE); scent++) {
        let index = scent_index(scent, cell);
        if is_cue(scent) {
            cues[index] = rewound(cues[index], scent);
        } else {
            warnings[index] = rewound(warnings[index], scent);
        }
    }
}
