//! The window that charts each colony's figures and each region's traffic over time, with the log of events.

use egui_plot::{FilledArea, GridInput, GridMark, Line, Plot};

use crate::app::document::{Document, Sample, StatsHistory, TICKS_PER_SECOND};
use crate::app::ui::widgets::{choose_colony, colony_name, colour_of, duration, float, legend_entry, region_colour};
use crate::config::{Colony, Rgb};
use crate::render::Look;
use crate::sim::{ColonyStats, Task};

const WIDTH: f32 = 400.0;
const CHART_HEIGHT: f32 = 78.0;
const LOG_HEIGHT: f32 = 105.0;
/// Shares are averaged over this many samples, since ants change task all the time.
const SMOOTHING: usize = 5;

type Figure = fn(&ColonyStats) -> u64;
const FIGURES: [(&str, Figure); 4] = [
    ("Population", |colony| colony.ants),
    ("Brood", |colony| colony.brood),
    ("Food stored", |colony| colony.food_stored),
    ("Nest area", |colony| colony.nest_area),
];
/// The colours of the tasks differ in lightness as well as hue.
const TASK_COLOURS: [[u8; 3]; Task::ALL.len()] =
    [[110, 200, 120], [170, 110, 60], [245, 215, 170], [215, 60, 110], [80, 110, 190], [70, 70, 74]];

#[derive(Default)]
pub struct Charts {
    pub is_shown: bool,
    /// The colony whose tasks are shown.
    colony: Colony,
}

impl Charts {
    pub fn show(&mut self, document: &Document, ui: &egui::Ui) {
        let (Self { is_shown, colony }, readouts) = (self, document.readouts());
        let (history, colonies) = (&readouts.history, readouts.stats.provision.colonies());
        let corner = ui.available_rect_before_wrap().right_top() + egui::vec2(-8.0, 8.0);
        let window = egui::Window::new("Charts").pivot(egui::Align2::RIGHT_TOP).default_pos(corner);
        float(window.open(is_shown), ui, |ui| {
            ui.set_width(WIDTH);
            if !readouts.stats.traffic.is_empty() {
                traffic(&readouts.stats.traffic, &history.samples, ui);
            }
            // What a world has never had takes no room.
            let has_had = |figure: Figure| {
                history.samples.iter().flat_map(|sample| &sample.colonies).any(|then| figure(then) > 0)
            };
            let is_wanted = |&(_, figure): &(&str, Figure)| readouts.stats.provision.has_life || has_had(figure);
            for pair in FIGURES.into_iter().filter(is_wanted).collect::<Vec<_>>().chunks(2) {
                ui.columns(2, |columns| {
                    for (ui, &(name, figure)) in columns.iter_mut().zip(pair) {
                        lines(name, figure, &history.samples, colonies, ui);
                    }
                });
            }
            ui.horizontal(|ui| {
                ui.strong("Tasks");
                *colony = (*colony).min(readouts.stats.provision.last_colony);
                if colonies.len() > 1 {
                    choose_colony(colony, colonies, ui);
                }
            });
            shares(*colony, &history.samples, ui);
            ui.separator();
            log(history, colonies.len() > 1, ui);
        });
    }
}

fn minutes(sample: &Sample) -> f64 {
    sample.tick as f64 / TICKS_PER_SECOND / 60.0
}

/// Two or three round numbers, which is all that a small chart has room for.
fn few_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let least = (high - low).max(f64::EPSILON) / 2.6;
    let power = 10_f64.powf(least.log10().floor());
    let step =
        [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least).unwrap_or(10.0 * power);
    let multiples = (low / step).ceil() as i64..=(high / step) as i64;
    multiples.map(|multiple| GridMark { value: multiple as f64 * step, step_size: 2.0 * step }).collect()
}

fn chart(name: &str) -> Plot<'static> {
    let still = Plot::new(name).allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    (still.height(CHART_HEIGHT).include_y(0.0).include_y(1.0).show_grid(false).y_axis_min_width(26.0))
        .x_grid_spacer(few_marks)
        .y_grid_spacer(|input| few_marks(input).into_iter().filter(|mark| mark.value.fract() == 0.0).collect())
        .x_axis_formatter(|mark, _| duration((mark.value * 60.0 * TICKS_PER_SECOND).round() as u64))
}

fn lines(name: &str, figure: Figure, samples: &[Sample], colonies: &[Colony], ui: &mut egui::Ui) {
    let value = |sample: &Sample, colony: Colony| sample.colonies.get(colony.index()).map_or(0, figure);
    ui.horizontal(|ui| {
        ui.strong(name);
        for (&colony, latest) in colonies.iter().zip(samples.last().into_iter().cycle()) {
            ui.colored_label(colour_of(Look::colony_colour(colony)), value(latest, colony).to_string());
        }
    });
    chart(name).show(ui, |plot| {
        for &colony in colonies {
            let points: Vec<_> = samples.iter().map(|sample| [minutes(sample), value(sample, colony) as f64]).collect();
            plot.line(Line::new(colony_name(colony).text(), points).color(colour_of(Look::colony_colour(colony))));
        }
    });
}

fn traffic(regions: &[(String, u64)], samples: &[Sample], ui: &mut egui::Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.strong("Traffic, in ants a second");
        for (index, (name, count)) in regions.iter().enumerate() {
            ui.colored_label(region_colour(index), format!("{name} ({count} in all)"));
        }
    });
    chart("traffic").show(ui, |plot| {
        for (index, (name, _)) in regions.iter().enumerate() {
            let rate = |(latest, last): (usize, &Sample)| {
                let first = &samples[latest.saturating_sub(SMOOTHING)];
                let ants = last.traffic[index].saturating_sub(first.traffic[index]);
                [minutes(last), ants as f64 * TICKS_PER_SECOND / (last.tick - first.tick).max(1) as f64]
            };
            let points: Vec<_> = samples.iter().enumerate().map(rate).collect();
            plot.line(Line::new(name, points).color(region_colour(index)));
        }
    });
}

/// Stacks the share of the colony that is at each task, in hundredths.
fn shares(colony: Colony, samples: &[Sample], ui: &mut egui::Ui) {
    let times: Vec<_> = samples.iter().map(minutes).collect();
    let share = |index: usize, task: Task| {
        let recent = samples[index.saturating_sub(SMOOTHING - 1)..=index].iter();
        let recent = recent.filter_map(|sample| sample.colonies.get(colony.index()));
        let (at_it, all) = recent.fold((0, 0), |(at_it, all), then| (at_it + then.at_task(task), all + then.ants));
        100.0 * at_it as f64 / all.max(1) as f64
    };
    chart("tasks").include_y(100.0).show(ui, |plot| {
        let mut floor = vec![0.0; samples.len()];
        for (&task, colour) in Task::ALL.iter().zip(TASK_COLOURS) {
            let roof: Vec<_> = floor.iter().enumerate().map(|(index, below)| below + share(index, task)).collect();
            plot.add(FilledArea::new(task.name(), &times, &floor, &roof).fill_color(colour_of(Rgb(colour))));
            floor = roof;
        }
    });
    ui.horizontal(|ui| {
        Task::ALL.iter().zip(TASK_COLOURS).for_each(|(task, colour)| legend_entry(ui, Rgb(colour), task.name()));
    });
}

/// Lists the events, the latest first.
fn log(history: &StatsHistory, has_rivals: bool, ui: &mut egui::Ui) {
    egui::ScrollArea::vertical().max_height(LOG_HEIGHT).min_scrolled_height(LOG_HEIGHT).auto_shrink(false).show(
        ui,
        |ui| {
            for event in history.events.iter().rev() {
                ui.horizontal(|ui| {
                    ui.weak(duration(event.tick));
                    if has_rivals {
                        ui.label(colony_name(event.colony));
                    }
                    ui.label(&event.text);
                });
            }
        },
    );
}
