//! Which words make the graph.

use std::time::Duration;

use crate::search::filter::Filter;
use crate::span::Span;
use crate::vocabulary::{Dialect, Vocabulary};
use crate::watch::Watcher;

/// Which part of an index a [`Graph`](crate::Graph) describes. The default is all of it, offensive words too.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GraphOptions {
    /// Only the words of this vocabulary.
    pub vocabulary: Option<Vocabulary>,
    /// Leave out the words that only the other spelling has.
    pub spelling: Option<Dialect>,
    /// Leave out the words that are flagged as offensive.
    pub skip_offensive: bool,
    /// Only words of so many letters.
    pub length: Option<Span>,
    /// The longest wait for a measurement that searches from many words. By default there is no limit.
    pub time_limit: Option<Duration>,
    /// Hears of the progress of such a measurement, and may stop it.
    pub watcher: Watcher,
}

impl GraphOptions {
    /// The options that choose words.
    #[cfg(feature = "api")]
    pub(crate) const SETTINGS: &[crate::setting::Setting<Self>] = {
        use crate::setting::setting;
        &[
            setting!("vocabulary" "NAME", vocabulary,
                "Only the words of this vocabulary: basic, common, standard or all [default: all]"),
            setting!("spelling" "NAME", spelling,
                "american or british: leave out the words that only the other has"),
            setting!("skip-offensive", skip_offensive, "Leave out slurs and obscenities"),
            setting!("length" "N|A..B", length, "Only words of so many letters"),
        ]
    };

    pub(super) fn filter(&self) -> Filter<'static> {
        Filter {
            vocabulary: self.vocabulary.unwrap_or(Vocabulary::All),
            spelling: self.spelling,
            allow_offensive: !self.skip_offensive,
            length: self.length.unwrap_or(Span::ANY),
            ..Filter::EVERY_WORD
        }
    }
}
