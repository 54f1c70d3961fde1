//! Checking a ladder that someone else made.

use std::borrow::Cow;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::ends::{End, Ends};
use super::filter::Filter;
use super::options::Algorithm;
use super::shortest::Shortest;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::rule::{Rule, check_typed_length};
use crate::vocabulary::Vocabulary;
use crate::word::{Normalizer, printable};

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
    /// A word is longer than [`MAX_WORD_BYTES`](crate::MAX_WORD_BYTES). An index gives an error for that.
    TooLong,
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
        for (step, word) in words.iter().enumerate() {
            if let Err(error) = check_typed_length(word.as_ref()) {
                return Verdict::Invalid { step, fault: Fault::TooLong, message: error.to_string() };
            }
        }
        let normalizer = Normalizer::default();
        let words: Vec<_> = words.iter().map(|word| normalizer.normalize(word.as_ref())).collect();
        check_moves(self, &words, |a, b| self.joins(a, b))
    }
}

impl Index {
    /// Checks that each word of a ladder is listed, and that each step is a move.
    pub fn verify(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        let words = self.normalize_all(words)?;
        for (step, word) in words.iter().enumerate() {
            if self.try_id(word)?.is_some() {
                continue;
            }
            if let earlier @ Verdict::Invalid { fault: Fault::NotAMove, .. } =
                self.check_moves(&words[..step])
            {
                return Ok(earlier);
            }
            return match self.unknown_word(word, Vocabulary::Standard, false) {
                error @ Error::UnknownWord { .. } => {
                    Ok(Verdict::Invalid { step, fault: Fault::UnknownWord, message: error.to_string() })
                }
                trouble => Err(trouble),
            };
        }
        self.with_shortest(&words)
    }

    /// As [`Self::verify`], but the words need not be listed.
    pub fn verify_moves(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        self.with_shortest(&self.normalize_all(words)?)
    }

    fn normalize_all<'a>(&self, words: &'a [impl AsRef<str>]) -> Result<Vec<Cow<'a, str>>> {
        words.iter().map(|word| self.normalize_typed(word.as_ref())).collect()
    }

    fn check_moves(&self, words: &[Cow<'_, str>]) -> Verdict {
        check_moves(self.rule(), words, |a, b| self.joins(a, b))
    }

    fn with_shortest(&self, words: &[Cow<'_, str>]) -> Result<Verdict> {
        let mut verdict = self.check_moves(words);
        if let Verdict::Valid { steps, shortest } = &mut verdict
            && let (from, to) = (&*words[0], &*words[*steps])
            && let (Some(from_id), Some(to_id)) = (self.try_id(from)?, self.try_id(to)?)
        {
            let (from, to) = (End::listed(self, from.into(), from_id)?, End::listed(self, to.into(), to_id)?);
            *shortest = match Ends::new(self, &from, &to) {
                Ok(ends) => Shortest::new(Algorithm::default()).steps(&ends, &Filter::EVERY_WORD)?,
                Err(error) if error.is_no() => None,
                Err(error) => return Err(error),
            };
        }
        Ok(verdict)
    }
}

fn check_moves(rule: Rule, words: &[Cow<'_, str>], joins: impl Fn(&str, &str) -> bool) -> Verdict {
    if words.is_empty() {
        return Verdict::Invalid { step: 0, fault: Fault::Empty, message: "the ladder has no words".into() };
    }
    let Some(step) = (1..words.len()).find(|&step| !joins(&words[step - 1], &words[step])) else {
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
