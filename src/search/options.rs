//! The options of a search.

use std::time::Duration;

pub(crate) use super::clock::DEFAULT_TIME_LIMIT;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::options::form::{self, Form, Kind, Options};
use crate::options::named::named;
use crate::options::span::Span;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::rule::Rule;
use crate::util::watch::Watcher;
use crate::word::split_words;

/// The work doubles with each rung that may stand anywhere.
const MOST_RUNGS_IN_ANY_ORDER: usize = 8;

/// How to look for a shortest ladder. Both ways give the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first from both ends, until they meet.
    #[default]
    Bidirectional,
    /// Breadth-first from the first word alone.
    Bfs,
}

named!(Algorithm, "algorithm", { Bidirectional => "bidirectional", Bfs => "bfs" });

/// What the best ladder has least of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Minimize {
    /// Steps, and among the shortest ladders, total rarity.
    #[default]
    Steps,
    /// Total rarity, even if that takes more steps.
    Rarity,
    /// The total distance that letters move in the alphabet. Only for `change1` and `change2`.
    Alphabet,
}

named!(Minimize, "thing to minimize", { Steps => "steps", Rarity => "rarity", Alphabet => "alphabet" });

/// One of the two ends of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichEnd {
    /// The first word.
    From,
    /// The last word.
    To,
}

named!(WhichEnd, "end", { From => "from", To => "to" });

/// Which words a [`Searcher`](crate::Searcher) may choose, and which ladders it looks for.
///
/// Limits on words apply between the ends. The ends themselves may be any listed words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchOptions {
    /// `None` means `Standard`, falling back on `All` where that has no ladder at all.
    pub vocabulary: Option<Vocabulary>,
    /// Choose no word that only the other spelling has.
    pub spelling: Option<Dialect>,
    /// Choose offensive words too.
    pub allow_offensive: bool,
    /// Words that may not stand between the ends. Those that are not in the list are ignored.
    pub avoid: Vec<String>,
    /// Only words of so many letters between the ends.
    pub length: Option<Span>,
    /// The ends need not be in the list.
    pub free_ends: bool,
    /// With `free_ends`, only this one need not be.
    pub only_free_end: Option<WhichEnd>,
    /// Words to pass through, in order. Each leg is the best by itself, so a word may recur.
    pub via: Vec<String>,
    /// What the best ladder has least of.
    pub minimize: Minimize,
    /// Look for ladders of exactly so many steps with no word twice, and not for the shortest.
    pub steps: Option<usize>,
    /// If there are any, the rungs between the ends, which fixes the steps. Each is a word, a pattern with `_` or `?`
    /// for an unknown letter, or a lone `_` or `?` for any word. A word here may be outside the vocabulary.
    ///
    /// With up to 20 rungs, an end may be such a pattern too, and is then chosen as a rung is. Ladders whose ends are
    /// [related](crate::Ladder::has_related_ends) come first, and a ladder and its reverse count once.
    pub rungs: Vec<String>,
    /// The `rungs`, of which there may be up to 8, can stand in any order.
    pub any_order: bool,
    /// How to look for a shortest ladder.
    pub algorithm: Algorithm,
    /// The longest wait for one answer, or for the next ladder of many. The default is 10 seconds.
    pub time_limit: Duration,
    /// Is called now and then during a long search, and may stop it.
    pub watcher: Watcher,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            vocabulary: None,
            spelling: None,
            allow_offensive: false,
            avoid: Vec::new(),
            length: None,
            free_ends: false,
            only_free_end: None,
            via: Vec::new(),
            minimize: Minimize::default(),
            steps: None,
            rungs: Vec::new(),
            any_order: false,
            algorithm: Algorithm::default(),
            time_limit: DEFAULT_TIME_LIMIT,
            watcher: Watcher::default(),
        }
    }
}

impl Options for SearchOptions {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Choosing the ladder");
        form.words("via A,B", Kind::Words, &mut self.via).help("Pass through these words, in order");
        form.option("minimize WHAT", &mut self.minimize)
            .help("What the best ladder has least of: steps, rarity or alphabet [default: steps]");
        form.option("steps N", &mut self.steps).help("Exactly this many steps, with no word twice");
        form.custom("rungs A,B,C", Kind::Sequence, |text| self.set_rungs(text))
            .help("The rungs between the ends: each a word, a pattern such as _a_d, or _ for any word");
        form.option("any-order", &mut self.any_order).help("The --rungs, up to 8, may come in any order");
        form.option("algorithm NAME", &mut self.algorithm)
            .help("bidirectional or bfs; both give the same ladder [default: bidirectional]");
        form.option("time-limit SECONDS", &mut self.time_limit)
            .help("The longest wait for the next line of output [default: 10]");
        self.describe_words(form);
    }
}

impl SearchOptions {
    /// The options that choose words.
    pub(crate) fn describe_words(&mut self, form: &mut Form<'_>) {
        form.section("Choosing words");
        form.option("vocabulary NAME", &mut self.vocabulary).help("The words to choose from: basic, common, standard or all [default: standard; query falls back on all]");
        form.option("spelling NAME", &mut self.spelling)
            .help("american or british: choose no word that only the other has");
        form.option("allow-offensive", &mut self.allow_offensive).help("Choose slurs and obscenities too");
        form.words("avoid A,B", Kind::Words, &mut self.avoid).help("Words not to choose");
        form.words("avoid-file LIST", Kind::List, &mut self.avoid).help("A list of words not to choose");
        form.option("length N|A..B", &mut self.length).help("Choose only words of so many letters");
        describe_free_ends(form, &mut self.free_ends, &mut self.only_free_end);
        form.watcher(&mut self.watcher);
    }

    /// Sets an option from text, by the name of its field or of its command-line flag.
    ///
    /// `avoid` and `via` take words separated by commas, and add to those already there.
    ///
    /// ```
    /// let mut options = changeling::SearchOptions::default();
    /// options.set("avoid", "cot,cut")?;
    /// options.set("time-limit", "0.5")?;
    /// assert!(options.set("vocabulary", "huge").is_err());
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        form::set_by_name(self, name, value)
    }

    /// Whether an end need not be in the list.
    pub(crate) fn is_free(&self, end: WhichEnd) -> bool {
        self.free_ends && self.only_free_end.is_none_or(|only| only == end)
    }

    fn set_rungs(&mut self, text: &str) -> Result<()> {
        self.rungs.clear();
        for cell in text.split(',').filter(|_| !text.trim().is_empty()) {
            // Nothing between two commas is a blank rung. Dropping it would change the steps.
            let rungs = split_words(if cell.trim().is_empty() { "_" } else { cell });
            self.rungs.extend(rungs.map(|rung| String::from(if rung == "-" { "_" } else { rung })));
        }
        Ok(())
    }

    /// The rungs that are whole words.
    pub(crate) fn written_rungs(&self) -> impl Iterator<Item = &str> {
        self.rungs.iter().map(String::as_str).filter(|rung| is_written_word(rung))
    }

    /// The steps that a ladder must have, if it need not be a shortest one.
    pub(crate) fn exact_steps(&self) -> Option<usize> {
        if self.rungs.is_empty() { self.steps } else { Some(self.rungs.len() + 1) }
    }

    pub(crate) fn wants_one_shortest_ladder(&self) -> bool {
        self.exact_steps().is_none() && self.via.is_empty() && self.minimize == Minimize::Steps
    }

    pub(crate) fn validate(&self, rule: Rule) -> Result<()> {
        if self.minimize == Minimize::Alphabet && (rule.resizes || rule.anagrams) {
            return Err(Error::BadOption(message!(
                "option-conflict",
                "{--minimize alphabet} needs the rule change1 or change2, not {rule}",
                rule
            )));
        }
        if self.any_order && self.rungs.is_empty() {
            return Err(Error::BadOption(message!("option-conflict", "{--any-order} goes with {--rungs}")));
        }
        if self.any_order && self.rungs.len() > MOST_RUNGS_IN_ANY_ORDER {
            return Err(Error::TooLarge(message!(
                "too-many-rungs-to-order",
                "{--any-order} takes at most {limit} rungs, not {rungs}",
                limit = MOST_RUNGS_IN_ANY_ORDER,
                rungs = self.rungs.len()
            )));
        }
        match self.exact_steps() {
            Some(steps) if self.steps.is_some_and(|given| given != steps) => Err(Error::BadOption(message!(
                "option-conflict",
                "{--rungs} gives {rungs:rung} between the ends, which makes {steps:step}, so leave out {--steps}",
                rungs = self.rungs.len(),
                steps
            ))),
            Some(_) if !self.via.is_empty() => Err(Error::BadOption(message!(
                "option-conflict",
                "{--via} cannot be used with a fixed number of steps; give the word its place in {--rungs}, with _ for each other rung"
            ))),
            Some(_) => self.allow_many_ladders(),
            None => Ok(()),
        }
    }

    pub(crate) fn allow_many_ladders(&self) -> Result<()> {
        if self.via.is_empty() && self.minimize == Minimize::Steps {
            return Ok(());
        }
        Err(Error::BadOption(message!(
            "option-conflict",
            "{--via} and {--minimize} give one ladder, and cannot be used with {--steps}, {--rungs}, {--all}, {--count} or {--disjoint}"
        )))
    }
}

/// The option `free-ends`, which sets two fields.
pub(crate) fn describe_free_ends(form: &mut Form<'_>, free_ends: &mut bool, only: &mut Option<WhichEnd>) {
    let set = |text: &str| {
        (*free_ends, *only) = match text {
            "" | "true" => (true, None),
            "false" => (false, None),
            end => (true, Some(end.parse()?)),
        };
        Ok(())
    };
    form.custom("free-ends from|to", Kind::FlagOrValue(&["from", "to"]), set)
        .help("The ends need not be in the list; or with a value, only that end");
}

/// Whether a letter of a rung is a wildcard.
pub(crate) fn is_unknown(letter: &str) -> bool {
    matches!(letter, "_" | "?" | "＿" | "？")
}

/// Whether a rung, as it was typed, is a whole word.
pub(crate) fn is_written_word(rung: &str) -> bool {
    !rung.trim().is_empty() && !rung.matches(|_| true).any(is_unknown)
}
