//! The clue of a word: the user's own, or else the built-in one.

use foldhash::HashMap;

use super::options::PuzzleOptions;
use crate::index::Index;

#[cfg(feature = "english")]
use crate::english::clues as built_in;

/// Without built-in English there are no built-in clues.
#[cfg(not(feature = "english"))]
mod built_in {
    pub fn clue(_word: &str) -> Option<&'static str> {
        None
    }

    pub fn clues() -> impl Iterator<Item = (&'static str, &'static str)> {
        std::iter::empty()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Clues {
    own: HashMap<String, String>,
    is_english: bool,
}

impl Clues {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Self {
        let mut own = HashMap::default();
        for line in &options.own_clues {
            own.entry(index.normalize(&line.word).into_owned()).or_insert_with(|| line.clue.clone());
        }
        Self { own, is_english: is_english(index) }
    }

    /// The clue of a normalised word.
    pub fn get(&self, word: &str) -> Option<&str> {
        match self.own.get(word) {
            Some(clue) => Some(clue),
            None if self.is_english => built_in::clue(word),
            None => None,
        }
    }

    /// Every word that has a clue, in no order.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        let built_in = built_in::clues().take_while(|_| self.is_english).map(|(word, _)| word as &str);
        self.own.keys().map(String::as_str).chain(built_in)
    }
}

/// Whether the language of an index is English, or is not known.
pub(super) fn is_english(index: &Index) -> bool {
    index.language().is_none_or(|tag| tag == "en" || tag.starts_with("en-"))
}
