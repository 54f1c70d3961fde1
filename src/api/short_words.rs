//! Playing built-in English before its long words have arrived, for a first visit to a static site.
//!
//! Under `change1` a move never changes a word's length, so the short words have the same ladders without the long
//! ones. A request is answered from them only if its [`longest_word`](super::Question::longest_word) shows that the
//! whole list would give the same reply. `tools/js/tests/short-words.test.js` compares the two.

use super::indexes::Indexes;
use super::reply::Reply;
use super::request::Request;
use crate::error::Result;
use crate::index::Index;
use crate::rule::Rule;
use crate::site::Site;

/// A site of built-in English that has only the short words so far.
pub struct ShortWords {
    table: String,
    most_letters: usize,
    indexes: Indexes,
}

impl ShortWords {
    /// `table` has every line of `data/english.tsv` whose word has up to some number of letters.
    pub fn new(table: String, site: Site) -> Result<Self> {
        let index = Index::english_of_table(&table, Rule::CHANGE1)?;
        let most_letters = index.tables().facts.iter().map(|facts| facts.letters.into()).max().unwrap_or(0);
        Ok(Self { table, most_letters, indexes: Indexes::only(index).with_site(site) })
    }

    /// As [`Indexes::answer_page`], unless the long words might change the reply. They might change any failure.
    pub fn answer_page(&self, name: &str, json: &str) -> Option<Reply> {
        let request = Request::of_page(name, json).ok()?;
        let indexes = self.indexes.with_rule(request.rule).ok()?;
        request.question.longest_word(&indexes).filter(|&letters| letters <= self.most_letters)?;
        request.question.reply(&indexes).ok()
    }

    /// The whole site, given the other lines of the table.
    pub fn with_long_words(&self, long: &str) -> Result<Indexes> {
        let table = [&self.table, long].concat();
        let open = move |rule| Index::english_of_table(&table, rule);
        Ok(Indexes::english_with(open(Rule::CHANGE1)?, open).with_site_of(&self.indexes))
    }
}
