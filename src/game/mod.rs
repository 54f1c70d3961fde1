//! The games, as state machines with no input or output: word golf, and the board of rungs.
//!
//! Each has a state that can be saved, an action that changes it, and a view that holds all there is to draw. States and
//! views follow the needs of the front ends, so they are hidden from the documentation, and may change between releases.

mod board;
mod deal;
mod golf;
mod mode;
#[cfg(feature = "api")]
mod offer;
mod outcome;
mod rung;
mod search;
mod site_words;
mod sizes;

pub use board::{Board, BoardAction, BoardRow, BoardState, BoardView};
pub use deal::Deal;
pub use golf::{Golf, GolfAction, GolfHint, GolfState, GolfView, Score};
pub use mode::Mode;
#[cfg(feature = "api")]
pub(crate) use offer::Offer;
pub use outcome::{GameStatus, Outcome};
pub use rung::{Choices, Letter, Rung};
#[cfg(feature = "api")]
pub(crate) use site_words::ClueTable;
pub use site_words::SiteWords;
pub use sizes::BoardSize;
