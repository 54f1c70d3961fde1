//! What someone may have meant by a word that is not listed.
//!
//! First come the words that differ from it only in accents. Then come those with one slip: a letter added, lost
//! or replaced, or two letters swapped. Only if there are none of either do words with two edits count.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use super::Index;
use super::near::{Finder, Target};
use crate::error::{Error, Result};
use crate::rule::{Rule, check_typed_length};
use crate::search::clock::Clock;
use crate::vocabulary::Vocabulary;
use crate::word::letters;

const MOST_SUGGESTIONS: usize = 4;
/// Two edits leave too little of a shorter word to say what was meant.
const LEAST_LETTERS_FOR_TWO_EDITS: usize = 5;

impl Index {
    /// The error for a normalised word that is not listed, with close spellings from a vocabulary.
    pub(crate) fn unknown_word(&self, word: &str, vocabulary: Vocabulary, allow_offensive: bool) -> Error {
        self.unknown_word_by(&mut Clock::default(), word, vocabulary, allow_offensive)
    }

    /// As [`Self::unknown_word`], with no suggestions if the time runs out.
    pub(crate) fn unknown_word_by(
        &self,
        clock: &mut Clock,
        word: &str,
        vocabulary: Vocabulary,
        allow_offensive: bool,
    ) -> Error {
        let suggestions = match self.suggestions(clock, word, vocabulary, allow_offensive) {
            Ok(suggestions) => suggestions,
            Err(Error::OutOfTime { .. }) => Vec::new(),
            Err(error) => return error,
        };
        Error::UnknownWord { word: word.to_owned(), suggestions }
    }

    fn suggestions(
        &self,
        clock: &mut Clock,
        word: &str,
        vocabulary: Vocabulary,
        allow_offensive: bool,
    ) -> Result<Vec<String>> {
        check_typed_length(word)?;
        // The caller's look-up may have missed only because of damage.
        self.report_damage()?;
        let spelling = &self.header().spelling;
        let compared = spelling.comparable(word);
        let target = Target::new(self, &compared, Rule::EDIT2);
        let most_slips = if target.letters.len() < LEAST_LETTERS_FOR_TWO_EDITS { 1 } else { 2 };
        let best_of = |ids: Vec<u32>| {
            let mut ranked = Vec::new();
            for id in ids {
                let (facts, text) = (self.facts(id)?, self.text(id)?);
                let other = spelling.comparable(text);
                let slips =
                    strsim::generic_damerau_levenshtein(&target.letters, &Vec::from_iter(letters(&other)));
                // Someone who left off the accents meant that very word, however rare it is.
                let is_misspelt = !differ_only_in_accents(&compared, &other);
                let is_allowed =
                    facts.is_within(if is_misspelt { vocabulary } else { Vocabulary::All }, allow_offensive);
                if is_allowed && (!is_misspelt || slips <= most_slips) {
                    ranked.push((is_misspelt, slips, facts.rarity, text));
                }
            }
            ranked.sort_unstable();
            if ranked.first().is_some_and(|&(is_misspelt, slips, ..)| !is_misspelt || slips < 2) {
                ranked.retain(|&(is_misspelt, slips, ..)| !is_misspelt || slips < 2);
            }
            Ok(Vec::from_iter(ranked.into_iter().take(MOST_SUGGESTIONS).map(|(.., text)| text.to_owned())))
        };

        let Some(closest) = self.look_up_closest(&target.letters, clock)? else {
            let is_close = |id| Ok(target.is_joined_to(id)? || self.has_other_accents(id, &compared)?);
            return best_of(self.scan(target.letters.len(), Rule::EDIT2.most_resizing(), clock, is_close)?);
        };
        let suggestions = best_of(closest)?;
        if suggestions.is_empty() && most_slips == 2 {
            return best_of(self.moves_from(word, Rule::EDIT2, clock)?);
        }
        Ok(suggestions)
    }

    /// The words with other accents or one slip, if look-ups can find them.
    fn look_up_closest(&self, typed: &[&str], clock: &mut Clock) -> Result<Option<Vec<u32>>> {
        let Some(mut finder) = Finder::new(self, clock)? else { return Ok(None) };
        let spelling = &self.header().spelling;
        finder.find(
            &finder.choices(typed, |letter| String::from_iter(unaccented(&spelling.comparable(letter)))),
            None,
        )?;
        let mut places = finder.same_letters(typed);
        finder.find(&places, Some(Rule::EDIT1))?;
        for second in 1..places.len() {
            places.swap(second - 1, second);
            finder.find(&places, None)?;
            places.swap(second - 1, second);
        }
        Ok(finder.finish())
    }

    fn has_other_accents(&self, id: u32, typed: &str) -> Result<bool> {
        // Most words part from it at a plain letter, which is much quicker to see.
        let first_difference = typed.bytes().zip(self.bytes(id)?).find(|(a, b)| a != *b);
        if first_difference.is_some_and(|(a, b)| a.is_ascii() && b.is_ascii()) {
            return Ok(false);
        }
        Ok(differ_only_in_accents(typed, &self.header().spelling.comparable(self.text(id)?)))
    }
}

fn differ_only_in_accents(a: &str, b: &str) -> bool {
    unaccented(a).eq(unaccented(b))
}

/// Text as it is typed on a keyboard with no accents, strokes or vowel points.
fn unaccented(text: &str) -> impl Iterator<Item = char> {
    // Unicode does not take these apart.
    let unstruck = |c| match c {
        'đ' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'ŧ' => 't',
        _ => c,
    };
    text.nfd().filter(|&c| canonical_combining_class(c) == 0).map(unstruck)
}
