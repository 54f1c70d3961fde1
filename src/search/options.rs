//! The options of a search.

use std::time::Duration;

use crate::named::{self, named};
use crate::{Error, Result, Rule, Span, Vocabulary, Watcher};

pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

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

/// Which words a [`Searcher`](crate::Searcher) may choose, and which ladders it looks for.
///
/// Limits on words apply between the ends. The ends themselves may be any listed words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SearchOptions {
    /// `None` means `Standard`, falling back on `All` where that has no ladder at all.
    pub vocabulary: Option<Vocabulary>,
    /// Choose offensive words too.
    pub allow_offensive: bool,
    /// Words that may not stand between the ends. Those that are not in the list are ignored.
    pub avoid: Vec<String>,
    /// Only words of so many letters between the ends.
    pub length: Option<Span>,
    /// The ends need not be in the list.
    pub free_ends: bool,
    /// Words to pass through, in order. Each leg is the best by itself, so a word may recur.
    pub via: Vec<String>,
    /// What the best ladder has least of.
    pub minimize: Minimize,
    /// Look for ladders of exactly so many steps with no word twice, and not for the shortest.
    pub steps: Option<usize>,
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
            allow_offensive: false,
            avoid: Vec::new(),
            length: None,
            free_ends: false,
            via: Vec::new(),
            minimize: Minimize::default(),
            steps: None,
            algorithm: Algorithm::default(),
            time_limit: DEFAULT_TIME_LIMIT,
            watcher: Watcher::default(),
        }
    }
}

impl SearchOptions {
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
        let words = || value.split(',').map(str::trim).filter(|word| !word.is_empty()).map(String::from);
        match name.replace('_', "-").as_str() {
            "vocabulary" => self.vocabulary = Some(value.parse()?),
            "allow-offensive" => self.allow_offensive = named::flag(name, value)?,
            "avoid" => self.avoid.extend(words()),
            "length" => self.length = Some(named::span(name, value)?),
            "free-ends" => self.free_ends = named::flag(name, value)?,
            "via" => self.via.extend(words()),
            "minimize" => self.minimize = value.parse()?,
            "steps" => self.steps = Some(named::number(name, value)?),
            "algorithm" => self.algorithm = value.parse()?,
            "time-limit" => self.time_limit = named::seconds(name, value)?,
            _ => return Err(named::unknown(name)),
        }
        Ok(())
    }

    pub(super) fn validate(&self, rule: Rule) -> Result<()> {
        if self.minimize == Minimize::Alphabet && (rule.resizes || rule.anagrams) {
            return Err(Error::bad_option(format!(
                "--minimize alphabet needs the rule change1 or change2, not {rule}"
            )));
        }
        if self.steps.is_some() { self.allow_many_ladders() } else { Ok(()) }
    }

    pub(super) fn allow_many_ladders(&self) -> Result<()> {
        if self.via.is_empty() && self.minimize == Minimize::Steps {
            return Ok(());
        }
        Err(Error::bad_option(
            "--via and --minimize give one ladder, and go with none of --steps, --all, --count and --disjoint",
        ))
    }
}
