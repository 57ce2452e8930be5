// Notices when much of a nest has suddenly gone, which sets its colony to digging, and when it has been dug again.
#import colony/tuning
#import storage/ledger

@bound var<storage, read> survey: array<u32>;

// One invocation for each colony. The usual area sinks slowly, so that a gradual loss is no emergency.
@compute @workgroup_size(COLONY_COUNT)
fn main(@builtin(local_invocation_index) lane: u32) {
    set_colony(lane);
    // A cave is not its nest. But a little of any nest was never dug, such as the dips in its mound.
    let is_countless = atomicLoad(&totals[colony_total(COLONY_DUG) + 1u]) != 0u;
    let dug = min(select(atomicLoad(&totals[colony_total(COLONY_DUG)]), ~0u, is_countless), 1u << 30u);
    let area = min(survey[nest_area_index()], dug + dug / 2u);
    var usual = atomicLoad(&totals[colony_total(COLONY_USUAL_AREA)]);
    var looks = atomicLoad(&totals[colony_total(COLONY_REPAIR_LOOKS)]);
    if looks > 0u {
        let has_gained = area > atomicMax(&totals[colony_total(COLONY_REGAINED_AREA)], area);
        looks = select(select(looks - 1u, LOOKS_IN_VAIN, has_gained), 0u, area >= usual - usual / 100u * (100u - RESTORED_SHARE));
        usual = select(usual, area, looks == 0u);
    } else if area + max(usual / 100u * (100u - ALARMING_SHARE), LEAST_LOSS) < usual {
        looks = LOOKS_IN_VAIN;
        atomicStore(&totals[colony_total(COLONY_REGAINED_AREA)], area);
    } else {
        usual = max(area, usual - min(usual, 2u + usual / 512u));
    }
    atomicStore(&totals[colony_total(COLONY_USUAL_AREA)], usual);
    atomicStore(&totals[colony_total(COLONY_REPAIR_LOOKS)], looks);
}
