//! The protocol that `bridge` and `two_foods` share, which measures how traffic divides between two ways.

use crate::config::{Command, Scene, Shape};
use crate::experiments::{Condition, Plot, Results, Trial};
use crate::{Error, Result};

/// The second region's share of the traffic through the scene's two.
pub(super) const SHARE: &str = "share";
const COUNTED_TICKS: [u64; 2] = [4000, 6000];

pub(super) fn count_traffic(trial: &mut Trial) -> Result<()> {
    let (before, after) = (trial.run_to(COUNTED_TICKS[0])?.traffic, trial.run_to(COUNTED_TICKS[1])?.traffic);
    let counts = [0, 1].map(|region| (after[region].1 - before[region].1) as f64);
    for ((name, _), count) in after.iter().zip(counts) {
        trial.note(&format!("traffic_{name}"), count);
    }
    if counts == [0.0; 2] {
        return Err(Error::Failure("no ant went either way, so the trial chose nothing".into()));
    }
    trial.note(SHARE, counts[1] / (counts[0] + counts[1]));
    Ok(())
}

pub(super) fn plot_shares(y_label: &'static str, conditions: &[Condition], results: &Results) -> Plot {
    let groups = conditions.iter().map(|condition| (condition.name, results.values(condition.name, SHARE))).collect();
    Plot::Dots { y_label, groups }
}

pub(super) fn without_scent(scene: &mut Scene) {
    scene.settings.scent_enabled = false;
}

/// Turns the set-up upside down. Its regions keep their names.
pub(super) fn mirror(scene: &mut Scene) {
    let last_row = scene.size().height as i32 - 1;
    let turn = |point: &mut [i32; 2], height: u32| point[1] = last_row - point[1] - (height as i32 - 1);
    for action in &mut scene.actions {
        let Command::Paint(stroke) = &mut action.command else { continue };
        match &mut stroke.shape {
            Shape::Rect { corner, size } => turn(corner, size[1]),
            Shape::Circle { centre, .. } => turn(centre, 1),
            Shape::Line { from, to, .. } | Shape::SquareLine { from, to, .. } => {
                [from, to].into_iter().for_each(|end| turn(end, 1))
            }
            Shape::Spans(_) => unreachable!("no set-up has spans"),
        }
    }
    scene.regions.iter_mut().for_each(|region| turn(&mut region.corner, region.size[1]));
}
