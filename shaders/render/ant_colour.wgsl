// The colour of an ant's body, at any size.

const BODY = vec3(0.12, 0.05, 0.03);
const PALE_BODY = vec3(0.45, 0.70, 0.80);

fn body_colour(ant: Ant) -> vec3f {
    let is_on_dark = view.overlay != OVERLAY_TRAILS && view.overlay != OVERLAY_PLAIN;
    return select(select(BODY, PALE_BODY, is_on_dark), state_colour(ant.state), view.colours_ants_by_state != 0u);
}
