//! The solver's routes.

use serde::{Deserialize, Serialize};

use crate::api::indexes::Indexes;
use crate::error::{Error, Result};
use crate::game::Rung;
use crate::game::search::way;
use crate::index::Index;
use crate::search::{Count, SearchOptions, Searcher};
use crate::vocabulary::Vocabulary;
use crate::watch::Watcher;

/// What people put between words, besides spaces, in the scripts that they type.
const SEPARATORS: [char; 9] = [',', ';', '，', '；', '、', '،', '؛', '。', '/'];
/// Each suggestion scans the list, so only the first few unknown words get them.
const MOST_WORDS_WITH_SUGGESTIONS: usize = 5;

/// The solver's form. An empty field is left at its default.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Question {
    pub from: String,
    pub to: String,
    pub rule: String,
    pub vocabulary: String,
    pub spelling: String,
    pub length: String,
    pub avoid: String,
}

impl Question {
    pub fn searcher(&self, indexes: &Indexes, watcher: &Watcher) -> Result<Searcher> {
        let index = if self.rule.is_empty() { indexes.main() } else { indexes.get(self.rule.parse()?)? };
        let avoid = self.avoided().map(String::from).collect();
        let mut options = SearchOptions { avoid, watcher: watcher.clone(), ..SearchOptions::default() };
        for (name, value) in
            [("vocabulary", &self.vocabulary), ("spelling", &self.spelling), ("length", &self.length)]
        {
            if !value.is_empty() {
                options.set(name, value)?;
            }
        }
        Searcher::new(index.annotated()?, &options)
    }

    /// The same question with one field changed.
    pub fn with(&self, field: fn(&mut Self) -> &mut String, value: impl ToString) -> Self {
        let mut changed = self.clone();
        *field(&mut changed) = value.to_string();
        changed
    }

    fn avoided(&self) -> impl Iterator<Item = &str> {
        self.avoid
            .split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c))
            .filter(|word| !word.is_empty())
    }
}

#[derive(Serialize)]
pub(super) struct Solution {
    ladder: Vec<Rung>,
    /// The vocabulary that was searched.
    vocabulary: Vocabulary,
    /// The steps in everyday words, if the ladder has a rarer word and they have a ladder at all.
    everyday_steps: Option<usize>,
    /// The steps with every word, if those are fewer.
    rare_steps: Option<usize>,
    /// Words to avoid that are not listed, and so change nothing.
    unknown: Vec<Unknown>,
}

#[derive(Serialize)]
struct Unknown {
    word: String,
    suggestions: Vec<String>,
}

pub(super) fn solve(indexes: &Indexes, question: &Question, watcher: &Watcher) -> Result<Solution> {
    let mut searcher = question.searcher(indexes, watcher)?;
    let best = searcher.ladder(&question.from, &question.to)?;
    let ladder = Rung::ladder(searcher.index(), best.words());
    let steps_in = |vocabulary: Vocabulary| -> Result<_> {
        let mut searcher =
            question.with(|form| &mut form.vocabulary, vocabulary).searcher(indexes, watcher)?;
        Ok(way(&mut searcher, &question.from, &question.to)?.map(|ladder| ladder.steps()))
    };
    let has_rare_word = ladder.iter().take(best.steps()).skip(1).any(|rung| rung.rare);
    Ok(Solution {
        vocabulary: best.vocabulary(),
        everyday_steps: if has_rare_word { steps_in(Vocabulary::Common)? } else { None },
        rare_steps: steps_in(Vocabulary::All)?.filter(|&steps| steps < best.steps()),
        unknown: unknown_words(searcher.index(), question)?,
        ladder,
    })
}

pub(super) fn count(indexes: &Indexes, question: &Question, watcher: &Watcher) -> Result<Count> {
    question.searcher(indexes, watcher)?.count(&question.from, &question.to)
}

fn unknown_words(index: &Index, question: &Question) -> Result<Vec<Unknown>> {
    let mut unknown = Vec::new();
    for typed in question.avoided().filter(|word| index.word(word).is_none()) {
        let suggestions = if unknown.len() < MOST_WORDS_WITH_SUGGESTIONS {
            match index.unknown_word(&index.normalize_typed(typed)?, Vocabulary::Standard, false) {
                Error::UnknownWord { suggestions, .. } => suggestions,
                trouble => return Err(trouble),
            }
        } else {
            Vec::new()
        };
        unknown.push(Unknown { word: typed.to_owned(), suggestions });
    }
    Ok(unknown)
}
