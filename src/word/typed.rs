//! Spellings that come from a keyboard or from copied text, in any language.

use super::is_plain;
use super::language::Language;
use super::normal_forms::nfkc;

const TATWEEL: char = '\u{640}';
const COMBINING_ACUTE: char = '\u{301}';

/// The word with ordinary characters for compatibility forms such as `ｃ` and `ĳ`, if it has any.
pub(super) fn without_compatibility_forms(word: &str) -> Option<String> {
    Some(nfkc(word)).filter(|ordinary| ordinary != word)
}

/// The word without vowel points, Arabic elongation or Cyrillic stress marks, if it has any. Dictionaries leave
/// those out, and Hunspell's name them in `IGNORE`.
pub(super) fn without_optional_marks(word: &str) -> Option<String> {
    if is_plain(word) {
        return None;
    }
    let mut bare = String::with_capacity(word.len());
    for c in word.chars() {
        let is_stress = c == COMBINING_ACUTE && bare.ends_with(|base| matches!(base, 'а'..='џ'));
        if !(is_stress || c == TATWEEL || Language::Arabic.is_point(c) || Language::Hebrew.is_point(c)) {
            bare.push(c);
        }
    }
    (bare.len() < word.len()).then_some(bare)
}

/// The word with `œ` and `æ`, which few keyboards have, for any `oe` and `ae`.
pub(super) fn with_ligatures(word: &str) -> Option<String> {
    let has_pair = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'o' | b'a', b'e']));
    has_pair.then(|| word.replace("oe", "œ").replace("ae", "æ"))
}
