//! The clues that suit an index.

use crate::index::Index;
use crate::puzzle::PuzzleOptions;

#[derive(Clone, Debug)]
pub(super) struct Clues {
    is_english: bool,
}

impl Clues {
    pub fn new(index: &Index, _options: &PuzzleOptions) -> Self {
        Self { is_english: index.header().is_built_in }
    }

    #[cfg(feature = "english")]
    pub fn get(&self, word: &str) -> Option<&str> {
        crate::english::clues::clue(word).filter(|_| self.is_english)
    }

    #[cfg(not(feature = "english"))]
    pub fn get(&self, _word: &str) -> Option<&str> {
        None
    }
}
