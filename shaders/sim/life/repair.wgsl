// Part of sim/live: a colony notices that much of its nest has suddenly gone, and when that has been made good.
#import shared/ledger

@bound var<storage, read> survey: array<u32>;

// It gives up after this long, as it must if the nest was filled with rock.
const BEATS_TO_REPAIR = 4000u;
// In hundredths of the usual area, and in cells.
const ALARMING_SHARE = 88u;
const RESTORED_SHARE = 98u;
const LEAST_LOSS = 60u;

// One invocation for each colony. The usual area sinks slowly, so that a gradual loss is no emergency.
fn watch_nest() {
    let area = min(survey[select(SURVEY_NEST_AREA, SURVEY_AREAS + colony, HAS_RIVALS)], atomicLoad(&totals[colony_total(COLONY_DUG)]));
    var usual = atomicLoad(&totals[colony_total(COLONY_USUAL_AREA)]);
    var beats = atomicLoad(&totals[colony_total(COLONY_REPAIR_BEATS)]);
    if beats > 0u {
        beats = select(beats - 1u, 0u, area >= usual - usual / 100u * (100u - RESTORED_SHARE));
        usual = select(usual, area, beats == 0u);
    } else if area + max(usual / 100u * (100u - ALARMING_SHARE), LEAST_LOSS) < usual {
        beats = BEATS_TO_REPAIR;
    } else {
        usual = max(area, usual - min(usual, 1u + usual / 4096u));
    }
    atomicStore(&totals[colony_total(COLONY_USUAL_AREA)], usual);
    atomicStore(&totals[colony_total(COLONY_REPAIR_BEATS)], beats);
}
