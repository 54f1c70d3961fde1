//! The requests of the page's Solver. Each takes the options of `query`, and answers from the annotated index, since
//! the page volunteers its words.

use serde::Serialize;

use super::rungs::with_better_cause;
use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, required};
use crate::api::reply::Reply;
use crate::api::requests::query::QueryRequest;
use crate::error::{Error, Result};
use crate::game::{Rung, par_searcher};
use crate::graph::Picture;
use crate::index::Index;
use crate::options::form::{Form, Options, positive};
use crate::options::vocabulary::Vocabulary;
use crate::search::Searcher;

const MOST_LADDERS_DRAWN: usize = 1000;
/// Each suggestion scans the list, so only the first few unknown words get them.
const MOST_WORDS_WITH_SUGGESTIONS: usize = 5;

type Task = fn(&SolverRequest, &Indexes) -> Result<Reply>;

/// The Solver's form, and what to do with it.
pub(crate) struct SolverRequest {
    pub query: QueryRequest,
    columns: Option<usize>,
    par: Option<usize>,
    task: Task,
    least_cost: Cost,
}

impl SolverRequest {
    pub fn new(task: Task, least_cost: Cost) -> Self {
        Self { query: QueryRequest::default(), columns: None, par: None, task, least_cost }
    }
}

impl Options for SolverRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        self.query.describe(form);
        form.parsed("columns N", &mut self.columns, positive)
            .help("The most words side by side in a picture");
        form.option("par N", &mut self.par).help(
            "The picture is of a game: its ladders have so many steps, in words that a game volunteers",
        );
    }
}

impl Question for SolverRequest {
    fn enforce_server_limits(&mut self) -> Result<()> {
        self.query.enforce_server_limits()
    }

    fn cost(&self, _index: &Index) -> Cost {
        self.query.cost_of_search().max(self.least_cost)
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        (self.task)(self, indexes)
    }
}

pub(crate) fn searcher(query: &QueryRequest, index: &Index) -> Result<Searcher> {
    Searcher::new(index.annotated()?, &query.search)
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Solution {
    ladder: Vec<Rung>,
    /// The vocabulary that was searched.
    vocabulary: Vocabulary,
    /// Whether an end was a pattern, and the two ends are a related pair.
    related: bool,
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

pub(crate) fn solve(SolverRequest { query, .. }: &SolverRequest, indexes: &Indexes) -> Result<Reply> {
    let (index, [from, to]) = (indexes.main().annotated()?, query.ends()?);
    let best = searcher(query, index)?
        .ladder(from, to)
        .or_else(|error| Err(with_better_cause(error, query, index)?))?;
    let alternatives = query.alternatives(index, &best)?;
    Ok(Reply::json(&Solution {
        ladder: Rung::ladder(index, best.words()),
        vocabulary: best.vocabulary(),
        related: best.has_related_ends(),
        everyday_steps: alternatives.everyday.map(|ladder| ladder.steps()),
        rare_steps: alternatives.shorter.map(|ladder| ladder.steps()),
        unknown: unlisted_words(index, &query.search.avoid)?,
    }))
}

fn unlisted_words(index: &Index, words: &[String]) -> Result<Vec<UnlistedWord>> {
    let mut unlisted = Vec::new();
    for typed in words.iter().filter(|word| index.word(word).is_none()) {
        let mut suggestions = Vec::new();
        if unlisted.len() < MOST_WORDS_WITH_SUGGESTIONS {
            match index.listed_id(&index.normalize_typed(typed)?) {
                Err(Error::UnknownWord { suggestions: close, .. }) => suggestions = close,
                other => other.map(drop)?,
            }
        }
        unlisted.push(UnlistedWord { word: typed.clone(), suggestions });
    }
    Ok(unlisted)
}

pub(crate) fn count(SolverRequest { query, .. }: &SolverRequest, indexes: &Indexes) -> Result<Reply> {
    let [from, to] = query.ends()?;
    Ok(Reply::json(&searcher(query, indexes.main())?.count(from, to)?))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Drawing {
    /// It has no caption, since the page says the same in its own language.
    svg: String,
    /// How many ladders it shows. It is 0, with no SVG, for a game whose own ladder is not a shortest one.
    shown: usize,
}

/// Draws the best ladder, and as many others as fit the player's screen.
pub(crate) fn draw(request: &SolverRequest, indexes: &Indexes) -> Result<Reply> {
    let (&columns, [from, to]) = (required("columns", &request.columns)?, request.query.ends()?);
    let found = match request.par {
        Some(par) => {
            par_searcher(indexes.main(), &indexes.site_words(), &request.query.search, [from, to], par)?
        }
        None => Some(searcher(&request.query, indexes.main())?),
    };
    let Some(mut searcher) = found else { return Ok(Reply::json(&Drawing { svg: String::new(), shown: 0 })) };
    let picture = Picture::within(&mut searcher, from, to, MOST_LADDERS_DRAWN, columns)?;
    Ok(Reply::json(&Drawing { shown: picture.shown, svg: picture.without_caption().to_svg() }))
}
