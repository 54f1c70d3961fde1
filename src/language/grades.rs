//! Applying a language's grades and marks to a user's list of its words.

use super::table::Language;
use crate::error::Result;
use crate::format::{Facts, Grade, mark};
use crate::index::{Annotations, Index};
use crate::options::vocabulary::Vocabulary;
use crate::util::sorted_lines;

/// Puzzles keep to the language's common words only if so many of those have a common neighbour.
const ENOUGH_LINKED_WORDS: usize = 300;
/// The rarity of a word that the language's data lacks. Someone listed it on purpose, so it is not the rarest.
const UNKNOWN_RARITY: u8 = 16;
/// However often a list's counts say that such a word is used, it has at least this rarity. Most are names.
const LEAST_UNKNOWN_RARITY: u8 = 10;
/// A shorter list is looked up in a whole list by bisection. For a longer one, the reverse is faster.
const SHORT_LIST_WORDS: usize = 20_000;
const VOCABULARY_MARKS: u8 = mark::NOT_BASIC | mark::STANDARD | mark::RARE;

/// Reads the two-digit size and the letters that follow a word in a language's table.
pub(super) fn grade(cells: &[u8]) -> Grade {
    let (size, letters) = cells.split_at_checked("80".len()).unwrap_or_default();
    let (rarity, mut vocabulary) = match size {
        b"10" => (1, Vocabulary::Common),
        b"20" => (2, Vocabulary::Common),
        b"35" => (3, Vocabulary::Common),
        b"40" => (10, Vocabulary::Standard),
        b"50" => (12, Vocabulary::Standard),
        b"55" => (14, Vocabulary::Standard),
        b"60" => (16, Vocabulary::Standard),
        b"70" => (22, Vocabulary::Standard),
        _ => (32, Vocabulary::All),
    };
    let mut marks = 0;
    for letter in letters {
        match letter {
            b'a' => marks |= mark::AMERICAN,
            b'b' => vocabulary = Vocabulary::Basic,
            b'i' => marks |= mark::INFLECTED,
            b'k' => marks |= mark::BRITISH,
            b's' => marks |= mark::SENSITIVE,
            _ => {}
        }
    }
    Grade { rarity, vocabulary, marks }
}

/// Whether a list says that some of its words are commoner than others.
pub(super) fn has_counts(facts: &[Facts]) -> bool {
    facts.iter().any(|facts| facts.rarity != 1 || facts.has(VOCABULARY_MARKS))
}

/// Adds the marks of inflection, spelling and sensitivity, and how common each word is.
///
/// A whole list grades every word, so it gives way to the user's counts. A table of familiar words comes before them,
/// since counts would let in names and misspellings; they then grade the other words.
pub(super) fn apply(index: &Index, language: &Language, annotations: &mut Annotations) -> Result<()> {
    let (has_counts, grades) = (has_counts(&annotations.facts), grades(index, language)?);
    for &(id, grade) in &grades {
        annotations.facts[id].marks |= grade.marks;
    }
    if has_counts && language.has_whole_list {
        return Ok(());
    }
    let as_unknown = |&facts: &Facts| Facts {
        rarity: if has_counts { facts.rarity.max(LEAST_UNKNOWN_RARITY) } else { UNKNOWN_RARITY },
        marks: if facts.has(mark::RARE) {
            facts.marks
        } else {
            facts.marks & !VOCABULARY_MARKS | mark::STANDARD
        },
        ..facts
    };
    let mut facts = Vec::from_iter(annotations.facts.iter().map(as_unknown));
    for (id, grade) in grades {
        let facts = &mut facts[id];
        (facts.rarity, facts.marks) =
            (grade.rarity, facts.marks & !VOCABULARY_MARKS | grade.vocabulary.mark());
    }
    if !has_enough_common_words(index, &facts)? {
        if has_counts {
            return Ok(());
        }
        // Every word counts as common, as in any list with no counts. Rarity still favours the familiar ones.
        for facts in facts.iter_mut().filter(|facts| facts.has(VOCABULARY_MARKS)) {
            facts.marks = facts.marks & !VOCABULARY_MARKS | mark::NOT_BASIC;
        }
    }
    (annotations.facts, annotations.has_borrowed_vocabulary) = (facts, true);
    Ok(())
}

/// The words that the language's table has too, by id.
fn grades(index: &Index, language: &Language) -> Result<Vec<(usize, Grade)>> {
    let mut found = Vec::new();
    if language.has_whole_list && index.len() < SHORT_LIST_WORDS {
        for id in index.ids() {
            found.extend(sorted_lines::find(language.words, index.text(id)?).map(|cells| (id, cells)));
        }
    } else {
        for (word, cells) in sorted_lines::rows(language.words) {
            found.extend(index.try_id(&index.as_spelt_here(word))?.map(|id| (id, cells)));
        }
    }
    let found = found.into_iter().map(|(id, cells)| (id as usize, grade(cells.as_bytes())));
    Ok(found.filter(|&(id, _)| id < index.len()).collect())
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
