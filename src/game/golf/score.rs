//! Golf's names for a result.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::message::counted;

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

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", &self.name())?;
        map.serialize_entry("strokes", &self.strokes)?;
        map.serialize_entry("par", &self.par)?;
        map.end()
    }
}
