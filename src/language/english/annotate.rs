//! Applying built-in English's grades and marks to a user's list of English words.

use super::list::{WORDS, grade_of, graded_words};
use crate::error::Result;
use crate::format::{Facts, mark};
use crate::index::{Annotations, Index};
use crate::options::vocabulary::Vocabulary;
use crate::wordlist::Grade;

const SAMPLED_WORDS: usize = 64;
/// A list is English if built-in English has this share of its words. Short French words come nearest, at a third.
const ENGLISH_PERCENT: usize = 60;
/// Puzzles keep to common words only if so many of those have a common neighbour.
const ENOUGH_LINKED_WORDS: usize = 300;
/// The rarity of a word that built-in English lacks. Someone added it on purpose, so it is not the rarest.
const UNKNOWN_RARITY: u8 = 16;
/// A shorter list is looked up in built-in English by bisection. For a longer one, the reverse is faster.
const SHORT_LIST_WORDS: usize = 20_000;
const VOCABULARY_MARKS: u8 = mark::NOT_BASIC | mark::STANDARD | mark::RARE;

pub(crate) fn is_mostly_english(index: &Index) -> bool {
    let sample = index.ids().step_by(index.len().div_ceil(SAMPLED_WORDS));
    let is_english = |&id: &u32| index.text(id).is_ok_and(|word| grade_of(word).is_some());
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
    for (id, grade) in grades(index)? {
        let Some(facts) = facts.get_mut(id as usize) else { continue };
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

/// The words that built-in English has too, by id.
fn grades(index: &Index) -> Result<Vec<(u32, Grade)>> {
    let mut grades = Vec::new();
    if index.len() < SHORT_LIST_WORDS {
        for id in index.ids() {
            grades.extend(grade_of(index.text(id)?).map(|grade| (id, grade)));
        }
    } else {
        for (word, grade) in graded_words(WORDS) {
            grades.extend(index.try_id(word)?.map(|id| (id, grade)));
        }
    }
    Ok(grades)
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
