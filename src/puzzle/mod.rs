//! Fair puzzles: the ends and the answer are familiar words, and no accepted word gives a shorter ladder.
//!
//! `options` become `criteria` for one index, which `phonics` may first cut down to the letters that a class knows.
//! `finding` finds the puzzles that meet them, `choosing` puts those in an
//! order, and `calendar` gives each date its own. `generator` makes these into one iterator. `files` reads users'
//! puzzles and clues, and `printing` writes text, CSV, worksheets and books.

mod advice;
mod calendar;
mod choosing;
pub(crate) mod clue_style;
pub(crate) mod clues;
mod criteria;
pub(crate) mod dates;
mod difficulty;
pub(crate) mod files;
mod finding;
mod generator;
mod history;
mod moves;
mod options;
mod own_pairs;
pub(crate) mod phonics;
#[cfg(feature = "api")]
pub(crate) mod printing;
mod quality;
pub(crate) mod shuffled;

use serde::Serialize;

pub(crate) use calendar::FIRST_STORED_SHUFFLE;
pub use clue_style::ClueStyle;
pub(crate) use criteria::EASY_STEPS;
pub use difficulty::Difficulty;
pub use generator::Puzzles;
pub use options::PuzzleOptions;

/// Two ends and the best answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Puzzle {
    /// The first word.
    pub from: String,
    /// The last word.
    pub to: String,
    /// The steps of the answer. No accepted word gives fewer, unless [`fair`](Self::fair) says so.
    pub steps: usize,
    /// The answer in the most familiar words.
    pub ladder: Vec<String>,
    /// The number of shortest ladders among the accepted words, offensive ones included. It stops at `u64::MAX`.
    pub solutions: u64,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// If clues were asked for, one for each word between the ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<Vec<String>>,
    /// For a [shuffled](PuzzleOptions::shuffled) puzzle, the words between the ends, in the order to show them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shuffled: Option<Vec<String>>,
    /// If the ends are a related pair, a short line that says how, without naming either.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// For a shuffled puzzle with no link, the clue of its first word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_clue: Option<String>,
    /// The same for its last word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_clue: Option<String>,
    /// The day that it is for, as `YYYY-MM-DD`, if the seed is a date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// For [detours](PuzzleOptions::detours) and the [user's own pairs](PuzzleOptions::read_pairs): whether no
    /// accepted word gives a shorter ladder. Where it is `None`, the puzzle is fair.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fair: Option<bool>,
    /// The seed of the run that it came from.
    pub seed: u64,
}
