// All that one ant does in a round: it senses, decides and moves.
#import storage/write_ants
#import ants/priorities/fall
#import ants/priorities/errand
#import ants/priorities/deposit
#import ants/priorities/navigate
#import ants/priorities/shelter
#import ants/priorities/forage
#import ants/priorities/dig
#import ants/priorities/wander
#import ants/sense/bearings
#import ants/resolve

@bound var<storage, read> totals: array<u32>;
@bound var<storage, read> survey: array<u32>;

// The priority stack, after falling: the first that applies acts. colony/passes/plan holds the priorities behind an errand.
fn decide() -> u32 {
    if run_errand() { return life.errand; }
    if deposit() { return STATE_DEPOSIT; }
    if navigate() { return STATE_NAVIGATE; }
    if shelter() { return STATE_SHELTER; }
    if forage() { return STATE_FORAGE; }
    if dig() { return STATE_DIG; }
    wander();
    return STATE_WANDER;
}

fn think() {
    awaken();
    job = choose_job();
    look_around();
    if fall() {
        me.state = STATE_FALL;
    } else if select(!is_limp(me), is_my_stride(), is_adult(me)) {
        take_bearings();
        me.state = decide();
        // Whatever it does on the way, a hungry forager is looking for a meal.
        me.state = select(me.state, life.errand, wants_crumb());
        walk();
    }
}
