//! Which letters a move changed, for drawing.

use serde::Serialize;

use super::align::align;
use crate::word::{Normalizer, letters};

/// One letter of a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tile<'a> {
    /// The letter, with its marks. It may have several characters, as Welsh `ll` does.
    pub letter: &'a str,
    /// Whether the move to this rung put it there.
    pub changed: bool,
}

/// Splits a word into letters, and marks those that are new since the rung before, if there is one.
pub(crate) fn tiles<'a>(normalizer: &Normalizer, previous: Option<&str>, word: &'a str) -> Vec<Tile<'a>> {
    let compared = [word, previous.unwrap_or(word)].map(|word| normalizer.comparable(word));
    let [new, old] = compared.each_ref().map(|word| letters(word).collect::<Vec<_>>());
    let cut = if new.len() >= old.len() {
        align(&new, &old).map(|(cut, _)| cut)
    } else {
        align(&old, &new).map(|(_, cut)| cut)
    };
    let changed = |place| match cut {
        Some(cut) => cut.deletes(place),
        // The words are anagrams, or far apart.
        None => old.get(place) != new.get(place),
    };
    let tile = |(place, letter)| Tile { letter, changed: changed(place) };
    normalizer.letters(word).enumerate().map(tile).collect()
}
