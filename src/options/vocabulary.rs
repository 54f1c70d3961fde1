//! The sets of words that the program chooses from.

use super::named::named;

/// How far into the rare words the program may reach. Each vocabulary holds the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Vocabulary {
    /// Words that a child of eight knows, or the 3,000 commonest of a user's list.
    Basic,
    /// Everyday words: SCOWL size 35 and below, or the commonest of a user's list.
    Common,
    /// The words of a desk dictionary: SCOWL size 70 and below, or all of a user's list.
    Standard,
    /// Every word in the list.
    All,
}

named!(Vocabulary, "vocabulary", { Basic => "basic", Common => "common", Standard => "standard", All => "all" });

/// One spelling of English. The program then chooses no word that only the other has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// Color and gray, but not colour or tyre.
    American,
    /// Colour and tyre, but not color or gray.
    British,
}

named!(Dialect, "spelling", { American => "american", British => "british" });
