//! What every question can do, and its reply as text.

use std::fmt::Display;
use std::time::Duration;

use serde::Serialize;

use super::options::Options;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::message::{Wording, legacy, option};
use crate::watch::Watcher;

/// The most that a [bounded](Question::bound) question may ask to wait.
const LONGEST_TIME: Duration = Duration::from_secs(10);

/// Something to ask of an index. Each kind also has a typed answer, for front ends that do not want text.
pub trait Question: Options {
    /// Gives long work a watcher.
    fn watch(&mut self, watcher: Watcher);

    /// Refuses what is more than a stranger may ask of a shared service.
    fn bound(&mut self) -> Result<()> {
        Ok(())
    }

    /// How long the answer may take.
    fn cost(&self, index: &Index) -> Cost;

    /// Whether the answer is left to chance or to today's date, unless a seed or a date is given.
    fn is_random(&self) -> bool {
        false
    }

    /// The whole answer: JSON, unless a format was asked for.
    fn reply(&self, index: &Index) -> Result<Reply>;

    /// The JSON object that stands for the answer after an error.
    fn failure(&self, _index: &Index, error: &Error, wording: Wording) -> Reply {
        Reply::failure(error, wording)
    }
}

/// How long an answer may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// Microseconds.
    Quick,
    /// A scan of the list, or a few searches.
    Moderate,
    /// Perhaps the whole time limit.
    Costly,
}

impl Cost {
    /// A word that is not listed takes a scan of the list, for its neighbours or for close spellings.
    pub(super) fn of_looking_up<'a>(index: &Index, words: impl IntoIterator<Item = &'a str>) -> Self {
        if words.into_iter().all(|word| index.word(word).is_some()) { Self::Quick } else { Self::Moderate }
    }
}

/// An answer as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// As HTTP's `Content-Type` has it.
    pub media_type: &'static str,
    /// The text, with no line end after it.
    pub body: String,
}

impl Reply {
    const JSON: &str = "application/json";

    /// An answer as JSON.
    pub fn json(answer: &impl Serialize) -> Self {
        Self {
            media_type: Self::JSON,
            body: serde_json::to_string(answer).expect("answers have text for keys"),
        }
    }

    /// The JSON object of an error that belongs to no question in particular.
    pub fn failure(error: &Error, wording: Wording) -> Self {
        Self::json(&error.failure(wording))
    }

    /// The same object, for a front end's own error.
    pub fn refusal(reason: &str, message: &str) -> Self {
        Self::json(&Refusal { reason, message: &crate::word::printable(message) })
    }

    /// Whether the body is JSON.
    pub fn is_json(&self) -> bool {
        self.media_type == Self::JSON
    }
}

#[derive(Serialize)]
pub(super) struct Refusal<'a> {
    pub reason: &'a str,
    pub message: &'a str,
}

impl Error {
    /// Whether this belongs to one question, so that it stands for that answer, and later questions can go on.
    #[doc(hidden)]
    pub fn is_about_question(&self) -> bool {
        self.is_no()
            || matches!(
                self,
                Self::UnknownWord { .. } | Self::OutOfTime { .. } | Self::TooMany | Self::TooLarge { .. }
            )
    }
}

pub(super) fn at_most<T: PartialOrd + Display>(name: &'static str, value: T, bound: T) -> Result<()> {
    if value > bound {
        return Err(Error::bad_option(legacy![option(name), format!(" can be at most {bound} here")]));
    }
    Ok(())
}

pub(super) fn bound_time(limit: Duration) -> Result<()> {
    at_most("time-limit", limit.as_secs_f64(), LONGEST_TIME.as_secs_f64())
}
