//! `distances`: the steps from one word to the others.

use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, required};
use crate::api::reply::Reply;
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::graph::{Distances, GraphOptions};
use crate::index::Index;
use crate::options::form::{Form, Options};

/// The most words in a server's reply. All of built-in English fits.
const MOST_DISTANCES: usize = 300_000;
/// A search through a group of this many words takes a few milliseconds.
const MODERATE_GROUP: usize = 20_000;

/// The steps from one word to the others.
#[derive(Default)]
pub struct DistancesRequest {
    word: Option<String>,
    within: Option<usize>,
    graph: GraphOptions,
    has_server_limit: bool,
}

impl Options for DistancesRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.argument("word WORD", &mut self.word).help("The word to measure from");
        form.section("Distances");
        form.option("within N", &mut self.within)
            .help("Only the words that are at most this many steps away");
        self.graph.describe(form);
    }
}

impl DistancesRequest {
    /// The words that it reaches.
    pub fn answer<'a>(&self, index: &'a Index) -> Result<Distances<'a>> {
        let distances = index.distances(required("word", &self.word)?, self.within, &self.graph)?;
        if self.has_server_limit
            && let Some((_, too_far)) = distances.iter().nth(MOST_DISTANCES)
        {
            return Err(Error::BadOption(message!(
                "too-many-distances",
                "an answer can hold at most {limit} words here; {within} gives as many as fit",
                limit = MOST_DISTANCES,
                within = option("within").set_to(too_far - 1)
            )));
        }
        Ok(distances)
    }
}

impl Question for DistancesRequest {
    fn enforce_server_limits(&mut self) -> Result<()> {
        self.has_server_limit = true;
        Ok(())
    }

    fn cost(&self, index: &Index) -> Cost {
        let word = self.word.as_deref().and_then(|word| index.word(word));
        let group = word.and_then(|word| index.group_of(word.id() as u32).ok());
        if group.is_some_and(|group| group.len() > MODERATE_GROUP) { Cost::Costly } else { Cost::Moderate }
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&self.answer(indexes.main())?))
    }
}
