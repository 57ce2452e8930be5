// A stream of chance for one invocation, which seeds `luck` first.
#import lib/random

var<private> luck: u32;

// Fresh bits at every call.
fn random() -> u32 {
    luck += 0x9e3779b9u;
    return scramble(luck);
}
