//! Ranges of letters or steps, as people type them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::named::as_text;
use crate::error::Error;
use crate::error::message::message;

/// A range that includes both its bounds, written `5` or `4..6`.
///
/// ```
/// use changeling::Span;
///
/// assert_eq!("4..6".parse::<Span>()?, Span::from(4..=6));
/// assert!(Span::from(5).contains(5));
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
pub struct Span {
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl Span {
    pub(crate) const ANY: Self = Self { least: 0, most: usize::MAX };

    /// The lower bound.
    pub fn least(self) -> usize {
        self.least
    }

    /// The upper bound.
    pub fn most(self) -> usize {
        self.most
    }

    /// Whether `number` lies in the range.
    pub fn contains(self, number: usize) -> bool {
        self.least <= number && number <= self.most
    }
}

impl From<usize> for Span {
    fn from(only: usize) -> Self {
        Self { least: only, most: only }
    }
}

impl From<RangeInclusive<usize>> for Span {
    fn from(range: RangeInclusive<usize>) -> Self {
        Self { least: *range.start(), most: *range.end() }
    }
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least), Ok(most)) if 0 < least && least <= most => Ok(Self { least, most }),
            _ => Err(Error::BadOption(message!(
                "bad-range",
                "\"{text}\" is neither a number from 1 up nor a rising range such as 4..6",
                text
            ))),
        }
    }
}

as_text!(Span);

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            write!(f, "{}", self.least)
        } else {
            write!(f, "{}..{}", self.least, self.most)
        }
    }
}
