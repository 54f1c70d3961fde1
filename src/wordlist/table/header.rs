//! Finding the row that names a table's columns.

use crate::wordlist::headings::{self, Heading};
use crate::wordlist::numbers;
use crate::wordlist::options::ListOptions;
use crate::wordlist::separator::Separator;
use crate::wordlist::stats::{ColumnStats, TableStats};

/// A header is looked for among this many rows.
pub(super) const TOP_ROWS: usize = 10;

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str)
    }

    /// Whether this header stands above a row, or is that row again, as in files that were joined end to end.
    pub fn covers(&self, line: usize, cells: &[&str]) -> bool {
        line <= self.line || cells.len() > 1 && self.cells == cells
    }
}

/// The header among the first rows, if there is one.
pub(super) fn find(
    mut top: Vec<Row>,
    table: &TableStats,
    separator: Separator,
    options: &ListOptions,
) -> Option<Row> {
    let is_asked_for = |cell: &str| {
        options.column.iter().chain(options.column_of_counts()).any(|column| column.is_headed(cell))
    };
    let has_numbers = table.columns.iter().any(ColumnStats::is_numeric);
    let is_title = |row: &Row| {
        row.cells.len() < 2 || separator == Separator::Spaces && row.cells.len() > table.usual_width().0
    };
    let names_columns = |row: &Row| {
        !is_title(row) && headings::names_columns(row.cells()) && !row.cells().any(numbers::is_number)
    };
    let is_unlike_rest = |&place: &usize| {
        let (row, mut columns) = (&top[place], top[place].cells().zip(&table.columns));
        if has_numbers {
            let is_text = |cell: &str| {
                !cell.starts_with(char::is_numeric) && !numbers::is_number(cell) && !numbers::is_missing(cell)
            };
            let is_above_numbers = columns.any(|(cell, stats)| stats.is_numeric() && is_text(cell));
            return !row.cells().any(numbers::is_number) && (is_above_numbers || row.cells[0].is_empty());
        }
        let has_word_heading = row.cells().any(|cell| headings::kind(cell) == Some(Heading::Word));
        let heads_phrases =
            |cell: &str| !cell.contains(' ') && (has_word_heading || headings::kind(cell).is_some());
        names_columns(row)
            || columns.any(|(cell, stats)| stats.holds_phrases() && heads_phrases(cell))
            || headings::stands_out(&row.cells[0], top[place + 1..].iter().map(|row| row.cells[0].as_str()))
    };
    // A lone column is a table only on the user's word, and its heading is then no entry.
    let heads_lone_column = |row: &Row| {
        options.list_format.is_some()
            && table.columns.len() == 1
            && headings::kind(&row.cells[0]) == Some(Heading::Word)
    };
    // Lines about the file may stand above a header, but only numbers can show where those end.
    let place = (top.iter().position(|row| row.cells().any(is_asked_for)))
        .or_else(|| top.first().filter(|row| heads_lone_column(row)).map(|_| 0))
        .or_else(|| top.iter().position(|row| has_numbers && names_columns(row)))
        .or_else(|| top.iter().position(|row| !is_title(row)).filter(is_unlike_rest));
    place.map(|place| top.swap_remove(place))
}
