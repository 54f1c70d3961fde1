//! Golf's routes. A request carries the round's whole history, which is played again from the start.

use axum::Json;
use changeling::{Golf, Index, Mode, PuzzleOptions, Puzzles, SearchOptions, Stroke};
use serde::Deserialize;
use serde_json::{Value, json};

use super::tiles::ladder_tiles;
use crate::web::rejection::{Rejection, Reply};
use crate::web::server::{Lane, Server, Shared};

const LONGEST_HISTORY: usize = 300;

/// What the page can offer with this server's words.
pub async fn about(server: Shared) -> Json<Value> {
    let rules: Vec<_> =
        server.indexes.rules().map(|rule| json!({"name": rule, "move": rule.describe()})).collect();
    let can_play =
        |mode: &Mode| *mode == Mode::Classic || server.indexes.rules().any(|rule| rule == mode.rule());
    let modes: Vec<_> = [Mode::Classic, Mode::Double, Mode::Wild].into_iter().filter(can_play).collect();
    Json(
        json!({"rule": server.indexes.main().rule(), "move": server.indexes.main().rule().describe(), "rules": rules, "modes": modes}),
    )
}

/// Classic golf is played under the server's own rule, as `play` does with an index.
async fn index_for(server: &Server, mode: &str) -> Reply<(Index, Mode)> {
    let mode: Mode = mode.parse()?;
    Ok((server.index_for((mode != Mode::Classic).then_some(mode.rule())).await?, mode))
}

#[derive(Deserialize)]
pub struct Start {
    mode: String,
    date: Option<String>,
}

pub async fn start(server: Shared, Json(start): Json<Start>) -> Reply<Json<Value>> {
    let (index, mode) = index_for(&server, &start.mode).await?;
    let mut options = PuzzleOptions::default();
    mode.apply_to(&mut options);
    start.date.map(|date| options.set("date", &date)).transpose()?;
    let work = move |watcher| {
        options.watcher = watcher;
        let puzzle = Puzzles::new(&index, &options)?.next().ok_or_else(Rejection::failed)??;
        Ok(Json(json!({"from": puzzle.from, "to": puzzle.to})))
    };
    server.run(Lane::Costly, work).await
}

#[derive(Deserialize)]
pub struct Round {
    mode: String,
    from: String,
    to: String,
    /// Words, `/hint`, `/undo` and `/giveup`, in the order they were played.
    history: Vec<String>,
}

pub async fn act(server: Shared, Json(round): Json<Round>) -> Reply<Json<Value>> {
    if round.history.len() > LONGEST_HISTORY {
        return Err(Rejection::bad("this round has gone on too long; start another"));
    }
    let (index, mode) = index_for(&server, &round.mode).await?;
    let work = move |_| {
        let mut options = SearchOptions::default();
        options.length = mode.length();
        let mut golf = Golf::new(&index, &round.from, &round.to, &options)?;
        let (mut hint, mut gave_up) = (None, false);
        for entry in &round.history {
            hint = None;
            match entry.as_str() {
                "/giveup" => gave_up = true,
                "/undo" => _ = golf.undo(),
                "/hint" => {
                    hint = Some(
                        golf.hint()?
                            .ok_or_else(|| Rejection::bad("there is no way on from here; undo a move"))?,
                    )
                }
                word => {
                    if let Stroke::Refused { message: why, .. } = golf.play(word)? {
                        return Err(Rejection::bad(why));
                    }
                }
            }
        }
        let is_over = gave_up || golf.score().is_some();
        Ok(Json(json!({
            "rule": index.rule(),
            "move": index.rule().describe(),
            "length": mode.length().map(|length| length.to_string()),
            "par": golf.best().steps(),
            "ladder": ladder_tiles(golf.ladder().iter().map(String::as_str)),
            "target": ladder_tiles([golf.to()].into_iter())[0],
            "moves": golf.moves()?,
            "hint": hint,
            "hints": golf.hints_taken(),
            "score": golf.score().map(|score| score.name()),
            "share": golf.share_text()?,
            "best": is_over.then(|| ladder_tiles(golf.best().words())),
        })))
    };
    server.run(Lane::Queued, work).await
}
