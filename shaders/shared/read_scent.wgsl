// Smelling, for passes that lay no scent.
#import shared/scent

@bound var<storage, read> trails: array<u32>;
@bound var<storage, read> nest: array<u32>;
@bound var<storage, read> warnings: array<u32>;
@bound var<storage, read> cues: array<u32>;
@bound var<storage, read> crowds: array<u32>;

// `among` has a bit for each scent that it might be. Given a constant, no buffer is read that need not be.
fn scent_among(among: u32, scent: u32, cell: vec2i) -> u32 {
    let index = scent_index(scent, cell);
    var mark: u32;
    if scent == SCENT_DIG && (among & (1u << SCENT_DIG)) != 0u {
        mark = nest[index];
    } else if is_warning(scent) && (among & (3u << SCENT_REPELLENT)) != 0u {
        mark = warnings[index];
    } else if is_cue(scent) && (among & (3u << SCENT_BROOD)) != 0u {
        mark = cues[index];
    } else if (among & (3u << SCENT_HOME)) != 0u {
        mark = trails[index];
    }
    return strength_of(mark, scent);
}

fn scent_in(scent: u32, cell: vec2i) -> u32 {
    return scent_among(1u << scent, scent, cell);
}

// These two bind one buffer each, for a pass that has none to spare.
fn cue_in(scent: u32, cell: vec2i) -> u32 {
    return strength_of(cues[scent_index(scent, cell)], scent);
}

fn alarm_in(cell: vec2i) -> u32 {
    return strength_of(warnings[scent_index(SCENT_ALARM, cell)], SCENT_ALARM);
}

// The colony whose dig scent is, or was last, the strongest here.
fn owner_of(cell: vec2i) -> u32 {
    return select(0u, nest[scent_index(SCENT_DIG, cell)] & COLONY_BITS, HAS_RIVALS);
}

fn marks_in(cell: vec2i) -> u32 {
    return nest[marks_index(cell)];
}
