//! What the cells of a table's columns are like.

use std::collections::HashSet;

use super::headings::{self, Heading};
use super::numbers::{self, Notation};

/// A column with fewer distinct values than this, each used several times, holds tags and not words.
const MOST_TAGS: usize = 64;

/// Columns past this one are not looked at.
pub(super) const MOST_COLUMNS: usize = 256;

#[derive(Default)]
pub(super) struct TableStats {
    pub rows: usize,
    pub last_line: usize,
    pub columns: Vec<ColumnStats>,
    /// How many rows have 1 cell, 2 cells and so on.
    widths: Vec<usize>,
}

impl TableStats {
    pub fn add(&mut self, line: usize, cells: &[&str]) {
        let width = cells.len().min(MOST_COLUMNS);
        if width > self.columns.len() {
            self.columns.resize_with(width, ColumnStats::default);
            self.widths.resize(width, 0);
        }
        (self.rows, self.last_line) = (self.rows + 1, line);
        self.widths[width - 1] += 1;
        for (column, cell) in self.columns.iter_mut().zip(cells) {
            column.add(cell);
        }
    }

    pub fn set_headings(&mut self, headings: &[String]) {
        self.columns.resize_with(self.columns.len().max(headings.len()), ColumnStats::default);
        for (column, heading) in self.columns.iter_mut().zip(headings) {
            column.heading = Some(heading.clone());
        }
    }

    /// The commonest number of cells, and whether most rows have it.
    pub fn usual_width(&self) -> (usize, bool) {
        let (width, &rows) = (1..).zip(&self.widths).max_by_key(|&(_, rows)| rows).unwrap_or((0, &0));
        (width, rows * 2 > self.rows)
    }
}

#[derive(Default)]
pub(super) struct ColumnStats {
    /// `None` in a table with no header.
    pub heading: Option<String>,
    filled: usize,
    missing: usize,
    pub single_words: usize,
    distinct: HashSet<String>,
    pub numbers: NumberStats,
    /// For each [`Notation`], how many of the numbers it cannot read.
    misfits: [usize; 2],
    /// The first number that the two notations read differently.
    two_way_number: Option<String>,
}

impl ColumnStats {
    pub fn add(&mut self, cell: &str) {
        if cell.is_empty() {
            return;
        }
        self.filled += 1;
        let readings = Notation::ALL.map(|notation| notation.parse(cell.strip_prefix('-').unwrap_or(cell)));
        let Some(number) = readings[0].or(readings[1]) else {
            self.single_words +=
                usize::from(!cell.contains(char::is_whitespace) && cell.contains(char::is_alphabetic));
            self.missing += usize::from(numbers::is_missing(cell));
            if self.distinct.len() < MOST_TAGS && !self.distinct.contains(cell) {
                self.distinct.insert(cell.to_owned());
            }
            return;
        };
        for (misfits, reading) in self.misfits.iter_mut().zip(readings) {
            *misfits += usize::from(reading.is_none());
        }
        if self.two_way_number.is_none() && matches!(readings, [Some(a), Some(b)] if a != b) {
            self.two_way_number = Some(cell.to_owned());
        }
        self.numbers.add(number);
    }

    pub fn kind(&self) -> Option<Heading> {
        match self.heading.as_deref()? {
            // Data frames are saved with their row numbers under no heading.
            "" | "#" => Some(Heading::Label),
            heading => headings::kind(heading),
        }
    }

    pub fn is_numeric(&self) -> bool {
        self.numbers.count > 0 && self.numbers.count * 2 >= self.filled - self.missing
    }

    /// The notation that reads the most cells, and a number that shows the doubt, if the other reads as many.
    pub fn notation(&self) -> (Notation, Option<&str>) {
        let [point, comma] = self.misfits;
        match self.two_way_number.as_deref().filter(|_| point == comma) {
            // Exactly three digits after every mark are far likelier thousands than decimals.
            Some(number) => {
                (if number.contains('.') { Notation::Comma } else { Notation::Point }, Some(number))
            }
            None => (if point <= comma { Notation::Point } else { Notation::Comma }, None),
        }
    }

    pub fn holds_words(&self, rows: usize) -> bool {
        self.single_words * 2 > self.filled && self.filled * 2 > rows
    }

    pub fn holds_phrases(&self) -> bool {
        (self.single_words + self.numbers.count) * 2 < self.filled
    }

    pub fn holds_tags(&self) -> bool {
        self.distinct.len() < MOST_TAGS && self.distinct.len() * 3 <= self.filled
    }
}

/// Enough about a run of numbers to tell ranks from counts. Real counts are far from evenly spread.
#[derive(Default)]
pub(super) struct NumberStats {
    count: usize,
    least: f64,
    most: f64,
    sum: f64,
    last: f64,
    rises: usize,
    falls: usize,
    has_fraction: bool,
}

impl NumberStats {
    pub fn add(&mut self, number: f64) {
        if self.count == 0 {
            (self.least, self.last) = (number, number);
        }
        self.rises += usize::from(number > self.last);
        self.falls += usize::from(number < self.last);
        self.has_fraction |= number.fract() != 0.0;
        (self.least, self.most) = (self.least.min(number), self.most.max(number));
        (self.count, self.sum, self.last) = (self.count + 1, self.sum + number, number);
    }

    /// Whether the numbers only go up. Counts are seldom listed that way.
    pub fn only_rises(&self) -> bool {
        self.falls == 0 && self.rises > 0
    }

    /// Whether they rise in small steps with few ties, or are 1 to n out of order. With nothing `beside` them,
    /// a few such numbers, or ones that only fall, are more likely counts.
    pub fn are_ranks(&self, beside: bool) -> bool {
        let count = self.count as f64;
        let widest_step = if self.least <= 1.0 || self.count >= 10 { 5.0 } else { 1.0 };
        let counts_up = self.only_rises()
            && 2 * self.rises >= self.count
            && self.most - self.least <= widest_step * (count - 1.0);
        let is_even = (2.0 * self.sum / count - self.least - self.most).abs() <= 0.1 * count;
        let is_one_to_n =
            self.least <= 1.0 && (self.most - self.least + 1.0 - count).abs() <= 0.1 * count && is_even;
        !self.has_fraction
            && (counts_up || is_one_to_n && self.count > 1 && (beside || self.count >= 10 && self.rises > 0))
    }
}
