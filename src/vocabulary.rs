//! The three nested sets of words that the program chooses from.

use crate::named::named;

/// How far into the rare words the program may reach. Each vocabulary holds the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Vocabulary {
    /// Everyday words: SCOWL size 35 and below, or the commonest of a user's list.
    Common,
    /// The words of a desk dictionary: SCOWL size 70 and below, or all of a user's list.
    Standard,
    /// Every word in the list.
    All,
}

named!(Vocabulary, "vocabulary", { Common => "common", Standard => "standard", All => "all" });
