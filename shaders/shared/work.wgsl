// The list that sim/schedule made.

@bound var<storage, read> work: array<u32>;
@bound var<storage, read> launches: array<u32>;

struct Job {
    strip: u32,
    top: i32,
}

fn job_count(launch: u32, turn: u32) -> u32 {
    return launches[launch + LAUNCH_WORDS * (turn & 1u) + LAUNCH_COUNT];
}

fn job_at(index: u32) -> Job {
    return Job(work[index] >> 16u, i32(work[index] & 0xffffu) - MARGIN_ROWS);
}
