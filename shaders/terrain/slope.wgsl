// How steeply powders pile. The angle is not a number anywhere: it is how deep a drop a grain needs before it moves.
// terrain/sand makes these moves, and terrain/settle packs only the grains that have none left.
//
//   Powder               Moves when there is room      Rests at
//   slope = "gentle"     3 across and 2 down           34 degrees
//   slope = "steep"      1 across and 1 down           45 degrees
//   either, when damp    1 across and 2 down           63 degrees
//
// `slope` is a key in assets/materials.toml, where sand is gentle and dirt steep, and from which `gentle_cells` is generated.
#import lib/row_shifts

// The cells that may slide diagonally, if the cell below on that side is free: all but damp grains over a shallow drop.
fn can_slide(damp: u32, side: i32, air_two_below: u32) -> u32 {
    return ~damp | toward(air_two_below, side, 1u);
}

// The grains that also roll along the row toward a drop, which is what makes their piles flatter than 45 degrees.
fn rolling_cells(row: Row, damp: u32) -> u32 {
    return gentle_cells(row) & ~damp;
}

// The cells from which such a grain can roll: the line ahead, three across and two down, is clear.
fn can_roll(side: i32, air: u32, air_below: u32, air_two_below: u32) -> u32 {
    return toward(air, side, 1u) & toward(air & air_below, side, 2u) & toward(air_two_below, side, 3u);
}
