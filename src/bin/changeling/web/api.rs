//! `/api/v1/`: the commands' options as parameters, and their JSON in return.

use std::time::Instant;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use changeling::{Algorithm, Error, Index, Minimize, Picture, Puzzle, PuzzleOptions, Puzzles, Searcher};
use clap::ValueEnum;

use super::parameters::{LADDER_CHOICE, Parameters, Raw, WORD_CHOICE};
use super::rejection::{Rejection, Reply};
use super::server::{Lane, Shared};
use crate::lines::words_of;
use crate::question::{Failure, PictureFormat, Want, WantArgs};
use crate::sheets::{self, SheetFormat};

const MOST_LADDERS: usize = 1000;
const MOST_PUZZLES: usize = 100;
const WORKSHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/// A word that is not listed makes the library scan the list, for its neighbours or for close spellings.
fn lane_for<'a>(index: &Index, words: impl IntoIterator<Item = &'a str>) -> Lane {
    if words.into_iter().all(|word| index.word(word).is_some()) { Lane::Quick } else { Lane::Queued }
}

pub async fn query(server: Shared, raw: Raw) -> Reply {
    let mut given = Parameters::new(raw)?;
    let (from, to, rule) = (given.require("from")?, given.require("to")?, given.rule()?);
    let want = WantArgs {
        all: given.flag("all")?,
        limit: given.number("limit", MOST_LADDERS)?,
        count: given.flag("count")?,
        disjoint: given.flag("disjoint")?,
        format: given.take("format", "dot or svg", |name| PictureFormat::from_str(name, false).ok())?,
    };
    let (want, mut options) =
        (want.decide().map_err(Rejection::bad)?, given.search_options(&[WORD_CHOICE, LADDER_CHOICE])?);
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
            let mut set = searcher.disjoint(from, to)?;
            set.truncate(limit.unwrap_or(usize::MAX));
            Json(set.objects().collect::<Vec<_>>()).into_response()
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

pub async fn neighbors(server: Shared, raw: Raw) -> Reply {
    let mut given = Parameters::new(raw)?;
    let (word, rule) = (given.require("word")?, given.rule()?);
    let (options, index) = (given.search_options(&[WORD_CHOICE])?, server.index_for(rule).await?);
    let lane = lane_for(&index, [word.as_str()]);
    server
        .run(lane, move |_| Ok(Json(Searcher::new(&index, &options)?.neighbors(&word)?).into_response()))
        .await
}

pub async fn verify(server: Shared, raw: Raw) -> Reply {
    let mut given = Parameters::new(raw)?;
    let (ladder, any_words, rule) = (given.require("ladder")?, given.flag("any-words")?, given.rule()?);
    given.allow(&[])?;
    let index = server.index_for(rule).await?;
    let words: Vec<String> =
        words_of(&ladder, |field| index.word(field).is_some()).into_iter().map(String::from).collect();
    let lane = lane_for(&index, words.iter().map(String::as_str));
    let work = move |_| {
        Ok(Json(if any_words { index.verify_moves(&words) } else { index.verify(&words) }?).into_response())
    };
    server.run(lane, work).await
}

pub async fn generate(server: Shared, raw: Raw) -> Reply {
    let mut given = Parameters::new(raw)?;
    let (wanted, rule) = (given.number("puzzles", MOST_PUZZLES)?.unwrap_or(1), given.rule()?);
    let as_format =
        |name: &str| SheetFormat::from_str(name, false).ok().filter(|&format| format != SheetFormat::Text);
    let format = given.take("format", "csv or html", as_format)?.unwrap_or_default();
    let mut options = given.puzzle_options()?;
    let index = server.index_for(rule).await?;
    let work = move |watcher| {
        options.watcher = watcher;
        present(&gather(&index, &options, wanted)?, &index, &options, format)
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

fn present(
    puzzles: &[Puzzle],
    index: &Index,
    options: &PuzzleOptions,
    format: SheetFormat,
) -> Reply<Response> {
    Ok(match format {
        SheetFormat::Text => Json(puzzles).into_response(),
        SheetFormat::Csv => {
            ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], sheets::csv(puzzles).map_err(Error::from)?)
                .into_response()
        }
        SheetFormat::Html => (
            [(header::CONTENT_SECURITY_POLICY, WORKSHEET_POLICY)],
            Html(sheets::html(puzzles, index, options.accept)),
        )
            .into_response(),
    })
}
