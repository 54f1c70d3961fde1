//! Lending what built-in English knows to a user's list of English words.

use super::list::{WORDS, graded_words};
use crate::error::Result;
use crate::format::{Facts, mark};
use crate::index::{Annotations, Index};
use crate::sorted_lines;
use crate::vocabulary::Vocabulary;

const SAMPLED_WORDS: usize = 64;
/// A list is English if built-in English has this share of its words. Short French words come nearest, at a third.
const ENGLISH_PERCENT: usize = 60;
/// Puzzles keep to common words only if so many of those have a common neighbour.
const ENOUGH_LINKED_WORDS: usize = 300;
/// The rarity of a word that built-in English lacks. Someone added it on purpose, so it is not the rarest.
const UNKNOWN_RARITY: u8 = 16;
const VOCABULARY_MARKS: u8 = mark::NOT_BASIC | mark::STANDARD | mark::RARE;

pub(crate) fn is_mostly_english(index: &Index) -> bool {
    let sample = index.ids().step_by(index.len().div_ceil(SAMPLED_WORDS));
    let is_english = |&id: &u32| index.text(id).is_ok_and(|word| sorted_lines::find(WORDS, word).is_some());
    100 * sample.clone().filter(is_english).count() >= ENGLISH_PERCENT * sample.len()
}

/// Adds the marks of inflection, spelling and sensitivity and, unless the list has counts, how common each word is.
pub(crate) fn annotate(index: &Index, annotations: &mut Annotations) -> Result<()> {
    let facts = &mut annotations.facts;
    let has_counts = facts.iter().any(|facts| facts.rarity != 1 || facts.has(VOCABULARY_MARKS));
    if !has_counts {
        for facts in facts.iter_mut() {
            (facts.rarity, facts.marks) = (UNKNOWN_RARITY, facts.marks | mark::STANDARD);
        }
    }
    for (word, grade) in graded_words(WORDS) {
        let Some(facts) = index.try_id(word)?.and_then(|id| facts.get_mut(id as usize)) else { continue };
        facts.marks |= grade.marks;
        if !has_counts {
            (facts.rarity, facts.marks) =
                (grade.rarity, facts.marks & !mark::STANDARD | grade.vocabulary.mark());
        }
    }
    if has_counts {
        return Ok(());
    }
    annotations.has_borrowed_vocabulary = true;
    if !has_enough_common_words(index, facts)? {
        // Every word counts as common, as in any list with no counts. Rarity still favours the familiar ones.
        for facts in facts.iter_mut().filter(|facts| facts.has(VOCABULARY_MARKS)) {
            facts.marks = facts.marks & !VOCABULARY_MARKS | mark::NOT_BASIC;
        }
    }
    Ok(())
}

fn has_enough_common_words(index: &Index, facts: &[Facts]) -> Result<bool> {
    let is_common =
        |&id: &u32| facts.get(id as usize).is_some_and(|word| word.is_within(Vocabulary::Common, false));
    let mut linked = 0;
    for id in index.ids().filter(is_common) {
        linked += usize::from(index.neighbor_ids(id)?.iter().any(is_common));
        if linked == ENOUGH_LINKED_WORDS {
            return Ok(true);
        }
    }
    Ok(false)
}
