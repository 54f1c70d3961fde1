//! The levels of difficulty.

use crate::options::named::named;

/// How hard a puzzle is, from its steps, how familiar its words are, and either its clues or its extra steps and solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 6 points.
    Easy,
    /// 7 to 9 points.
    Medium,
    /// 10 points or more.
    Hard,
}

named!(Difficulty, "difficulty", { Easy => "easy", Medium => "medium", Hard => "hard" });

impl Difficulty {
    pub(crate) const LEVELS: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) fn of(points: usize) -> Self {
        match points {
            ..=6 => Self::Easy,
            7..=9 => Self::Medium,
            _ => Self::Hard,
        }
    }
}
