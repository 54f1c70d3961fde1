//! The games, as state machines with no input or output: word golf, the board of rungs, and Shuffle.
//!
//! Each game has a folder, implements the trait in `interface`, and has a row in `table`. The other files are what the
//! games share. Views follow the needs of the front ends, so they are hidden from the documentation, and may change.

mod board;
mod deal;
mod golf;
#[cfg_attr(not(feature = "api"), expect(dead_code, reason = "only requests use all of it"))]
mod interface;
mod mode;
#[cfg(feature = "api")]
mod offer;
mod outcome;
mod rung;
mod search;
#[cfg(feature = "api")]
mod shuffle;
mod site_words;
mod sizes;
#[cfg(feature = "api")]
mod table;
mod variant;

pub use board::{Board, BoardAction, BoardRow, BoardState, BoardView, ChoiceGroup};
pub use deal::Deal;
pub use golf::{Golf, GolfAction, GolfHint, GolfState, GolfView, Score};
#[cfg(feature = "api")]
pub(crate) use interface::Game;
pub use mode::Mode;
#[cfg(feature = "api")]
pub(crate) use offer::Offer;
pub use outcome::{GameStatus, Outcome};
pub use rung::{Choices, Letter, Rung};
#[cfg(feature = "api")]
pub(crate) use search::par_searcher;
#[cfg(feature = "api")]
pub(crate) use site_words::ClueTable;
#[cfg(feature = "api")]
pub(crate) use site_words::SiteWords;
pub use sizes::BoardSize;
#[cfg(feature = "api")]
pub(crate) use table::{PerGame, games};
#[cfg(feature = "api")]
pub(crate) use variant::Variant;
