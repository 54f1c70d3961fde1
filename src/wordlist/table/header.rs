//! Finding the row that names a table's columns.

use super::stats::ColumnStats;
use super::{Row, Table, commonest};
use crate::table::Header;
use crate::wordlist::headings::{self, Heading};
use crate::wordlist::lines::SAMPLE_LINES;
use crate::wordlist::numbers;
use crate::wordlist::options::{Column, ListOptions};

/// A header is looked for among this many rows.
const TOP_ROWS: usize = 10;

pub(super) fn find<'a>(table: &'a Table, options: &ListOptions) -> Option<Row<'a>> {
    let (top, sample) = (table.rows().take(TOP_ROWS), table.rows().take(SAMPLE_LINES));
    let columns = ColumnStats::of(sample.clone(), &[]);
    // A spreadsheet's table may start some columns in.
    let margin = columns.iter().position(|stats| stats.filled > 0)?;
    let usual_width = commonest(sample.map(|row| row.width))?.0;
    let has_numbers = columns.iter().any(ColumnStats::is_numeric);

    let is_asked_for = |row: &Row<'_>| {
        let mut asked = options.column.iter().chain(options.column_of_counts());
        asked.any(|column| matches!(column, Column::Name(name) if Header::new(row.cells()).column(&[name]).is_some()))
    };
    // A lone column is a table only on the user's word, and its heading is then no entry.
    let heads_lone_column = |row: &Row<'_>| {
        options.list_format.is_some()
            && columns.len() == margin + 1
            && headings::kind(row.cell(margin)) == Some(Heading::Word)
    };
    let is_title =
        |row: &Row<'_>| row.width < margin + 2 || table.separator == Some(' ') && row.width > usual_width;
    let names_columns = |row: &Row<'_>| {
        !is_title(row) && headings::names_columns(row.cells()) && !row.cells().any(numbers::is_number)
    };
    let is_unlike_rest = |row: &Row<'_>| {
        let mut cells = row.cells().zip(&columns);
        if has_numbers {
            let is_text = |cell: &str| !cell.starts_with(char::is_numeric) && !numbers::is_missing(cell);
            let is_above_numbers = cells.any(|(cell, stats)| stats.is_numeric() && is_text(cell));
            return !row.cells().any(numbers::is_number) && (is_above_numbers || row.cell(margin).is_empty());
        }
        let has_word_heading = row.cells().any(|cell| headings::kind(cell) == Some(Heading::Word));
        let heads_phrases =
            |cell: &str| !cell.contains(' ') && (has_word_heading || headings::kind(cell).is_some());
        let words =
            if let Some(Column::Number(number)) = options.column { number.saturating_sub(1) } else { margin };
        let below = top.clone().filter(|other| other.line > row.line).map(|other| other.cell(words));
        names_columns(row)
            || cells.any(|(cell, stats)| stats.holds_phrases() && heads_phrases(cell))
            || headings::stands_out(row.cell(words), below)
    };
    // A lone column may have a title above its heading, which is then no single word.
    let first_word = top.clone().position(|row| !row.cell(margin).contains(' ')).unwrap_or(0);
    // Lines about the file may stand above a header, but only numbers can show where those end.
    (top.clone().find(is_asked_for))
        .or_else(|| top.clone().take(first_word + 1).filter(heads_lone_column).last())
        .or_else(|| top.clone().find(|row| has_numbers && names_columns(row)))
        .or_else(|| top.clone().find(|row| !is_title(row)).filter(is_unlike_rest))
}
