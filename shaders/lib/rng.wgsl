// A stream of random numbers for one invocation. The pass seeds `rng_state` from `tick_hash` before it draws any.
#import lib/hash

var<private> rng_state: u32;

// Gives 32 fresh bits at every call.
fn random() -> u32 {
    rng_state += GOLDEN_RATIO;
    return scramble(rng_state);
}
