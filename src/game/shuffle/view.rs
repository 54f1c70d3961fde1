//! A game of Shuffle as the player sees it. It shows nothing that the player has yet to find.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Shuffle;
use super::state::Reveal;
use crate::game::outcome::{GameStatus, Square};
use crate::game::rung::{Rung, meanings};

/// All that there is to show of a game of Shuffle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(in crate::game) struct ShuffleView {
    /// Whether the game goes on.
    status: GameStatus,
    /// Every rung, from the top, in the player's order.
    rows: Vec<ShuffleRow>,
    /// Whether the rungs between the ends are filled and in order. They are then fixed, and the ends can be filled.
    ends_open: bool,
    /// The clue that the ends share, once they are open or the game is over. Without one, each has its own.
    link: Option<String>,
    /// How many hints were taken.
    hints: usize,
    /// The time taken, as the actions have reported it.
    seconds: u32,
    /// Once the game is over, the whole ladder.
    ladder: Option<Vec<Rung>>,
    /// The clues of that ladder's words.
    meanings: BTreeMap<String, String>,
    /// Once it is solved, a square for each rung, which is yellow if it needed a hint.
    squares: Vec<Square>,
}

/// One rung of a game of Shuffle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ShuffleRow {
    /// The number by which actions name it: its place when it was dealt.
    number: usize,
    /// Its word, which is empty until it is found.
    #[serde(flatten)]
    rung: Rung,
    /// How many letters its word has.
    letters: usize,
    /// An end has none while it is locked, or if there is a link.
    clue: Option<String>,
    /// The letters that hints have given, from the first, as capitals.
    starts_with: String,
    /// Whether a hint has put it where it is.
    placed: bool,
    /// Whether it and the rung above are filled, and are one move apart.
    joins_above: bool,
}

impl Shuffle {
    pub(super) fn view(&self) -> ShuffleView {
        let (state, status, ends_open) = (&self.state, self.status(), self.are_ends_open());
        let (rungs, is_over) = (self.rungs(), status != GameStatus::Playing);
        let ladder = match (is_over, ends_open) {
            (false, _) => Vec::new(),
            (true, false) => state.answer.iter().map(String::as_str).collect(),
            (true, true) => rungs.clone(),
        };
        let square = |word: &&str| {
            if state.hints.iter().any(|(_, hinted)| hinted == word) { Square::Yellow } else { Square::Green }
        };
        let mut meanings = meanings(&self.meanings, ladder.iter().copied());
        for (word, clue) in state.clues.iter().filter(|_| is_over) {
            meanings.entry(word.clone()).or_insert_with(|| clue.clone());
        }
        ShuffleView {
            status,
            rows: (0..rungs.len()).map(|place| self.row(&rungs, place)).collect(),
            ends_open,
            link: state.link.clone().filter(|_| ends_open || is_over),
            hints: state.hints.len(),
            seconds: state.seconds,
            meanings,
            squares: ladder.iter().filter(|_| status == GameStatus::Solved).map(square).collect(),
            ladder: is_over.then(|| Rung::ladder(&self.index, ladder)),
        }
    }

    fn row(&self, rungs: &[&str], place: usize) -> ShuffleRow {
        let (word, normalizer) = (rungs[place], self.index.normalizer());
        let dealt_at = self.state.dealt.iter().position(|dealt| dealt == word);
        let (is_open, is_found) = (dealt_at.is_some() || self.are_ends_open(), self.is_found(word));
        let above = place.checked_sub(1).map(|above| rungs[above]);
        let above = above.filter(|above| is_found && self.is_found(above) && self.index.joins(above, word));
        let given = if is_open { self.hints_at(Reveal::Letter, word) } else { 0 };
        ShuffleRow {
            number: dealt_at.map_or(place, |at| at + 1),
            rung: Rung::new(&self.index, above, if is_found { word } else { "" }),
            letters: normalizer.letter_count(word),
            clue: self.state.clues.get(word).filter(|_| is_open).cloned(),
            starts_with: normalizer
                .letters(word)
                .take(given)
                .map(|letter| normalizer.capitals(letter))
                .collect(),
            placed: self.placed_by_hints().contains(&word),
            joins_above: above.is_some(),
        }
    }
}
