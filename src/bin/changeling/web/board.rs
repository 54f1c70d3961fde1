//! The ladder game's routes: a board of rungs, filled from either end.

use std::ops::RangeInclusive;

use axum::Json;
use changeling::{
    Error, Index, Ladder, PuzzleOptions, Puzzles, SearchOptions, Searcher, Verdict, Vocabulary, tiles,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::rejection::{Rejection, Reply};
use super::server::{Lane, Shared};

const RUNGS: RangeInclusive<usize> = 3..=12;
/// Asking again with the same top word passes over at most this many earlier end words.
const MOST_SEEN: usize = 50;

#[derive(Clone, Deserialize, Serialize)]
pub struct Board {
    /// An empty rung is an empty string.
    rungs: Vec<String>,
    /// Only common words count, because no puzzle of this size is fair against all words.
    everyday: bool,
}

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
    let index = server.index.clone();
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
    let index = server.index.clone();
    let work = move |_| {
        let last = board.rungs.len() - 1;
        // A board may come from a link, which anyone can write.
        let best = board.way(&index, 0, last)?.ok_or_else(|| Rejection::bad("no ladder fits this board"))?;
        let (mut neighbors, mut hinted) = (None, None);
        match action {
            Action::Look => {}
            Action::Place { rung, word } => board.place(&index, rung, &word)?,
            Action::Neighbors { rung } => {
                let word = board.rungs.get(rung).ok_or_else(|| Rejection::bad("there is no such rung"))?;
                neighbors = Some(searcher(&index, board.vocabulary())?.neighbors(word)?.neighbors);
            }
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

pub async fn tiles_of_ladder(Json(ladder): Json<Vec<String>>) -> Json<Value> {
    Json(ladder_tiles(ladder.iter().map(String::as_str)))
}

pub fn ladder_tiles<'a>(words: impl Iterator<Item = &'a str>) -> Value {
    let mut above = None;
    words.map(|word| json!({"word": word, "tiles": tiles(above.replace(word), word)})).collect()
}

fn searcher(index: &Index, vocabulary: Option<Vocabulary>) -> Result<Searcher, Error> {
    let mut options = SearchOptions::default();
    options.vocabulary = vocabulary;
    Searcher::new(index, &options)
}

impl Board {
    fn empty(top: &str, bottom: &str, rungs: usize, everyday: bool) -> Self {
        let mut words = vec![String::new(); rungs];
        (words[0], words[rungs - 1]) = (top.to_owned(), bottom.to_owned());
        Self { rungs: words, everyday }
    }

    fn vocabulary(&self) -> Option<Vocabulary> {
        self.everyday.then_some(Vocabulary::Common)
    }

    /// The filled rungs just above and below a rung between the ends.
    fn beside(&self, rung: usize) -> impl Iterator<Item = &String> {
        let is_inside = (1..self.rungs.len() - 1).contains(&rung);
        let sides = is_inside.then(|| [&self.rungs[rung - 1], &self.rungs[rung + 1]]);
        sides.into_iter().flatten().filter(|word| !word.is_empty())
    }

    /// A word need fit only one side, or no filled stretch could ever be reworked.
    fn place(&mut self, index: &Index, rung: usize, typed: &str) -> Reply<()> {
        let word = index.normalize(typed).into_owned();
        if word.is_empty() && (1..self.rungs.len() - 1).contains(&rung) {
            self.rungs[rung].clear();
            return Ok(());
        }
        let fitting = self.beside(rung).find(|other| index.rule().is_move(other, &word));
        let other = fitting
            .or(self.beside(rung).next())
            .ok_or_else(|| Rejection::bad("fill a rung next to a filled one"))?;
        if let Verdict::Invalid { message, .. } = index.verify(&[other, &word])? {
            return Err(Rejection::bad(message));
        }
        if self.everyday && index.word(&word).is_some_and(|word| word.vocabulary() != Vocabulary::Common) {
            return Err(Rejection::bad(format!(
                "\"{word}\" is a word, but this puzzle takes everyday words only"
            )));
        }
        self.rungs[rung] = word;
        Ok(())
    }

    fn joins(&self, index: &Index, upper: usize, lower: usize) -> bool {
        let [upper, lower] = [&self.rungs[upper], &self.rungs[lower]];
        !upper.is_empty() && !lower.is_empty() && index.rule().is_move(upper, lower)
    }

    /// Pairs of a rung joined to the top and a lower rung joined to the bottom, the closest first.
    fn gaps(&self, index: &Index) -> Vec<(usize, usize)> {
        let last = self.rungs.len() - 1;
        let from_top = (0..last).take_while(|&rung| self.joins(index, rung, rung + 1)).count();
        let from_bottom =
            last - (0..last).rev().take_while(|&rung| self.joins(index, rung, rung + 1)).count();
        let mut gaps: Vec<_> = (0..=from_top)
            .flat_map(|upper| (from_bottom.max(upper + 1)..=last).map(move |lower| (upper, lower)))
            .collect();
        gaps.sort_by_key(|(upper, lower)| lower - upper);
        gaps
    }

    /// Says whether the board is solved. Any valid ladder wins, so if the two halves meet early, the rungs
    /// between them go.
    fn close_gap(&mut self, index: &Index) -> Result<bool, Error> {
        let Some((upper, lower)) =
            self.gaps(index).into_iter().find(|&(upper, lower)| self.joins(index, upper, lower))
        else {
            return Ok(false);
        };
        self.rungs.drain(upper + 1..lower);
        Ok(index.verify(&self.rungs)?.is_valid())
    }

    /// A ladder that fits between two filled rungs, in common words if it can be.
    fn way(&self, index: &Index, upper: usize, lower: usize) -> Result<Option<Ladder>, Error> {
        let wider = [None, Some(Vocabulary::All)].into_iter().filter(|_| !self.everyday);
        for vocabulary in std::iter::once(Some(Vocabulary::Common)).chain(wider) {
            match searcher(index, vocabulary)?.ladder(&self.rungs[upper], &self.rungs[lower]) {
                Ok(ladder) if (1..=lower - upper).contains(&ladder.steps()) => return Ok(Some(ladder)),
                Err(error) if !error.is_no() => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Fills one rung, keeping as many of the player's words as can still be finished, and says which.
    fn hint(&mut self, index: &Index) -> Result<Option<usize>, Error> {
        for (upper, lower) in self.gaps(index) {
            if let Some(ladder) = self.way(index, upper, lower)? {
                let Some(word) = ladder.words().nth(1).filter(|_| ladder.steps() > 1) else { break };
                self.rungs[upper + 1..lower].fill(String::new());
                self.rungs[upper + 1] = word.to_owned();
                return Ok(Some(upper + 1));
            }
        }
        Ok(None)
    }

    fn rows(&self, index: &Index) -> Vec<Value> {
        let row = |(rung, word): (usize, &String)| {
            let joins_above = rung > 0 && self.joins(index, rung - 1, rung);
            let joins_below = rung + 1 < self.rungs.len() && self.joins(index, rung, rung + 1);
            let grown_from =
                if joins_above { Some(rung - 1) } else { (joins_below && rung > 0).then_some(rung + 1) };
            json!({
                "word": word,
                "tiles": tiles(grown_from.map(|other| self.rungs[other].as_str()), word),
                "open": self.beside(rung).next().is_some() || !word.is_empty() && (1..self.rungs.len() - 1).contains(&rung),
                "broken": rung > 0 && !joins_above && !word.is_empty() && !self.rungs[rung - 1].is_empty(),
            })
        };
        self.rungs.iter().enumerate().map(row).collect()
    }
}
