//! The progress and the time limit of work that several threads share.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use web_time::Instant;

use super::options::GraphOptions;
use crate::error::{Error, Result};

/// Progress is reported in this many parts, since the work itself may not fit in a `usize`.
const PARTS: usize = 1_000_000;

pub(super) struct Meter<'a> {
    options: &'a GraphOptions,
    started: Instant,
    stage: &'static str,
    done: Mutex<u64>,
    total: u64,
    /// The watcher may cancel only once, so this flag passes that on to every thread.
    is_stopped: AtomicBool,
}

impl<'a> Meter<'a> {
    /// Starts the time limit, which all stages share.
    pub fn new(options: &'a GraphOptions) -> Self {
        Self {
            options,
            started: Instant::now(),
            stage: "",
            done: Mutex::new(0),
            total: 0,
            is_stopped: false.into(),
        }
    }

    pub fn begin(&mut self, stage: &'static str, total: u64) {
        (self.stage, self.done, self.total) = (stage, Mutex::new(0), total);
    }

    pub fn add(&self, work: u64) {
        *lock(&self.done) += work;
    }

    /// Reports progress. Fails if the watcher cancels the work, or if the time limit has passed.
    pub fn check(&self) -> Result<()> {
        let share = *lock(&self.done) as f64 / self.total.max(1) as f64;
        let parts = (share * PARTS as f64) as usize;
        if self.is_stopped.load(Relaxed) || self.options.watcher.report(self.stage, parts, PARTS).is_err() {
            self.is_stopped.store(true, Relaxed);
            return Err(Error::Interrupted);
        }
        match self.options.time_limit {
            Some(limit) if self.started.elapsed() > limit => {
                Err(Error::OutOfTime { seconds: limit.as_secs_f64() })
            }
            _ => Ok(()),
        }
    }
}

/// Locks a mutex even after a panic on another thread, which rayon passes on anyway.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
