//! Checking a ladder that someone else made.

use std::borrow::Cow;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Algorithm;
use super::filter::Filter;
use super::shortest::Shortest;
use super::trip::{End, Trip};
use crate::word::{Spelling, printable};
use crate::{Error, Index, Result, Rule, Vocabulary};

/// Whether a ladder is sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is.
    #[non_exhaustive]
    Valid {
        /// Its steps.
        steps: usize,
        /// The fewest steps between its ends over the whole list, if the list joins them.
        shortest: Option<usize>,
    },
    /// It is not.
    #[non_exhaustive]
    Invalid {
        /// The step that arrives at the first faulty word, or 0 for the first word.
        step: usize,
        /// What is wrong there.
        fault: Fault,
        /// The same, for people.
        message: String,
    },
}

/// What can be wrong with a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// A word is not one move from the word before it.
    NotAMove,
    /// A word is not in the list.
    UnknownWord,
    /// There are no words.
    Empty,
}

impl Verdict {
    /// Whether the ladder is sound.
    pub fn is_valid(&self) -> bool {
        matches!(self, Self::Valid { .. })
    }
}

impl Rule {
    /// Checks that each step of a ladder is a move. Its words need not be in any list.
    ///
    /// ```
    /// assert!(changeling::Rule::CHANGE1.verify(&["cat", "cot", "dot"]).is_valid());
    /// ```
    pub fn verify(self, words: &[impl AsRef<str>]) -> Verdict {
        check_moves(self, &normalized(&Spelling::default(), words))
    }
}

impl Index {
    /// Checks that each word of a ladder is listed, and that each step is a move.
    pub fn verify(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        let words = normalized(&self.header().spelling, words);
        let Some(step) = words.iter().position(|word| self.id(word).is_none()) else {
            return self.with_shortest(&words);
        };
        if let earlier @ Verdict::Invalid { fault: Fault::NotAMove, .. } =
            check_moves(self.rule(), &words[..step])
        {
            return Ok(earlier);
        }
        match self.unknown_word(&words[step], Vocabulary::Standard, false) {
            error @ Error::UnknownWord { .. } => {
                Ok(Verdict::Invalid { step, fault: Fault::UnknownWord, message: error.to_string() })
            }
            damage => Err(damage),
        }
    }

    /// As [`Self::verify`], but the words need not be listed.
    pub fn verify_moves(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        self.with_shortest(&normalized(&self.header().spelling, words))
    }

    fn with_shortest(&self, words: &[Cow<'_, str>]) -> Result<Verdict> {
        let mut verdict = check_moves(self.rule(), words);
        if let Verdict::Valid { steps, shortest } = &mut verdict
            && let (Ok(from), Ok(to)) =
                (End::find(self, &words[0], false)?, End::find(self, &words[*steps], false)?)
        {
            *shortest = match Trip::new(self, &from, &to) {
                Ok(trip) => Shortest::new(Algorithm::default()).steps(&trip, &Filter::EVERY_WORD)?,
                Err(error) if error.is_no() => None,
                Err(error) => return Err(error),
            };
        }
        Ok(verdict)
    }
}

fn normalized<'a>(spelling: &Spelling, words: &'a [impl AsRef<str>]) -> Vec<Cow<'a, str>> {
    words.iter().map(|word| spelling.normalize(word.as_ref())).collect()
}

fn check_moves(rule: Rule, words: &[Cow<'_, str>]) -> Verdict {
    if words.is_empty() {
        return Verdict::Invalid { step: 0, fault: Fault::Empty, message: "the ladder has no words".into() };
    }
    let Some(step) = (1..words.len()).find(|&step| !rule.joins(&words[step - 1], &words[step])) else {
        return Verdict::Valid { steps: words.len() - 1, shortest: None };
    };
    let (before, word) = (printable(&words[step - 1]), printable(&words[step]));
    let message = format!("\"{word}\" is not one move from \"{before}\": {}", rule.describe());
    Verdict::Invalid { step, fault: Fault::NotAMove, message }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("valid", &self.is_valid())?;
        match self {
            Self::Valid { steps, shortest } => {
                map.serialize_entry("steps", steps)?;
                map.serialize_entry("shortest", shortest)?;
            }
            Self::Invalid { step, fault, message } => {
                map.serialize_entry("step", step)?;
                map.serialize_entry("reason", fault)?;
                map.serialize_entry("message", message)?;
            }
        }
        map.end()
    }
}
