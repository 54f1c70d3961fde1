//! Listed words near one that is not listed. The graph cannot help here, so these scan the list.

use smallvec::SmallVec;

use super::Index;
use crate::word::{letter_count, letters};
use crate::{Error, Result, Rule, Vocabulary};

const MOST_SUGGESTIONS: usize = 4;

impl Index {
    /// The ids of the words that `rule` puts one move from a normalised word.
    pub(crate) fn moves_from(&self, word: &str, rule: Rule) -> Result<Vec<u32>> {
        let length = letter_count(word);
        let (mut found, mut bytes_left) = (Vec::new(), self.tables().text.len());
        for (facts, id) in self.tables().facts.iter().zip(0..) {
            if length.abs_diff(facts.letters.into()) <= rule.most_resizing() {
                let other = self.text(id)?;
                bytes_left =
                    bytes_left.checked_sub(other.len()).ok_or_else(|| self.damaged("words overlap"))?;
                if rule.joins(word, other) {
                    found.push(id);
                }
            }
        }
        Ok(found)
    }

    /// The error for a normalised word that is not listed, with close spellings from a vocabulary.
    pub(crate) fn unknown_word(&self, word: &str, vocabulary: Vocabulary, allow_offensive: bool) -> Error {
        match self.close_spellings(word, vocabulary, allow_offensive) {
            Ok(suggestions) => Error::UnknownWord { word: word.to_owned(), suggestions },
            Err(damage) => damage,
        }
    }

    fn close_spellings(
        &self,
        word: &str,
        vocabulary: Vocabulary,
        allow_offensive: bool,
    ) -> Result<Vec<String>> {
        let typed: SmallVec<[&str; 64]> = letters(word).collect();
        // Two edits leave too little of a short word to say what was meant.
        let most_slips = if typed.len() > 4 { 2 } else { 1 };
        let mut close = Vec::new();
        for id in self.moves_from(word, Rule::EDIT2)? {
            let (facts, text) = (self.facts(id)?, self.text(id)?);
            if facts.is_within(vocabulary, allow_offensive) {
                let slips = strsim::generic_damerau_levenshtein(&typed, &letters(text).collect::<Vec<_>>());
                close.push((slips, facts.rarity, text));
            }
        }
        close.sort_unstable();
        let fewest = close.first().map_or(0, |&(slips, ..)| slips.min(most_slips));
        let closest = close.into_iter().take_while(|&(slips, ..)| slips == fewest);
        Ok(closest.take(MOST_SUGGESTIONS).map(|(.., text)| text.to_owned()).collect())
    }
}
