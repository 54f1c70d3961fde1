//! A progress bar on a terminal, with the time left.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use changeling::{Progress, Watcher};
use indicatif::{ProgressBar, ProgressStyle};

const TEMPLATE: &str =
    "{spinner:.green} {msg:19} {bar:24.green/black.bright} {percent:>3}%  {elapsed}, {eta} left";
const TICK: Duration = Duration::from_millis(80);

/// Runs some work with a watcher. The bar appears at the first report, so quick work pays nothing for it.
pub fn with_bar<T>(work: impl FnOnce(Watcher) -> T) -> T {
    with_bar_after(|| {}, work)
}

/// As [`with_bar`], but it calls `begin` at the first report.
pub fn with_bar_after<T>(begin: fn(), work: impl FnOnce(Watcher) -> T) -> T {
    let bar = Arc::new(OnceLock::new());
    let shared = Arc::clone(&bar);
    let result = work(Watcher::new(move |progress| {
        let bar = shared.get_or_init(|| {
            begin();
            new_bar()
        });
        show(bar, progress);
        ControlFlow::Continue(())
    }));
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
    let bar = ProgressBar::new(1).with_style(style.progress_chars("━━─"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
    }
    bar
}

fn show(bar: &ProgressBar, progress: Progress) {
    if bar.is_hidden() {
        return;
    }
    if bar.message() != progress.stage {
        bar.set_message(progress.stage);
        bar.reset_eta();
    }
    // A stage of unknown size leaves the bar where the last one did.
    if progress.total > 0 {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    }
}
