//! The styles of the built-in clues.

use crate::options::named::named;

/// Which built-in clues to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueStyle {
    /// The word's best-known sense, in simple words.
    #[default]
    Plain,
    /// As in a newspaper's quick crossword. A word with no such clue gets its plain one.
    Crossword,
}

impl ClueStyle {
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self::Plain
    }
}

named!(ClueStyle, "style of clue", { Plain => "plain", Crossword => "crossword" });
