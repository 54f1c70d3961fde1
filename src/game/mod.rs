//! The games, as state machines with no input or output: word golf, and the board of rungs.
//!
//! Each has a state that can be saved, an action that changes it, and a view that holds all there is to draw. Those serve
//! the front ends and follow their needs, so they are hidden from the documentation, and may change between releases.

mod as_text;
mod board;
mod deal;
mod golf;
mod rung;
pub(crate) mod search;
mod sizes;

use serde::Serialize;

pub use board::{Board, BoardAction, BoardRow, BoardState, BoardView};
pub use deal::Deal;
pub use golf::{Golf, GolfAction, GolfHint, GolfState, GolfView, Mode, Score, Stroke};
pub use rung::{Choices, Letter, Rung};
pub use sizes::BoardSize;

/// What came of an action in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// It was done, and the view shows the result.
    Accepted,
    /// It changed nothing.
    #[non_exhaustive]
    Refused {
        /// Why, for the player.
        message: String,
    },
    /// A board gave no hint, because some of the player's words stand in its way. It changed nothing.
    #[non_exhaustive]
    DeadEnd {
        /// The same, for the player.
        message: String,
        /// The rungs to clear, counted from 0 at the top.
        rungs: Vec<usize>,
    },
}

impl Outcome {
    fn refused(message: impl Into<String>) -> Self {
        Self::Refused { message: message.into() }
    }
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GameStatus {
    /// It goes on.
    Playing,
    /// The player joined the two ends.
    Solved,
    /// The player asked for the answer.
    GaveUp,
}

/// The end of a line to share: nothing, or `, 2 hints`.
fn hints_suffix(hints: usize) -> String {
    if hints == 0 { String::new() } else { format!(", {}", crate::message::counted(hints, "hint")) }
}
