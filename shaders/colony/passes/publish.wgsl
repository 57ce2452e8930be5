// The first pass of a beat of life: each ant puts up its notices. It writes only the board.
#import storage/read_ants
#import colony/board

@bound var<storage, read> totals: array<u32>;

// In blocks. A chamber is wider than it is high.
const COURT_REACH = vec2(2, select(2, 1, WORLD_VIEW == VIEW_SIDE));

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    let life = load_life(slot);
    let begging = beggar_rank(ant, life);
    let straying = select(0u, life.stray_rank, is_limp(ant) && !is_vacant(ant));
    let holds_court = is_adult(ant) && life.is_settled != 0u;
    if begging != 0u {
        post(BOARD_BEGGAR, cell_of(ant), notice_of(ant, begging));
    }
    if straying != 0u {
        post(BOARD_STRAY, cell_of(ant), notice_of(ant, straying));
    }
    if HAS_RIVALS && is_adult(ant) {
        post(fighter_entry(ant.colony), cell_of(ant), notice_of(ant, RANK_RIVAL));
    }
    if holds_court {
        atomicMax(&board[HEAD_QUEENS + ant.colony], 1u);
    }
    let news = select(0u, HAS_NOTICES, (begging | straying) != 0u) | select(0u, HAS_FLOOD, life.warns_of_flood != 0u && !is_vacant(ant));
    let reach = select(vec2(select(-1, 1, news != 0u)), COURT_REACH, holds_court || news >= HAS_FLOOD);
    spread_news(cell_of(ant), reach, news, select(0u, ant.colony + 1u, holds_court));
}
