//! Which column of a table has the words, and which the counts. Columns are numbered from 0 here.

use super::stats::ColumnStats;
use crate::error::message::{Argument, listed, message, option};
use crate::error::{Error, Result};
use crate::table::Header;
use crate::wordlist::collect::Collector;
use crate::wordlist::headings::Heading;
use crate::wordlist::options::{Column, ListOptions};
use crate::wordlist::report::excerpt;

/// A message lists at most this many columns.
const MOST_LISTED: usize = 8;

pub(super) struct Columns<'a> {
    pub stats: Vec<ColumnStats<'a>>,
    pub rows: usize,
    pub is_spaced: bool,
}

impl Columns<'_> {
    fn header(&self) -> Header {
        Header::new(self.stats.iter().map_while(|stats| stats.heading))
    }

    fn named(&self, column: &Column) -> Result<usize> {
        let (columns, header) = (self.stats.len(), self.header());
        let found = match column {
            Column::Number(number) => {
                number.checked_sub(1).filter(|&place| place < columns).ok_or_else(|| {
                    message!(
                        "no-such-column",
                        "there is no column {number}: the table has {columns}",
                        number,
                        columns
                    )
                })
            }
            Column::Name(name) => header.column(&[name]).ok_or_else(|| {
                message!(
                    "no-such-heading",
                    "no column is headed \"{name}\"; a column's number works too",
                    name
                )
            }),
        };
        found.map_err(Error::bad_list)
    }

    fn places(&self, test: impl Fn(&ColumnStats<'_>) -> bool) -> Vec<usize> {
        (0..self.stats.len()).filter(|&place| test(&self.stats[place])).collect()
    }

    /// Each column's number, with its heading if it has one.
    fn listed(&self, places: &[usize]) -> Argument {
        let name = |&place: &usize| match self.stats[place].heading {
            Some(heading) => format!("{} \"{}\"", place + 1, excerpt(heading)),
            None => (place + 1).to_string(),
        };
        listed(places.iter().take(MOST_LISTED).map(name), ", ")
    }

    pub fn of_words(&self, options: &ListOptions, collector: &mut Collector) -> Result<usize> {
        if let Some(column) = &options.column {
            return self.named(column);
        }
        let mut candidates = self.places(|stats| stats.kind() == Some(Heading::Word) && !stats.is_numeric());
        let exact = self.header().column(&["word"]);
        narrow(&mut candidates, |place| Some(place) == exact);
        if candidates.is_empty() {
            candidates = self.places(|stats| stats.holds_words(self.rows));
            // Entries come before their definitions, even where most entries are phrases.
            let first_text =
                self.stats.iter().position(|stats| stats.single_words > 0 && !stats.is_numeric());
            candidates.splice(..0, Vec::from_iter(first_text.filter(|first| !candidates.contains(first))));
            narrow(&mut candidates, |place| self.stats[place].kind().is_none());
            narrow(&mut candidates, |place| !self.stats[place].holds_tags() || place == 0 || self.is_spaced);
        }
        let (columns, first) = (
            self.listed(&candidates),
            option("column").set_to(candidates.first().map_or(1, |place| place + 1)),
        );
        Err(Error::bad_list(match candidates[..] {
            [only] => {
                if self.stats[..only].iter().any(|stats| stats.heading.is_none() && stats.holds_phrases()) {
                    collector.note(message!("word-column", "column {column} was taken for the words, since an earlier one holds phrases; if it is not, name one with {--column}", column = only + 1));
                }
                return Ok(only);
            }
            [] => message!("no-word-column", "no column holds words; name one with {--column}"),
            _ if self.is_spaced => message!(
                "several-words-a-line",
                "most lines have several words; take them all with {--split}, skip those lines as phrases with {--list-format lines}, or if they are columns, name one, as in {first}",
                first
            ),
            _ => message!(
                "several-word-columns",
                "several columns hold words ({columns}); name one, as in {first}, or take every field as a word with {--split}",
                columns,
                first
            ),
        }))
    }

    /// The column that says how common the words are, if any does. `collector` learns if it holds ranks.
    pub fn of_counts(
        &self,
        words: usize,
        options: &ListOptions,
        collector: &mut Collector,
    ) -> Result<Option<usize>> {
        if let Some(column) = options.column_of_counts() {
            let column = self.named(column)?;
            let has_none = || {
                Error::bad_list(message!("no-counts", "column {column} holds no counts", column = column + 1))
            };
            return self.stats[column].is_numeric().then_some(Some(column)).ok_or_else(has_none);
        }
        let mut numeric = self.places(|stats| match stats.kind() {
            _ if options.ignore_counts || !stats.is_numeric() => false,
            Some(Heading::Rank | Heading::Count) => true,
            // A field that few records have, such as Wiktionary's `etymology_number`, is no count.
            kind => kind != Some(Heading::Label) && (stats.heading.is_none() || 2 * stats.filled > self.rows),
        });
        numeric.retain(|&place| place != words);
        let (ranks, mut counts): (Vec<usize>, Vec<usize>) =
            numeric.iter().partition(|&&place| match self.stats[place].kind() {
                Some(kind @ (Heading::Rank | Heading::Count)) => kind == Heading::Rank,
                _ => self.stats[place].holds_ranks(numeric.len() > 1),
            });
        narrow(&mut counts, |place| self.stats[place].kind() == Some(Heading::Count));
        let Some(&place) = counts.first().or(ranks.first()) else { return Ok(None) };
        let (stats, column, remedy) =
            (&self.stats[place], place + 1, option("count-column").set_to(place + 1));
        let is_obvious = stats.heading.is_none() && self.stats.len() == 2 && !stats.only_rises();
        if counts.len() > 1 {
            return Err(Error::bad_list(message!(
                "several-count-columns",
                "several columns could hold the counts ({columns}); name one, as in {remedy}, or give it \"none\"",
                columns = self.listed(&counts),
                remedy
            )));
        } else if counts.is_empty() {
            collector.counts_are_ranks = true;
            collector.note(message!(
                "rank-column",
                "column {column} was taken for a rank, which counts only in a list given to {--frequencies}; if it is a count, add {remedy}",
                column,
                remedy
            ));
        } else if !is_obvious && stats.kind() != Some(Heading::Count) {
            collector.note(message!(
                "count-column",
                "column {column} was taken for counts; if it is not, add {--count-column none}",
                column
            ));
        }
        Ok(Some(place))
    }
}

/// Keeps the candidates that pass a test, or all of them if none does.
fn narrow(candidates: &mut Vec<usize>, test: impl Fn(usize) -> bool) {
    if candidates.iter().any(|&place| test(place)) {
        candidates.retain(|&place| test(place));
    }
}
