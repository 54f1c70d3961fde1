//! `neighbors`: the words one move from a word.

use super::indexes::Indexes;
use super::options::{AnySection, CHOOSING_WORDS, Section, Sections, required};
use super::query::offer_free_ends;
use super::question::{Cost, Question};
use super::reply::Reply;
use crate::error::Result;
use crate::index::Index;
use crate::search::{Neighbors, SearchOptions, Searcher};
use crate::setting::setting;
use crate::watch::Watcher;

/// The words one move from a word.
#[derive(Default)]
pub struct NeighborsRequest {
    word: Option<String>,
    search: SearchOptions,
}

impl Sections for NeighborsRequest {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section::<Self, _>::arguments(&[setting!("word" "WORD", word, "The word")]),
        &Section::of_part(CHOOSING_WORDS, SearchOptions::WORD_SETTINGS, |request: &mut Self| {
            &mut request.search
        }),
    ];
}

impl NeighborsRequest {
    /// Those that the options let the program choose.
    pub fn answer(&self, index: &Index) -> Result<Neighbors> {
        let word = required("word", &self.word)?;
        Searcher::new(index, &self.search)?
            .neighbors(word)
            .map_err(|error| offer_free_ends(error, index, &[word]))
    }
}

impl Question for NeighborsRequest {
    fn watch(&mut self, watcher: Watcher) {
        self.search.watcher = watcher;
    }

    fn cost(&self, index: &Index) -> Cost {
        Cost::of_looking_up(index, self.word.as_deref())
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&self.answer(indexes.main())?))
    }
}
