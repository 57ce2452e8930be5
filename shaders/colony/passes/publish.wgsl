// The first pass of a slow tick: each ant posts its messages on colony/board. It writes nothing else.
#import colony/board
#import storage/read_ants

@bound var<storage, read> totals: array<u32>;

// How many blocks round a settled queen are her nursery. A chamber is wider than it is high.
const NURSERY_REACH = vec2(2, select(2, 1, IS_SIDE_VIEW));

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= totals[TOTAL_SLOTS] {
        return;
    }
    let ant = load_ant(slot);
    let life = load_life(slot);
    let begging = beggar_rank(ant, life);
    let straying = select(0u, life.stray_rank, is_inert(ant) && !is_vacant(ant));
    let is_settled_queen = is_adult(ant) && life.is_settled;
    if begging != 0u {
        post(BOARD_BEGGAR, ant.cell, message_of(ant, begging));
    }
    if straying != 0u {
        post(BOARD_STRAY, ant.cell, message_of(ant, straying));
    }
    if HAS_RIVALS && is_adult(ant) {
        post(fighter_entry(ant.colony), ant.cell, message_of(ant, RANK_RIVAL));
    }
    if is_settled_queen {
        atomicMax(&board[HEAD_QUEENS + ant.colony], 1u);
    }
    let news = select(0u, HAS_MESSAGES, (begging | straying) != 0u) | select(0u, HAS_FLOOD, life.warns_of_flood && !is_vacant(ant));
    let reach = select(vec2(select(-1, 1, news != 0u)), NURSERY_REACH, is_settled_queen || news >= HAS_FLOOD);
    spread_news(ant.cell, reach, news, select(0u, ant.colony + 1u, is_settled_queen));
}
