// The numbers that shape what an ant does, other than the settings. colony/tuning has those of colony life.
//
// A stride is an ant's turn to step to the next cell. A share is out of ONE. Scent is measured in steps: how far an
// ant could walk on it. The way out of a nest is measured in half steps, so that a diagonal can count for three.
// The host sizes some fields of the ant's record from numbers here, and needs those to be plain literals.
#import lib/vector

// ---- Jobs

// Ticks for which an ant keeps to one job before it may try another.
const BOUT_TICKS = 4096u;
// The share that ignores trails in the top view. Without them, endless food would leave nobody to find anything new.
const ROVER_SHARE = ONE / 12u;
// In the side view: the share of the foragers that search far from home, and the share of those that follow trails.
const SEARCHER_SHARE = ONE * 2u / 5u;
const SCOUT_SHARE_OF_SEARCHERS = ONE * 3u / 4u;

// ---- Walking

// How hard a scent pulls, in headings. It is well over one, so that a trail can turn an ant round.
const SCENT_PULL = 3;
// How hard a goal pulls, and a step just taken turns the heading, in half headings. An errand pulls twice as hard.
const GOAL_PULL = 3;
const STEP_PULL = 3;
// Cells. Further than this from its goal, an ant on the ground thinks only of left and right.
const NEAR_GOAL = 3;
// A crowd can hold an ant up on at most one stride in this many.
const STRIDES_PER_HOLD_UP = 4u;
// Mean strides before an ant that wants to drop from a roof does so.
const STRIDES_TO_LET_GO = 24u;
// Cells that an idle ant goes from its origin.
const LEASH = 50;
// Mean strides between turns on the surface, for the most restless, and in the nest.
const STRAIGHT_RUN = 156u;
const STRIDES_BETWEEN_TURNS_INSIDE = 200u;
// An idle digger spends one spell of this many ticks in so many on its way back up, since tunnels lead to dead ends.
const TICKS_IN_A_SPELL = 300u;
const SPELLS_PER_ASCENT = 3u;
// An idle digger in a roomy chamber moves on one stride in this many.
const STRIDES_PER_IDLE_STEP = 3u;
// Half steps. Further in than this, an ant is not just crossing the entrance.
const DOORWAY = 24u;

// ---- Getting stuck

// An ant has stalled if it has not moved this many cells in so many strides.
const LEAST_PROGRESS = 9;
const STRIDES_TO_STALL = 40u;
// It then ignores scent and memory for between these many strides, for each stall so far.
const SHORTEST_ROAM = 12u;
const LONGEST_ROAM = 36u;
// After the first many stalls it counts as stuck, after the second as trapped, and after the third it gives up.
const STALLS_WHEN_STUCK = 2u;
const STALLS_WHEN_TRAPPED = 4u;
const MOST_STALLS = 7u;
// Mean advances of LEAST_PROGRESS that it takes to forget one stall.
const ADVANCES_TO_FORGET_A_STALL = 16u;

// ---- Falling

// Cells that something which lands on an ant can push it in one tick.
const PUSH_REACH = 4;
const TICKS_TO_BURROW_A_CELL = 4u;
const TICKS_TO_PADDLE_A_CELL = 2u;
// Cells from home within which a swimmer cannot tell which shore is nearer to it.
const PADDLE_BLINDLY_WITHIN = 40;
// With no more open cells than this among the 25 around it, a trapped ant burrows out.
const CRAMPED_CELLS = 10u;

// ---- Scent

// The share of a step's scent that each nestmate nearby saves, and the most that can be saved. A busy trail therefore
// weakens more slowly along its length, which is what makes a colony keep to one of two ways.
const SAVING_PER_ANT = ONE / 8u;
const MOST_SAVING = ONE * 13u / 16u;
// Steps lost for each cell that a mark spreads across, so that a trail is strongest along its middle.
const SPREAD_COST = 3u;
// Steps by which repellent is laid stronger than the trail that it is to cancel.
const WARNING_MARGIN = 40u;
// Steps of scent that an ant takes on at the nursery or the store, and on seeing a foe.
const FULL_CUE = 2000u;
const FULL_ALARM = 400u;

// ---- Carrying

// Strides that a food carrier goes on with no sign of home, and for which it leaves food alone after giving up.
const LOST_STRIDES = 4000u;
const SULK_STRIDES = 2000u;
// Strides that a soil carrier goes on without getting nearer the exit, and then looks for a place inside the nest.
const STRIDES_TO_GET_NEARER = 150u;
const STRIDES_TO_STOW = 150u;
// Cells that spoil is carried at the least: from the entrance, and past the rim of a crater of up to this depth.
const CLEAR_OF_THE_DOOR = 8u;
const CLEAR_OF_THE_RIM = 18u;
const DEEPEST_CRATER = 200u;
// Spoil is carried up to the root of this many times the nest's area, plus the least area, so the mound keeps its
// shape.
const MOUND_SPREAD = 6u;
const SMALLEST_MOUND = 256u;
// Cells of nest beyond which it is carried no further.
const LARGEST_MOUND = 160000u;
// Cells to either side over which an ant judges the slope of the mound.
const LEVELLING_REACH = 12;
// A slope is steep past one in the first, a peak falls away by more than one in the second, and spoil slides back in
// from within the third times the height above the entrance.
const STEEP_SLOPE = 2;
const PEAK_SLOPE = 5;
const SLIDE_REACH = 3;
// Mean strides before it drops spoil on a slope after all.
const STRIDES_PAST_HIGH_GROUND = 200u;

// ---- Finding food

// Cells of soil through which an ant can tell that there is food, and how far aside of it an ant starts to dig.
const DEEPEST_PROBE = 40;
const OVER_FOOD = 3;

// ---- Sheltering

// Half steps that an ant wants between itself and the weather, at the least and the most.
const SHALLOWEST_SHELTER = 40u;
const DEEPEST_SHELTER = 240u;
// Cells from home within which ants with no nest huddle.
const HUDDLE = 6;

// ---- Errands

// Cells. An ant stops this far short of its goal, and leaves the nest to reach one that is further than the second.
const AT_GOAL = 2;
const FAR_GOAL = 16;
// Cells within which an ant counts as being at a place that it remembers.
const AT_PLACE = 2;
// Cells from home within which an ant that is going in makes for the entrance.
const AT_DOOR = 3;

// ---- Digging

// Strides to loosen a grain of hardness 1, which grows with the square of the hardness; and the most for any grain.
const GNAW_STRIDES = 2u;
const MOST_GNAW_STRIDES = 255u;
// On one trip in this many, a digger ignores scent and looks along the walls.
const TRIPS_PER_EXPLORATION = 8u;
// Mean tries before an ant cuts a pillar in a chamber.
const TRIES_TO_CUT_A_PILLAR = 40u;
// Mean strides with no sign of digging after which a keen ant tries elsewhere. It counts them in this many parts.
const FRUITLESS_STRIDES = 2500u;
const MOST_FRUITLESS = 63u;
// Cells by which gaps are kept narrower than a roof can span, since several ants may widen one at once.
const SPAN_MARGIN = 3u;
// Cells of soil over an entrance that count as covering it.
const ENTRANCE_COVER = 3;
// Each open neighbour that a grain in a chamber has fewer than this makes it eight times less likely to be dug.
const EXPOSED_GRAIN = 4u;
// The nest never grows beyond one part in this many of the ground.
const GROUND_PER_NEST = 6u;
// Cells. A smaller nest has hardly been begun.
const SMALLEST_NEST = 12u;

// ---- Starting something new

// Mean strides, for the whole colony, between tries at a first entrance, a second one, and a side tunnel.
const STRIDES_PER_ENTRANCE = 20u;
const STRIDES_PER_SECOND_ENTRANCE = 3000u;
const STRIDES_PER_BUD = 150u;
// The same for one ant in a crowd, and for the colony in a queen's shaft.
const CROWDED_STRIDES_PER_BUD = 3000u;
// One side tunnel in this many is a shaft, and the rest are galleries.
const BUDS_PER_SHAFT = 3u;

// ---- Tunnels

// The first tip of a nest, from its home. The column above it is kept clear to this many cells on each side.
const FIRST_TIP = vec2(0, 2);
const SHAFT_HALF_WIDTH = 1;
// Cells from one tip to the next.
const STRETCH_CELLS = 3;
// Cells, out of UNIT. A tunnel pinches here and there, which is where ants can step between floor and roof.
const TUNNEL_RADIUS = UNIT * 17 / 10;
const TUNNEL_SWELL = UNIT * 6 / 10;
// Degrees that a tunnel turns in one stretch at the most, and that it swerves at each try to get round something.
const TURN_PER_STRETCH = 22;
const SWERVE_DEGREES = 28;
const SWERVES_ROUND_ROCK = 5;
// Degrees that a tunnel stays off level, or its roof would be one long span.
const SHALLOWEST_DEGREES = 14;
// Degrees off the vertical: of a queen's shaft, of the tip that she leaves, and within which a shaft may branch either
// way.
const FOUNDING_SHAFT_DEGREES = 15;
const FOUNDING_BRANCH_DEGREES = 60;
const STEEP_DEGREES = 20;
// Cells over which the grain of the soil, which makes tunnels wind, changes.
const WINDING_CELLS = 18;
const STRETCHES_BETWEEN_BENDS = 22u;
// Stretches before a tunnel branches or ends: the least, and how many more there may be.
const SHAFT_STRETCHES = vec2(7u, 7u);
const GALLERY_STRETCHES = vec2(4u, 7u);
const STRETCHES_AFTER_A_BRANCH = vec2(5u, 6u);
const ENTRANCE_STRETCHES = 10u;
// Steps of dig scent that a tip loses between diggers, at which it branches freely.
const USUAL_FADING = 30u;
// Cells of whole soil that must lie ahead for a tunnel to go on, and for one to start.
const THINNEST_WALL = 14;
const ROOM_TO_START = 26;
// A digger feels the soil from the first many cells ahead, at intervals of the second, and up to the third to each side.
const FIRST_SOUNDING = 5;
const SOUNDING_INTERVAL = 3;
const WIDEST_SOUNDING = 7;
// The porch, just inside the entrance, starts this many cells down and ends this many half steps from outside.
const PORCH_DEPTH = 3;
const PORCH_END = 56u;

// ---- Chambers

// Cells of nest for each chamber, without colony life and with it. A nest with more sends out only galleries.
const AREA_FOR_A_CHAMBER = 460u;
const AREA_FOR_A_CHAMBER_WITH_LIFE = 300u;
// Cells below the surface, at the least.
const SHALLOWEST_CHAMBER = 24;
// Cells from the middle to the wall in the weakest soil and the strongest. Chance takes off less than the variety.
const LEAST_CHAMBER_HALF_WIDTH = 11u;
const MOST_CHAMBER_HALF_WIDTH = 20u;
const CHAMBER_VARIETY = 4u;
const CHAMBER_VARIETY_WITH_LIFE = 7u;
// Cells. A queen's first chamber is small and shallow, since she has only her reserves to dig it on.
const FOUNDING_DEPTH = 13;
const FOUNDING_HALF_WIDTH = 6;
