// Smelling, for passes that lay no scent.
#import shared/scent

@bound var<storage, read> trails: array<u32>;
@bound var<storage, read> nest: array<u32>;

fn scent_in(scent: u32, cell: vec2i) -> u32 {
    if is_in_nest_field(scent) {
        return minus(nest[scent_index(scent, cell)], scent_clock(scent));
    }
    return minus(trails[scent_index(scent, cell)], scent_clock(scent));
}

fn way_out_in(cell: vec2i) -> u32 {
    return nest[way_out_index(cell)];
}
