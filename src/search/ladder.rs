//! The answers to a search, and their JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::error::Result;
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;

/// A ladder, checked against its rule. It prints as its words, separated by spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "LadderObject"))]
pub struct Ladder {
    /// No word holds a space, so one allocation serves for all of them.
    text: String,
    vocabulary: Vocabulary,
    pub(crate) cost: Option<u64>,
    pub(crate) has_related_ends: bool,
}

impl Ladder {
    fn new(text: String, vocabulary: Vocabulary) -> Self {
        Self { text, vocabulary, cost: None, has_related_ends: false }
    }

    /// A ladder that was saved, if its words are well formed and each step is a move. They need not be listed.
    #[cfg(feature = "puzzles")]
    pub(crate) fn of_saved(index: &Index, words: &[String]) -> Option<Self> {
        let is_sound = words.len() > 1
            && words.iter().all(|word| index.normalizer().flaw(word).is_none())
            && words.windows(2).all(|pair| index.joins(&pair[0], &pair[1]));
        is_sound.then(|| Self::new(words.join(" "), Vocabulary::All))
    }

    /// The words, from the first to the last.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.text.split(' ')
    }

    /// The words, separated by spaces.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The number of moves, which is one less than the number of words.
    pub fn steps(&self) -> usize {
        self.text.bytes().filter(|&byte| byte == b' ').count()
    }

    /// The vocabulary that was searched: `All`, where the default had to fall back on it.
    pub fn vocabulary(&self) -> Vocabulary {
        self.vocabulary
    }

    /// Under [`Minimize::Alphabet`](crate::Minimize::Alphabet), the total distance that letters move.
    pub fn cost(&self) -> Option<u64> {
        self.cost
    }

    /// Whether an end was given as a pattern, and the two ends are one of the language's related pairs.
    pub fn has_related_ends(&self) -> bool {
        self.has_related_ends
    }
}

/// Turns ids into a ladder's text. It is reused, to avoid allocating.
#[derive(Default)]
pub(crate) struct LadderBuilder {
    text: String,
    /// Where the last word starts in `text`.
    last_word: usize,
}

impl LadderBuilder {
    pub fn start(&mut self, first: &str) {
        self.text.clear();
        self.text.push_str(first);
        self.last_word = 0;
    }

    /// Goes on through `between` to `last`. An edge that is no move shows that the index is damaged.
    pub fn extend(&mut self, index: &Index, between: impl Iterator<Item = u32>, last: &str) -> Result<()> {
        let mut between = between.peekable();
        if between.peek().is_none() && self.text[self.last_word..] == *last {
            return Ok(());
        }
        for word in between.map(|id| index.text(id)).chain([Ok(last)]) {
            let word = word?;
            index.check_edge(&self.text[self.last_word..], word)?;
            self.text.push(' ');
            self.last_word = self.text.len();
            self.text.push_str(word);
        }
        Ok(())
    }

    pub fn finish(&self, vocabulary: Vocabulary) -> Ladder {
        Ladder::new(self.text.clone(), vocabulary)
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// A ladder.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Ladder"))]
struct LadderObject<'a> {
    from: &'a str,
    to: &'a str,
    steps: usize,
    ladder: &'a [&'a str],
    /// The vocabulary that was searched.
    vocabulary: Vocabulary,
    /// When the distance in the alphabet is minimised, that distance.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u64>,
    /// True where an end was given as a pattern, and the two ends are a related pair.
    #[serde(skip_serializing_if = "Option::is_none")]
    related: Option<bool>,
}

impl Serialize for Ladder {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (ladder, vocabulary, cost) = (&Vec::from_iter(self.words()), self.vocabulary, self.cost);
        let (steps, related) = (ladder.len() - 1, self.has_related_ends.then_some(true));
        LadderObject { from: ladder[0], to: ladder[steps], steps, ladder, vocabulary, cost, related }
            .serialize(serializer)
    }
}

/// Ladders that share no word but the ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disjoint {
    /// The ladders, the more ordinary first.
    pub ladders: Vec<Ladder>,
    /// Whether it is proved that no larger set exists.
    pub is_maximum: bool,
}

impl Disjoint {
    /// Keeps at most `limit` ladders. A set that loses any is no longer the maximum.
    pub fn truncate(&mut self, limit: usize) {
        self.is_maximum &= self.ladders.len() <= limit;
        self.ladders.truncate(limit);
    }

    /// The JSON object of each ladder, with `"maximum"` added.
    #[doc(hidden)]
    pub fn members(&self) -> impl Iterator<Item = DisjointLadder<'_>> {
        self.ladders.iter().map(|ladder| DisjointLadder { ladder, maximum: self.is_maximum })
    }
}

/// One of a set of ladders that share no word but the ends.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DisjointLadder<'a> {
    #[serde(flatten)]
    ladder: &'a Ladder,
    /// Whether it is proved that no larger set exists.
    maximum: bool,
}

/// How many ladders join two words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Count {
    /// The first word, or its pattern.
    pub from: String,
    /// The last word, or its pattern.
    pub to: String,
    /// The steps of each ladder.
    pub steps: usize,
    /// The exact number of ladders.
    pub count: u64,
    /// The vocabulary that was searched.
    pub vocabulary: Vocabulary,
}

/// The words one move from a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Neighbors {
    /// The word, normalised.
    pub word: String,
    /// Its neighbours, in code-point order.
    pub neighbors: Vec<String>,
}
