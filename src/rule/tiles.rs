//! Which letters a move changed, for drawing.

use serde::Serialize;

use super::align::{Cut, align};
use crate::word::letters;

/// One letter of a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tile<'a> {
    /// The letter, with its marks.
    pub letter: &'a str,
    /// Whether the move to this rung put it there.
    pub changed: bool,
}

/// Splits a word into letters, and marks those that are new since the rung before, if there is one.
///
/// ```
/// let tiles = changeling::tiles(Some("lead"), "load");
/// let changed: Vec<_> = tiles.iter().filter(|tile| tile.changed).map(|tile| tile.letter).collect();
/// assert_eq!(changed, ["o"]);
/// ```
pub fn tiles<'a>(previous: Option<&str>, word: &'a str) -> Vec<Tile<'a>> {
    let new: Vec<&str> = letters(word).collect();
    let old: Vec<&str> = letters(previous.unwrap_or(word)).collect();
    let cut = if new.len() >= old.len() {
        align(&new, &old).map(|(cut, _)| cut)
    } else {
        align(&old, &new).map(|(_, cut)| cut)
    };
    let changed = |place| match cut {
        Some(Cut::None) => false,
        Some(Cut::One(only)) => place == only,
        Some(Cut::Two(first, second)) => place == first || place == second,
        None => old.get(place) != new.get(place),
    };
    new.iter().enumerate().map(|(place, letter)| Tile { letter, changed: changed(place) }).collect()
}
