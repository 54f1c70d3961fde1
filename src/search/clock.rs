//! The time limit of a search.

use std::time::Duration;

use web_time::Instant;

use crate::error::{Error, Result};
use crate::util::watch::Watcher;

pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// The clock is read once in this much work, counted in edges, so a quick search never reads it.
const WORK_PER_READING: u64 = 1 << 16;

#[derive(Clone)]
pub(crate) struct Clock {
    limit: Duration,
    watcher: Watcher,
    started: Option<Instant>,
    /// The work so far. Unlike time it is the same on every run, so a search may base choices on it.
    pub work: u64,
    next_reading: u64,
}

impl Default for Clock {
    /// For a call that takes no options.
    fn default() -> Self {
        Self::new(DEFAULT_TIME_LIMIT, &Watcher::default())
    }
}

impl Clock {
    pub fn new(limit: Duration, watcher: &Watcher) -> Self {
        Self { limit, watcher: watcher.clone(), started: None, work: 0, next_reading: WORK_PER_READING }
    }

    pub fn restart(&mut self) {
        self.started = None;
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work as u64;
        if self.work < self.next_reading { Ok(()) } else { self.read() }
    }

    #[cold]
    fn read(&mut self) -> Result<()> {
        self.next_reading = self.work + WORK_PER_READING;
        self.watcher.report("searching", 0, 0)?;
        if self.started.get_or_insert_with(Instant::now).elapsed() > self.limit {
            return Err(Error::OutOfTime { seconds: self.limit.as_secs_f64() });
        }
        Ok(())
    }
}
