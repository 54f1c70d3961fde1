//! What the cells of a table's columns are like.

use foldhash::HashSet;

use super::Row;
use crate::wordlist::headings::{self, Heading};
use crate::wordlist::numbers::{self, Notation};

/// A column with fewer distinct values than this, each used several times, holds tags and not words.
const MOST_TAGS: usize = 64;

#[derive(Default)]
pub(super) struct ColumnStats<'a> {
    /// `None` in a table with no header.
    pub heading: Option<&'a str>,
    pub filled: usize,
    missing: usize,
    pub single_words: usize,
    distinct: HashSet<&'a str>,
    pub numbers: Vec<f64>,
    /// For each [`Notation`], how many of the numbers it cannot read.
    misfits: [usize; 2],
    /// The first number that the two notations read differently.
    two_way_number: Option<&'a str>,
}

impl<'a> ColumnStats<'a> {
    pub fn of(rows: impl Iterator<Item = Row<'a>>, headings: &[&'a str]) -> Vec<Self> {
        let mut columns: Vec<Self> =
            headings.iter().map(|&text| Self { heading: Some(text), ..Self::default() }).collect();
        for row in rows {
            columns.resize_with(columns.len().max(row.width), Self::default);
            columns
                .iter_mut()
                .zip(row.cells())
                .filter(|(_, cell)| !cell.is_empty())
                .for_each(|(column, cell)| column.add(cell));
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

    pub fn kind(&self) -> Option<Heading> {
        match self.heading? {
            // Data frames are saved with their row numbers under no heading.
            "" | "#" => Some(Heading::Label),
            heading => headings::kind(heading),
        }
    }

    pub fn is_numeric(&self) -> bool {
        !self.numbers.is_empty() && self.numbers.len() * 2 >= self.filled - self.missing
    }

    /// The notation that reads the most cells, and a number that shows the doubt, if the other reads as many.
    pub fn notation(&self) -> (Notation, Option<&str>) {
        let [point, comma] = self.misfits;
        let doubt = self.two_way_number.filter(|_| point == comma);
        // Exactly three digits after every mark are far likelier thousands than decimals.
        let has_decimal_comma = doubt.map_or(comma < point, |number| number.contains('.'));
        (if has_decimal_comma { Notation::Comma } else { Notation::Point }, doubt)
    }

    pub fn holds_words(&self, rows: usize) -> bool {
        self.single_words * 2 > self.filled && self.filled * 2 > rows
    }

    pub fn holds_phrases(&self) -> bool {
        (self.single_words + self.numbers.len()) * 2 < self.filled
    }

    pub fn holds_tags(&self) -> bool {
        self.distinct.len() < MOST_TAGS && self.distinct.len() * 3 <= self.filled
    }

    /// Whether the numbers only go up. Counts are seldom listed that way.
    pub fn only_rises(&self) -> bool {
        self.numbers.is_sorted() && self.numbers.first() != self.numbers.last()
    }

    /// Whether the numbers rise in small steps with few ties, or are 1 to n out of order: real counts are far from
    /// evenly spread. With no other numbers `beside` them, a few such numbers, or ones that only fall, are likelier counts.
    pub fn holds_ranks(&self, beside: bool) -> bool {
        let (numbers, count) = (self.numbers.iter().copied(), self.numbers.len() as f64);
        let (least, most) = (numbers.clone().fold(f64::MAX, f64::min), numbers.clone().fold(0.0, f64::max));
        let rises = self.numbers.windows(2).filter(|pair| pair[0] < pair[1]).count() as f64;
        let widest_step = if least <= 1.0 || count >= 10.0 { 5.0 } else { 1.0 };
        let counts_up =
            self.only_rises() && 2.0 * rises >= count && most - least <= widest_step * (count - 1.0);
        let is_even = (2.0 * numbers.clone().sum::<f64>() / count - least - most).abs() <= 0.1 * count;
        let is_one_to_n = least <= 1.0 && (most - least + 1.0 - count).abs() <= 0.1 * count && is_even;
        numbers.clone().all(|number| number.fract() == 0.0)
            && (counts_up || is_one_to_n && count > 1.0 && (beside || count >= 10.0 && rises > 0.0))
    }
}
