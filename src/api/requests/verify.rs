//! `verify`: whether some words make a ladder.

use std::borrow::Cow;

use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, required};
use crate::api::reply::Reply;
use crate::error::Result;
use crate::index::Index;
use crate::options::form::{Form, Kind, Options};
use crate::search::{Verdict, VerifyOptions};

/// What programming languages print around a list.
const BRACKETS: [[char; 2]; 3] = [['[', ']'], ['(', ')'], ['{', '}']];

/// Whether a ladder is valid.
#[derive(Default)]
pub struct VerifyRequest {
    /// One line, since only an index can say where its words end.
    pub ladder: Option<String>,
    options: VerifyOptions,
}

impl Options for VerifyRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.argument("ladder [WORD]", &mut self.ladder).kind(Kind::Sequence).help("The words of the ladder");
        self.options.describe(form);
    }
}

impl VerifyRequest {
    /// The verdict on these words.
    pub fn answer(&self, index: &Index, words: &[impl AsRef<str>]) -> Result<Verdict> {
        index.verify_with(words, &self.options)
    }

    /// The verdict on a line, as a person types it or as a program prints a list.
    pub fn answer_line(&self, index: &Index, line: &str) -> Result<Verdict> {
        self.answer(index, &words_of(index, line))
    }
}

impl Question for VerifyRequest {
    fn cost(&self, index: &Index) -> Cost {
        let words = words_of(index, self.ladder.as_deref().unwrap_or_default());
        match self.options {
            VerifyOptions { any_order: true, .. } => Cost::Costly,
            VerifyOptions { shortest: true, .. } => Cost::Moderate,
            _ => Cost::of_looking_up(index, words.iter().map(|word| &**word)),
        }
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        Ok(Reply::json(&self.answer_line(indexes.main(), required("ladder", &self.ladder)?)?))
    }
}

/// A listed word keeps its brackets and quotes, since a list may have words with those in them.
fn words_of<'a>(index: &Index, line: &'a str) -> Vec<Cow<'a, str>> {
    let line = line.trim();
    let is_listed = |word: &str| index.word(word).is_some();
    let inside = |text: &'a str, [open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
    let list = BRACKETS.into_iter().find_map(|brackets| inside(line, brackets));
    let list = list.filter(|_| !line.split_whitespace().next().is_some_and(is_listed));
    // JSON may have escapes, as Python writes for any letter outside ASCII.
    if let Some(words) = list.and_then(|_| serde_json::from_str::<Vec<String>>(line).ok()) {
        return words.into_iter().map(Cow::from).collect();
    }
    let unquoted = |word| inside(word, ['\'', '\'']).filter(|_| !is_listed(word)).unwrap_or(word);
    index.split_line(list.unwrap_or(line)).into_iter().map(unquoted).map(Cow::from).collect()
}
