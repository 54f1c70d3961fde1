//! What every question can do.

use std::time::Duration;

use super::indexes::Indexes;
use super::reply::Reply;
use crate::error::failure::Failure;
use crate::error::message::{ToArgument, message, option};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::form::Options;

/// The longest time limit that a client of a server may ask for.
const LONGEST_TIME: Duration = Duration::from_secs(10);

/// Something to ask of an index. Most kinds also have a typed answer, for front ends that do not want text.
pub trait Question: Options {
    /// Refuses options that would take too much of a shared server's time or memory.
    fn enforce_server_limits(&mut self) -> Result<()> {
        Ok(())
    }

    /// How long the answer may take.
    fn cost(&self, _index: &Index) -> Cost {
        Cost::Costly
    }

    /// For a question that many ask alike, and whose answer a server should keep: whatever decides that answer
    /// besides the text of the request, such as today's date.
    fn cache_key(&self) -> Option<String> {
        None
    }

    /// Whether the answer depends on chance or on today's date, unless a seed or a date is given.
    fn is_random(&self) -> bool {
        false
    }

    /// The whole answer: JSON, unless a format was asked for. The main index has the request's rule.
    fn reply(&self, indexes: &Indexes) -> Result<Reply>;

    /// The most letters of any listed word on which the answer depends, if that is known. See `short_words.rs`.
    fn longest_word(&self, _indexes: &Indexes) -> Option<usize> {
        None
    }

    /// The JSON object that takes the place of the answer after a failure.
    fn failure_reply(&self, _index: &Index, failure: Failure) -> Reply {
        Reply::json(&failure)
    }
}

/// How long an answer may take, and who waits for it. A server has a queue for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// Microseconds.
    Quick,
    /// A few searches, for a player.
    Turn,
    /// A scan of the list, or a few searches.
    Moderate,
    /// Choosing a puzzle, for a player.
    Deal,
    /// Choosing the puzzles of some days, with any options. A server does that once, however many ask.
    Dated,
    /// Perhaps the whole time limit.
    Costly,
}

impl Cost {
    /// A word that is not listed takes a scan of the list, for its neighbours or for close spellings.
    pub(super) fn of_looking_up<'a>(index: &Index, words: impl IntoIterator<Item = &'a str>) -> Self {
        if words.into_iter().all(|word| index.word(word).is_some()) { Self::Quick } else { Self::Moderate }
    }
}

/// The value of an option that must be given.
pub(super) fn required<'a, T>(name: &'static str, value: &'a Option<T>) -> Result<&'a T> {
    value
        .as_ref()
        .ok_or_else(|| Error::BadOption(message!("missing-option", "{name} is missing", name = option(name))))
}

pub(super) fn at_most<T: PartialOrd + ToArgument>(name: &'static str, value: T, limit: T) -> Result<()> {
    if value > limit {
        return Err(Error::BadOption(message!(
            "server-limit",
            "{name} can be at most {limit} here",
            name = option(name),
            limit
        )));
    }
    Ok(())
}

pub(super) fn check_time_limit(limit: Duration) -> Result<()> {
    at_most("time-limit", limit.as_secs_f64(), LONGEST_TIME.as_secs_f64())
}
