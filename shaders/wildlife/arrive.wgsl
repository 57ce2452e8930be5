// Plants sprout and creatures arrive, each in its habitat, until there are enough of each. wildlife/passes/apply calls
// this.
#import storage/read_cells
#import terrain/moisture
#import terrain/skyline
#import wildlife/spawn

// In a world too large for the pool they keep their proportions, and leave a quarter of it for the brush.
fn wanted_count(species_row: Species, all_abundance: u32) -> u32 {
    let columns = select(grid.width * grid.height / CELLS_FOR_A_COLUMN, grid.width, IS_SIDE_VIEW);
    return min(((columns * species_row.abundance + 500u) / 1000u * settings.wildlife_abundance + ONE - 1u) / ONE, MOST_CREATURES * 3u / 4u * species_row.abundance / max(all_abundance, 1u));
}

fn on_surface(x: i32) -> vec2i {
    return vec2(x, skyline_at(x) - 1);
}

fn any_place(species_row: Species) -> vec2i {
    let anywhere = vec2i(vec2(below(random(), grid.width), below(random(), grid.height)));
    let height = select(0, ARRIVAL_HEIGHTS.x + i32(below(random(), u32(ARRIVAL_HEIGHTS.y))), species_row.habitat == HABITAT_AIR);
    return select(anywhere, on_surface(anywhere.x) - vec2(0, height), IS_SIDE_VIEW);
}

// From above there is no soil, and any floor will do for it.
fn is_habitat(species_row: Species, cell: vec2i) -> bool {
    if !in_world(cell) {
        return false;
    }
    let underfoot = kind_in(cell + vec2(0, i32(IS_SIDE_VIEW)));
    let is_firm = !IS_SIDE_VIEW || (underfoot & SOLID) != 0u;
    let is_damp = !IS_SIDE_VIEW || (is_absorbent(underfoot) && moisture_of(underfoot) != MOISTURE_DRY);
    switch species_row.habitat {
        case HABITAT_WATER: { return is_liquid(underfoot) && (!IS_SIDE_VIEW || (kind_in(cell) == AIR && is_liquid(kind_in(cell + vec2(0, 2))))); }
        case HABITAT_DAMP: { return kind_in(cell) == AIR && is_damp && daylight() > i32(ONE / 2u); }
        default: { return kind_in(cell) == AIR && (is_firm || species_row.habitat == HABITAT_AIR); }
    }
}

fn is_clear_of_others(cell: vec2i, room: i32) -> bool {
    var is_clear = true;
    for (var slot = 0u; slot < atomicLoad(&totals[TOTAL_CREATURE_SLOTS]); slot++) {
        let other = load_creature(slot);
        is_clear &= other.presence == 0u || steps_apart(other.cell - cell) > room;
    }
    return is_clear;
}

// The first is the parent, and the rest come in a line behind it. Returns how many places it tried.
fn arrive(species_row: Species, next_slot: ptr<function, u32>, of_species: u32, is_opening: bool) -> u32 {
    var cell = any_place(species_row);
    for (var tried = 1u; tried < PLACES_TRIED && !is_habitat(species_row, cell); tried++) {
        cell = any_place(species_row);
    }
    let room = min(i32(species_row.size / (2u * ONE)), 6) + 1;
    let litter = below(random(), species_row.litter + 1u);
    var creature = newcomer(of_species, cell);
    creature.age = select(0u, below(random(), ONE) * max(species_row.lifespan / 3u, 2u * species_row.maturity) / ONE, is_opening && species_row.gait == GAIT_ROOTS);
    var member = 0u;
    for (; member <= litter && is_habitat(species_row, cell) && is_clear_of_others(cell, room); member++) {
        let slot = admit(next_slot, creature);
        let parent_slot = select(creature.friend_slot, slot, member == 0u);
        let parent_id = select(creature.friend_id, atomicLoad(&totals[TOTAL_NEXT_CREATURE]) - 1u, member == 0u);
        cell = select(cell + vec2(room + 1, 0), on_surface(cell.x + room + 1), is_earthbound(species_row));
        creature = newcomer(of_species, cell);
        creature.is_young = true;
        creature.friend_slot = parent_slot;
        creature.friend_id = parent_id & 0xffffu;
    }
    return member + 1u;
}

fn welcome_newcomers() {
    let is_opening = now.wild_ticks < OPENING_TICKS;
    let first = random();
    var all_abundance = 0u;
    for (var index = 0u; index < arrayLength(&species); index++) {
        all_abundance += species[index].abundance;
    }
    var arrivals = 0u;
    var next_slot = 0u;
    for (var turn = 0u; turn < arrayLength(&species) && arrivals < MOST_ARRIVALS; turn++) {
        let of_species = (first / 2u + turn) % arrayLength(&species);
        let species_row = species[of_species];
        let lacking = saturating_sub(wanted_count(species_row, all_abundance), wild[WILD_COUNTS + of_species]);
        // Hunters are given no head start on a new colony.
        let is_due = (is_opening && species_row.is_hostile == 0u) || random() % species_row.returns < lacking * SLOW_TICK_PERIOD;
        let tries = select(0u, 1u + lacking / 16u, lacking > 0u && is_due && is_hour_for(species_row.hours, select(0u, ONE, species_row.hours == HOURS_DAY)));
        for (var tried = 0u; tried < tries && arrivals < MOST_ARRIVALS; tried++) {
            arrivals += arrive(species_row, &next_slot, of_species, is_opening);
        }
    }
}
