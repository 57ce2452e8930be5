// Where liquid lies, and whether any of it may be out of level. None of this is state: all zeros means "look everywhere".
//
// `ponds` starts with two counts, which take turns, of the levellings since anything happened. Then comes a bit for
// each patch that is known to be dry, and then the workings of terrain/liquid/level.
#import storage/awake

@bound var<storage, read_write> ponds: array<atomic<u32>>;

const DRY_PATCHES = 2u;

fn dry_patches_index(word: u32, patch_row: u32) -> u32 {
    return DRY_PATCHES + patch_row * grid.stir_words + word;
}

fn wake_ponds() {
    atomicStore(&ponds[0], 0u);
    atomicStore(&ponds[1], 0u);
}

// Call it for rows of a strip that hold liquid, whenever anything near them has changed.
fn note_pond(strip: u32, top: i32, bottom: i32) {
    wake_ponds();
    for (var patch_row = patch_row_of(top); patch_row <= patch_row_of(bottom); patch_row++) {
        atomicAnd(&ponds[dry_patches_index(strip / 32u, patch_row)], ~(1u << (strip % 32u)));
    }
}

fn levelling() -> u32 {
    return now.tick / TICKS_BETWEEN_LEVELLINGS;
}
