// The cells under the brush, which the host lists as spans inside the world.
#import shared/cell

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
