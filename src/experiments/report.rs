//! The report: one HTML file with its pictures inside it, and the same figures as a Markdown table.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::notebook::COUNT;
use super::{EXPERIMENTS, Experiment, Finding, Notebook, Verdict};
use crate::Result;
use crate::files::Output;

struct Chapter {
    experiment: &'static Experiment,
    findings: Vec<Finding>,
    plot: String,
    seeds: BTreeSet<u32>,
    /// Whether every condition has as many trials as the bands are meant for.
    is_finished: bool,
}

impl Chapter {
    /// For each experiment that has any readings.
    fn all(notebook: &Notebook) -> Vec<Self> {
        let begun = EXPERIMENTS
            .iter()
            .map(|experiment| (experiment, notebook.results(experiment.name)))
            .filter(|(_, results)| !results.0.is_empty());
        begun
            .map(|(experiment, results)| Self {
                experiment,
                findings: (experiment.findings)(&results),
                plot: (experiment.plot)(&results).svg(),
                seeds: results.seeds(),
                is_finished: (experiment.conditions.iter())
                    .all(|condition| results.values(condition.name, COUNT).len() >= experiment.seeds as usize),
            })
            .collect()
    }

    fn verdict_on(&self, finding: &Finding) -> Verdict {
        if self.is_finished { finding.verdict() } else { Verdict::Unjudged }
    }

    fn verdict(&self) -> Verdict {
        let has = |verdict| self.findings.iter().any(|finding| self.verdict_on(finding) == verdict);
        [Verdict::Outside, Verdict::Inside].into_iter().find(|&verdict| has(verdict)).unwrap_or(Verdict::Unjudged)
    }

    fn trials(&self) -> String {
        let [first, last] = [self.seeds.first(), self.seeds.last()].map(|seed| seed.copied().unwrap_or(0));
        let caveat = format!(": too few to judge, which takes {}", self.experiment.seeds);
        format!("{} of the seeds {first} to {last}{}", self.seeds.len(), if self.is_finished { "" } else { &caveat })
    }

    fn html(&self, folder: &Path) -> Markup {
        let Experiment { name, title, method, source, basis, conditions, .. } = self.experiment;
        let inline = |kind: &str, bytes: &[u8]| format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes));
        let picture = std::fs::read(folder.join(name).with_extension("png")).ok();
        let mut scenes: Vec<_> = conditions.iter().map(|condition| condition.scene).collect();
        scenes.sort_unstable();
        scenes.dedup();
        html! {
            h2 id=(name) { (title) }
            p { (method) " Run on " (self.trials()) "." }
            div.figures {
                @if let Some(picture) = picture { img src=(inline("png", &picture)) alt="The set-up, at the end of a trial"; }
                img src=(inline("svg+xml", self.plot.as_bytes())) alt="A plot of every trial";
            }
            table {
                tr { th { "Figure" } th { "Formicarium" } th { "Real ants" } th { "Band" } th {} }
                @for finding in &self.findings {
                    tr.control[finding.is_control] {
                        td { (label(finding)) } td { (finding.figure) } td { (finding.published) } td { (finding.band_text) }
                        (verdict_cell(self.verdict_on(finding), ""))
                    }
                }
            }
            p { b { (basis.words().0) ". " } (basis.words().1) }
            p { small { "Source: " (source) " Scenes: " (scenes.join(", ")) "." } }
        }
    }
}

fn label(finding: &Finding) -> String {
    format!("{}{}", if finding.is_control { "Control: " } else { "" }, finding.what)
}

fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Inside => "inside",
        Verdict::Outside => "outside",
        Verdict::Unjudged => "",
    }
}

fn verdict_cell(verdict: Verdict, otherwise: &str) -> Markup {
    html! { td class=(word(verdict)) { (if verdict == Verdict::Unjudged { otherwise } else { word(verdict) }) } }
}

/// Writes `report.html` in `folder`, and each plot beside it. An experiment's picture is `NAME.png` there.
pub fn write_report(notebook: &Notebook, folder: &Path) -> Result<()> {
    let chapters = Chapter::all(notebook);
    let inside = chapters.iter().filter(|chapter| chapter.verdict() == Verdict::Inside).count();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width";
            title { "Formicarium and real ants" }
            style { (PreEscaped(include_str!("../../assets/report.css"))) }
            h1 { "Formicarium and real ants" }
            p {
                "Version " (env!("CARGO_PKG_VERSION")) " is inside every band in " (inside) " of the " (EXPERIMENTS.len()) " experiments. "
                "All use the same ants, with the default settings for how they behave. " code { "formicarium experiment" } " made this page."
            }
            p {
                "A " b { "band" } " is the range that we count as agreeing with real ants; it is ours, not the authors'. A result "
                b { "emerges" } " if no rule or setting names it, and is " b { "calibrated" } " if one does. A mean is followed by "
                "the least and the greatest trial, and a count by its 95% interval. A tick is 1/60 s."
            }
            table {
                @for chapter in &chapters {
                    tr {
                        td { a href={ "#" (chapter.experiment.name) } { (chapter.experiment.title) } }
                        td { (chapter.experiment.basis.words().0) } (verdict_cell(chapter.verdict(), "too few trials"))
                    }
                }
            }
            @for chapter in &chapters { (chapter.html(folder)) }
        }
    };
    for chapter in &chapters {
        Output::new(&folder.join(chapter.experiment.name).with_extension("svg"))?.write_text(&chapter.plot)?;
    }
    Output::new(&folder.join("report.html"))?.write_text(&page.into_string())
}

pub fn markdown_table(notebook: &Notebook) -> String {
    let mut table =
        String::from("| Experiment | Figure | Formicarium | Real ants | Band | |\n|---|---|---|---|---|---|");
    for chapter @ Chapter { experiment, findings, .. } in &Chapter::all(notebook) {
        let headings =
            [format!("`{}`, {}", experiment.name, experiment.basis.words().0.to_lowercase()), chapter.trials()];
        for (finding, heading) in findings.iter().zip(headings.into_iter().chain(std::iter::repeat(String::new()))) {
            let Finding { figure, published, band_text, .. } = finding;
            let _ = write!(
                table,
                "\n| {heading} | {} | {figure} | {published} | {band_text} | {} |",
                label(finding),
                word(chapter.verdict_on(finding))
            );
        }
    }
    table
}
