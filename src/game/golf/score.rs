//! Golf's names for a result.

use std::fmt;

use serde::Serialize;

use crate::error::message::counted;

/// The result of a finished round. It prints as `double bogey (5 strokes, par 3)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The player's moves.
    pub strokes: usize,
    /// The moves of the best ladder.
    pub par: usize,
}

impl Score {
    /// `albatross`, `eagle`, `birdie`, `par`, `bogey`, `double bogey` or `triple bogey`; past those, `-4` or `+4`.
    pub fn name(self) -> String {
        const NAMES: [&str; 7] =
            ["albatross", "eagle", "birdie", "par", "bogey", "double bogey", "triple bogey"];
        let over = self.strokes as isize - self.par as isize;
        let name = usize::try_from(over + 3).ok().and_then(|place| NAMES.get(place));
        name.map_or_else(|| format!("{over:+}"), |&name| name.to_owned())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}, par {})", self.name(), counted(self.strokes, "stroke"), self.par)
    }
}

/// A score with its English name, for a view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NamedScore {
    /// Such as `birdie` or `+4`.
    pub name: String,
    /// The player's moves.
    pub strokes: usize,
    /// The moves of the best ladder.
    pub par: usize,
}

impl From<Score> for NamedScore {
    fn from(score: Score) -> Self {
        Self { name: score.name(), strokes: score.strokes, par: score.par }
    }
}
