// Reads the list of awake tiles or patches that terrain/schedule has made. Each invocation of a pass takes one item.

@bound var<storage, read> work: array<u32>;
@bound var<storage, read> launches: array<u32>;

struct WorkItem {
    strip: u32,
    top: i32,
    // Whether nothing has moved in this patch for a few sweeps.
    is_still: bool,
}

// Each pass has two launches that take turns. `turn` is the number of times that the pass has run.
fn work_count(launch: u32, turn: u32) -> u32 {
    return launches[launch + LAUNCH_WORDS * (turn & 1u) + LAUNCH_COUNT];
}

fn work_item(index: u32) -> WorkItem {
    return WorkItem((work[index] >> 16u) & 0x7fffu, i32(work[index] & 0xffffu) - MARGIN_ROWS, (work[index] >> 31u) != 0u);
}
