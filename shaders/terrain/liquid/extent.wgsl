// Tracks where liquid lies and whether any of it may be out of level, so that levelling can skip the rest. It is only a
// cache, and is not saved: when it is zeroed, every patch counts as wet and levelling runs again.
//
// `liquid_scratch` starts with the number of levellings since anything happened, kept in two words that take turns.
// Then comes a bit for each patch that is known to be dry, and then the parts that terrain/liquid/boundary lays out.
#import storage/awake

@bound var<storage, read_write> liquid_scratch: array<atomic<u32>>;

const DRY_PATCHES = 2u;

fn dry_patches_index(word: u32, patch_row: u32) -> u32 {
    return DRY_PATCHES + patch_row * grid.flag_words + word;
}

fn restart_levelling_number() {
    atomicStore(&liquid_scratch[0], 0u);
    atomicStore(&liquid_scratch[1], 0u);
}

// Call it for rows of a strip that hold liquid, whenever anything near them has changed.
fn mark_wet(strip: u32, top: i32, bottom: i32) {
    restart_levelling_number();
    for (var patch_row = patch_row_of(top); patch_row <= patch_row_of(bottom); patch_row++) {
        atomicAnd(&liquid_scratch[dry_patches_index(strip / 32u, patch_row)], ~(1u << (strip % 32u)));
    }
}

// How many levellings there have been before this one.
fn levelling_number() -> u32 {
    return now.tick / TICKS_BETWEEN_LEVELLINGS;
}
