//! A column's heading, and what its cells are like.

use foldhash::HashSet;

use super::headings::Heading;
use super::numbers::{self, Notation};
use super::rows::Row;
use crate::error::message::{Argument, listed};
use crate::util::printable::excerpt;

/// A column with fewer distinct values than this, each used several times, holds tags and not words.
const MOST_TAGS: usize = 64;
/// A message lists at most this many columns.
const MOST_LISTED: usize = 8;

#[derive(Default)]
pub(crate) struct Column<'a> {
    /// From 0.
    pub place: usize,
    /// `None` in a table with no header.
    pub heading: Option<&'a str>,
    pub kind: Option<Heading>,
    /// The name of the field that it has been found to hold.
    pub field: Option<&'static str>,
    /// Those of the whole table.
    pub rows: usize,
    pub filled: usize,
    missing: usize,
    pub single_words: usize,
    /// Cells that are dates in figures.
    pub dates: usize,
    /// Some of the cells that are not numbers, each once.
    pub distinct: HashSet<&'a str>,
    pub numbers: Vec<f64>,
    /// For each [`Notation`], how many of the numbers it cannot read.
    misfits: [usize; 2],
    /// The first number that the two notations read differently.
    two_way_number: Option<&'a str>,
}

impl<'a> Column<'a> {
    /// The columns of some rows. `names` are their headings, if they have any, and `known` those that mean something.
    pub fn all(
        rows: impl Iterator<Item = Row<'a>>,
        names: impl Iterator<Item = &'a str>,
        known: &[Heading],
    ) -> Vec<Self> {
        let headed = |name| {
            // Data frames are saved with their row numbers under no heading.
            let kind = if matches!(name, "" | "#") { Some(Heading::Label) } else { Heading::of(name, known) };
            Self { heading: Some(name), kind, ..Self::default() }
        };
        let (mut columns, mut count) = (Vec::from_iter(names.map(headed)), 0);
        for row in rows {
            count += 1;
            columns.resize_with(columns.len().max(row.width), Self::default);
            let cells = columns.iter_mut().zip(row.cells());
            cells.filter(|(_, cell)| !cell.is_empty()).for_each(|(column, cell)| column.add(cell));
        }
        for (place, column) in columns.iter_mut().enumerate() {
            (column.place, column.rows) = (place, count);
        }
        columns
    }

    fn add(&mut self, cell: &'a str) {
        self.filled += 1;
        let readings = Notation::ALL.map(|notation| notation.parse(cell.strip_prefix('-').unwrap_or(cell)));
        let Some(number) = readings[0].or(readings[1]) else {
            self.single_words +=
                usize::from(!cell.contains(char::is_whitespace) && cell.contains(char::is_alphabetic));
            self.missing += usize::from(numbers::is_missing(cell));
            self.dates += usize::from(numbers::is_date_in_figures(cell));
            self.distinct.extend((self.distinct.len() < MOST_TAGS).then_some(cell));
            return;
        };
        for (misfits, reading) in self.misfits.iter_mut().zip(readings) {
            *misfits += usize::from(reading.is_none());
        }
        self.two_way_number =
            self.two_way_number.or(matches!(readings, [Some(a), Some(b)] if a != b).then_some(cell));
        self.numbers.push(number);
    }

    /// Some columns for a message: each one's number, with its heading if it has one.
    pub fn listed<'b>(columns: impl IntoIterator<Item = &'b Self>) -> Argument
    where
        'a: 'b,
    {
        let name = |column: &Self| match column.heading.filter(|heading| !heading.is_empty()) {
            Some(heading) => format!("{} \"{}\"", column.place + 1, excerpt(heading)),
            None => (column.place + 1).to_string(),
        };
        listed(columns.into_iter().take(MOST_LISTED).map(name), ", ")
    }

    pub fn is_numeric(&self) -> bool {
        !self.numbers.is_empty() && self.numbers.len() * 2 >= self.filled - self.missing
    }

    /// Whether most of its cells are numbers or dates.
    pub fn holds_figures(&self) -> bool {
        self.is_numeric() || self.dates * 2 > self.filled
    }

    #[cfg_attr(not(feature = "build"), expect(dead_code, reason = "only word lists ask"))]
    pub fn holds_words(&self) -> bool {
        self.single_words * 2 > self.filled && self.filled * 2 > self.rows
    }

    pub fn holds_phrases(&self) -> bool {
        (self.single_words + self.numbers.len() + self.dates) * 2 < self.filled
    }

    #[cfg_attr(not(feature = "build"), expect(dead_code, reason = "only word lists ask"))]
    pub fn holds_tags(&self) -> bool {
        self.distinct.len() < MOST_TAGS && self.distinct.len() * 3 <= self.filled
    }

    /// The notation that reads the most cells, and a number that shows the doubt, if the other reads as many.
    #[cfg(feature = "build")]
    pub fn notation(&self) -> (Notation, Option<&str>) {
        let [point, comma] = self.misfits;
        let doubt = self.two_way_number.filter(|_| point == comma);
        // Exactly three digits after every mark are far likelier thousands than decimals.
        let has_decimal_comma = doubt.map_or(comma < point, |number| number.contains('.'));
        (if has_decimal_comma { Notation::Comma } else { Notation::Point }, doubt)
    }
}
