// The numbers that shape colony life, other than the settings. ants/tuning has those of walking, foraging and digging.
//
// Colony life is updated on a slow tick, which comes once in SLOW_TICK_PERIOD ticks. A need, and an ant's wounds, run
// from zero to UTMOST. The host sizes some fields of the ant's record from numbers here, and needs those to be plain
// literals.
#import ants/tuning

const PERCENT = UTMOST / 100u;

// ---- Needs: hunger, thirst, energy and company

// Ticks from met to utmost, for an ant that walks with empty jaws.
const TICKS_TO_UTMOST = vec4(18000u, 11000u, 12000u, 3000u);
// A need starts to press at one level and stops at a lower, so that nobody dithers.
const NEED_STARTS = vec4(60u, 60u, 60u, 70u) * PERCENT;
const NEED_STOPS = vec4(25u, 15u, 5u, 20u) * PERCENT;
// The same for a need that comes before danger.
const CRITICAL_STARTS = 90u * PERCENT;
const CRITICAL_STOPS = 70u * PERCENT;
// Nurses eat sooner, to keep some food in the crop to give away.
const NURSE_GETS_HUNGRY = 45u * PERCENT;
// Painted ants start with up to 15 times this of each need, and up to this many eighths of a life behind them.
const STARTING_NEED = 3u * PERCENT;
const STARTING_AGE_EIGHTHS = 5u;

// What a crumb does for hunger and for thirst, and what one ant passes to another.
const CRUMB = 45u * PERCENT;
const CRUMB_JUICE = 25u * PERCENT;
const MOUTHFUL = 15u * PERCENT;
// The hunger at which a larva or a queen begs; and up to which an ant will feed a nestmate, and one of those.
const DEPENDANT_BEGS = 25u * PERCENT;
const FEEDS_NESTMATE_UNTIL = 30u * PERCENT;
const FEEDS_DEPENDANT_UNTIL = 55u * PERCENT;

// Ticks to meet a need that is at its utmost.
const TICKS_TO_DRINK_WATER = 120u;
const TICKS_TO_DRINK_FROM_SOIL = 320u;
const TICKS_TO_SLEEP_WELL = 700u;
const TICKS_TO_SLEEP_BADLY = 1500u;
const TICKS_TO_MINGLE = 120u;
const TICKS_TO_MINGLE_ALONE = 400u;
// Cells. Water that is further off is no better than the nest's damp soil.
const NEARBY_WATER = 60;
const SLOW_TICKS_TO_FIND_A_BED = 100u;

// ---- Health and death

const TICKS_TO_STARVE = 3500u;
const TICKS_TO_DROWN = 700u;
const TICKS_TO_HEAL = 6000u;
const TICKS_TO_DECAY = 3600u;
// A hungrier larva stops growing.
const STUNTING_HUNGER = 60u * PERCENT;

// ---- Errands

// Cells: near enough to feed, lift or bite, and to count as being at home.
const ARMS_LENGTH = 3;
const YARD = 10;
// An errand that takes this many slow ticks is put off for as many, in case work clears the way.
const SLOW_TICKS_OF_PATIENCE = 192u;
// After this long an ant sets brood or a corpse down wherever it is.
const SLOW_TICKS_TO_CARRY = 300u;
// The count of slow ticks on one errand wraps after this many.
const LONGEST_WAIT = 4095u;
// A nurse or a queen with nothing to do takes a few steps this often, on average. A nurse goes this many cells.
const SLOW_TICKS_BETWEEN_POTTERS = 10u;
const POTTER_CELLS = 4;
// Cells. The midden lies beyond the foot of the mound, and moves out by this much at a time as the mound grows.
const MIDDEN_STEP = 32u;

// ---- Danger

// Wounds dealt in a slow tick.
const BITE = 4u * PERCENT;
const SOLDIERS_BITE = 10u * PERCENT;
// What wounds are divided by for a worker, a soldier and a queen: those from rival ants, and those from creatures.
const ARMOUR_AGAINST_ANTS = vec3(1u, 2u, 4u);
const ARMOUR_AGAINST_CREATURES = vec3(1u, 3u, 5u);
// Steps of alarm scent that scatter workers. Soldiers heed any.
const ALARMING = FULL_ALARM - 50u;
// How long an ant runs on after a fright, and after leaving a flood behind.
const SLOW_TICKS_OF_FRIGHT = 5u;
const SLOW_TICKS_TO_EVACUATE = 15u;
// Cells of water, among the 25 around an ant, that make a flood.
const FLOOD_CELLS = 3u;

// ---- Jobs

const SLOW_TICKS_BETWEEN_JOBS = 32u;
// How much the young and the old lean to each kind of work.
const FORAGING_BY_AGE = vec2(2u, 10u);
const DIGGING_BY_AGE = vec2(8u, 2u);
const NURSING_BY_AGE = vec2(12u, 1u);
// What multiplies that while the store or the nest is somewhat short, and while it is under a quarter of what is
// wanted.
const FORAGING_URGENCY = vec2(4u, 12u);
const DIGGING_URGENCY = vec2(3u, 8u);
// The leaning to dig at any age, after a sudden loss of nest.
const REPAIRING_WEIGHT = 160u;
// With more adults than this for each dependant, nursing falls off.
const ADULTS_PER_DEPENDANT = 3u;

// ---- The store

// The colony wants this many crumbs and one for each adult, as far as its chambers will hold them.
const SPARE_CRUMBS = 10u;
const CRUMBS_IN_A_CHAMBER = 25u;
// After this long a carrier starts a heap of its own; then it tries other chambers; then it leaves the crumb at home.
const SLOW_TICKS_TO_FIND_THE_HEAP = 50u;
const SLOW_TICKS_TO_FIND_ROOM = 100u;
const SLOW_TICKS_TO_STOW = 60u;
// The last is longer by one for each this many cells of nest, up to a limit.
const AREA_FOR_A_SLOW_TICK = 16u;
const MOST_SLOW_TICKS_FOR_AREA = 1000u;
// Cells of chamber that a heap needs to each side, and of air above.
const STORE_ELBOW_ROOM = 3;
const STORE_HEADROOM = 4;
// With this many chambers, brood and food are kept apart. Store scent of more steps than this is too near for brood.
const CHAMBERS_TO_SPARE = 2u;
const BESIDE_THE_STORE = FULL_CUE - 40u;

// ---- The queen

// Crumbs of fat. They waste away even if she does not draw on them.
const QUEENS_RESERVES = 22u;
const TICKS_TO_WASTE_A_CRUMB = 2048u;
// A colony of fewer adults than this digs a founding chamber, and the queen helps until this many grains are dug.
const FOUNDERS = 20u;
const FOUNDING_GRAINS = 95u;
// She keeps this many workers and brood, whether there is food in store or not.
const FIRST_BROOD = 6u;
const EGG_COST = 10u * PERCENT;
const TOO_HUNGRY_TO_LAY = 55u * PERCENT;
// She looks for a home for at least the first time. After the second she gives up on one that she cannot reach, and
// after twice that she takes any spot.
const SLOW_TICKS_TO_PICK_A_SPOT = 24u;
const SLOW_TICKS_TO_MAKE_DO = 400u;
// Cells that a new home keeps from the world's sides, if the world is wide enough, and from water that she has seen.
const SITE_MARGIN = 40;
const SITE_TO_WATER = 30;
// With no nursery for this long she takes a chamber with food in it; then any floor in the nest; then any at all.
const SLOW_TICKS_TO_HOUSE_HUNT = 150u;
const SLOW_TICKS_TO_STOP_FOUNDING = 850u;
const SLOW_TICKS_BETWEEN_MOVES = 600u;
// She counts no further than this.
const LONGEST_TENURE = 4095u;
// Cells that she strays from where she settled.
const SEAT_REACH = 5;

// ---- Noticing a loss of nest

// In hundredths of the usual area: what is left after an alarming loss, and after a repair. The least loss is in cells.
const ALARMING_SHARE = 88u;
const RESTORED_SHARE = 98u;
const LEAST_LOSS = 60u;
// A colony gives up after this many looks with nothing gained, as it must if the nest was filled with rock or water.
const LOOKS_IN_VAIN = 48u;

// A time that is longer than its counter can count would never be reached.
const_assert max(max(SLOW_TICKS_OF_PATIENCE, SLOW_TICKS_TO_CARRY), max(SLOW_TICKS_TO_FIND_A_BED, 2u * SLOW_TICKS_TO_MAKE_DO)) < LONGEST_WAIT;
const_assert max(SLOW_TICKS_TO_FIND_ROOM, SLOW_TICKS_TO_STOW + MOST_SLOW_TICKS_FOR_AREA) < LONGEST_WAIT;
const_assert max(SLOW_TICKS_TO_STOP_FOUNDING + 2u * SLOW_TICKS_TO_HOUSE_HUNT, SLOW_TICKS_BETWEEN_MOVES) < LONGEST_TENURE;
