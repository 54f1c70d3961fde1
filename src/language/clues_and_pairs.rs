//! The embedded English clues and related pairs.

use crate::util::sorted_lines;

/// A word, a tab and its clue on each line, in code-point order.
static CLUES: &str = include_str!("../../data/clues.tsv");
/// Two words and a tab between them on each line.
static PAIRS: &str = include_str!("../../data/pairs.tsv");

/// Every word that has a clue, with the clue, in code-point order.
pub(crate) fn clues() -> impl Iterator<Item = (&'static str, &'static str)> {
    sorted_lines::rows(CLUES)
}

/// The clue of a normalised word.
pub(crate) fn clue(word: &str) -> Option<&'static str> {
    sorted_lines::find(CLUES, word)
}

/// Ends that are related in meaning, each a fair puzzle under `change1`, in the direction that reads best.
pub(crate) fn related_pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    sorted_lines::rows(PAIRS)
}
