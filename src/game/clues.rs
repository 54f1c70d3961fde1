//! The clues of a game.

use crate::index::Index;
use crate::puzzle::{self, PuzzleOptions};

/// A list with no language may not be English, and there a hint gives a clue only if clues were asked for.
#[derive(Debug, Clone)]
pub(super) struct Clues(Option<puzzle::clues::Clues>);

impl Clues {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Self {
        let is_language_known = index.header().is_built_in || index.language().is_some();
        Self((options.clues || is_language_known).then(|| puzzle::clues::Clues::new(index, options)))
    }

    pub fn built_in(index: &Index, are_asked_for: bool) -> Self {
        Self::new(index, &PuzzleOptions { clues: are_asked_for, ..PuzzleOptions::default() })
    }

    pub fn get(&self, word: &str) -> Option<&str> {
        self.0.as_ref()?.get(word)
    }
}
