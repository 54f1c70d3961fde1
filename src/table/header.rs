//! Finding the row that names a table's columns.

use super::columns::Column;
use super::headings::Heading;
use super::numbers;
use super::rows::{Row, Table, commonest};

/// This many rows are sampled to decide how a file is laid out.
pub(crate) const SAMPLE_ROWS: usize = 2000;
/// A header is looked for among this many rows.
const TOP_ROWS: usize = 10;

/// How the header of one kind of file differs from its other rows.
pub(crate) trait FileKind {
    /// Those that mean something in it, in order of precedence.
    const HEADINGS: &'static [Heading];

    /// Whether these could be the names of its columns. They may be an entry too, so they count only above all others.
    fn names_fields(&self, cells: &[&str]) -> bool;

    /// Whether they can be nothing else, whatever stands above them.
    fn must_be_header(&self, cells: &[&str]) -> bool;

    /// Whether a cell is the heading of a table that has no other column.
    fn heads_lone_column(&self, _cell: &str) -> bool {
        false
    }

    /// Whether a row of several cells could be a title.
    fn may_be_title(&self, _row: Row<'_>) -> bool {
        false
    }

    /// The column of entries, counted from the table's `margin` unless the user has named one, if a row can be
    /// taken for a header because it is unlike the entries below it.
    fn column_of_entries(&self, margin: usize) -> Option<usize> {
        Some(margin)
    }
}

pub(crate) fn find_header<'a, K: FileKind>(table: &'a Table, kind: &K) -> Option<Row<'a>> {
    let rows = table.rows().filter(|row| !row.starts_with_hash());
    let (top, sample) = (rows.clone().take(TOP_ROWS), rows.take(SAMPLE_ROWS));
    let columns = Column::all(sample.clone(), std::iter::empty(), &[]);
    // A spreadsheet's table may start some columns in.
    let margin = columns.iter().position(|column| column.filled > 0)?;
    let usual_width = commonest(sample.map(|row| row.width))?.0;
    let has_figures = columns.iter().any(Column::holds_figures);

    let cells = |row: &Row<'a>| Vec::from_iter(row.cells());
    let heading = |cell| Heading::of(cell, K::HEADINGS);
    let has_figure = |row: &Row<'_>| row.cells().any(numbers::is_figure);
    let heads_lone_column =
        |row: &Row<'_>| columns.len() == margin + 1 && kind.heads_lone_column(row.cell(margin));
    let is_narrow =
        |row: &Row<'_>| row.width < margin + 2 || table.separator == Some(' ') && row.width > usual_width;
    let names_fields = |row: &Row<'a>| !is_narrow(row) && !has_figure(row) && kind.names_fields(&cells(row));
    let is_title = |row: &Row<'a>| is_narrow(row) || kind.may_be_title(*row) && !names_fields(row);
    let is_unlike_rest = |row: &Row<'a>| {
        let pairs = || row.cells().zip(&columns);
        if has_figures {
            let is_text = |cell: &str| !cell.starts_with(char::is_numeric) && !numbers::is_missing(cell);
            let is_above_figures = pairs().any(|(cell, column)| column.holds_figures() && is_text(cell));
            return !has_figure(row) && (is_above_figures || row.cell(margin).is_empty());
        }
        let Some(entries) = kind.column_of_entries(margin) else { return false };
        let has_word_heading = row.cells().any(|cell| heading(cell) == Some(Heading::Word));
        let heads_phrases = |cell| heading(cell).is_some() || has_word_heading;
        let has_phrase = row.cells().any(|cell| cell.contains(' ') && heading(cell).is_none());
        let below = top.clone().filter(|other| other.line > row.line).map(|other| other.cell(entries));
        pairs().any(|(cell, column)| column.holds_phrases() && !cell.contains(' ') && heads_phrases(cell))
            || !has_phrase && stands_out(row.cell(entries), below)
    };
    // A lone column may have a title above its heading, which is then no single word.
    let first_word = top.clone().position(|row| !row.cell(margin).contains(' ')).unwrap_or(0);
    // Lines about the file may stand above a header, but only figures can show where those end.
    (top.clone().find(|row| kind.must_be_header(&cells(row))))
        .or_else(|| top.clone().take(first_word + 1).filter(heads_lone_column).last())
        .or_else(|| top.clone().find(|row| has_figures && names_fields(row)))
        .or_else(|| {
            top.clone().find(|row| !is_title(row)).filter(|row| names_fields(row) || is_unlike_rest(row))
        })
}

/// Whether a line starts with a capital, as a title or a header does, where the lines below it do not.
pub(crate) fn stands_out<'a>(line: &str, below: impl Iterator<Item = &'a str>) -> bool {
    let is_capitalized =
        |line: &str| line.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
    let below: Vec<bool> = below.take(20).map(is_capitalized).collect();
    is_capitalized(line) && below.len() > 1 && !below.contains(&true)
}
