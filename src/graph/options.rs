//! Which words make the graph.

use std::time::Duration;

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::form::{Form, Options};
use crate::options::span::Span;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::search::filter::Filter;
use crate::util::watch::Watcher;

/// Which part of an index a [`Graph`](crate::Graph) describes. The default is every word that is not flagged
/// as offensive.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GraphOptions {
    /// Only the words of this vocabulary.
    pub vocabulary: Option<Vocabulary>,
    /// Leave out the words that only the other spelling has.
    pub spelling: Option<Dialect>,
    /// Keep the words that are flagged as offensive.
    pub allow_offensive: bool,
    /// In a user's list, also leave out the words that Changeling itself knows to be offensive.
    pub skip_offensive: bool,
    /// Only words of so many letters.
    pub length: Option<Span>,
    /// The longest wait for a measurement that searches from many words. By default there is no limit.
    pub time_limit: Option<Duration>,
    /// Receives the progress of such a measurement, and may cancel it.
    pub watcher: Watcher,
}

impl Options for GraphOptions {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Choosing words");
        form.option("vocabulary NAME", &mut self.vocabulary)
            .help("Only the words of this vocabulary: basic, common, standard or all [default: all]");
        form.option("spelling NAME", &mut self.spelling)
            .help("american or british: leave out the words that only the other has");
        form.option("allow-offensive", &mut self.allow_offensive)
            .help("Keep the words that are flagged as slurs or obscenities");
        form.option("skip-offensive", &mut self.skip_offensive)
            .help("In your own list, also leave out the slurs and obscenities that Changeling knows");
        form.option("length N|A..B", &mut self.length).help("Only words of so many letters");
        form.watcher(&mut self.watcher);
    }
}

impl GraphOptions {
    pub(super) fn validate(&self) -> Result<()> {
        if self.allow_offensive && self.skip_offensive {
            return Err(Error::BadOption(message!(
                "option-conflict",
                "give only one of {--allow-offensive} and {--skip-offensive}"
            )));
        }
        Ok(())
    }

    /// Whether a word is in the graph.
    #[inline]
    pub(super) fn keeps(&self, index: &Index, id: u32) -> Result<bool> {
        Ok(self.filter().admits(id, index.facts(id)?)
            && !(self.skip_offensive && index.is_known_offensive(id)?))
    }

    pub(super) fn filter(&self) -> Filter<'static> {
        Filter {
            vocabulary: self.vocabulary.unwrap_or(Vocabulary::All),
            spelling: self.spelling,
            allow_offensive: self.allow_offensive,
            length: self.length.unwrap_or(Span::ANY),
            ..Filter::EVERY_WORD
        }
    }
}
