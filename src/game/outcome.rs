//! What comes of an action and of a whole game.

use serde::Serialize;

use crate::error::message::{Message, counted, listed, message};
use crate::rule::Rule;

/// What came of an action in a game. As JSON it has a `kind`, and the `code`, `args` and `message` of its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Outcome {
    /// It was done, and the view shows the result.
    Accepted,
    /// It changed nothing.
    Refused {
        /// Why, for the player.
        #[serde(flatten)]
        message: Message,
    },
    /// A board gave no hint, because some of the player's words stand in its way. It changed nothing.
    DeadEnd {
        /// The same, for the player.
        #[serde(flatten)]
        message: Message,
        /// The rungs to clear, counted from 0 at the top.
        rungs: Vec<usize>,
    },
}

impl Outcome {
    pub(super) fn refused(message: Message) -> Self {
        Self::Refused { message }
    }

    pub(super) fn game_over() -> Self {
        Self::refused(message!("game-over", "the game is over"))
    }
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GameStatus {
    /// It goes on.
    Playing,
    /// The player joined the two ends.
    Solved,
    /// The player asked for the answer.
    GaveUp,
}

/// How one move went, in a result that is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Square {
    /// A stroke that came nearer, or a rung that needed no hint.
    Green,
    /// A stroke that came no nearer, or a rung that needed a hint.
    Yellow,
    /// A stroke that went farther away.
    Red,
}

/// A result to share, in English: `cat → dog 🟩🟩🟩 par (3 strokes, par 3), 1 hint`.
pub(super) fn summary([from, to]: [&str; 2], squares: &[Square], result: &str, hints: usize) -> String {
    let emoji = |square: &Square| match square {
        Square::Green => '🟩',
        Square::Yellow => '🟨',
        Square::Red => '🟥',
    };
    let hints = if hints == 0 { String::new() } else { format!(", {}", counted(hints, "hint")) };
    format!("{from} → {to} {} {result}{hints}", String::from_iter(squares.iter().map(emoji)))
}

/// A word joins none of the words beside it.
pub(super) fn not_a_move(word: &str, others: &[&str], rule: Rule) -> Message {
    message!(
        "not-one-move",
        "\"{word}\" is not one move from \"{others}\": {description}",
        word,
        others = listed(others, "\" or \""),
        description = rule.describe(),
        rule
    )
}
