// The numbers that shape all plants and creatures. Those of one species are in its row of assets/species.toml.

// ---- Moving

// Cells a tick, out of ONE; and the cells that a pounce, which lasts one slow tick, can therefore cover.
const POUNCE_PACE = 2u * ONE;
const LONGEST_POUNCE = i32(POUNCE_PACE * SLOW_TICK_PERIOD / ONE);
// Cells. Flyers keep the first distance above the ground ahead, until they are within the second of their goal.
const CLEARANCE = 9;
const LANDING_REACH = 14;
// Cells. A flyer with nothing to do keeps between these heights.
const DRIFTING_HEIGHTS = vec2(5, 42);
// Cells. The young set out after their parent at the first distance, stop at the second, and hurry beyond the third.
const YOUNG_LAG = vec3(7u, 4u, 13u);

// Cells further back that each of the young keeps, so that they go in a line.
const YOUNG_SPACING = 4u;

// ---- Hunting

// Cells. From the side, a creature sees over anything this low.
const EYE_HEIGHT = 3;
// Ticks before a hunter pounces again after a miss, and at the most after it has been bitten.
const TICKS_AFTER_A_MISS = 3u * SLOW_TICK_PERIOD;
const TICKS_TO_STRIKE_BACK = 6u * SLOW_TICK_PERIOD;
// Ticks for which it can live out of its element, and that it takes to heal.
const TICKS_TO_PERISH = 900u;
const TICKS_TO_MEND = 6000u;

// ---- Flowers

// The slots that a pollinator looks through for a flower.
const FLOWERS_LOOKED_AT = 24u;
// A visit makes this many crumbs come this many times as fast.
const POLLINATED_CRUMBS = 4u;
const POLLINATED_HASTE = 3u;
// A flower drops nothing while this many crumbs lie about its foot.
const MOST_WINDFALL = 6u;

// ---- Arriving

// Ticks after wildlife is switched on for which the world fills as fast as it can.
const OPENING_TICKS = 480u;
// Arrivals in one slow tick, and the places that each tries.
const MOST_ARRIVALS = 10u;
const PLACES_TRIED = 12u;
// Cells above the ground at which a flyer arrives: the least, and how many more there may be.
const ARRIVAL_HEIGHTS = vec2(6, 36);
// Seen from above, this many cells hold as much wildlife as one column of the side view.
const CELLS_FOR_A_COLUMN = 400u;
// Presence gained or lost in a slow tick. Plants, and creatures of the night, are the slow ones.
const QUICK_FADE = 4u;
const SLOW_FADE = 1u;
// Out of ONE: the daylight that plants and the earliest risers need, and the gloom that sends creatures of the day
// away.
const LEAST_DAYLIGHT = ONE / 4u;
const MOST_GLOOM = ONE * 3u / 4u;
