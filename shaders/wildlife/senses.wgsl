// What a creature can make out: the pointer, ants, flowers and its parent.
#import storage/read_cells
#import terrain/skyline
#import wildlife/board
#import wildlife/creature

@bound var<storage, read_write> wild: array<atomic<u32>>;

struct Seen {
    is_there: bool,
    offset: vec2i,
    // Of an ant, or zero.
    sighting: u32,
}

fn distance_to(seen: Seen) -> u32 {
    return select(~0u, u32(rough_length(seen.offset)), seen.is_there);
}

fn nearer(first: Seen, second: Seen) -> Seen {
    if distance_to(second) < distance_to(first) {
        return second;
    }
    return first;
}

fn if_within(seen: Seen, reach: u32) -> Seen {
    return Seen(distance_to(seen) <= reach, seen.offset, seen.sighting);
}

fn is_in_plain_view(me: Creature, offset: vec2i, is_inside: bool) -> bool {
    let eye = me.cell - vec2(0, select(0, EYE_HEIGHT, IS_SIDE_VIEW && !is_inside));
    var is_clear = true;
    for (var along = 2; along < steps_apart(offset) - 1; along += 2) {
        is_clear &= (kind_in(eye + offset * along / steps_apart(offset)) & (SOLID | MOVES)) != SOLID;
    }
    return is_clear;
}

fn nearest_ant(me: Creature, reach: u32) -> Seen {
    let is_inside = is_underground(me.cell);
    let first = max(me.cell - i32(reach), vec2(0)) / i32(CROWD_BLOCK);
    let last = min(me.cell + i32(reach), vec2i(vec2(grid.width, grid.height)) - 1) / i32(CROWD_BLOCK);
    var nearest = Seen();
    for (var y = first.y; y <= last.y && reach > 0u; y++) {
        for (var x = first.x; x <= last.x; x++) {
            let sighting = atomicLoad(&wild[sighting_index(vec2(x, y) * i32(CROWD_BLOCK))]);
            let cell = vec2(x, y) * i32(CROWD_BLOCK) + vec2i(vec2(sighting, sighting >> 3u) % CROWD_BLOCK);
            nearest = nearer(nearest, Seen(sighting != 0u && is_sighted_inside(sighting) == is_inside, cell - me.cell, sighting));
        }
    }
    nearest.is_there = nearest.is_there && is_in_plain_view(me, nearest.offset, is_inside);
    return nearest;
}

fn shown_in(slot: u32) -> u32 {
    return atomicLoad(&wild[WILD_SHOWN + 2u * slot + 1u]);
}

fn offset_to(me: Creature, slot: u32) -> vec2i {
    return cell_at(atomicLoad(&wild[WILD_SHOWN + 2u * slot])) - me.cell;
}

// A creature's companion is its parent, or the flower that it is visiting.
fn companion(me: Creature) -> Seen {
    let slot = saturating_sub(me.friend_slot, 1u);
    return Seen(me.friend_slot != 0u && (shown_in(slot) & (IS_THERE | 0xffffu)) == (IS_THERE | me.friend_id), offset_to(me, slot), 0u);
}

// Picks any flower but the one that it has just left.
fn choose_flower(me: ptr<function, Creature>, species_row: Species) {
    var chosen = 0u;
    for (var looked = 0u; looked < FLOWERS_LOOKED_AT && chosen == 0u; looked++) {
        let slot = below(random(), totals[TOTAL_CREATURE_SLOTS]);
        let is_new = (shown_in(slot) & IS_FLOWER) != 0u && (shown_in(slot) & 0xffffu) != me.friend_id;
        chosen = select(0u, slot + 1u, is_new && u32(rough_length(offset_to(*me, slot))) <= species_row.notice_starts);
    }
    me.friend_slot = chosen;
    me.friend_id = select(me.friend_id, shown_in(saturating_sub(chosen, 1u)), chosen != 0u) & 0xffffu;
}

fn includes_sight(sights: u32, sight: u32) -> bool {
    return ((sights >> sight) & 1u) != 0u;
}

// `ant` is the nearest, looked for once for all purposes.
fn nearest_of(me: Creature, sights: u32, reach: u32, ant: Seen) -> Seen {
    let pointer = Seen(now.has_pointer != 0u && includes_sight(sights, SIGHT_POINTER), vec2(now.pointer_x, now.pointer_y) - me.cell, 0u);
    var nearest = nearer(pointer, Seen(ant.is_there && includes_sight(sights, SIGHT_ANTS), ant.offset, ant.sighting));
    if includes_sight(sights, SIGHT_FLOWERS) {
        nearest = nearer(nearest, companion(me));
    }
    return if_within(nearest, reach);
}
