//! The tabs that a game has.

/// A game as players know it: a tab of the page, with a daily puzzle. One game may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    /// Its name in the `tabs` of `site.json`, and in links.
    pub name: &'static str,
    /// Which calendar its dailies come from. Each variant has its own, so that playing one does not spoil another.
    /// A released number never changes. `puzzle/calendar` has the calendars.
    pub series: usize,
    /// Whether its puzzles are shuffled ones, which have calendars of their own, numbered from 0 again.
    pub is_shuffled: bool,
    /// Whether each rung of its puzzles must have a clue.
    pub needs_clues: bool,
    /// Whether a ladder that it is given, such as a row of a schedule, only supplies the two ends and the size. If
    /// not, that ladder is the answer.
    pub uses_only_ends: bool,
}
