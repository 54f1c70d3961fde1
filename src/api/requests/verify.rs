//! `verify`: whether some words make a ladder.

use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, required};
use crate::api::reply::Reply;
use crate::error::Result;
use crate::index::Index;
use crate::options::form::{Form, Kind, Options};
use crate::search::Verdict;
use crate::util::watch::Watcher;

/// Whether a ladder is valid.
#[derive(Default)]
pub struct VerifyRequest {
    /// One line, since only an index can say where its words end.
    pub ladder: Option<String>,
    any_words: bool,
    any_order: bool,
    watcher: Watcher,
}

impl Options for VerifyRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.argument("ladder [WORD]", &mut self.ladder).kind(Kind::Sequence).help("The words of the ladder");
        form.section("Checking");
        form.option("any-words", &mut self.any_words)
            .help("Check the moves alone, and not whether the words are in the list");
        form.option("any-order", &mut self.any_order)
            .help("Put up to 20 words in an order that makes a ladder, and count such orders");
        form.watcher(&mut self.watcher);
    }
}

impl VerifyRequest {
    /// The verdict on these words.
    pub fn answer(&self, index: &Index, words: &[impl AsRef<str>]) -> Result<Verdict> {
        match (self.any_order, self.any_words) {
            (false, false) => index.verify(words),
            (false, true) => index.verify_moves(words),
            (true, false) => index.order_listed_words(words, &self.watcher),
            (true, true) => index.order_any_words(words, &self.watcher),
        }
    }
}

impl Question for VerifyRequest {
    fn cost(&self, index: &Index) -> Cost {
        let words = index.split_line(self.ladder.as_deref().unwrap_or_default());
        if self.any_order { Cost::Costly } else { Cost::of_looking_up(index, words) }
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let index = indexes.main();
        Ok(Reply::json(&self.answer(index, &index.split_line(required("ladder", &self.ladder)?))?))
    }
}
