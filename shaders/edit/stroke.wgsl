// The cells under the brush, which the host lists as spans inside the world.
#import lib/hash
#import storage/cell_format

struct Span {
    y: i32,
    first: i32,
    last: i32,
}

@bound var<storage, read> spans: array<Span>;

fn stroke_span(index: u32) -> Span {
    return spans[stroke.first_span + index];
}

// The cells of `span` in a strip that it reaches.
fn span_columns(span: Span, strip: u32) -> u32 {
    let first = u32(max(span.first - first_column(strip), 0));
    let last = u32(min(span.last - first_column(strip), STRIP_WIDTH - 1));
    return (2u << last) - (1u << first);
}

// The cells that one invocation paints: the part of a span in one strip, thinned by `stroke.fill`.
struct Dab {
    strip: u32,
    y: i32,
    columns: u32,
    random_bits: u32,
}

fn dab_of(span_index: u32, strip_in_span: u32) -> Dab {
    let span = stroke_span(min(span_index, stroke.span_count - 1u));
    let strip = strip_of(span.first) + strip_in_span;
    if span_index >= stroke.span_count || strip > strip_of(span.last) {
        return Dab();
    }
    var dab = Dab(strip, span.y, span_columns(span, strip), tick_hash(place_id(vec2(i32(strip), span.y)), stroke.serial));
    for (var left = select(dab.columns, 0u, stroke.fill == CERTAIN); left != 0u; left &= left - 1u) {
        let column = firstTrailingBit(left);
        dab.columns ^= u32(hash(dab.random_bits, column) % CERTAIN >= stroke.fill) << column;
    }
    return dab;
}

// A shape's spans are rows that follow one another.
fn is_under_brush(cell: vec2i) -> bool {
    let row = u32(cell.y - stroke_span(0u).y);
    return row < stroke.span_count && cell.x >= stroke_span(row).first && cell.x <= stroke_span(row).last;
}
