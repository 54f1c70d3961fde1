//! What Changeling knows about languages: built-in words, grammar, offensive words, clues and translated text.
//!
//! The spelling rules that an index needs in order to look a word up are in `word`.

pub(crate) mod annotate;
#[cfg(feature = "api")]
pub(crate) mod catalog;
#[cfg(feature = "puzzles")]
pub(crate) mod clues_and_pairs;
#[cfg(any(feature = "english", feature = "api"))]
pub(crate) mod english;
#[cfg(feature = "api")]
pub(crate) mod formatter;
#[cfg(feature = "puzzles")]
pub(crate) mod grammar;
pub(crate) mod offensive;
