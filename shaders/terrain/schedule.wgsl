// Lists the tiles or patches that a terrain pass must visit, which are those near a recent change, and sizes that pass's
// indirect dispatch. There is one entry point for each pass, and terrain/work_list reads the list.
//
// Thread order decides only the order of the list. Each pass has two launches that take turns, so that one can be zeroed
// while the other is counted up.
#import terrain/liquid/extent

@bound var<storage, read_write> work: array<u32>;
@bound var<storage, read_write> launches: array<atomic<u32>>;
@bound var<storage, read_write> used_buckets: array<vec4u>;
@bound var<storage, read_write> transfers: array<vec4u>;

// Sets of strips are bit masks, and `word` says which 32 strips a mask covers. This gives the strips that are within
// `reach` strips of an awake patch.
fn near_awake(word: u32, patch_row: u32, purpose: u32, reach: u32) -> u32 {
    let left = awake_bits(word - 1u, patch_row, purpose);
    let middle = awake_bits(word, patch_row, purpose);
    let right = awake_bits(word + 1u, patch_row, purpose);
    var near = middle;
    for (var distance = 1u; distance <= reach; distance++) {
        near |= (middle << distance) | (left >> (32u - distance)) | (middle >> distance) | (right << (32u - distance));
    }
    return select(~0u, near, settings.sand_sleep != 0u);
}

// The strips of `word` from strip `first`, which is 0 or 1, to the last that holds any of the world.
fn strips_from(first: u32, word: u32) -> u32 {
    let count = min(grid.strips - 1u - min(32u * word, grid.strips - 1u), 32u);
    return select((1u << count) - 1u, ~0u, count == 32u) & ~select(0u, first, word == 0u);
}

// Appends a item for each of `strips`, packed as `work_item` expects.
fn append_jobs(launch: u32, word: u32, strips: u32, still: u32, top: i32) {
    if strips == 0u {
        return;
    }
    var slot = atomicAdd(&launches[launch + LAUNCH_COUNT], countOneBits(strips));
    for (var rest = strips; rest != 0u; rest &= rest - 1u) {
        let bit = firstTrailingBit(rest);
        work[slot] = (((still >> bit) & 1u) << 31u) | ((32u * word + bit) << 16u) | u32(top + MARGIN_ROWS);
        slot++;
    }
    atomicMax(&launches[launch], (slot + TILE_GROUP - 1u) / TILE_GROUP);
}

fn zero_launch(launch: u32) {
    atomicStore(&launches[launch], 0u);
    atomicStore(&launches[launch + LAUNCH_COUNT], 0u);
}

// Lists the awake tiles that start in one word of a row of tiles. Each turn, the grid of tiles moves down by `drop` rows
// and across by one strip.
fn list_tiles(word: u32, tile_row: u32, launch: u32, turn: u32, drop: u32, purpose: u32) {
    let top = i32(tile_row) * TILE_HEIGHT + i32(turn * drop % u32(TILE_HEIGHT)) - MARGIN_ROWS;
    if top < i32(grid.height) {
        var awake = 0u;
        for (var patch_row = patch_row_of(top); patch_row <= patch_row_of(top + TILE_HEIGHT - 1); patch_row++) {
            // A grain looks at most one strip to either side, and the tile that starts here is two wide.
            awake |= near_awake(word, patch_row, purpose, 2u);
        }
        let starts = 0x55555555u << (turn & 1u);
        append_jobs(launch + LAUNCH_WORDS * (turn & 1u), word, awake & starts & strips_from(0u, word), 0u, top);
    }
}

// This is coprime with the tile's height, so the edges of the tiles visit every row in turn.
const SOAK_GRID_DROP = 13u;

// One invocation for each word of each row of tiles.
@compute @workgroup_size(64)
fn soak_tiles(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0u {
        zero_launch(LAUNCH_SOAK + LAUNCH_WORDS * (~now.settling & 1u));
    }
    list_tiles(id.x % grid.flag_words, id.x / grid.flag_words, LAUNCH_SOAK, now.settling, SOAK_GRID_DROP, FOR_SETTLE);
}

// `id.x` is a row of tiles, and the invocations along `id.y` share its words. It also clears expired flags.
@compute @workgroup_size(64)
fn sand_tiles(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    if id.x + id.y == 0u {
        zero_launch(LAUNCH_SAND + LAUNCH_WORDS * (~now.sweep & 1u));
    }
    const PATCH_ROWS = u32(TILE_HEIGHT / PATCH_HEIGHT);
    let first = id.x * PATCH_ROWS;
    var is_awake = settings.sand_sleep == 0u;
    for (var patch_row = first; patch_row < min(first + 2u * PATCH_ROWS, grid.patch_rows); patch_row++) {
        is_awake |= may_be_awake_for_sand(patch_row);
    }
    for (var word = id.y; is_awake && word < grid.flag_words; word += groups.y) {
        list_tiles(word, id.x, LAUNCH_SAND, now.sweep, 1u, FOR_SAND);
        // A neighbour may still read what is cleared here, but it is stale either way.
        if (now.sweep - 1u) % SWEEPS_TO_SEE_ALL == 0u {
            for (var patch_row = first; patch_row < min(first + PATCH_ROWS, grid.patch_rows); patch_row++) {
                atomicStore(&awake_flags[awake_index(word, patch_row) + sand_generation()], 0u);
            }
        }
    }
}

// One invocation for each 32 patches. It also clears expired flags.
@compute @workgroup_size(64)
fn settle_patches(@builtin(global_invocation_id) id: vec3u) {
    let word = id.x % grid.flag_words;
    let patch_row = id.x / grid.flag_words;
    let top = i32(patch_row) * PATCH_HEIGHT - MARGIN_ROWS;
    if id.x == 0u {
        zero_launch(LAUNCH_SETTLE + LAUNCH_WORDS * (~now.settling & 1u));
    }
    if top >= 0 && top < i32(grid.height) {
        let awake = near_awake(word, patch_row, FOR_SETTLE, ROOF_REACH_STRIPS) & strips_from(1u, word);
        append_jobs(LAUNCH_SETTLE + LAUNCH_WORDS * (now.settling & 1u), word, awake, ~awake_bits(word, patch_row, FOR_SAND), top);
    }
    if (now.settling - 1u) % SETTLE_ROW_STRIDE == 0u && patch_row < grid.patch_rows {
        atomicStore(&awake_flags[awake_index(word, patch_row) + settle_generation()], 0u);
    }
}

fn wet_bits(word: u32, patch_row: u32) -> u32 {
    return select(0u, ~atomicLoad(&liquid_scratch[dry_patches_index(min(word, grid.flag_words - 1u), patch_row)]) & strips_from(1u, word), word < grid.flag_words);
}

// One invocation for each 32 patches. It lists those that hold liquid or may touch it, and stops once every liquid has
// had a levelling in which nothing was out of level.
@compute @workgroup_size(64)
fn liquid_patches(@builtin(global_invocation_id) id: vec3u) {
    let word = id.x % grid.flag_words;
    let patch_row = id.x / grid.flag_words;
    let top = i32(patch_row) * PATCH_HEIGHT - MARGIN_ROWS;
    let turn = levelling_number() & 1u;
    let quiet_count = atomicLoad(&liquid_scratch[turn]);
    if id.x == 0u {
        zero_launch(LAUNCH_LEVEL + LAUNCH_WORDS * (1u - turn));
        atomicStore(&liquid_scratch[1u - turn], min(quiet_count + 1u, LIQUID_COUNT));
        used_buckets[0] = vec4(0u, 1u, 1u, 0u);
        transfers[0] = vec4(0u, 1u, 1u, 0u);
    }
    if top >= 0 && top < i32(grid.height) && (quiet_count < LIQUID_COUNT || settings.sand_sleep == 0u) {
        let wet = wet_bits(word, patch_row);
        let beside = (wet << 1u) | (wet_bits(word - 1u, patch_row) >> 31u) | (wet >> 1u) | (wet_bits(word + 1u, patch_row) << 31u);
        let wet_below = select(0u, wet_bits(word, patch_row + 1u), top + PATCH_HEIGHT < i32(grid.height));
        append_jobs(LAUNCH_LEVEL + LAUNCH_WORDS * turn, word, (wet | beside | wet_below) & strips_from(1u, word), 0u, top);
    }
}
