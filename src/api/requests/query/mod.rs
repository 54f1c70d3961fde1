//! `query`: one ladder, many ladders, their number, or a picture of them.

mod alternatives;
mod pair_table;
mod reply;

use serde::Serialize;

use crate::api::question::{Cost, required};
use crate::api::reply::Reply;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::graph::Picture;
use crate::index::Index;
use crate::options::form::{Form, Options, Role, positive};
use crate::options::named::named;
use crate::search::options::is_written_word;
use crate::search::{
    Algorithm, Count, Disjoint, Explanation, Ladder, Ladders, Minimize, SearchOptions, Searcher,
};
use crate::util::watch::Watcher;
pub use alternatives::Alternatives;
pub use pair_table::PairTable;
#[cfg(feature = "schema")]
pub(in crate::api) use reply::{NoLadder, QueryReply};

/// Ladders between two words.
#[derive(Clone, Default)]
pub struct QueryRequest {
    pub(crate) from: Option<String>,
    pub(crate) to: Option<String>,
    /// Which words and ladders.
    pub search: SearchOptions,
    all: bool,
    count: bool,
    disjoint: bool,
    explain: bool,
    limit: Option<usize>,
    format: Option<PictureFormat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Dot,
    Svg,
}

named!(PictureFormat, "format", { Dot => "dot", Svg => "svg" });

/// Which answer a query wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// The best ladder.
    Best,
    /// The number of ladders.
    Count,
    /// Every ladder.
    All,
    /// Ladders that share no word.
    Disjoint,
    /// Every ladder, drawn.
    Picture(PictureFormat),
}

/// The answer for each [`AnswerKind`].
pub enum Answer {
    /// The best ladder.
    Best(Ladder),
    /// The best ladder, and the search for it.
    Explained(Explained),
    /// The number of ladders.
    Count(Count),
    /// The ladders, found as they are read.
    All(Box<std::iter::Take<Ladders>>),
    /// The set as far as the limit, and how many ladders it had in all.
    Disjoint(Disjoint, usize),
    /// The drawing.
    Picture(Reply),
}

/// A ladder with the work that it took.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Explained {
    /// The best ladder.
    #[serde(flatten)]
    pub ladder: Ladder,
    /// What the search touched.
    pub search: Explanation,
}

impl Options for QueryRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.argument("from FROM", &mut self.from).help("The first word; with --rungs, it may be a pattern");
        form.argument("to TO", &mut self.to).help("The last word; with --rungs, it may be a pattern");
        self.search.describe(form);
        form.section_for(Role::AnswerKind, "Many ladders, and other answers");
        form.option("all", &mut self.all)
            .help("Every shortest ladder, or every one that fits --steps or --rungs");
        form.parsed("limit N", &mut self.limit, positive).help("With --all or --disjoint: at most this many");
        form.option("count", &mut self.count).help("How many of those ladders there are");
        form.option("disjoint", &mut self.disjoint)
            .help("As many of those as possible that share no word but the ends");
        form.option("explain", &mut self.explain)
            .help("Also say how many words and edges the search touched");
        form.option("format dot|svg", &mut self.format)
            .help("With --all: a picture of the ladders as one graph");
    }
}

impl QueryRequest {
    /// Which answer is wanted, unless the options conflict.
    pub fn answer_kind(&self) -> Result<AnswerKind> {
        let refuse = |message| Err(Error::BadOption(message));
        if self.explain
            && (self.all || self.count || self.disjoint || !self.search.wants_one_shortest_ladder())
        {
            return refuse(message!(
                "option-conflict",
                "{--explain} describes the search for one shortest ladder, and goes with none of {--via}, {--minimize}, {--steps}, {--rungs}, {--all}, {--count}, {--disjoint}"
            ));
        }
        let kind = match (self.all, self.count, self.disjoint, self.format) {
            (false, _, _, Some(_)) => {
                return refuse(message!("option-conflict", "{--format} goes with {--all}"));
            }
            (false, _, false, None) if self.limit.is_some() => {
                return refuse(message!("option-conflict", "{--limit} goes with {--all} or {--disjoint}"));
            }
            (false, false, false, None) => return Ok(AnswerKind::Best),
            (true, false, false, format) => format.map_or(AnswerKind::All, AnswerKind::Picture),
            (false, true, false, None) => AnswerKind::Count,
            (false, false, true, None) => AnswerKind::Disjoint,
            _ => {
                return refuse(message!(
                    "option-conflict",
                    "give only one of {--all}, {--count} and {--disjoint}"
                ));
            }
        };
        self.search.allow_many_ladders().map(|()| kind)
    }

    pub(crate) fn ends(&self) -> Result<[&str; 2]> {
        Ok([required("from", &self.from)?, required("to", &self.to)?])
    }

    /// Whether an end is written as a pattern.
    pub(crate) fn has_open_end(&self) -> bool {
        !self.search.rungs.is_empty() && self.from.iter().chain(&self.to).any(|end| !is_written_word(end))
    }

    /// The words that every ladder must have, as they were typed.
    pub(crate) fn stops(&self) -> Vec<&str> {
        let stops = self.from.iter().chain(&self.to).chain(&self.search.via).map(String::as_str);
        stops.chain(self.search.written_rungs()).collect()
    }

    /// Whether a word of a ladder was typed, and not chosen.
    pub fn has_stop(&self, index: &Index, word: &str) -> bool {
        self.stops().iter().any(|typed| index.normalize(typed) == word)
    }

    /// The answer for the query's own ends.
    pub fn answer(&self, index: &Index) -> Result<Answer> {
        self.answer_pair(&mut Searcher::new(index, &self.search)?, self.ends()?)
    }

    /// The answers for many ends, from a searcher with this query's [options](Self::search). If its `watcher` stops
    /// the work, the pairs that are left are [`Error::Interrupted`].
    pub fn answer_pairs(
        &self,
        searcher: &mut Searcher,
        watcher: &Watcher,
        pairs: &[(&str, &str)],
    ) -> Vec<Result<Answer>> {
        if self.cost_of_search() == Cost::Quick && !self.explain {
            let ladders = searcher.ladders_of(pairs).into_iter().zip(pairs);
            let index = searcher.index();
            return ladders
                .map(|(ladder, &(from, to))| {
                    ladder.map(Answer::Best).map_err(|error| offer_free_ends(error, index, &[from, to]))
                })
                .collect();
        }
        // A quick answer does not call the watcher by itself.
        let answer = |&(from, to)| {
            watcher.report("answering pairs", 0, 0).and_then(|()| self.answer_pair(searcher, [from, to]))
        };
        pairs.iter().map(answer).collect()
    }

    pub(crate) fn cost_of_search(&self) -> Cost {
        let SearchOptions { minimize, algorithm, ref via, .. } = self.search;
        if self.search.exact_steps().is_some() || minimize != Minimize::Steps || self.disjoint {
            Cost::Costly
        } else if self.all || self.count || algorithm == Algorithm::Bfs || !via.is_empty() {
            Cost::Moderate
        } else {
            Cost::Quick
        }
    }

    fn answer_pair(&self, searcher: &mut Searcher, ends: [&str; 2]) -> Result<Answer> {
        self.search_pair(searcher, ends).map_err(|error| offer_free_ends(error, searcher.index(), &ends))
    }

    fn search_pair(&self, searcher: &mut Searcher, [from, to]: [&str; 2]) -> Result<Answer> {
        let limit = self.limit.unwrap_or(usize::MAX);
        Ok(match self.answer_kind()? {
            AnswerKind::Best if self.explain => Answer::Explained(Explained {
                ladder: searcher.ladder(from, to)?,
                search: searcher.explain(from, to)?,
            }),
            AnswerKind::Best => Answer::Best(searcher.ladder(from, to)?),
            AnswerKind::Count => Answer::Count(searcher.count(from, to)?),
            AnswerKind::All => Answer::All(Box::new(searcher.ladders(from, to)?.take(limit))),
            AnswerKind::Disjoint => {
                let mut set = searcher.disjoint(from, to)?;
                let found = set.ladders.len();
                set.truncate(limit);
                Answer::Disjoint(set, found)
            }
            AnswerKind::Picture(format) => {
                let picture = Picture::new(searcher, from, to, self.limit)?;
                Answer::Picture(match format {
                    PictureFormat::Dot => {
                        Reply { media_type: "text/vnd.graphviz; charset=utf-8", body: picture.to_dot() }
                    }
                    PictureFormat::Svg => Reply { media_type: "image/svg+xml", body: picture.to_svg() },
                })
            }
        })
    }
}

/// Makes the error for an unlisted end mention `free-ends` or `rungs`. Games and puzzles also search, but have neither.
pub(crate) fn offer_free_ends(mut error: Error, index: &Index, ends: &[&str]) -> Error {
    if let Error::UnknownWord { word, can_be_free, can_be_pattern, .. } = &mut error
        && ends.iter().any(|end| index.normalize(end) == *word)
    {
        *can_be_free = index.normalizer().flaw(word).is_none();
        *can_be_pattern = !word.is_empty() && !is_written_word(word);
    }
    error
}
