//! The three ways to play golf.

use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::options::named::named;
use crate::options::span::Span;
use crate::puzzle::PuzzleOptions;
use crate::rule::Rule;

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
    /// Every mode. The list comes from the names, where the compiler lets none be left out.
    #[cfg(feature = "api")]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use crate::options::form::{Kind, OptionValue};

        let Kind::Choice(names) = Self::KIND else { unreachable!("named! makes a choice") };
        names.iter().filter_map(|name| name.parse().ok())
    }

    /// What counts as a move, on built-in English.
    pub fn rule(self) -> Rule {
        self.required_rule().unwrap_or_default()
    }

    /// The rule that the index must have. Classic golf is played under the index's own.
    pub(crate) fn required_rule(self) -> Option<Rule> {
        match self {
            Self::Classic => None,
            Self::Double | Self::Wild => Some(Rule::EDIT2),
        }
    }

    /// The letters of every word in play, where the mode limits them.
    pub fn length(self) -> Option<Span> {
        match self {
            Self::Classic | Self::Wild => None,
            Self::Double => Some(5.into()),
        }
    }

    /// The letters of a puzzle's ends. Classic golf adapts to the lengths that the list has.
    pub(super) fn end_length(self) -> Option<Span> {
        match self {
            Self::Classic => None,
            Self::Double => self.length(),
            Self::Wild => Some(WILD_ENDS),
        }
    }

    /// Fills in this mode's word lengths, where the options do not give their own.
    pub fn apply_to(self, options: &mut PuzzleOptions) {
        options.length = options.length.or(self.length());
        if options.length.is_none() {
            options.end_length = options.end_length.or(self.end_length());
        }
    }

    pub(super) fn check_rule(self, of_index: Rule) -> Result<()> {
        match self.required_rule() {
            Some(rule) if rule != of_index => Err(Error::BadOption(message!(
                "mode-needs-rule",
                "{mode} golf is played under the rule {rule}",
                mode = self,
                rule
            ))),
            _ => Ok(()),
        }
    }
}

/// Why a word of so many letters has no place in a round that limits their number.
pub(super) fn wrong_length(word: &str, letters: usize, length: Option<Span>) -> Option<Message> {
    let length = length.filter(|length| !length.contains(letters))?;
    Some(message!(
        "round-length",
        "this round takes only words of {length} letters, which \"{word}\" is not",
        length,
        word
    ))
}
