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

    /// Whether the word is in a vocabulary, and either inoffensive or allowed to offend.
    #[inline]
    pub fn is_within(self, vocabulary: Vocabulary, allow_offensive: bool) -> bool {
        self.has_flags_among(Self::flags_within(vocabulary, allow_offensive))
    }

    /// The same test as a set, with a bit for each of the eight values of the flags.
    #[inline]
    pub fn flags_within(vocabulary: Vocabulary, allow_offensive: bool) -> u8 {
        let inoffensive = [0b0001, 0b0011, 0b1111][vocabulary as usize];
        inoffensive | if allow_offensive { inoffensive << OFFENSIVE_BIT } else { 0 }
    }

    #[inline]
    pub fn has_flags_among(self, set: u8) -> bool {
        set >> (self.flags & (VOCABULARY_BITS | OFFENSIVE_BIT)) & 1 == 1
    }
}
