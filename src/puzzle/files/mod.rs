//! The user's files of puzzles and of clues, as people type them and as spreadsheets save them.

mod clues;
mod dates;
mod ladders;
mod rows;

pub(crate) use clues::{ClueLine, clues};
#[cfg(feature = "api")]
pub(crate) use ladders::has_columns;
pub(crate) use ladders::{LadderLine, ladders, words_of};
