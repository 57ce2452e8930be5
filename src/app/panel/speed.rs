//! Where a tick's time goes.

use crate::app::Sandbox;

const PASSES_SHOWN: usize = 10;

pub fn show(Sandbox { profile, simulation, gpu, .. }: &mut Sandbox, ui: &mut egui::Ui) {
    ui.collapsing("Time and memory", |ui| {
        profile.is_wanted = true;
        ui.label(format!("The world takes {} MB", simulation.bytes().div_ceil(1_000_000)));
        let whole: f32 = profile.passes.iter().map(|(_, time)| time.as_secs_f32()).sum();
        ui.label(if whole > 0.0 {
            format!("Timed one by one, passes take {:.3} ms a tick", 1e3 * whole)
        } else {
            "Passes are timed while it plays".into()
        });
        let mut slowest: Vec<_> = profile.passes.iter().take(PASSES_SHOWN).collect();
        slowest.sort();
        for (name, time) in slowest {
            let text = format!("{} {:.3} ms", name, 1e3 * time.as_secs_f32());
            ui.add(egui::ProgressBar::new(time.as_secs_f32() / whole).text(text).corner_radius(2).desired_height(16.0));
        }
    });
    ui.weak(format!("Running on {}", gpu.name()));
}
