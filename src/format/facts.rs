//! The three bytes that an index keeps about each word.

use bytemuck::{Pod, Zeroable};

use crate::Vocabulary;

const VOCABULARY_BITS: u8 = 0b011;
const OFFENSIVE_BIT: u8 = 0b100;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Facts {
    pub letters: u8,
    pub rarity: u8,
    flags: u8,
}

impl Facts {
    #[cfg(feature = "build")]
    pub fn new(letters: u8, rarity: u8, vocabulary: Vocabulary, offensive: bool) -> Self {
        Self { letters, rarity, flags: vocabulary as u8 | if offensive { OFFENSIVE_BIT } else { 0 } }
    }

    /// The narrowest vocabulary that holds the word.
    pub fn vocabulary(self) -> Vocabulary {
        match self.flags & VOCABULARY_BITS {
            0 => Vocabulary::Common,
            1 => Vocabulary::Standard,
            _ => Vocabulary::All,
        }
    }

    pub fn is_offensive(self) -> bool {
        self.flags & OFFENSIVE_BIT != 0
    }

    /// Whether the word is in a vocabulary, and either inoffensive or allowed to offend. Has no branch.
    #[inline]
    pub fn is_within(self, vocabulary: Vocabulary, allow_offensive: bool) -> bool {
        (self.flags & VOCABULARY_BITS <= vocabulary as u8) & (allow_offensive | !self.is_offensive())
    }
}
