//! `neighbors`: the words one move from a word.

use super::query::offer_free_ends;
use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, required};
use crate::api::reply::Reply;
use crate::error::Result;
use crate::index::Index;
use crate::options::form::{Form, Options};
use crate::search::{Neighbors, SearchOptions, Searcher};

/// The words one move from a word.
#[derive(Default)]
pub struct NeighborsRequest {
    word: Option<String>,
    search: SearchOptions,
}

impl Options for NeighborsRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.argument("word WORD", &mut self.word)
            .help("The word whose neighbours to list; with --free-ends it need not be listed");
        self.search.describe_words(form);
    }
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
    fn cost(&self, index: &Index) -> Cost {
        Cost::of_looking_up(index, self.word.as_deref())
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&self.answer(indexes.main())?))
    }
}
