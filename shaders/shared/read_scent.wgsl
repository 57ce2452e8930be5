// Smelling, for passes that lay no scent.
#import shared/scent

@bound var<storage, read> trails: array<u32>;
@bound var<storage, read> nest: array<u32>;
@bound var<storage, read> warnings: array<u32>;
@bound var<storage, read> crowds: array<u32>;

fn scent_in(scent: u32, cell: vec2i) -> u32 {
    var expiry: u32;
    if scent == SCENT_DIG {
        expiry = nest[scent_index(scent, cell)];
    } else if scent == SCENT_REPELLENT {
        expiry = warnings[scent_index(scent, cell)];
    } else {
        expiry = trails[scent_index(scent, cell)];
    }
    return minus(expiry, scent_clock(scent));
}

fn marks_in(cell: vec2i) -> u32 {
    return nest[marks_index(cell)];
}
