//! A query's whole reply as JSON, its failures, and its limits on a server.

use serde::Serialize;

use super::{Answer, AnswerKind, Explained, QueryRequest, offer_free_ends};
use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, at_most, check_time_limit};
use crate::api::reply::Reply;
use crate::error::failure::Failure;
use crate::error::message::{Remedy, message};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::search::{Count, DisjointLadder, Ladder, Searcher};
use crate::util::printable::printable;

/// The most ladders in one reply, unless a limit asks for more.
const MOST_LADDERS: usize = 1000;
const MOST_STEPS: usize = 200;
const MOST_VIA: usize = 20;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(in crate::api) enum QueryReply<'a> {
    Best(Ladder),
    Explained(Explained),
    Count(Count),
    All(Vec<Ladder>),
    Disjoint(Vec<DisjointLadder<'a>>),
}

/// A query with no ladder: the fields of an answer, and why they are empty.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(in crate::api) struct NoLadder {
    from: Option<String>,
    to: Option<String>,
    steps: (),
    ladder: (),
    /// Present for a count: 0 after a "no", and null where it is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Option<u64>>,
    #[serde(flatten)]
    failure: Failure,
}

impl QueryRequest {
    /// The JSON object for a pair of a batch that gave an error.
    pub fn failure_of_pair(&self, index: &Index, ends: [&str; 2], error: &Error) -> Reply {
        self.no_ladder(Some((index, ends)), error.failure(Remedy::to_string))
    }

    /// The JSON object for a line of a batch that is no pair.
    pub fn failure_of_line(&self, reason: &'static str, message: &str) -> Reply {
        self.no_ladder(None, Failure::of_front_end(reason, message))
    }

    fn no_ladder(&self, ends: Option<(&Index, [&str; 2])>, failure: Failure) -> Reply {
        let [from, to] =
            [0, 1].map(|end| ends.map(|(index, ends)| printable(&index.normalize(ends[end])).into_owned()));
        let count = self.count.then_some(failure.is_no.then_some(0));
        Reply::json(&NoLadder { from, to, steps: (), ladder: (), count, failure })
    }

    /// Every ladder in one array. It is one answer, so the ladders share one time limit.
    fn all_at_once(&self, index: &Index) -> Result<Vec<Ladder>> {
        let ends @ [from, to] = self.ends()?;
        let ladders = Searcher::new(index, &self.search)?.ladders(from, to);
        let mut ladders = ladders.map_err(|error| offer_free_ends(error, index, &ends))?;
        ladders.share_time_limit();
        let ladders = ladders.take(self.limit.unwrap_or(MOST_LADDERS + 1)).collect::<Result<Vec<_>>>()?;
        if self.limit.is_none() && ladders.len() > MOST_LADDERS {
            return Err(Error::BadOption(message!(
                "too-many-ladders",
                "there are more than {most} ladders; give a {--limit}, or ask for their {--count}",
                most = MOST_LADDERS
            )));
        }
        Ok(ladders)
    }
}

impl Question for QueryRequest {
    fn enforce_server_limits(&mut self) -> Result<()> {
        at_most("limit", self.limit.unwrap_or(0), MOST_LADDERS)?;
        at_most("steps", self.search.exact_steps().unwrap_or(0), MOST_STEPS)?;
        if self.search.via.len() > MOST_VIA {
            return Err(Error::BadOption(message!(
                "server-limit",
                "{--via} takes at most {limit} words here",
                limit = MOST_VIA
            )));
        }
        check_time_limit(self.search.time_limit)
    }

    fn cost(&self, index: &Index) -> Cost {
        self.cost_of_search().max(Cost::of_looking_up(index, self.stops()))
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        if self.answer_kind()? == AnswerKind::All {
            return Ok(Reply::json(&QueryReply::All(self.all_at_once(indexes.main())?)));
        }
        Ok(match self.answer(indexes.main())? {
            Answer::Best(ladder) => Reply::json(&QueryReply::Best(ladder)),
            Answer::Explained(explained) => Reply::json(&QueryReply::Explained(explained)),
            Answer::Count(count) => Reply::json(&QueryReply::Count(count)),
            Answer::All(ladders) => Reply::json(&QueryReply::All(ladders.collect::<Result<_>>()?)),
            Answer::Disjoint(set, _) => Reply::json(&QueryReply::Disjoint(set.members().collect())),
            Answer::Picture(reply) => reply,
        })
    }

    fn failure_reply(&self, index: &Index, failure: Failure) -> Reply {
        match self.ends() {
            Ok(ends) => self.no_ladder(Some((index, ends)), failure),
            Err(_) => Reply::json(&failure),
        }
    }
}
