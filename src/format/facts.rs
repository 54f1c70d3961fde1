//! The three bytes that an index keeps about each word.

use bytemuck::{Pod, Zeroable};

use crate::options::vocabulary::{Dialect, Vocabulary};

/// The bits of [`Facts::marks`]. Each is a reason to leave a word out, so a choice of words is one mask.
pub(crate) mod mark {
    /// The narrowest vocabulary that holds the word is `standard`.
    pub const STANDARD: u8 = 1 << 0;
    /// Only `all` holds it.
    pub const RARE: u8 = 1 << 1;
    pub const OFFENSIVE: u8 = 1 << 2;
    /// It is `common`, but not `basic`.
    pub const NOT_BASIC: u8 = 1 << 3;
    pub const INFLECTED: u8 = 1 << 4;
    pub const AMERICAN: u8 = 1 << 5;
    pub const BRITISH: u8 = 1 << 6;
    /// Not a slur, but unsuitable for a puzzle.
    pub const SENSITIVE: u8 = 1 << 7;
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Facts {
    pub letters: u8,
    pub rarity: u8,
    pub marks: u8,
}

/// How common a word is, in the form that an index keeps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grade {
    pub rarity: u8,
    pub vocabulary: Vocabulary,
    /// Its marks of inflection, spelling and sensitivity. Only a language's data has those.
    pub marks: u8,
}

impl Facts {
    /// The narrowest vocabulary that holds the word, where basic words count as common.
    pub fn vocabulary(self) -> Vocabulary {
        if self.has(mark::RARE) {
            Vocabulary::All
        } else if self.has(mark::STANDARD) {
            Vocabulary::Standard
        } else {
            Vocabulary::Common
        }
    }

    pub fn is_offensive(self) -> bool {
        self.has(mark::OFFENSIVE)
    }

    /// Whether the word has any of these marks.
    #[inline]
    pub fn has(self, marks: u8) -> bool {
        self.marks & marks != 0
    }

    /// Whether the word is in a vocabulary, and is not offensive, unless offensive words are allowed.
    #[inline]
    pub fn is_within(self, vocabulary: Vocabulary, allow_offensive: bool) -> bool {
        !self.has(vocabulary.excluded_marks() | if allow_offensive { 0 } else { mark::OFFENSIVE })
    }
}

impl Vocabulary {
    /// The mark of a word whose narrowest vocabulary this is.
    pub(crate) fn mark(self) -> u8 {
        match self {
            Self::Basic => 0,
            Self::Common => mark::NOT_BASIC,
            Self::Standard => mark::STANDARD,
            Self::All => mark::RARE,
        }
    }

    /// The marks of the words that lie outside it.
    #[inline]
    pub(crate) fn excluded_marks(self) -> u8 {
        match self {
            Self::Basic => mark::NOT_BASIC | mark::STANDARD | mark::RARE,
            Self::Common => mark::STANDARD | mark::RARE,
            Self::Standard => mark::RARE,
            Self::All => 0,
        }
    }
}

impl Dialect {
    /// The mark of the words that only the other spelling has.
    #[inline]
    pub(crate) fn excluded_marks(self) -> u8 {
        match self {
            Self::American => mark::BRITISH,
            Self::British => mark::AMERICAN,
        }
    }
}
