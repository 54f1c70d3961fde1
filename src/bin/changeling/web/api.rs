//! `/api/v1/`: the commands' options as parameters, and their JSON in return.

use std::fmt::Display;
use std::str::FromStr;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::Query;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use changeling::{
    Algorithm, Error, Index, Minimize, Picture, Puzzle, PuzzleOptions, Puzzles, Rule, SearchOptions, Searcher,
};
use clap::ValueEnum;

use super::rejection::{Rejection, Reply};
use super::server::{Lane, Shared};
use crate::lines::words_of;
use crate::question::{Failure, PictureFormat, Want, WantArgs};
use crate::sheets::{self, SheetFormat};

const MOST_LADDERS: usize = 1000;
const MOST_PUZZLES: usize = 100;
const MOST_STEPS: usize = 200;
const MOST_VIA: usize = 20;
const LONGEST_TIME: Duration = Duration::from_secs(10);
const WORKSHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/// A request's parameters. A route takes its own, and hands the rest to the library's options.
struct Parameters(Vec<(String, String)>);

type Raw = Query<Vec<(String, String)>>;

impl Parameters {
    fn take_with<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Reply<Option<T>> {
        let mut found = self.0.extract_if(.., |(key, _)| key.replace('_', "-") == name);
        match (found.next(), found.next()) {
            (_, Some(_)) => Err(Rejection::bad(format!("{name} is given twice"))),
            (only, None) => only
                .map(|(_, value)| parse(&value).map_err(|error| Rejection::bad(format!("{name}: {error}"))))
                .transpose(),
        }
    }

    fn take<T: FromStr<Err: Display>>(&mut self, name: &str) -> Reply<Option<T>> {
        self.take_with(name, str::parse)
    }

    fn flag(&mut self, name: &str) -> Reply<bool> {
        Ok(self.take(name)?.unwrap_or(false))
    }

    /// A `+` that was typed into a URL arrives as a space.
    fn rule(&mut self) -> Reply<Option<Rule>> {
        self.take_with("rule", |name| name.replace(' ', "+").parse())
    }

    fn require(&mut self, name: &str) -> Reply<String> {
        self.take(name)?.ok_or_else(|| Rejection::bad(format!("the parameter {name} is missing")))
    }

    fn search_options(self) -> Reply<SearchOptions> {
        let mut options = SearchOptions::default();
        self.0.iter().try_for_each(|(name, value)| options.set(name, value))?;
        at_most("steps", options.steps.unwrap_or(0), MOST_STEPS)?;
        at_most("the number of words in via", options.via.len(), MOST_VIA)?;
        at_most("time-limit", options.time_limit.as_secs_f64(), LONGEST_TIME.as_secs_f64())?;
        Ok(options)
    }

    fn refuse_any(&self, is_unwanted: impl Fn(&str) -> bool) -> Reply<()> {
        let unwanted = self.0.iter().find(|(name, _)| is_unwanted(name));
        unwanted
            .map_or(Ok(()), |(name, _)| Err(Rejection::bad(format!("there is no option \"{name}\" here"))))
    }
}

fn at_most<T: PartialOrd + Display>(what: &str, value: T, bound: T) -> Reply<()> {
    if value <= bound { Ok(()) } else { Err(Rejection::bad(format!("{what} can be at most {bound}"))) }
}

/// A word that is not listed makes the library scan the list, for its neighbours or for close spellings.
fn lane_for<'a>(index: &Index, words: impl IntoIterator<Item = &'a str>) -> Lane {
    if words.into_iter().all(|word| index.word(word).is_some()) { Lane::Quick } else { Lane::Queued }
}

pub async fn query(server: Shared, Query(raw): Raw) -> Reply {
    let mut given = Parameters(raw);
    let (from, to, rule) = (given.require("from")?, given.require("to")?, given.rule()?);
    let want = WantArgs {
        all: given.flag("all")?,
        limit: given.take("limit")?,
        count: given.flag("count")?,
        disjoint: given.flag("disjoint")?,
        format: given.take_with("format", |name| PictureFormat::from_str(name, false))?,
    };
    at_most("limit", want.limit.unwrap_or(0), MOST_LADDERS)?;
    let (want, mut options) = (want.decide().map_err(Rejection::bad)?, given.search_options()?);
    let index = server.index_for(rule).await?;
    let lane = if options.steps.is_some()
        || options.minimize != Minimize::Steps
        || matches!(want, Want::Disjoint { .. })
    {
        Lane::Costly
    } else if want != Want::Best || options.algorithm == Algorithm::Bfs || !options.via.is_empty() {
        Lane::Queued
    } else {
        lane_for(&index, [from.as_str(), &to])
    };
    let work = move |watcher| {
        options.watcher = watcher;
        let answered = answer(&mut Searcher::new(&index, &options)?, &from, &to, want);
        answered.unwrap_or_else(|error| {
            Err(Rejection::of(&error, &Failure::new(&index, [&from, &to], want, &error)))
        })
    };
    server.run(lane, work).await
}

fn answer(searcher: &mut Searcher, from: &str, to: &str, want: Want) -> Result<Reply, Error> {
    let response = match want {
        Want::Best => Json(searcher.ladder(from, to)?).into_response(),
        Want::Count => Json(searcher.count(from, to)?).into_response(),
        Want::All { limit } => {
            let mut ladders = searcher.ladders(from, to)?;
            ladders.share_time_limit();
            let ladders = ladders.take(limit.unwrap_or(MOST_LADDERS + 1)).collect::<Result<Vec<_>, _>>()?;
            if ladders.len() > MOST_LADDERS {
                return Ok(Err(Rejection::bad(format!(
                    "there are more than {MOST_LADDERS} ladders; give a limit, or ask for their count"
                ))));
            }
            Json(ladders).into_response()
        }
        Want::Disjoint { limit } => {
            let mut ladders = searcher.disjoint(from, to)?;
            ladders.truncate(limit.unwrap_or(usize::MAX));
            Json(ladders).into_response()
        }
        Want::Picture { limit, format } => {
            let kind = if format == PictureFormat::Svg {
                "image/svg+xml"
            } else {
                "text/vnd.graphviz; charset=utf-8"
            };
            ([(header::CONTENT_TYPE, kind)], format.draw(&Picture::new(searcher, from, to, limit)?))
                .into_response()
        }
    };
    Ok(Ok(response))
}

pub async fn neighbors(server: Shared, Query(raw): Raw) -> Reply {
    let mut given = Parameters(raw);
    let (word, rule) = (given.require("word")?, given.rule()?);
    given.refuse_any(|name| ["via", "minimize", "steps", "algorithm"].contains(&name))?;
    let (options, index) = (given.search_options()?, server.index_for(rule).await?);
    let lane = lane_for(&index, [word.as_str()]);
    server
        .run(lane, move |_| Ok(Json(Searcher::new(&index, &options)?.neighbors(&word)?).into_response()))
        .await
}

pub async fn verify(server: Shared, Query(raw): Raw) -> Reply {
    let mut given = Parameters(raw);
    let (ladder, any_words, rule) = (given.require("ladder")?, given.flag("any-words")?, given.rule()?);
    given.refuse_any(|_| true)?;
    let index = server.index_for(rule).await?;
    let words: Vec<String> =
        words_of(&ladder, |field| index.word(field).is_some()).into_iter().map(String::from).collect();
    let lane = lane_for(&index, words.iter().map(String::as_str));
    let work = move |_| {
        Ok(Json(if any_words { index.verify_moves(&words) } else { index.verify(&words) }?).into_response())
    };
    server.run(lane, work).await
}

pub async fn generate(server: Shared, Query(raw): Raw) -> Reply {
    let mut given = Parameters(raw);
    let (wanted, rule) =
        (given.take::<std::num::NonZero<usize>>("puzzles")?.map_or(1, usize::from), given.rule()?);
    let format = given.take_with("format", |name| SheetFormat::from_str(name, false))?.unwrap_or_default();
    let mut options = PuzzleOptions::default();
    given.0.iter().try_for_each(|(name, value)| options.set(name, value))?;
    at_most("puzzles", wanted, MOST_PUZZLES)?;
    at_most("time-limit", options.time_limit.as_secs_f64(), LONGEST_TIME.as_secs_f64())?;
    let index = server.index_for(rule).await?;
    let work = move |watcher| {
        options.watcher = watcher;
        present(&gather(&index, &options, wanted)?, &index, format)
    };
    server.run(Lane::Costly, work).await
}

/// The puzzles wanted, or all that exist if those are fewer.
fn gather(index: &Index, options: &PuzzleOptions, wanted: usize) -> Reply<Vec<Puzzle>> {
    let (started, mut found) = (Instant::now(), Vec::new());
    for puzzle in Puzzles::new(index, options)?.take(wanted) {
        match puzzle {
            Ok(puzzle) => found.push(puzzle),
            Err(error) if error.is_no() && !found.is_empty() => break,
            Err(error) => return Err(error.into()),
        }
        // The library's limit is on each puzzle, and a request needs one on them all.
        if found.len() < wanted && started.elapsed() > options.time_limit {
            let message = "the search ran out of time, which is not a \"no\"; ask for fewer puzzles";
            return Err(Rejection::new(StatusCode::UNPROCESSABLE_ENTITY, "out-of-time", message));
        }
    }
    Ok(found)
}

fn present(puzzles: &[Puzzle], index: &Index, format: SheetFormat) -> Reply<Response> {
    Ok(match format {
        SheetFormat::Text => Json(puzzles).into_response(),
        SheetFormat::Csv => {
            ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], sheets::csv(puzzles).map_err(Error::from)?)
                .into_response()
        }
        SheetFormat::Html => {
            ([(header::CONTENT_SECURITY_POLICY, WORKSHEET_POLICY)], Html(sheets::html(puzzles, index.rule())))
                .into_response()
        }
    })
}
