//! The user's files of puzzles and of clues, as people type them and as spreadsheets save them.

mod clues;
mod ladders;
mod table;

pub(super) use clues::{ClueLine, clues};
pub(super) use ladders::{LadderLine, ladders, words_of};
