//! The puzzles of each day.
//!
//! They depend on the date, the words and the options alone, so there is no record of earlier days to consult.
//! Instead the days go round a cycle of over two years, in which no pair comes twice. It is filled in one of three
//! ways:
//!
//! - `stored`: the default dailies in English are data, so they stay the same whatever else changes.
//! - `shares`: where there are a few thousand puzzles or more, a hash gives each day pairs of its own to choose from.
//!   This also replaces a stored day that the options rule out, and supplies a day's further puzzles.
//! - `listed`: otherwise the whole cycle is chosen at once. This always works, but an edit to the list may change
//!   every day.

mod cycle;
mod division;
mod listed;
mod plenty;
mod shares;
mod stored;

use std::sync::Arc;

use jiff::civil::Date;

use self::cycle::{GAMES, day_of_cycle};
use self::listed::Listed;
use self::plenty::has_plenty;
use self::shares::Shares;
pub(crate) use self::stored::FIRST_STORED_SHUFFLE;
use self::stored::Stored;
use super::dates::day_number;
use crate::error::Result;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;

/// The most puzzles that the calendar holds for a day. Any more are drawn by the day's seed.
const MOST_PER_DAY: usize = 100;

pub(crate) enum Calendar {
    Shares(Box<Shares>),
    Listed(Listed),
}

impl Calendar {
    /// `date` is the first that will be asked for. A calendar that is made before [`FIRST_STORED_SHUFFLE`] must be made
    /// again on that day.
    pub fn new(pool: &mut Pool, per_day: usize, date: Date) -> Result<Self> {
        let (per_day, stored) = (per_day.min(MOST_PER_DAY), Stored::for_criteria(&pool.criteria, date));
        let is_our_own = stored.is_some() && pool.criteria.index.header().is_built_in;
        let mut shares = Box::new(Shares::new(stored, per_day));
        if !is_our_own {
            let first = shares.first_starts(pool, day_of_cycle(&pool.criteria.options, date))?;
            if !has_plenty(pool, per_day, &first)? {
                return Ok(Self::Listed(Listed::new(pool, per_day)?));
            }
        }
        Ok(Self::Shares(shares))
    }

    /// The puzzles of a day. They may be fewer than were asked for.
    pub fn puzzles(&mut self, pool: &mut Pool, date: Date) -> Result<Vec<Arc<Answer>>> {
        match self {
            Self::Shares(shares) => shares.puzzles(pool, day_of_cycle(&pool.criteria.options, date)),
            Self::Listed(listed) => {
                Ok(listed.puzzles(day_number(date), pool.criteria.options.series % GAMES))
            }
        }
    }
}
