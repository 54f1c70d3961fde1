//! The requests of the page's Solver. Each takes the options of `query`, and answers from the annotated index, since
//! the page volunteers its words.

mod picture;
mod ways;

use serde::Serialize;

use super::indexes::Indexes;
use super::options::{AnySection, Nested, Sections};
use super::query::QueryRequest;
use super::question::{Cost, Question};
use super::reply::Reply;
use crate::error::{Error, Result};
use crate::game::Rung;
use crate::index::Index;
use crate::search::Searcher;
use crate::vocabulary::Vocabulary;
use crate::watch::Watcher;
#[cfg(all(test, feature = "schema"))]
pub(super) use {picture::Drawing, ways::Way};

/// Each suggestion scans the list, so only the first few unknown words get them.
const MOST_WORDS_WITH_SUGGESTIONS: usize = 5;

pub(super) type SolveRequest = SolverRequest<Solve>;
pub(super) type CountRequest = SolverRequest<CountLadders>;
pub(super) type PictureRequest = SolverRequest<picture::Draw>;
pub(super) type WaysRequest = SolverRequest<ways::FindWays>;

/// The Solver's form, and what to do with it.
#[derive(Default)]
pub(super) struct SolverRequest<T> {
    query: QueryRequest,
    task: T,
}

/// One of the things that the Solver asks about its form.
pub(super) trait Task: Sections + Send + Sync {
    const LEAST_COST: Cost = Cost::Moderate;

    fn reply(&self, query: &QueryRequest, indexes: &Indexes) -> Result<Reply>;
}

impl<T: Task> Sections for SolverRequest<T> {
    const SECTIONS: &[&dyn AnySection<Self>] =
        &[&Nested(|request: &mut Self| &mut request.query), &Nested(|request: &mut Self| &mut request.task)];
}

impl<T: Task> Question for SolverRequest<T> {
    fn watch(&mut self, watcher: Watcher) {
        self.query.watch(watcher);
    }

    fn enforce_server_limits(&mut self) -> Result<()> {
        self.query.enforce_server_limits()
    }

    fn cost(&self, _index: &Index) -> Cost {
        self.query.cost_of_search().max(T::LEAST_COST)
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        self.task.reply(&self.query, indexes)
    }
}

fn searcher(query: &QueryRequest, index: &Index) -> Result<Searcher> {
    Searcher::new(index.annotated()?, &query.search)
}

#[derive(Default)]
pub(super) struct Solve;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Solution {
    ladder: Vec<Rung>,
    /// The vocabulary that was searched.
    vocabulary: Vocabulary,
    /// The steps in everyday words, if the ladder has a rarer word and they have a ladder at all.
    everyday_steps: Option<usize>,
    /// The steps with every word, if those are fewer.
    rare_steps: Option<usize>,
    /// Words to avoid that are not listed, and so change nothing.
    unknown: Vec<UnlistedWord>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct UnlistedWord {
    word: String,
    suggestions: Vec<String>,
}

impl Sections for Solve {
    const SECTIONS: &[&dyn AnySection<Self>] = &[];
}

impl Task for Solve {
    fn reply(&self, query: &QueryRequest, indexes: &Indexes) -> Result<Reply> {
        let (index, [from, to]) = (indexes.main().annotated()?, query.ends()?);
        let best = searcher(query, index)?.ladder(from, to)?;
        let alternatives = query.alternatives(index, &best)?;
        Ok(Reply::json(&Solution {
            ladder: Rung::ladder(index, best.words()),
            vocabulary: best.vocabulary(),
            everyday_steps: alternatives.everyday.map(|ladder| ladder.steps()),
            rare_steps: alternatives.shorter.map(|ladder| ladder.steps()),
            unknown: unlisted_words(index, &query.search.avoid)?,
        }))
    }
}

fn unlisted_words(index: &Index, words: &[String]) -> Result<Vec<UnlistedWord>> {
    let mut unlisted = Vec::new();
    for typed in words.iter().filter(|word| index.word(word).is_none()) {
        let suggestions = if unlisted.len() < MOST_WORDS_WITH_SUGGESTIONS {
            match index.unknown_word(&index.normalize_typed(typed)?, Vocabulary::Standard, false) {
                Error::UnknownWord { suggestions, .. } => suggestions,
                error => return Err(error),
            }
        } else {
            Vec::new()
        };
        unlisted.push(UnlistedWord { word: typed.clone(), suggestions });
    }
    Ok(unlisted)
}

#[derive(Default)]
pub(super) struct CountLadders;

impl Sections for CountLadders {
    const SECTIONS: &[&dyn AnySection<Self>] = &[];
}

impl Task for CountLadders {
    fn reply(&self, query: &QueryRequest, indexes: &Indexes) -> Result<Reply> {
        let [from, to] = query.ends()?;
        Ok(Reply::json(&searcher(query, indexes.main())?.count(from, to)?))
    }
}
