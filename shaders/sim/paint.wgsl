// Paints a material. An invocation owns the part of one span that lies in one strip.
#import shared/ledger
#import shared/random
#import shared/write_cells
#import shared/stroke

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    if id.x >= stroke.span_count {
        return;
    }
    let span = stroke_span(id.x);
    let strip = strip_of(span.first) + group.y;
    if strip > strip_of(span.last) {
        return;
    }
    let luck = roll(place_id(vec2(i32(strip), span.y)), stroke.serial);
    var painted = span_columns(span, strip);
    for (var left = select(painted, 0u, stroke.fill == CERTAIN); left != 0u; left &= left - 1u) {
        let column = firstTrailingBit(left);
        painted ^= u32(hash(luck, column) % CERTAIN >= stroke.fill) << column;
    }
    if painted == 0u {
        return;
    }

    let old = load_strip(strip, span.y);
    var replaced = painted & ~air_cells(alone(old));
    while replaced != 0u {
        let kind = kind_of(byte_at(alone(old), firstTrailingBit(replaced)));
        count_removed(kind, countOneBits(replaced & cells_of(alone(old), kind)));
        replaced &= ~cells_of(alone(old), kind);
    }

    let planes = strip_filled(0xffu, painted);
    var fresh = strip_filled(stroke.kind, painted);
    if stroke.kind != AIR {
        fresh.w = luck & planes.w;
        count_made(stroke.kind, countOneBits(painted));
    }
    store_strip(strip, span.y, (old & ~planes) | fresh);
    stir(strip, span.y, span.y);
}
