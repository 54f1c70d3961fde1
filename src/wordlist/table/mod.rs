//! A list that has several cells on a line. Delimited text, JSON and workbooks all become a [`Table`].

mod columns;
mod entries;

use std::borrow::Cow;

use smallvec::SmallVec;

pub(super) use entries::read;

use super::bytes::check_size;
use super::collect::Collector;
use super::lines::{content, contents};
use super::options::{ListFormat, ListOptions};
use crate::error::Result;
use crate::error::message::message;
use crate::table::{MOST_COLUMNS, SAMPLE_ROWS, Splitter, Table, anki_columns, bare, commonest, records};
use crate::word::trim;

/// The rows of delimited text, without their quotes and comments.
pub(super) fn of_text(
    text: &str,
    lines_above: usize,
    separator: char,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<Table> {
    let ignored = anki_columns(text).filter(|_| options.column.is_none()).unwrap_or_default();
    let mut table = Table::new(Some(separator), Vec::new(), ignored);
    // Runs of tabs may only line up two columns, and not stand for empty cells.
    let is_aligned = separator == '\t'
        && options.list_format != Some(ListFormat::Spreadsheet)
        && contents(text).all(|line| line.split('\t').filter(|cell| !cell.is_empty()).count() <= 2);
    let mut splitter = Splitter::default();
    let sample = records(text).take(SAMPLE_ROWS).filter(|(_, record)| !trim(record).starts_with('#'));
    let widths = sample.filter(|(_, record)| !record.contains(" #"));
    let width =
        commonest(widths.map(|(_, record)| splitter.split(record, separator).len())).map(|(width, _)| width);
    let mut long_cell = None;
    for (line, record) in records(text).map(|(line, record)| (lines_above + line, record)) {
        if separator == ' ' {
            push(&mut table, line, content(record).split_whitespace())?;
            continue;
        }
        let mut cells = splitter.split(record, separator);
        // A full row that starts with `#` may have a tag there. That is decided once its columns are known.
        if let Some(rest) = trim(record).strip_prefix('#') {
            let is_full = width == Some(cells.len()) && !rest.is_empty() && !rest.starts_with("columns:");
            if !is_full || cells.len() == 1 && options.list_format.is_none() {
                continue;
            }
        }
        let is_like_row = |line: &str| line.split(separator).count() == cells.len() && cells.len() > 1;
        if cells.iter().any(|cell| cell.contains('\n') && cell.lines().skip(1).all(is_like_row)) {
            long_cell = long_cell.or(Some(line));
        }
        let kept = cut_comment(&mut cells, width);
        push(&mut table, line, cells[..kept].iter().filter(|cell| !is_aligned || !bare(cell).is_empty()))?;
    }
    collector.report.notes.extend(long_cell.map(|line| {
        message!(
            "long-cell",
            "a quote on line {line} makes one cell of the lines below it; if they are rows, remove it",
            line
        )
    }));
    Ok(table)
}

/// Adds a row, without the quotes around its cells.
pub(super) fn push(table: &mut Table, line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
    let cells = SmallVec::<[_; 8]>::from_iter(cells.into_iter().take(MOST_COLUMNS));
    table.push(line, cells.iter().map(|cell| bare(cell.as_ref())));
    // Sparse JSON has many more cells than bytes.
    check_size(table.cell_count() as u64)
}

/// Cuts a row at ` #`, unless the table needs the cells after that, as in `1,the #1 pet,cat`. Gives the cells left.
fn cut_comment(cells: &mut [Cow<'_, str>], width: Option<usize>) -> usize {
    let count = cells.len();
    for (column, cell) in cells.iter_mut().enumerate() {
        let Some((before, after)) = cell.split_once(" #") else { continue };
        let is_needed =
            width == Some(count) || width.is_none_or(|width| count <= width) && !after.starts_with(' ');
        if column + 1 == count || !is_needed {
            *cell = before.to_owned().into();
            return column + 1;
        }
    }
    count
}
