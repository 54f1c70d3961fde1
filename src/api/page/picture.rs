//! A picture of the shortest ladders that fits the player's screen.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::solver::Question;
use crate::api::indexes::Indexes;
use crate::error::Result;
use crate::graph::Picture;
use crate::watch::Watcher;

const MOST_LADDERS: usize = 1000;

#[derive(Deserialize)]
pub(super) struct Request {
    #[serde(flatten)]
    question: Question,
    /// The most words that fit side by side.
    columns: usize,
}

#[derive(Serialize)]
pub(super) struct Drawn {
    svg: String,
}

/// Draws the most ordinary ladders, as many as fit. The caption says so if that is not all of them.
pub(super) fn picture(indexes: &Indexes, request: &Request, watcher: &Watcher) -> Result<Drawn> {
    let Question { from, to, .. } = &request.question;
    let mut searcher = request.question.searcher(indexes, watcher)?;
    let (mut rows, mut fitting) = (Vec::<HashSet<String>>::new(), 0);
    for ladder in searcher.ladders(from, to)?.take(MOST_LADDERS) {
        let ladder = ladder?;
        rows.resize_with(ladder.steps() + 1, HashSet::new);
        for (row, word) in rows.iter_mut().zip(ladder.words()) {
            row.insert(word.to_owned());
        }
        if rows.iter().any(|row| row.len() > request.columns) {
            break;
        }
        fitting += 1;
    }
    Ok(Drawn { svg: Picture::new(&mut searcher, from, to, Some(fitting))?.to_svg() })
}
