// The colour of an ant's body, at any size.
#import ants/ant

const PALE_BODY = vec3(0.45, 0.70, 0.80);
const EGG = vec3(1.0, 0.99, 0.94);
const LARVA = vec3(0.98, 0.94, 0.80);
const PUPA = vec3(0.90, 0.78, 0.55);
const CORPSE = vec3(0.40, 0.38, 0.37);

fn limp_colour(phase: u32) -> vec3f {
    return select(select(select(CORPSE, PUPA, phase == PHASE_PUPA), LARVA, phase == PHASE_LARVA), EGG, phase == PHASE_EGG);
}

fn body_colour(ant: Ant) -> vec3f {
    let is_on_dark = view.overlay != OVERLAY_TRAILS && view.overlay != OVERLAY_PLAIN;
    let on_dark = select(PALE_BODY, colony_colour(ant.colony), view.colonies > 1u);
    let natural = select(colony_body_colour(ant.colony), on_dark, is_on_dark);
    return select(limp_colour(ant.phase), select(natural, state_colour(ant.state), view.colours_ants_by_state != 0u), is_adult(ant));
}
