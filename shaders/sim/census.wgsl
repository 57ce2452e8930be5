// Counts the matter that is really there, in cells and in jaws, so that it can be held against the ledger.
#import shared/ant
#import shared/read_cells

@bound var cells: texture_storage_2d<rgba32uint, read>;
@bound var ants: texture_storage_2d<rgba32uint, read>;
@bound var<storage, read> totals: array<u32>;
@bound var<storage, read_write> census: array<atomic<u32>>;

// One invocation for each tile's height of a strip.
@compute @workgroup_size(64)
fn count_cells(@builtin(global_invocation_id) id: vec3u) {
    let strip = id.x + 1u;
    if strip + 1u >= grid.strips {
        return;
    }
    // Neighbouring rows are mostly alike, so a count is held back until the kind changes.
    var counting = EDGE;
    var count = 0u;
    let top = i32(id.y) * TILE_HEIGHT;
    for (var y = top; y < top + TILE_HEIGHT; y++) {
        let row = strip_row(strip, y);
        var left = ~air_cells(row) & WHOLE_STRIP;
        while left != 0u {
            let kind = kind_of(byte_at(row, firstTrailingBit(left)));
            if kind != counting {
                atomicAdd(&census[CENSUS_CELLS + counting], count);
                counting = kind;
                count = 0u;
            }
            count += countOneBits(left & cells_of(row, kind));
            left &= ~cells_of(row, kind);
        }
    }
    atomicAdd(&census[CENSUS_CELLS + counting], count);
}

@compute @workgroup_size(ANT_GROUP)
fn count_cargo(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot < totals[TOTAL_ANTS] {
        let cargo = kind_of(load_ant(slot).cargo);
        if cargo != AIR {
            atomicAdd(&census[CENSUS_CARRIED + cargo], 1u);
        }
    }
}
