// Lists the work near stirred patches, and sizes the dispatch that will do it.
//
// Thread order decides only the order of the list. Two launches take turns, so that each can be zeroed
// while the other is being counted up.
#import terrain/liquid/extent

@bound var<storage, read_write> work: array<u32>;
@bound var<storage, read_write> launches: array<atomic<u32>>;
@bound var<storage, read_write> meetings: array<vec4u>;
@bound var<storage, read_write> pourings: array<vec4u>;

// The 32 strips of `word` that are within `reach` strips of a mark.
fn near_marks(word: u32, patch_row: u32, purpose: u32, reach: u32) -> u32 {
    let left = stir_marks(word - 1u, patch_row, purpose);
    let middle = stir_marks(word, patch_row, purpose);
    let right = stir_marks(word + 1u, patch_row, purpose);
    var near = middle;
    for (var apart = 1u; apart <= reach; apart++) {
        near |= (middle << apart) | (left >> (32u - apart)) | (middle >> apart) | (right << (32u - apart));
    }
    return select(~0u, near, settings.sand_sleep != 0u);
}

// The strips of `word` from `first` to the last that holds any of the world.
fn strips_from(first: u32, word: u32) -> u32 {
    let count = min(grid.strips - 1u - min(32u * word, grid.strips - 1u), 32u);
    return select((1u << count) - 1u, ~0u, count == 32u) & ~select(0u, first, word == 0u);
}

fn list(launch: u32, word: u32, strips: u32, still: u32, top: i32) {
    if strips == 0u {
        return;
    }
    var slot = atomicAdd(&launches[launch + LAUNCH_COUNT], countOneBits(strips));
    for (var left = strips; left != 0u; left &= left - 1u) {
        let bit = firstTrailingBit(left);
        work[slot] = (((still >> bit) & 1u) << 31u) | ((32u * word + bit) << 16u) | u32(top + MARGIN_ROWS);
        slot++;
    }
    atomicMax(&launches[launch], (slot + TILE_GROUP - 1u) / TILE_GROUP);
}

fn zero_launch(launch: u32) {
    atomicStore(&launches[launch], 0u);
    atomicStore(&launches[launch + LAUNCH_COUNT], 0u);
}

// Lists 32 strips of a row of tiles. The grid moves down `drop` rows and across a strip each turn.
fn list_tiles(word: u32, tile_row: u32, launch: u32, turn: u32, drop: u32, purpose: u32) {
    let top = i32(tile_row) * TILE_HEIGHT + i32(turn * drop % u32(TILE_HEIGHT)) - MARGIN_ROWS;
    if top < i32(grid.height) {
        var awake = 0u;
        for (var patch_row = patch_row_of(top); patch_row <= patch_row_of(top + TILE_HEIGHT - 1); patch_row++) {
            // A grain looks at most one strip to either side, and the tile that starts here is two wide.
            awake |= near_marks(word, patch_row, purpose, 2u);
        }
        let starts = 0x55555555u << (turn & 1u);
        list(launch + LAUNCH_WORDS * (turn & 1u), word, awake & starts & strips_from(0u, word), 0u, top);
    }
}

@compute @workgroup_size(64)
fn soaking_tiles(@builtin(global_invocation_id) id: vec3u) {
    if id.x == 0u {
        zero_launch(LAUNCH_SOAK + LAUNCH_WORDS * (~now.settling & 1u));
    }
    list_tiles(id.x % grid.stir_words, id.x / grid.stir_words, LAUNCH_SOAK, now.settling, 13u, FOR_SETTLE);
}

// A row of tiles for each `id.x`, whose words are shared out among the `id.y`.
@compute @workgroup_size(64)
fn tiles(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    if id.x + id.y == 0u {
        zero_launch(LAUNCH_SAND + LAUNCH_WORDS * (~now.sweep & 1u));
    }
    const PATCH_ROWS = u32(TILE_HEIGHT / PATCH_HEIGHT);
    let first = id.x * PATCH_ROWS;
    var is_astir = settings.sand_sleep == 0u;
    for (var patch_row = first; patch_row < min(first + 2u * PATCH_ROWS, grid.patch_rows); patch_row++) {
        is_astir |= may_have_sand_marks(patch_row);
    }
    for (var word = id.y; is_astir && word < grid.stir_words; word += groups.y) {
        list_tiles(word, id.x, LAUNCH_SAND, now.sweep, 1u, FOR_SAND);
        // A neighbour may still read what is cleared here, but it is stale either way.
        if (now.sweep - 1u) % SWEEPS_TO_SEE_ALL == 0u {
            for (var patch_row = first; patch_row < min(first + PATCH_ROWS, grid.patch_rows); patch_row++) {
                atomicStore(&stirred[stir_group(word, patch_row) + sand_generation()], 0u);
            }
        }
    }
}

// One invocation for each 32 patches.
@compute @workgroup_size(64)
fn patches(@builtin(global_invocation_id) id: vec3u) {
    let word = id.x % grid.stir_words;
    let patch_row = id.x / grid.stir_words;
    let top = i32(patch_row) * PATCH_HEIGHT - MARGIN_ROWS;
    if id.x == 0u {
        zero_launch(LAUNCH_SETTLE + LAUNCH_WORDS * (~now.settling & 1u));
    }
    if top >= 0 && top < i32(grid.height) {
        let awake = near_marks(word, patch_row, FOR_SETTLE, ROOF_REACH_STRIPS) & strips_from(1u, word);
        list(LAUNCH_SETTLE + LAUNCH_WORDS * (now.settling & 1u), word, awake, ~stir_marks(word, patch_row, FOR_SAND), top);
    }
    if (now.settling - 1u) % SETTLE_ROW_STRIDE == 0u && patch_row < grid.patch_rows {
        atomicStore(&stirred[stir_group(word, patch_row) + settle_generation()], 0u);
    }
}

fn wet_marks(word: u32, patch_row: u32) -> u32 {
    return select(0u, ~atomicLoad(&ponds[dry_patches_index(min(word, grid.stir_words - 1u), patch_row)]) & strips_from(1u, word), word < grid.stir_words);
}

// One invocation for each 32 patches. It lists those that hold liquid or may touch it, until each liquid has had a
// turn in which nothing was out of level.
@compute @workgroup_size(64)
fn wet_patches(@builtin(global_invocation_id) id: vec3u) {
    let word = id.x % grid.stir_words;
    let patch_row = id.x / grid.stir_words;
    let top = i32(patch_row) * PATCH_HEIGHT - MARGIN_ROWS;
    let turn = levelling() & 1u;
    let quiet_turns = atomicLoad(&ponds[turn]);
    if id.x == 0u {
        zero_launch(LAUNCH_LEVEL + LAUNCH_WORDS * (1u - turn));
        atomicStore(&ponds[1u - turn], min(quiet_turns + 1u, LIQUID_COUNT));
        meetings[0] = vec4(0u, 1u, 1u, 0u);
        pourings[0] = vec4(0u, 1u, 1u, 0u);
    }
    if top >= 0 && top < i32(grid.height) && (quiet_turns < LIQUID_COUNT || settings.sand_sleep == 0u) {
        let wet = wet_marks(word, patch_row);
        let beside = (wet << 1u) | (wet_marks(word - 1u, patch_row) >> 31u) | (wet >> 1u) | (wet_marks(word + 1u, patch_row) << 31u);
        let wet_below = select(0u, wet_marks(word, patch_row + 1u), top + PATCH_HEIGHT < i32(grid.height));
        list(LAUNCH_LEVEL + LAUNCH_WORDS * turn, word, (wet | beside | wet_below) & strips_from(1u, word), 0u, top);
    }
}
