//! Prints lines and shows progress on the terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Result;
use crate::files::Output;

/// Prints to stdout. A reader that has seen enough, such as `head`, is no failure.
pub fn print_line(line: impl std::fmt::Display) -> Result<()> {
    Output::stdout().write_text(&format!("{line}\n"))
}

/// Shows a spinner on a terminal, until it is dropped.
pub fn spinner(activity: impl Into<std::borrow::Cow<'static, str>>) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(activity).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    spinner
}

/// Shows a bar on a terminal, until it is dropped. `tail` is an indicatif template for what follows the count.
pub fn progress_bar(length: u64, tail: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {tail}")).expect("a valid template");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
