//! The clue of a word: the user's own, or else the built-in one.

use foldhash::HashMap;

use super::options::PuzzleOptions;
use crate::index::Index;
use crate::language::clues_and_pairs;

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
        Self { own, is_english: index.is_english() }
    }

    /// The built-in clues, if the index is English, and otherwise none.
    pub fn built_in(index: &Index) -> Self {
        Self::new(index, &PuzzleOptions::default())
    }

    /// Puts one puzzle's clues before all others.
    pub fn prefer<'a>(&mut self, clues: impl Iterator<Item = (&'a String, &'a String)>) {
        self.own.extend(clues.map(|(word, clue)| (word.clone(), clue.clone())));
    }

    /// The clue of a normalised word.
    pub fn get(&self, word: &str) -> Option<&str> {
        match self.own.get(word) {
            Some(clue) => Some(clue),
            None if self.is_english => clues_and_pairs::clue(word),
            None => None,
        }
    }

    /// Every word that has a clue, in no order.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let built_in = clues_and_pairs::clues().take_while(|_| self.is_english).map(|(word, _)| word as &str);
        self.own.keys().map(String::as_str).chain(built_in)
    }
}
