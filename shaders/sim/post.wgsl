// The first pass of a beat of life: each ant puts up its notices. It writes only the board.
#import sim/life/board
#import sim/life/needs

@bound var ants: texture_storage_2d<rgba32uint, read>;
@bound var lives: texture_storage_2d<rgba32uint, read>;
@bound var<storage, read> totals: array<u32>;

// In blocks. A chamber is wider than it is high.
const COURT_REACH = vec2(2, 1);

fn beggar_rank(ant: Ant, life: Life) -> u32 {
    let is_dependant = ant.phase == PHASE_LARVA || (is_adult(ant) && ant.caste == CASTE_QUEEN && life.reserves == 0u);
    let is_hungry = is_adult(ant) && includes(life.pressing, NEED_HUNGER);
    return select(select(0u, RANK_NESTMATE, is_hungry), RANK_DEPENDANT, is_dependant && life.hunger > DEPENDANT_BEGS);
}

fn hold_court(queen: Ant) {
    atomicMax(&board[queen.colony], 1u);
    for (var y = -COURT_REACH.y; y <= COURT_REACH.y; y++) {
        for (var x = -COURT_REACH.x; x <= COURT_REACH.x; x++) {
            let cell = cell_of(queen) + vec2(x, y) * i32(CROWD_BLOCK);
            if in_world(cell) {
                post(BOARD_COURT, cell, (u32(1 + COURT_REACH.x - max(abs(x), abs(y))) << 2u) | queen.colony);
            }
        }
    }
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    let life = load_life(slot);
    if beggar_rank(ant, life) != 0u {
        post(BOARD_BEGGAR, cell_of(ant), notice_of(ant, beggar_rank(ant, life)));
    }
    if life.stray_rank != 0u && is_limp(ant) && !is_vacant(ant) {
        post(BOARD_STRAY, cell_of(ant), notice_of(ant, life.stray_rank));
    }
    if HAS_RIVALS && is_adult(ant) {
        post(fighter_entry(ant.colony), cell_of(ant), notice_of(ant, 1u));
    }
    if is_adult(ant) && life.is_settled != 0u {
        hold_court(ant);
    }
}
