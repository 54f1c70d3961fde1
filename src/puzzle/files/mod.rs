//! The user's files of puzzles and of clues, as people type them and as spreadsheets save them.

mod clues;
mod dates;
mod lines;
mod puzzles;
mod rows;

pub(crate) use clues::{ClueFile, ClueLine};
pub(crate) use dates::dates_of;
pub(crate) use puzzles::PuzzleFile;
pub(crate) use rows::PuzzleRow;
