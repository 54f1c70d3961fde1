//! What comes of an action and of a whole game.

use serde::Serialize;

use crate::error::message::{Message, counted, listed, message};
use crate::index::Index;
use crate::rule::Rule;
use crate::word::MAX_LETTERS;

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

/// Why a word has no place on a rung that may require so many `letters`. One that `is_kept` need not be listed.
pub(super) fn misspelt(index: &Index, word: &str, letters: Option<usize>, is_kept: bool) -> Option<Message> {
    let count = index.normalizer().letter_count(word);
    if count > MAX_LETTERS {
        Some(message!("too-many-letters", "no word has more than {limit} letters", limit = MAX_LETTERS))
    } else if let Some(letters) = letters.filter(|&letters| letters != count) {
        Some(message!(
            "rung-length",
            "this rung takes a word of {letters:letter}, which \"{word}\" is not",
            letters,
            word
        ))
    } else {
        (!is_kept && index.word(word).is_none())
            .then(|| message!("unknown-word", "\"{word}\" is not in the word list", word))
    }
}

/// A word is not the answer to its rung's clue, though it may be a move from the words beside it.
pub(super) fn wrong_clue(word: &str, is_move: bool) -> Message {
    if is_move {
        message!("good-move-wrong-clue", "\"{word}\" is a good move, but not this clue's word", word)
    } else {
        message!("wrong-clue", "\"{word}\" is not the word for this clue", word)
    }
}
