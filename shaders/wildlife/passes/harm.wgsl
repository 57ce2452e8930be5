// Ants suffer the bites and the blasts of this slow tick. It is launched only if there were any.
// With no colony life there are no wounds or corpses, so an ant that is hit is simply gone.
#import ants/despawn
#import colony/needs
#import storage/write_ants
#import wildlife/blast_cover
#import wildlife/board

@bound var<storage, read> wild: array<u32>;

fn is_hit(ant: Ant) -> bool {
    var is_struck = false;
    for (var blow = 0u; blow < wild[LAUNCH_COUNT]; blow++) {
        let offset = cell_at(wild[WILD_BLOWS + 2u * blow]) - ant.cell;
        let reach_or_victim = wild[WILD_BLOWS + 2u * blow + 1u];
        let is_bitten = all(offset == vec2(0)) && is_same_ant(reach_or_victim, sighting_of(ant, false));
        let is_blasted = reach_or_victim <= LONGEST_REACH && u32(rough_length(offset)) <= reach_or_victim && !is_shielded(ant.cell, ant.cell + offset);
        is_struck |= is_bitten || is_blasted;
    }
    return is_struck;
}

@compute @workgroup_size(ANT_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let slot = ant_slot(group, lane);
    if slot >= atomicLoad(&totals[TOTAL_SLOTS]) {
        return;
    }
    let ant = load_ant(slot);
    if !is_adult(ant) || !is_hit(ant) {
        return;
    }
    add_to_total(TOTAL_CAUGHT, 1u);
    if is_life_on() {
        var life = load_life(slot);
        life.wounds = capped_sum(life.wounds, through_armour(UTMOST, ARMOUR_AGAINST_CREATURES, ant.caste));
        store_life(slot, life);
    } else {
        remove_ant(slot, ant);
    }
}
