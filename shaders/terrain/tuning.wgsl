// The numbers that shape how the ground, water and weather behave.
//
// What differs between materials is in assets/materials.toml, what users can change is in the settings, and the angles
// at which powders rest are rules in terrain/slope. How often each pass runs is in src/sim/passes.

// A number named ODDS is a chance of one in that many, for each cell. It must be a power of two from 2 to 64.

// Liquids and flakes, in each sweep of terrain/sand.
const ODDS_OF_SLOWING = 16u;
const ODDS_OF_SPLASHING = 4u;
const ODDS_OF_BOUNCING = 4u;
const ODDS_OF_SPRAY_STOPPING = 4u;
const ODDS_OF_FLAKE_DRIFTING = 8u;
const ODDS_OF_FLAKE_FALLING = 4u;

// Water in the ground, in each run of terrain/soak.
const ODDS_OF_SOAKING_DOWN = 2u;
const ODDS_OF_SOAKING_ACROSS = 8u;
// Soil that soaks slowly must pass this test as well.
const ODDS_OF_SOAKING_SLOW_SOIL = 4u;
const ODDS_OF_DRIPPING = 8u;
const ODDS_OF_CRUMBLING = 4u;
const ODDS_OF_MELTING = 4u;
// Snow melts at its full rate this many degrees above freezing, and in proportion below that.
const FULL_THAW_DEGREES = 60u;

// How many times as readily a grain packs with weight on it.
const BURIED_PACKING_FACTOR = 6u;

// A body of liquid can move one cell in a levelling for each this many cells of its boundary.
const BOUNDARY_CELLS_PER_BUCKET = 4u;
// A body counts as nearly level if its highest surface is within this many rows of the lowest air that it touches.
const NEARLY_LEVEL_ROWS = 2u;

// Cells of water that evaporate in a tick from a million columns of damp ground, at noon on a still, clear, mild day.
const FULL_EVAPORATION = 1600;
// How many times as slowly a pond evaporates, and ground that is only moist.
const POND_EVAPORATION_DIVISOR = 16u;
const CRUST_EVAPORATION_DIVISOR = 12u;
// The rows of soil that lose water to the air, and the rows of those that can dry out completely.
const TOPSOIL_ROWS = 4;
const CRUST_ROWS = 2;
// Below this air temperature, in degrees, it snows instead of raining.
const SNOWFALL_DEGREES = 1;

// The temperature in degrees when the sky is off. From here up, ants walk and brood grows at full speed.
const MILD_DEGREES = 20;
// That speed at freezing and below, out of ONE.
const FREEZING_VIGOUR = ONE / 4u;
// From this many rows under the skyline, only the ground's temperature counts, and not the air's.
const INSULATING_ROWS = 16;

// A dip of fewer rows than this under the skyline is rough ground, and not part of a nest.
const SURFACE_ROUGHNESS = 2;
// The skyline bridges gaps up to twice this many cells wide, so that a nest's entrance counts as inside.
const SKYLINE_BRIDGE_RADIUS = 6;
// Matter is a ledge, and not ground, if the air under it is taller than this many rows and than the matter is thick.
const TALLEST_CHAMBER_ROWS = 18;
