//! Checking a ladder that someone else made.

use std::borrow::Cow;
use std::time::Duration;

use super::options::VerifyOptions;
use super::order::{MOST_WORDS, Moves};
use super::verdict::{Fault, Verdict, WordOrder};
use crate::error::message::{Message, message};
use crate::error::{Error, Result, unless_no};
use crate::index::Index;
use crate::rule::{Rule, check_typed_length};
use crate::search::clock::{Clock, DEFAULT_TIME_LIMIT};
use crate::search::ends::{End, Ends};
use crate::search::filter::Filter;
use crate::search::kernels::shortest::Shortest;
use crate::search::options::Algorithm;
use crate::word::Normalizer;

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
        self.verify_with(words, &VerifyOptions::default())
    }

    /// As [`Self::verify`], but the words need not be listed.
    pub fn verify_moves(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        self.verify_with(words, &VerifyOptions { any_words: true, ..VerifyOptions::default() })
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
        self.verify_with(words, &VerifyOptions { any_order: true, ..VerifyOptions::default() })
    }

    /// As [`Self::verify_any_order`], but the words need not be listed.
    pub fn verify_moves_in_any_order(&self, words: &[impl AsRef<str>]) -> Result<Verdict> {
        self.verify_with(
            words,
            &VerifyOptions { any_order: true, any_words: true, ..VerifyOptions::default() },
        )
    }

    /// Checks a ladder for what the options ask.
    ///
    /// ```
    /// # use changeling::{Fault, Index, Rule, Verdict, VerifyOptions};
    /// let mut options = VerifyOptions::default();
    /// options.shortest = true;
    /// let verdict = Index::english(Rule::CHANGE1)?.verify_with(&["cat", "cot", "cut"], &options)?;
    /// assert!(matches!(verdict, Verdict::Invalid { fault: Fault::NotShortest, step: 1, .. }));
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn verify_with(&self, words: &[impl AsRef<str>], options: &VerifyOptions) -> Result<Verdict> {
        options.validate()?;
        if options.any_order {
            check_count_to_order(words.len())?;
        }
        let words = words.iter().map(|word| self.normalize_typed(word.as_ref()));
        self.verify_normalized(&words.collect::<Result<Vec<_>>>()?, options)
    }

    fn verify_normalized(&self, words: &[Cow<'_, str>], options: &VerifyOptions) -> Result<Verdict> {
        for (step, word) in words.iter().enumerate().filter(|_| !options.any_words) {
            if !self.is_free_end(words, step, options)
                && let Some(message) = self.why_unlisted(word)?
            {
                return Ok(match self.check_moves(&words[..step]) {
                    earlier @ Verdict::Invalid { fault: Fault::NotAMove, .. } if !options.any_order => {
                        earlier
                    }
                    _ => Verdict::Invalid { step, fault: Fault::UnknownWord, message },
                });
            }
        }
        if options.any_order { self.put_in_order(words, options) } else { self.with_shortest(words, options) }
    }

    fn is_free_end(&self, words: &[Cow<'_, str>], place: usize, options: &VerifyOptions) -> bool {
        options.is_free(place, words.len()) && self.normalizer().flaw(&words[place]).is_none()
    }

    fn put_in_order(&self, words: &[Cow<'_, str>], options: &VerifyOptions) -> Result<Verdict> {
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
        let mut clock = Clock::new(Duration::MAX, &options.watcher);
        let Some(order) = moves.first_order(&mut clock)? else {
            return no_order(0, message!("no-order", "no order of these words makes a ladder"));
        };
        let ladder: Vec<_> = order.into_iter().map(|place| words[place].clone()).collect();
        let mut verdict = self.with_shortest(&ladder, options)?;
        if let Verdict::Valid { ordering, .. } = &mut verdict {
            *ordering = Some(WordOrder {
                ladder: ladder.into_iter().map(String::from).collect(),
                orders: moves.count_orders(&mut clock)?,
            });
        }
        Ok(verdict)
    }

    fn check_moves(&self, words: &[Cow<'_, str>]) -> Verdict {
        check_moves(self.rule(), words, |a, b| self.joins(a, b))
    }

    /// Checks the moves, and compares the ladder with the shortest between its ends.
    fn with_shortest(&self, words: &[Cow<'_, str>], options: &VerifyOptions) -> Result<Verdict> {
        let verdict = self.check_moves(words);
        let Verdict::Valid { steps, .. } = verdict else { return Ok(verdict) };
        let mut clock = Clock::new(DEFAULT_TIME_LIMIT, &options.watcher);
        let mut end_at = |place: usize| {
            let word = Cow::from(&*words[place]);
            match self.try_id(&word)? {
                Some(id) => End::listed(self, word, id).map(Some),
                None if self.is_free_end(words, place, options) => {
                    End::free(self, word, &mut clock).map(Some)
                }
                None => Ok(None),
            }
        };
        let Some(last) = end_at(steps)? else { return Ok(verdict) };
        let mut search = Shortest::new(Algorithm::default());
        let mut fewest_from = |place| -> Result<Option<usize>> {
            let Some(first) = end_at(place)? else { return Ok(None) };
            let Some(ends) = unless_no(Ends::new(self, &first, &last))? else { return Ok(None) };
            search.steps(&ends, &Filter::EVERY_WORD)
        };
        let shortest = fewest_from(0)?;
        let Some(shortest) = shortest.filter(|&shortest| options.shortest && shortest < steps) else {
            return Ok(Verdict::Valid { steps, shortest, ordering: None });
        };
        let mut step = 1;
        while step <= shortest && fewest_from(step)? == Some(shortest - step) {
            step += 1;
        }
        let message = message!(
            "not-shortest",
            "\"{word}\" is a detour: this ladder takes {steps:step}, and the shortest takes {shortest}",
            word = words[step],
            steps,
            shortest
        );
        Ok(Verdict::Invalid { step, fault: Fault::NotShortest, message })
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
