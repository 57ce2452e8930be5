// Paints a material. An invocation owns the part of one span that lies in one strip.
#import edit/stroke
#import storage/ledger
#import storage/write_cells

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    var dab = dab_of(id.x, group.y);
    if dab.columns == 0u {
        return;
    }

    let old = load_strip(dab.strip, dab.y);
    dab.columns &= air_cells(as_row(old)) | (stroke.only_air - 1u);
    var replaced = dab.columns & ~air_cells(as_row(old));
    while replaced != 0u {
        let kind = kind_of(byte_at(as_row(old), firstTrailingBit(replaced)));
        count_removed(kind, countOneBits(replaced & cells_of(as_row(old), kind)));
        replaced &= ~cells_of(as_row(old), kind);
    }

    let planes = strip_filled(0xffu, dab.columns);
    var fresh = strip_filled(stroke.kind, dab.columns);
    if stroke.kind != AIR {
        fresh.w = select(select(dab.random_bits & planes.w, 0u, is_liquid(stroke.kind)), strip_filled(stroke.colony * KIND_COUNT, dab.columns).w, is_home(stroke.kind));
        count_made(stroke.kind, countOneBits(dab.columns));
    }
    store_strip(dab.strip, dab.y, (old & ~planes) | fresh);
    mark_awake(dab.strip, dab.y, dab.y);
}
