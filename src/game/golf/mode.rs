//! The three ways to play golf.

use crate::named::named;
use crate::puzzle::PuzzleOptions;
use crate::rule::Rule;
use crate::span::Span;

const WILD_ENDS: Span = Span { least: 4, most: 7 };

/// A rule and a range of word lengths that go well together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// `change1`, with words of 4 or 5 letters.
    #[default]
    Classic,
    /// `edit2`, with five-letter words only.
    Double,
    /// `edit2`, with ends of 4 to 7 letters and rungs of any length.
    Wild,
}

named!(Mode, "mode", { Classic => "classic", Double => "double", Wild => "wild" });

impl Mode {
    /// What counts as a move.
    pub fn rule(self) -> Rule {
        if self == Self::Classic { Rule::CHANGE1 } else { Rule::EDIT2 }
    }

    /// The letters of every word in play, where the mode limits them.
    pub fn length(self) -> Option<Span> {
        (self == Self::Double).then_some(5.into())
    }

    /// Whether a puzzle of this mode can have ends of so many letters. Classic golf fits itself to the list.
    #[cfg(feature = "api")]
    pub(crate) fn takes_ends_of(self, letters: usize) -> bool {
        let ends = if self == Self::Wild { Some(WILD_ENDS) } else { self.length() };
        ends.is_none_or(|ends| ends.contains(letters))
    }

    /// Fills in this mode's word lengths, where the options do not give their own.
    pub fn apply_to(self, options: &mut PuzzleOptions) {
        if self == Self::Wild && options.length.is_none() {
            options.end_length = options.end_length.or(Some(WILD_ENDS));
        }
        options.length = options.length.or(self.length());
    }
}
