//! The ladder game's routes.

use std::ops::RangeInclusive;

use axum::Json;
use changeling::{Index, PuzzleOptions, Puzzles, Vocabulary};
use serde::Deserialize;
use serde_json::{Value, json};

use super::board::Board;
use crate::web::rejection::{Rejection, Reply};
use crate::web::server::{Lane, Shared};

const RUNGS: RangeInclusive<usize> = 3..=12;
/// Asking again with the same top word passes over at most this many earlier end words.
const MOST_SEEN: usize = 50;

#[derive(Deserialize)]
pub struct Start {
    letters: usize,
    rungs: usize,
    top: String,
    bottom: String,
    seen: Vec<String>,
}

pub async fn start(server: Shared, Json(start): Json<Start>) -> Reply<Json<Board>> {
    check_size(start.rungs)?;
    let index = server.indexes.main().clone();
    if !start.bottom.is_empty() {
        return server.run(Lane::Queued, move |_| between(&index, &start).map(Json)).await;
    }
    let work = move |watcher| {
        let mut options = PuzzleOptions::default();
        options.watcher = watcher;
        options.steps = Some((start.rungs - 1).into());
        options.from = Some(start.top.clone()).filter(|top| !top.is_empty());
        options.end_length = options.from.is_none().then_some(start.letters.into());
        for accept in [Vocabulary::All, Vocabulary::Common] {
            options.accept = accept;
            let mut first = None;
            for puzzle in Puzzles::new(&index, &options)?.take(MOST_SEEN) {
                match puzzle {
                    Ok(puzzle) if start.seen.contains(&puzzle.to) => first = first.or(Some(puzzle)),
                    Ok(puzzle) => {
                        first = Some(puzzle);
                        break;
                    }
                    Err(error) if error.is_no() => {}
                    Err(error) => return Err(error.into()),
                }
            }
            if let Some(puzzle) = first {
                return Ok(Json(Board::empty(
                    &puzzle.from,
                    &puzzle.to,
                    start.rungs,
                    accept == Vocabulary::Common,
                )));
            }
        }
        let top = options
            .from
            .map_or_else(|| format!("{} letters", start.letters), |top| format!("\"{top}\" at the top"));
        Err(Rejection::bad(format!("no ladder with {top} needs exactly {} rungs", start.rungs)))
    };
    server.run(Lane::Costly, work).await
}

/// A board for two typed ends, shrunk to their shortest ladder.
fn between(index: &Index, start: &Start) -> Reply<Board> {
    let ladder = index.ladder(&start.top, &start.bottom)?;
    let (top, bottom, needed) =
        (index.normalize(&start.top), index.normalize(&start.bottom), ladder.steps() + 1);
    if needed < *RUNGS.start() {
        return Err(Rejection::bad(format!(
            "\"{top}\" and \"{bottom}\" leave no rung to fill; choose words further apart"
        )));
    }
    if needed > start.rungs {
        let advice = if RUNGS.contains(&needed) { "choose more rungs" } else { "the solver can show it" };
        return Err(Rejection::bad(format!(
            "a ladder from \"{top}\" to \"{bottom}\" needs {needed} rungs; {advice}"
        )));
    }
    Ok(Board::empty(&top, &bottom, needed, false))
}

fn check_size(rungs: usize) -> Reply<()> {
    if RUNGS.contains(&rungs) { Ok(()) } else { Err(Rejection::bad("a board has 3 to 12 rungs")) }
}

#[derive(Deserialize)]
pub struct Turn {
    board: Board,
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Action {
    Look,
    /// An empty word clears the rung.
    Place {
        rung: usize,
        word: String,
    },
    Neighbors {
        rung: usize,
    },
    Hint,
    Solution,
}

pub async fn act(server: Shared, Json(Turn { mut board, action }): Json<Turn>) -> Reply<Json<Value>> {
    check_size(board.rungs.len())?;
    let index = server.indexes.main().clone();
    let work = move |_| {
        let last = board.rungs.len() - 1;
        // A board may come from a link, which anyone can write.
        let best = board.way(&index, 0, last)?.ok_or_else(|| Rejection::bad("no ladder fits this board"))?;
        let (mut neighbors, mut hinted) = (None, None);
        match action {
            Action::Look => {}
            Action::Place { rung, word } => board.place(&index, rung, &word)?,
            Action::Neighbors { rung } => neighbors = Some(board.neighbors(&index, rung)?),
            Action::Hint => hinted = board.hint(&index)?,
            Action::Solution => board.rungs = best.words().map(String::from).collect(),
        }
        let solved = board.close_gap(&index)?;
        Ok(Json(
            json!({"rows": board.rows(&index), "board": board, "solved": solved, "neighbors": neighbors, "hinted": hinted}),
        ))
    };
    server.run(Lane::Queued, work).await
}
