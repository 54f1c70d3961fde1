//! Lower bounds on a word's letters that hold when text is joined to it, however that changes the way it splits.

use std::ops::RangeInclusive;

use unicode_normalization::char::is_combining_mark;

use super::{Normalizer, letter_count};

/// From this block on, two characters that are no marks can still make one letter.
const FIRST_JOINING_SCRIPT: char = '\u{900}';
/// Each starts a syllable. Korean dictionaries spell theirs in these parts, and have very many suffixes.
const KOREAN_INITIALS: RangeInclusive<char> = '\u{1100}'..='\u{1112}';

pub(crate) struct LetterBounds {
    /// Each two characters that stand side by side in a multigraph.
    pairs: Vec<(char, char)>,
}

impl LetterBounds {
    pub fn new(normalizer: &Normalizer) -> Self {
        Self { pairs: normalizer.multigraphs.iter().flat_map(|letter| pairs_in(letter)).collect() }
    }

    /// Text in any letter case has at least this many letters. The bound is exact if there are no multigraphs.
    pub fn at_least(&self, text: &str) -> isize {
        let joined = match self.pairs.is_empty() {
            true => 0,
            false => pairs_in(text).filter(|pair| self.pairs.contains(pair)).count(),
        };
        letter_count(text) as isize - joined as isize
    }

    /// The least that [`Self::at_least`] grows by, when text is put at the start or the end of a word.
    pub fn least_growth(&self, text: &str, is_prefix: bool) -> isize {
        let completes_pair = self.pairs.iter().any(|&(first, second)| match is_prefix {
            true => text.ends_with(|c| small(c) == first),
            false => text.starts_with(|c| small(c) == second),
        });
        let may_join = |c| c >= FIRST_JOINING_SCRIPT || is_combining_mark(c) || c == '·';
        let starts_syllable = !is_prefix && text.starts_with(|c| KOREAN_INITIALS.contains(&c));
        self.at_least(text) - isize::from(completes_pair || !starts_syllable && text.contains(may_join))
    }
}

fn pairs_in(text: &str) -> impl Iterator<Item = (char, char)> {
    text.chars().map(small).zip(text.chars().skip(1).map(small))
}

fn small(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}
