//! A progress bar on a terminal.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use changeling::{Progress, Watcher};
use indicatif::{ProgressBar, ProgressStyle};

/// Runs some work with a watcher. The bar appears at the first report, so quick work pays nothing for it.
pub fn with_bar<T>(work: impl FnOnce(Watcher) -> T) -> T {
    let bar = Arc::new(OnceLock::new());
    let shared = Arc::clone(&bar);
    let result = work(Watcher::new(move |progress| {
        show(shared.get_or_init(new_bar), progress);
        ControlFlow::Continue(())
    }));
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template(
        "{spinner:.green} {msg:18} {bar:36.green/black.bright} {percent:>3}%  {elapsed}",
    );
    let bar = ProgressBar::new(1).with_style(style.expect("the template is valid").progress_chars("━━─"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(80));
    }
    bar
}

fn show(bar: &ProgressBar, progress: Progress) {
    if bar.is_hidden() {
        return;
    }
    // A stage of unknown size leaves the bar where the last one did.
    if progress.total > 0 {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    }
    bar.set_message(progress.stage);
}
