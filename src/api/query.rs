//! `query`: one ladder, many ladders, their number, or a picture of them.

use serde::Serialize;

use super::options::{ARGUMENTS, AnySection, Section, Sections, required};
use super::question::{Cost, Question, Refusal, Reply, at_most, bound_time};
use crate::error::{Error, Result};
use crate::graph::Picture;
use crate::index::Index;
use crate::message::{Message, Wording, legacy, option};
use crate::named::named;
use crate::search::{
    Algorithm, Count, Disjoint, Explanation, Ladder, Ladders, Minimize, SearchOptions, Searcher,
};
use crate::setting::{self, Setting, setting};
use crate::watch::Watcher;
use crate::word::printable;

pub(super) const CHOOSING_WORDS: &str = "Choosing words";
/// The heading of the options that say which answer is wanted. A library has a method for each instead.
pub const MANY_LADDERS: &str = "Many ladders, and other answers";

/// The most ladders in one reply, unless a limit asks for more.
const MOST_LADDERS: usize = 1000;
const MOST_STEPS: usize = 200;
const MOST_VIA: usize = 20;

/// Ladders between two words.
#[derive(Default)]
pub struct Query {
    /// The first word, as typed.
    pub from: Option<String>,
    /// The last word.
    pub to: Option<String>,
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
pub enum Want {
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

/// The answer for each [`Want`].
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
pub struct Explained {
    /// The best ladder.
    #[serde(flatten)]
    pub ladder: Ladder,
    /// What the search touched.
    pub search: Explanation,
}

const ENDS: &[Setting<Query>] =
    &[setting!("from" "WORD", from, "The first word"), setting!("to" "WORD", to, "The last word")];

const WANTS: &[Setting<Query>] = &[
    setting!("all", all, "Every shortest ladder, or with --steps, every one of that length"),
    setting!("limit" "N", limit = setting::positive, "With --all or --disjoint: at most this many"),
    setting!("count", count, "How many of those ladders there are"),
    setting!("disjoint", disjoint, "As many of those as possible that share no word but the ends"),
    setting!("explain", explain, "Also say how many words and edges the search touched"),
    setting!("format" "dot|svg", format, "With --all: a picture of the ladders as one graph"),
];

impl Sections for Query {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section { heading: ARGUMENTS, settings: ENDS, part: |query: &mut Self| query },
        &Section {
            heading: "Choosing the ladder",
            settings: SearchOptions::LADDER_SETTINGS,
            part: |query: &mut Self| &mut query.search,
        },
        &Section {
            heading: CHOOSING_WORDS,
            settings: SearchOptions::WORD_SETTINGS,
            part: |query: &mut Self| &mut query.search,
        },
        &Section { heading: MANY_LADDERS, settings: WANTS, part: |query: &mut Self| query },
    ];
}

impl Query {
    /// Which answer is wanted, unless the options conflict.
    pub fn want(&self) -> Result<Want> {
        let refuse = |message| Err(Error::bad_option(message));
        let is_plain = !(self.all || self.count || self.disjoint) && self.search.steps.is_none();
        if self.explain && !(is_plain && self.search.allow_many_ladders().is_ok()) {
            let others = ["via", "minimize", "steps", "all", "count", "disjoint"].map(option);
            return refuse(legacy![
                option("explain"),
                " describes the search for one shortest ladder, and goes with none of ",
                Message::join(others, ", ")
            ]);
        }
        let want = match (self.all, self.count, self.disjoint, self.format) {
            (false, _, _, Some(_)) => {
                return refuse(legacy![option("format"), " goes with ", option("all")]);
            }
            (false, _, false, None) if self.limit.is_some() => {
                return refuse(legacy![
                    option("limit"),
                    " goes with ",
                    option("all"),
                    " or ",
                    option("disjoint")
                ]);
            }
            (false, false, false, None) => return Ok(Want::Best),
            (true, false, false, format) => format.map_or(Want::All, Want::Picture),
            (false, true, false, None) => Want::Count,
            (false, false, true, None) => Want::Disjoint,
            _ => {
                let [all, count, disjoint] = ["all", "count", "disjoint"].map(option);
                return refuse(legacy!["give only one of ", all, ", ", count, " and ", disjoint]);
            }
        };
        self.search.allow_many_ladders().map(|()| want)
    }

    /// The answer for the query's own ends.
    pub fn answer(&self, index: &Index) -> Result<Answer> {
        let ends = [required("from", &self.from)?, required("to", &self.to)?];
        self.answer_pair(&mut Searcher::new(index, &self.search)?, ends)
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
            return searcher.ladders_of(pairs).into_iter().map(|ladder| ladder.map(Answer::Best)).collect();
        }
        // A quick answer does not call the watcher by itself.
        let answer = |&(from, to)| {
            watcher.report("answering pairs", 0, 0).and_then(|()| self.answer_pair(searcher, [from, to]))
        };
        pairs.iter().map(answer).collect()
    }

    fn cost_of_search(&self) -> Cost {
        let SearchOptions { steps, minimize, algorithm, ref via, .. } = self.search;
        if steps.is_some() || minimize != Minimize::Steps || self.disjoint {
            Cost::Costly
        } else if self.all || self.count || algorithm == Algorithm::Bfs || !via.is_empty() {
            Cost::Moderate
        } else {
            Cost::Quick
        }
    }

    fn answer_pair(&self, searcher: &mut Searcher, [from, to]: [&str; 2]) -> Result<Answer> {
        let limit = self.limit.unwrap_or(usize::MAX);
        Ok(match self.want()? {
            Want::Best if self.explain => Answer::Explained(Explained {
                ladder: searcher.ladder(from, to)?,
                search: searcher.explain(from, to)?,
            }),
            Want::Best => Answer::Best(searcher.ladder(from, to)?),
            Want::Count => Answer::Count(searcher.count(from, to)?),
            Want::All => Answer::All(Box::new(searcher.ladders(from, to)?.take(limit))),
            Want::Disjoint => {
                let mut set = searcher.disjoint(from, to)?;
                let found = set.ladders.len();
                set.truncate(limit);
                Answer::Disjoint(set, found)
            }
            Want::Picture(format) => {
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

    /// The JSON object for ends that gave an error.
    pub fn failure_of_pair(&self, index: &Index, ends: [&str; 2], error: &Error, wording: Wording) -> Reply {
        let [from, to] = ends.map(|end| Some(printable(&index.normalize(end)).into_owned()));
        let count = self.count.then_some(error.is_no().then_some(0));
        Reply::json(&Failure { from, to, steps: (), ladder: (), count, why: error.failure(wording) })
    }

    /// The JSON object for a line of a batch that is no pair.
    pub fn failure_of_line(&self, message: &str) -> Reply {
        let (count, why) = (self.count.then_some(None), Refusal { reason: "bad-line", message });
        Reply::json(&Failure { from: None, to: None, steps: (), ladder: (), count, why })
    }

    /// Every ladder in one array. It is one answer, so the ladders share one time limit.
    fn all_at_once(&self, index: &Index) -> Result<Vec<Ladder>> {
        let (from, to) = (required("from", &self.from)?, required("to", &self.to)?);
        let mut ladders = Searcher::new(index, &self.search)?.ladders(from, to)?;
        ladders.share_time_limit();
        let ladders = ladders.take(self.limit.unwrap_or(MOST_LADDERS + 1)).collect::<Result<Vec<_>>>()?;
        if self.limit.is_none() && ladders.len() > MOST_LADDERS {
            return Err(Error::bad_option(legacy![
                format!("there are more than {MOST_LADDERS} ladders");
                "give a ", option("limit"), ", or ask for their ", option("count")
            ]));
        }
        Ok(ladders)
    }
}

impl Question for Query {
    fn watch(&mut self, watcher: Watcher) {
        self.search.watcher = watcher;
    }

    fn bound(&mut self) -> Result<()> {
        at_most("limit", self.limit.unwrap_or(0), MOST_LADDERS)?;
        at_most("steps", self.search.steps.unwrap_or(0), MOST_STEPS)?;
        if self.search.via.len() > MOST_VIA {
            return Err(Error::bad_option(legacy![
                option("via"),
                format!(" takes at most {MOST_VIA} words here")
            ]));
        }
        bound_time(self.search.time_limit)
    }

    fn cost(&self, index: &Index) -> Cost {
        let ends = [&self.from, &self.to].into_iter().flatten().map(String::as_str);
        self.cost_of_search().max(Cost::of_looking_up(index, ends))
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        if self.want()? == Want::All {
            return Ok(Reply::json(&self.all_at_once(index)?));
        }
        Ok(match self.answer(index)? {
            Answer::Best(ladder) => Reply::json(&ladder),
            Answer::Explained(explained) => Reply::json(&explained),
            Answer::Count(count) => Reply::json(&count),
            Answer::All(ladders) => Reply::json(&ladders.collect::<Result<Vec<_>>>()?),
            Answer::Disjoint(set, _) => Reply::json(&set.objects().collect::<Vec<_>>()),
            Answer::Picture(reply) => reply,
        })
    }

    fn failure(&self, index: &Index, error: &Error, wording: Wording) -> Reply {
        match (&self.from, &self.to) {
            (Some(from), Some(to)) => self.failure_of_pair(index, [from, to], error, wording),
            _ => Reply::failure(error, wording),
        }
    }
}

/// A query with no ladder: the fields of an answer, and why they are empty.
#[derive(Serialize)]
struct Failure<Why> {
    from: Option<String>,
    to: Option<String>,
    steps: (),
    ladder: (),
    /// Present for a count: 0 after a "no", and null where it is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Option<u64>>,
    #[serde(flatten)]
    why: Why,
}
