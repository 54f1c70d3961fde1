//! Whether a ladder is valid, and that as JSON.

use serde::{Serialize, Serializer};

use crate::error::message::Message;

/// Whether a ladder is valid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "VerdictObject"))]
#[non_exhaustive]
pub enum Verdict {
    /// It is.
    #[non_exhaustive]
    Valid {
        /// Its steps.
        steps: usize,
        /// The fewest steps between its ends over the whole list, if the list joins them.
        shortest: Option<usize>,
        /// If the words could be in any order, the order that was found.
        ordering: Option<WordOrder>,
    },
    /// It is not.
    #[non_exhaustive]
    Invalid {
        /// The step that arrives at the first faulty word, or 0 for the first word.
        step: usize,
        /// What is wrong there.
        fault: Fault,
        /// The same, for people.
        message: Message,
    },
}

/// Shuffled words, put in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WordOrder {
    /// The words in an order that makes a ladder.
    pub ladder: Vec<String>,
    /// How many orders do. An order and its reverse count once.
    pub orders: u64,
}

/// What can be wrong with a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// A word is not one move from the word before it.
    NotAMove,
    /// A word is not in the list.
    UnknownWord,
    /// There are no words.
    Empty,
    /// A word is longer than [`MAX_WORD_BYTES`](crate::MAX_WORD_BYTES). An index gives an error for that.
    TooLong,
    /// No order of the words makes a ladder with no word twice.
    NoOrder,
    /// The ladder had to be a shortest one, and the list has a shorter.
    NotShortest,
}

impl Verdict {
    /// Whether the ladder is valid.
    pub fn is_valid(&self) -> bool {
        matches!(self, Self::Valid { .. })
    }
}

/// Whether a ladder is valid.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Verdict"))]
#[serde(untagged)]
enum VerdictObject<'a> {
    Valid {
        #[cfg_attr(feature = "schema", schemars(extend("const" = true)))]
        valid: bool,
        steps: usize,
        /// The fewest steps between its ends, if the list joins them.
        shortest: Option<usize>,
        #[serde(flatten)]
        ordering: Option<&'a WordOrder>,
    },
    Invalid {
        #[cfg_attr(feature = "schema", schemars(extend("const" = false)))]
        valid: bool,
        /// The place of the first faulty word, from 0.
        step: usize,
        reason: Fault,
        #[serde(flatten)]
        message: &'a Message,
    },
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = match *self {
            Self::Valid { steps, shortest, ref ordering } => {
                VerdictObject::Valid { valid: true, steps, shortest, ordering: ordering.as_ref() }
            }
            Self::Invalid { step, fault, ref message } => {
                VerdictObject::Invalid { valid: false, step, reason: fault, message }
            }
        };
        object.serialize(serializer)
    }
}
