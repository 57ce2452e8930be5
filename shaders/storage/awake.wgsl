// Remembers where cells changed lately, so that the rest of the world can sleep.
//
// There is a bit for each patch of 16 x 16 cells, 32 patches to a group of four words: two generations for the
// sand pass, then two for the settle pass. A change sets the current generation of each, and the older one
// is cleared when its turn comes again, so a mark lasts for at least one whole generation.
#import lib/bounds
#import storage/cell_format

@bound var<storage, read_write> stirred: array<atomic<u32>>;

const FOR_SAND = 0u;
const FOR_SETTLE = 2u;

fn patch_row_of(y: i32) -> u32 {
    return u32(y + MARGIN_ROWS) / u32(PATCH_HEIGHT);
}

fn stir_group(word: u32, patch_row: u32) -> u32 {
    return 4u * (expect_below(patch_row, grid.patch_rows) * grid.stir_words + word);
}

// After the marks comes the sweep in which each row of patches was last stirred, which spares looking through a quiet one.
fn last_stir_index(patch_row: u32) -> u32 {
    return 4u * grid.patch_rows * grid.stir_words + patch_row;
}

fn sand_generation() -> u32 {
    return FOR_SAND + (((now.sweep - 1u) / SWEEPS_TO_SEE_ALL) & 1u);
}

fn settle_generation() -> u32 {
    return FOR_SETTLE + (((now.settling - 1u) / SETTLE_ROW_STRIDE) & 1u);
}

// Both generations of the marks for one purpose.
fn stir_marks(word: u32, patch_row: u32, purpose: u32) -> u32 {
    if word >= grid.stir_words {
        return 0u;
    }
    let group = stir_group(word, patch_row) + purpose;
    return atomicLoad(&stirred[group]) | atomicLoad(&stirred[group + 1u]);
}

// It must hold up to the very sweep that clears a mark, which is this many after the earliest that it can be set.
fn may_have_sand_marks(patch_row: u32) -> bool {
    return now.sweep - atomicLoad(&stirred[last_stir_index(patch_row)]) <= 2u * SWEEPS_TO_SEE_ALL;
}

fn mark_patch(strip: u32, patch_row: u32, generation: u32) {
    atomicOr(&stirred[stir_group(strip / 32u, patch_row) + generation], 1u << (strip % 32u));
}

// Call it after changing any of these rows of a strip. No rule looks more than two rows down, and none that a
// patch must wake for looks more than one up.
fn mark_awake(strip: u32, top: i32, bottom: i32) {
    for (var patch_row = patch_row_of(top - 2); patch_row <= patch_row_of(bottom + 1); patch_row++) {
        atomicStore(&stirred[last_stir_index(patch_row)], now.sweep);
        mark_patch(strip, patch_row, sand_generation());
        mark_patch(strip, patch_row, settle_generation());
    }
}
