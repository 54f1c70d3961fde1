//! Which words are forms of one word, and which mean too little by themselves to be the end of a puzzle.

use foldhash::HashMap;

use super::table::Language;
use crate::error::Result;
use crate::format::mark;
use crate::index::{Grammar, Index};
use crate::options::vocabulary::Vocabulary;
use crate::util::bits::{bits, has_bit};

/// Regular English endings, each with what it replaces. English has too many words for a table of all their forms.
const ENDINGS: [(&str, &str); 12] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("d", ""),
    ("ed", ""),
    ("ied", "y"),
    ("r", ""),
    ("er", ""),
    ("st", ""),
    ("est", ""),
    ("ing", "e"),
    ("ing", ""),
];

pub(crate) fn is_function_word(index: &Index, id: u32) -> bool {
    has_bit(&grammar(index).function_words, id)
}

/// Whether a word is marked as inflected or, in a language with no such marks, is a listed word plus `s`.
pub(crate) fn is_inflected(index: &Index, id: u32) -> Result<bool> {
    let is_marked = index.facts(id)?.has(mark::INFLECTED);
    Ok(is_marked || !grammar(index).is_known && without_plural_s(index, index.text(id)?).is_some())
}

/// The listed word that this one is a form of, or else the word itself. It errs towards finding one: it takes
/// rainy for a form of rain, and so also party for a form of part.
pub(crate) fn base_form(index: &Index, id: u32) -> Result<u32> {
    let (word, Grammar { bases, is_known, .. }) = (index.text(id)?, grammar(index));
    let base = match bases.get(&id) {
        Some(&base) => Some(base),
        None if index.is_english() => regular_english_base(index, id, bases)?,
        None if *is_known => None,
        None => without_plural_s(index, word),
    };
    Ok(base.unwrap_or(id))
}

fn grammar(index: &Index) -> &Grammar {
    index.cache().grammar.get_or_init(|| {
        let Some(Language { forms, function_words, .. }) = index.known_language() else {
            return Grammar::default();
        };
        let ids =
            |words: &'static str| words.split_ascii_whitespace().filter_map(|word| index.id_of_known(word));
        let mut bases = HashMap::default();
        for family in forms.lines().map(|family| Vec::from_iter(ids(family))) {
            // Spanish `casa` is a noun and a form of `casar`, so the two families count as one.
            let base = family.iter().find_map(|id| bases.get(id)).or(family.first()).copied();
            bases.extend(family.into_iter().filter_map(|id| Some((id, base?))));
        }
        Grammar { is_known: true, function_words: bits(ids(function_words)), bases }
    })
}

fn regular_english_base(index: &Index, id: u32, irregular: &HashMap<u32, u32>) -> Result<Option<u32>> {
    let word = index.text(id)?;
    let is_common = |&id: &u32| index.facts(id).is_ok_and(|facts| facts.is_within(Vocabulary::Common, true));
    let common =
        |stem: &str| index.id(stem).and_then(|id| irregular.get(&id).copied().or(Some(id).filter(is_common)));
    if index.facts(id)?.has(mark::INFLECTED) {
        return Ok(ENDINGS
            .iter()
            .find_map(|(ending, replaced)| common(&(word.strip_suffix(ending)?.to_owned() + replaced))));
    }
    // Derived words such as baker and rainy.
    let is_derived = word.len() > 4 && (word.ends_with("er") || word.ends_with('y'));
    Ok(word.get(..word.len() - 1).filter(|_| is_derived).and_then(common))
}

fn without_plural_s(index: &Index, word: &str) -> Option<u32> {
    index.id(word.strip_suffix('s').filter(|stem| !stem.ends_with('s'))?)
}
