//! Checking a ladder that someone else made.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::order::{MOST_WORDS, Moves};
use crate::error::message::{Message, message};
use crate::error::{Error, Result, unless_no};
use crate::index::Index;
use crate::rule::{Rule, check_typed_length};
use crate::search::clock::Clock;
use crate::search::ends::{End, Ends};
use crate::search::filter::Filter;
use crate::search::kernels::shortest::Shortest;
use crate::search::options::Algorithm;
use crate::util::watch::Watcher;
use crate::word::Normalizer;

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
}

impl Verdict {
    /// Whether the ladder is valid.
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
                return Verdict::Invalid { step, fault: Fault::TooLong, message: error.message() };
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
            if let Some(message) = self.why_unlisted(word)? {
                return Ok(match self.check_moves(&words[..step]) {
                    earlier @ Verdict::Invalid { fault: Fault::NotAMove, .. } => earlier,
                    _ => Verdict::Invalid { step, fault: Fault::UnknownWord, message },
                });
            }
        }
        self.with_shortest(&words)
    }

    /// As [`Self::verify`], but the words need not be listed.
    pub fn verify_moves(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        self.with_shortest(&self.normalize_all(words)?)
    }

    /// Looks for an order in which up to 20 listed words make a ladder, and counts such orders.
    ///
    /// ```
    /// # use changeling::{Index, Rule, Verdict};
    /// let verdict = Index::english(Rule::CHANGE1)?.verify_any_order(&["goad", "lead", "gold", "load"])?;
    /// let Verdict::Valid { ordering: Some(found), .. } = verdict else { unreachable!() };
    /// assert_eq!((found.ladder.join(" ").as_str(), found.orders), ("lead load goad gold", 1));
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn verify_any_order(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        self.order_listed_words(words, &Watcher::default())
    }

    /// As [`Self::verify_any_order`], but the words need not be listed.
    pub fn verify_moves_in_any_order(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        self.order_any_words(words, &Watcher::default())
    }

    pub(crate) fn order_listed_words(&self, words: &[impl AsRef<str>], watcher: &Watcher) -> Result<Verdict> {
        check_count_to_order(words.len())?;
        for (place, word) in words.iter().enumerate() {
            if let Verdict::Invalid { fault, message, .. } = self.verify(&[word])? {
                return Ok(Verdict::Invalid { step: place, fault, message });
            }
        }
        self.order_any_words(words, watcher)
    }

    pub(crate) fn order_any_words(&self, words: &[impl AsRef<str>], watcher: &Watcher) -> Result<Verdict> {
        check_count_to_order(words.len())?;
        let words = self.normalize_all(words)?;
        let no_order = |step, message| Ok(Verdict::Invalid { step, fault: Fault::NoOrder, message });
        if let Some(place) = (0..words.len()).find(|&place| words[..place].contains(&words[place])) {
            return no_order(place, repeated_word(&words[place]));
        }
        let moves = Moves::new(words.len(), |a, b| self.joins(&words[a], &words[b]));
        if let Some(place) = moves.isolated_word().filter(|_| words.len() > 1) {
            return no_order(
                place,
                message!(
                    "isolated-word",
                    "\"{word}\" is one move from none of the others",
                    word = words[place]
                ),
            );
        }
        // The number of words bounds the work, so there is no time limit.
        let mut clock = Clock::new(Duration::MAX, watcher);
        let Some(order) = moves.first_order(&mut clock)? else {
            return no_order(0, message!("no-order", "no order of these words makes a ladder"));
        };
        let ladder: Vec<_> = order.into_iter().map(|place| words[place].clone()).collect();
        let mut verdict = self.with_shortest(&ladder)?;
        if let Verdict::Valid { ordering, .. } = &mut verdict {
            *ordering = Some(WordOrder {
                ladder: ladder.into_iter().map(String::from).collect(),
                orders: moves.count_orders(&mut clock)?,
            });
        }
        Ok(verdict)
    }

    fn normalize_all<'a>(&self, words: &'a [impl AsRef<str>]) -> Result<Vec<Cow<'a, str>>> {
        words.iter().map(|word| self.normalize_typed(word.as_ref())).collect()
    }

    fn check_moves(&self, words: &[Cow<'_, str>]) -> Verdict {
        check_moves(self.rule(), words, |a, b| self.joins(a, b))
    }

    fn with_shortest(&self, words: &[Cow<'_, str>]) -> Result<Verdict> {
        let mut verdict = self.check_moves(words);
        if let Verdict::Valid { steps, shortest, .. } = &mut verdict
            && let (from, to) = (&*words[0], &*words[*steps])
            && let (Some(from_id), Some(to_id)) = (self.try_id(from)?, self.try_id(to)?)
        {
            let (from, to) = (End::listed(self, from.into(), from_id)?, End::listed(self, to.into(), to_id)?);
            if let Some(ends) = unless_no(Ends::new(self, &from, &to))? {
                *shortest = Shortest::new(Algorithm::default()).steps(&ends, &Filter::EVERY_WORD)?;
            }
        }
        Ok(verdict)
    }
}

fn check_moves(rule: Rule, words: &[Cow<'_, str>], joins: impl Fn(&str, &str) -> bool) -> Verdict {
    if words.is_empty() {
        return Verdict::Invalid {
            step: 0,
            fault: Fault::Empty,
            message: message!("empty-ladder", "the ladder has no words"),
        };
    }
    let Some(step) = (1..words.len()).find(|&step| !joins(&words[step - 1], &words[step])) else {
        return Verdict::Valid { steps: words.len() - 1, shortest: None, ordering: None };
    };
    let (before, word) = (&words[step - 1], &words[step]);
    let message = message!(
        "not-a-move",
        "\"{word}\" is not one move from \"{before}\": {meaning}",
        word,
        before,
        rule,
        meaning = rule.describe()
    );
    Verdict::Invalid { step, fault: Fault::NotAMove, message }
}

pub(crate) fn repeated_word(word: &str) -> Message {
    message!("repeated-word", "\"{word}\" comes twice", word)
}

fn check_count_to_order(words: usize) -> Result<()> {
    if words > MOST_WORDS {
        return Err(Error::TooLarge(message!(
            "too-many-to-order",
            "{--any-order} takes at most {limit} words, not {words}",
            limit = MOST_WORDS,
            words
        )));
    }
    Ok(())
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
