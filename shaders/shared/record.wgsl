// Where a record lies in its sheet.

fn record_texel(slot: u32, part: u32) -> vec2u {
    return vec2((slot % RECORDS_IN_ROW) * RECORD_TEXELS + part, slot / RECORDS_IN_ROW);
}
