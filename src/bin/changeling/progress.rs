//! A progress bar on a terminal, with the time left.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use changeling::{Progress, Watcher};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

const TEMPLATE: &str =
    "{spinner:.green} {msg:19} {bar:24.green/black.bright} {percent:>3}%  {elapsed}{prefix}";
const TICK: Duration = Duration::from_millis(80);
/// The pace of a stage says little until it has run this long.
const TIME_TO_SETTLE: Duration = Duration::from_secs(1);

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
            Bar::new()
        });
        bar.show(progress);
        ControlFlow::Continue(())
    }));
    if let Some(bar) = bar.get() {
        bar.line.finish_and_clear();
    }
    result
}

struct Bar {
    line: ProgressBar,
    /// The current stage, and when it began.
    stage: Mutex<(&'static str, Instant)>,
}

impl Bar {
    fn new() -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let line = ProgressBar::new(1).with_style(style.progress_chars("━━─"));
        if !line.is_hidden() {
            line.enable_steady_tick(TICK);
        }
        Self { line, stage: Mutex::new(("", Instant::now())) }
    }

    fn show(&self, progress: Progress) {
        if self.line.is_hidden() {
            return;
        }
        let mut stage = self.stage.lock().unwrap_or_else(PoisonError::into_inner);
        if stage.0 != progress.stage {
            *stage = (progress.stage, Instant::now());
            self.line.set_message(progress.stage);
        }
        // A stage of unknown size leaves the bar where the last one did.
        if progress.total > 0 {
            self.line.set_length(progress.total);
            self.line.set_position(progress.done);
        }
        let left = time_left(stage.1.elapsed(), progress.done, progress.total);
        self.line.set_prefix(left.map_or_else(String::new, |left| format!(", {} left", HumanDuration(left))));
    }
}

/// How much longer a stage will take, at its pace so far.
fn time_left(elapsed: Duration, done: u64, total: u64) -> Option<Duration> {
    let is_known = elapsed >= TIME_TO_SETTLE && 0 < done && done < total;
    is_known.then(|| elapsed.mul_f64((total - done) as f64 / done as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace() {
        let seconds = Duration::from_secs;
        assert_eq!(time_left(seconds(10), 25, 100), Some(seconds(30)));
        assert_eq!(time_left(seconds(10), 0, 100), None);
        assert_eq!(time_left(seconds(10), 5, 0), None);
        assert_eq!(time_left(TIME_TO_SETTLE / 2, 25, 100), None);
    }
}
