// Each plant and creature publishes where it is: to the others, and if it is hostile, on the ants' board.
#import colony/board
#import storage/read_creatures
#import wildlife/board

@bound var<storage, read_write> wild: array<atomic<u32>>;

@compute @workgroup_size(CREATURE_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let me = load_creature(id.x);
    if me.presence == 0u {
        return;
    }
    let species_row = species[me.species];
    let is_flower = is_in_flower(me, species_row);
    atomicAdd(&wild[WILD_COUNTS + me.species], 1u);
    atomicStore(&wild[WILD_SHOWN + 2u * id.x], place_id(max(select(me.cell, flower_of(me, species_row), is_flower), vec2(0))));
    atomicStore(&wild[WILD_SHOWN + 2u * id.x + 1u], (me.id & 0xffffu) | IS_THERE | select(0u, IS_FLOWER, is_flower));
    if me.conduct == CONDUCT_HOVER && me.friend_slot != 0u {
        atomicStore(&wild[WILD_VISITS + me.friend_slot - 1u], 1u);
    }
    if is_life_on() && species_row.is_hostile != 0u {
        post(beast_entry(), me.cell, message_at(me.cell, me.id, 0u, RANK_BEAST));
        spread_news(me.cell, vec2(1), HAS_MESSAGES, 0u);
    }
}
