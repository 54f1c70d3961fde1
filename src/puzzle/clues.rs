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
        let is_english =
            |tag: &str| tag.split(['-', '_']).next().is_some_and(|code| code.eq_ignore_ascii_case("en"));
        Self { own, is_english: index.language().is_none_or(is_english) }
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
