//! Which words the program may choose.

use crate::error::Result;
use crate::format::{Facts, mark};
use crate::index::Index;
use crate::options::span::Span;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::util::bits::has_bit;

/// What an offensive word adds to the rarity of a ladder, so that it loses every tie.
const OFFENSIVE_PENALTY: u32 = 1 << 20;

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

    /// Whether a word that it admits is offensive, and so is chosen only where no other will do.
    #[inline]
    pub fn demotes(&self, index: &Index, id: u32) -> Result<bool> {
        Ok(!self.allow_offensive && index.is_known_offensive(id)?)
    }

    /// Whether it [demotes](Self::demotes) any of these words.
    pub fn demotes_any(&self, index: &Index, ids: &[u32]) -> Result<bool> {
        ids.iter().try_fold(false, |any, &id| Ok(any || self.demotes(index, id)?))
    }

    /// What a word counts for among ladders that tie: its rarity, and a penalty if it is demoted.
    pub fn weight(&self, index: &Index, id: u32) -> Result<u32> {
        Ok(u32::from(index.facts(id)?.rarity) + if self.demotes(index, id)? { OFFENSIVE_PENALTY } else { 0 })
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
