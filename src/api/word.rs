//! `neighbors` and `verify`.

use smallvec::SmallVec;

use super::options::{ARGUMENTS, AnySection, Section, Sections, required};
use super::query::CHOOSING_WORDS;
use super::question::{Cost, Question, Reply};
use crate::error::Result;
use crate::index::Index;
use crate::search::{Neighbors, SearchOptions, Searcher, Verdict};
use crate::setting::setting;
use crate::watch::Watcher;

/// The words one move from a word.
#[derive(Default)]
pub struct NeighborsOf {
    /// The word, as typed.
    pub word: Option<String>,
    search: SearchOptions,
}

impl Sections for NeighborsOf {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: ARGUMENTS,
            settings: &[setting!("word" "WORD", word, "The word")],
            part: |question| question,
        },
        &Section {
            heading: CHOOSING_WORDS,
            settings: SearchOptions::WORD_SETTINGS,
            part: |question: &mut Self| &mut question.search,
        },
    ];
}

impl NeighborsOf {
    /// Those that the options let the program choose.
    pub fn answer(&self, index: &Index) -> Result<Neighbors> {
        Searcher::new(index, &self.search)?.neighbors(required("word", &self.word)?)
    }
}

impl Question for NeighborsOf {
    fn watch(&mut self, watcher: Watcher) {
        self.search.watcher = watcher;
    }

    fn cost(&self, index: &Index) -> Cost {
        Cost::of_looking_up(index, self.word.as_deref())
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        Ok(Reply::json(&self.answer(index)?))
    }
}

/// Whether a ladder is sound.
#[derive(Default)]
pub struct Verify {
    /// Its words, as [`words_of`] reads them.
    ladder: Option<String>,
    any_words: bool,
}

impl Sections for Verify {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, Self> {
            heading: ARGUMENTS,
            settings: &[setting!("ladder" "WORDS", ladder, "The words of the ladder")],
            part: |question| question,
        },
        &Section::<Self, Self> {
            heading: "Checking",
            settings: &[setting!(
                "any-words",
                any_words,
                "Check the moves alone, and not whether the words are in the list"
            )],
            part: |question| question,
        },
    ];
}

impl Verify {
    /// The verdict on these words.
    pub fn answer(&self, index: &Index, words: &[impl AsRef<str>]) -> Result<Verdict> {
        if self.any_words { index.verify_moves(words) } else { index.verify(words) }
    }
}

impl Question for Verify {
    fn watch(&mut self, _watcher: Watcher) {}

    fn cost(&self, index: &Index) -> Cost {
        Cost::of_looking_up(index, words_of(self.ladder.as_deref().unwrap_or_default(), index))
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        Ok(Reply::json(&self.answer(index, &words_of(required("ladder", &self.ladder)?, index))?))
    }
}

/// The words of a line.
pub fn words_of<'a>(line: &'a str, index: &Index) -> SmallVec<[&'a str; 2]> {
    index.split_line(line)
}
