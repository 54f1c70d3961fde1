//! Which words the program may choose.

use crate::format::Facts;
use crate::{Span, Vocabulary};

#[derive(Clone, Copy)]
pub(crate) struct Filter<'a> {
    pub vocabulary: Vocabulary,
    pub allow_offensive: bool,
    pub length: Span,
    /// A bit for each id, as far as the highest one avoided.
    pub avoided: &'a [u64],
}

impl Filter<'_> {
    pub const EVERY_WORD: Self =
        Self { vocabulary: Vocabulary::All, allow_offensive: true, length: Span::ANY, avoided: &[] };

    /// The set of flags that it admits, if it looks at nothing else.
    pub fn by_flags_alone(&self) -> Option<u8> {
        (self.length == Span::ANY && self.avoided.is_empty())
            .then(|| Facts::flags_within(self.vocabulary, self.allow_offensive))
    }

    #[inline]
    pub fn admits(&self, id: u32, facts: Facts) -> bool {
        let is_avoided = self.avoided.get(id as usize / 64).is_some_and(|bits| bits >> (id % 64) & 1 == 1);
        let letters = usize::from(facts.letters);
        facts.is_within(self.vocabulary, self.allow_offensive)
            & (self.length.least <= letters)
            & (letters <= self.length.most)
            & !is_avoided
    }
}

/// Ids in the form of [`Filter::avoided`].
pub(super) fn bits(ids: impl Iterator<Item = u32>) -> Vec<u64> {
    let mut bits = Vec::new();
    for id in ids {
        bits.resize(bits.len().max(id as usize / 64 + 1), 0);
        bits[id as usize / 64] |= 1 << (id % 64);
    }
    bits
}
