//! Words as the games show them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::clues::Clues;

/// A word, ready to be drawn as tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rung {
    /// The word, as it is listed.
    pub word: String,
    /// One for each letter.
    pub tiles: Vec<Letter>,
    /// Whether the word lies outside the `common` vocabulary.
    pub rare: bool,
}

/// One tile of a [`Rung`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Letter {
    /// The letter as a capital, by the rules of the list's language.
    pub capital: String,
    /// Whether the move to this rung put it there.
    pub changed: bool,
}

impl Rung {
    /// A normalised word, with the letters marked that are new since the `previous` one.
    pub(crate) fn new(index: &Index, previous: Option<&str>, word: &str) -> Self {
        let normalizer = index.normalizer();
        let tiles = index.tiles(previous, word).into_iter();
        Self {
            word: word.to_owned(),
            tiles: tiles
                .map(|tile| Letter { capital: normalizer.capitals(tile.letter), changed: tile.changed })
                .collect(),
            rare: index.is_rare(word),
        }
    }

    /// The rungs of a ladder, from the top.
    pub(crate) fn ladder<'a>(index: &Index, words: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let mut above = None;
        words.into_iter().map(|word| Self::new(index, above.replace(word), word)).collect()
    }
}

/// Words that could be played, each kind in code-point order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choices {
    /// Those of the `common` vocabulary.
    pub everyday: Vec<String>,
    /// The others.
    pub rare: Vec<String>,
    /// Those of the everyday words that a child knows.
    pub basic: Vec<String>,
}

impl Choices {
    pub(super) fn new(index: &Index, mut words: Vec<String>) -> Self {
        words.sort_unstable();
        words.dedup();
        let (rare, everyday): (_, Vec<_>) = words.into_iter().partition(|word| index.is_rare(word));
        let is_basic =
            |word: &&String| index.word(word).is_some_and(|word| word.vocabulary() == Vocabulary::Basic);
        Self { basic: everyday.iter().filter(is_basic).cloned().collect(), everyday, rare }
    }
}

/// The plain clue of each of these words that has one.
pub(super) fn meanings<'a>(clues: &Clues, words: impl Iterator<Item = &'a str>) -> BTreeMap<String, String> {
    words.filter_map(|word| Some((word.to_owned(), clues.meaning(word)?.to_owned()))).collect()
}
