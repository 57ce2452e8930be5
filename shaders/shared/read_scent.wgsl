// Smelling, for passes that lay no scent.
#import shared/scent

@bound var<storage, read> trails: array<u32>;
@bound var<storage, read> nest: array<u32>;
@bound var<storage, read> warnings: array<u32>;
@bound var<storage, read> cues: array<u32>;
@bound var<storage, read> crowds: array<u32>;

fn scent_in(scent: u32, cell: vec2i) -> u32 {
    var mark: u32;
    if scent == SCENT_DIG {
        mark = nest[scent_index(scent, cell)];
    } else if is_warning(scent) {
        mark = warnings[scent_index(scent, cell)];
    } else if is_cue(scent) {
        mark = cues[scent_index(scent, cell)];
    } else {
        mark = trails[scent_index(scent, cell)];
    }
    return strength_of(mark, scent);
}

// The colony that dug here last.
fn owner_of(cell: vec2i) -> u32 {
    return select(0u, nest[scent_index(SCENT_DIG, cell)] & COLONY_BITS, HAS_RIVALS);
}

fn marks_in(cell: vec2i) -> u32 {
    return nest[marks_index(cell)];
}
