//! What Changeling knows about languages: familiar and offensive words, grammar, clues and translated text.
//!
//! The spelling rules that an index needs in order to look a word up are in `word`.

pub(crate) mod annotate;
#[cfg(feature = "api")]
pub(crate) mod catalog;
mod detect;
#[cfg(any(feature = "english", feature = "api"))]
pub(crate) mod english;
#[cfg(feature = "api")]
pub(crate) mod formatter;
mod grades;
#[cfg(feature = "puzzles")]
pub(crate) mod grammar;
mod late_file;
#[cfg(feature = "puzzles")]
mod links;
mod notes;
pub(crate) mod offensive;
pub(crate) mod table;
