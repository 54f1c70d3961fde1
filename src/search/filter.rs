//! Which words the program may choose.

use crate::format::{Facts, mark};
use crate::span::Span;
use crate::vocabulary::{Dialect, Vocabulary};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Filter<'a> {
    pub vocabulary: Vocabulary,
    pub spelling: Option<Dialect>,
    pub allow_offensive: bool,
    pub allow_sensitive: bool,
    pub length: Span,
    /// A bit for each id, as far as the highest one avoided.
    pub avoided: &'a [u64],
}

impl Filter<'_> {
    pub const EVERY_WORD: Self = Self {
        vocabulary: Vocabulary::All,
        spelling: None,
        allow_offensive: true,
        allow_sensitive: true,
        length: Span::ANY,
        avoided: &[],
    };

    /// The marks of the words that it leaves out.
    #[inline]
    fn excluded_marks(&self) -> u8 {
        self.vocabulary.excluded_marks()
            | self.spelling.map_or(0, Dialect::excluded_marks)
            | if self.allow_offensive { 0 } else { mark::OFFENSIVE }
            | if self.allow_sensitive { 0 } else { mark::SENSITIVE }
    }

    /// The marks that it leaves out, if it looks at nothing else.
    pub fn by_marks_alone(&self) -> Option<u8> {
        (self.length == Span::ANY && self.avoided.is_empty()).then(|| self.excluded_marks())
    }

    #[inline]
    pub fn admits(&self, id: u32, facts: Facts) -> bool {
        let letters = usize::from(facts.letters);
        !facts.has(self.excluded_marks())
            & (self.length.least <= letters)
            & (letters <= self.length.most)
            & !has_bit(self.avoided, id)
    }
}

#[inline]
pub(super) fn has_bit(bits: &[u64], id: u32) -> bool {
    bits.get(id as usize / 64).is_some_and(|bits| bits >> (id % 64) & 1 == 1)
}

/// Ids in the form of [`Filter::avoided`].
pub(crate) fn bits(ids: impl Iterator<Item = u32>) -> Vec<u64> {
    let mut bits = Vec::new();
    for id in ids {
        bits.resize(bits.len().max(id as usize / 64 + 1), 0);
        bits[id as usize / 64] |= 1 << (id % 64);
    }
    bits
}
