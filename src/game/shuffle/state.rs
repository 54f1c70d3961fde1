//! What a game of Shuffle is saved as, and what a player can do to it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::site_words::ClueTable;

/// A game of Shuffle, to be saved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(in crate::game) struct ShuffleState {
    /// The whole ladder.
    pub answer: Vec<String>,
    /// The words between its ends, in the order in which they were dealt.
    pub dealt: Vec<String>,
    /// The same in the player's order.
    pub order: Vec<String>,
    /// The game keeps its clues, whatever is edited later. The ends have none if they have a link.
    pub clues: ClueTable,
    pub link: Option<String>,
    pub found: BTreeSet<String>,
    /// Each hint, with the word that it was about.
    pub hints: Vec<(Reveal, String)>,
    pub seconds: u32,
    pub gave_up: bool,
}

/// What a player can do in Shuffle. A rung keeps the number that it was dealt at, counted from 0 at the top.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(in crate::game) struct ShuffleAction {
    #[serde(flatten)]
    pub step: Step,
    /// The time that the player has taken so far. The engine has no clock of its own.
    #[serde(default)]
    pub seconds: u32,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(in crate::game) enum Step {
    /// Answer the clue of a rung. Either end takes either word of the pair.
    Place { rung: usize, word: String },
    /// Put the rungs between the ends in an order, from the top.
    Arrange { order: Vec<usize> },
    /// Help with a rung. If it needs no such help, the highest that does gets it.
    Hint {
        reveal: Reveal,
        #[serde(default)]
        rung: Option<usize>,
    },
    /// End the game, and show the ladder.
    GiveUp,
    /// Clear the rungs and shuffle them again. Hints and time still count, unless the game was over.
    Restart,
}

/// What a hint gives away: the next letter of a rung, its word, or its place in the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(in crate::game) enum Reveal {
    Letter,
    Word,
    Place,
}
