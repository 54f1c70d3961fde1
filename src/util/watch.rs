//! Following and stopping long work.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::{Error, Result};

/// How far some long work has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in words for people, such as `"finding moves"`.
    pub stage: &'static str,
    /// The part of this stage that is done, out of `total`.
    pub done: u64,
    /// The size of this stage, or 0 where it is unknown.
    pub total: u64,
}

/// A callback that receives the [`Progress`] of long work, on any thread, and may cancel it.
///
/// The default watcher does nothing.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let watcher = changeling::Watcher::new(|progress| {
///     eprintln!("{}: {} of {}", progress.stage, progress.done, progress.total);
///     ControlFlow::Continue(())
/// });
/// ```
#[derive(Clone, Default)]
pub struct Watcher(Option<Arc<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>>);

impl Watcher {
    /// Wraps a callback. When it returns `Break`, the work ends with [`Error::Interrupted`].
    pub fn new(callback: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(callback)))
    }

    pub(crate) fn report(&self, stage: &'static str, done: usize, total: usize) -> Result<()> {
        let progress = Progress { stage, done: done as u64, total: total as u64 };
        match &self.0 {
            Some(callback) if callback(progress).is_break() => Err(Error::Interrupted),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Watcher").finish_non_exhaustive()
    }
}
