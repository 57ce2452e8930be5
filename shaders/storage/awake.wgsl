// Remembers where cells have changed lately, so that the terrain passes can skip the rest of the world.
//
// Each patch of 16 x 16 cells has four flags: two generations for the sand pass, and two for the settle pass. They are
// stored as four words for each 32 patches. A change sets the current generation of both, and a generation is cleared
// just before it becomes current again, so a patch stays awake for at least one whole generation.
#import lib/bounds
#import storage/cell_format

@bound var<storage, read_write> awake_flags: array<atomic<u32>>;

const FOR_SAND = 0u;
const FOR_SETTLE = 2u;

fn patch_row_of(y: i32) -> u32 {
    return u32(y + MARGIN_ROWS) / u32(PATCH_HEIGHT);
}

fn awake_index(word: u32, patch_row: u32) -> u32 {
    return 4u * (expect_below(patch_row, grid.patch_rows) * grid.flag_words + word);
}

// After the flags comes the last sweep in which each row of patches changed, so that a quiet row can be skipped whole.
fn last_change_index(patch_row: u32) -> u32 {
    return 4u * grid.patch_rows * grid.flag_words + patch_row;
}

fn sand_generation() -> u32 {
    return FOR_SAND + (((now.sweep - 1u) / SWEEPS_TO_SEE_ALL) & 1u);
}

fn settle_generation() -> u32 {
    return FOR_SETTLE + (((now.settling - 1u) / SETTLE_ROW_STRIDE) & 1u);
}

// Which of 32 patches are awake. `purpose` is FOR_SAND or FOR_SETTLE.
fn awake_bits(word: u32, patch_row: u32, purpose: u32) -> u32 {
    if word >= grid.flag_words {
        return 0u;
    }
    let group = awake_index(word, patch_row) + purpose;
    return atomicLoad(&awake_flags[group]) | atomicLoad(&awake_flags[group + 1u]);
}

// This must stay true up to the sweep that clears a flag, at most two generations after it was set, or the flag would
// never be cleared.
fn may_be_awake_for_sand(patch_row: u32) -> bool {
    return now.sweep - atomicLoad(&awake_flags[last_change_index(patch_row)]) <= 2u * SWEEPS_TO_SEE_ALL;
}

fn wake_patch(strip: u32, patch_row: u32, generation: u32) {
    atomicOr(&awake_flags[awake_index(strip / 32u, patch_row) + generation], 1u << (strip % 32u));
}

// Call this after changing any of these rows of a strip. It also wakes two rows above and one below, since those are
// the cells that the change may set moving.
fn mark_awake(strip: u32, top: i32, bottom: i32) {
    for (var patch_row = patch_row_of(top - 2); patch_row <= patch_row_of(bottom + 1); patch_row++) {
        atomicStore(&awake_flags[last_change_index(patch_row)], now.sweep);
        wake_patch(strip, patch_row, sand_generation());
        wake_patch(strip, patch_row, settle_generation());
    }
}
