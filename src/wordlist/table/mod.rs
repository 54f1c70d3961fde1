//! A list that has several cells on a line. Delimited text, JSON and workbooks all become a [`Table`].

mod columns;
mod entries;
mod header;
mod stats;

use std::borrow::Cow;

use super::collect::Collector;
use super::lines::{SAMPLE_LINES, content, contents};
use super::options::{ListFormat, ListOptions};
use super::text::check_size;
use crate::error::Result;
use crate::error::message::{Phrase, message, phrase};
use crate::table::{Splitter, bare, records};
use crate::word::{PackedWords, trim};

/// Columns past this one are not looked at.
pub(super) const MOST_COLUMNS: usize = 256;

/// The cells of every row that has any, without their padding, quotes and comments.
#[derive(Default)]
pub(super) struct Table {
    cells: PackedWords,
    /// Each row's line or item, its first cell, and its number of cells.
    rows: Vec<[u32; 3]>,
    /// `None` for JSON.
    separator: Option<char>,
    /// The names of JSON's fields.
    pub names: Vec<String>,
    may_have_header: bool,
}

/// A row as far as its last cell that is not empty.
#[derive(Clone, Copy)]
struct Row<'a> {
    all: &'a PackedWords,
    line: usize,
    first: usize,
    width: usize,
}

impl<'a> Row<'a> {
    fn cell(self, column: usize) -> &'a str {
        if column < self.width { self.all.get(self.first + column) } else { "" }
    }

    fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.width).map(move |column| self.cell(column))
    }

    fn joined(self) -> String {
        self.cells().filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl Table {
    pub fn of_json() -> Self {
        Self::default()
    }

    pub fn of_text(
        text: &str,
        lines_above: usize,
        separator: char,
        options: &ListOptions,
        collector: &mut Collector,
    ) -> Result<Self> {
        // Anki's exports start with such lines, and have no header.
        let mut table = Self {
            separator: Some(separator),
            may_have_header: !text.starts_with("#separator:"),
            ..Self::default()
        };
        // Runs of tabs may only line up two columns, and not stand for empty cells.
        let is_aligned = separator == '\t'
            && options.list_format != Some(ListFormat::Spreadsheet)
            && contents(text).all(|line| line.split('\t').filter(|cell| !cell.is_empty()).count() <= 2);
        let mut splitter = Splitter::new(separator);
        let uncommented = records(text).take(SAMPLE_LINES).filter(|(_, record)| !record.contains('#'));
        let width =
            commonest(uncommented.map(|(_, record)| splitter.split(record).len())).map(|(width, _)| width);
        let (mut comment, mut long_cell) = (None, None);
        for (line, record) in records(text).map(|(line, record)| (lines_above + line, record)) {
            if separator == ' ' {
                table.push(line, content(record).split_whitespace())?;
                continue;
            }
            let mut cells = splitter.split(record);
            // `#1 pet,cat` is a row, but `#cat,5` is more likely one that someone struck out.
            if let Some(rest) = trim(record).strip_prefix('#') {
                let is_full = width == Some(cells.len()) && !rest.is_empty() && !rest.starts_with("columns:");
                if !is_full || options.list_format.is_none() && !rest.starts_with(char::is_numeric) {
                    comment = comment.or((is_full && cells.len() > 1).then_some(line));
                    continue;
                }
            }
            let is_like_row = |line: &str| line.split(separator).count() == cells.len() && cells.len() > 1;
            if cells.iter().any(|cell| cell.contains('\n') && cell.lines().skip(1).all(is_like_row)) {
                long_cell = long_cell.or(Some(line));
            }
            let kept = cut_comment(&mut cells, width);
            table.push(line, cells[..kept].iter().filter(|cell| !is_aligned || !bare(cell).is_empty()))?;
        }
        collector.report.notes.extend(comment.map(|line| {
            message!("rows-taken-for-comments", "rows that start with #, such as line {line}, were taken for comments; if they are not, add {--list-format table}", line)
        }));
        collector.report.notes.extend(long_cell.map(|line| {
            message!(
                "long-cell",
                "a quote on line {line} makes one cell of the lines below it; if they are rows, remove it",
                line
            )
        }));
        Ok(table)
    }

    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        let (first, mut width) = (self.cells.len(), 0);
        for (column, cell) in cells.into_iter().take(MOST_COLUMNS).enumerate() {
            let cell = bare(cell.as_ref());
            if !cell.is_empty() {
                (width..column).for_each(|_| self.cells.push(""));
                self.cells.push(cell);
                width = column + 1;
            }
        }
        self.rows.extend((width > 0).then_some([line, first, width].map(|number| number as u32)));
        // Sparse JSON has many more cells than bytes.
        check_size(self.cells.len() as u64)
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        let numbers = self.rows.iter().map(|row| row.map(|number| number as usize));
        numbers.map(|[line, first, width]| Row { all: &self.cells, line, first, width })
    }

    /// A row as a message names it.
    fn place(&self, Row { line, .. }: Row<'_>) -> Phrase {
        if self.separator.is_some() {
            phrase!("line {line}", line)
        } else {
            phrase!("item {item}", item = line)
        }
    }
}

/// The commonest width, and how many rows have it.
fn commonest(widths: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut rows = [0; MOST_COLUMNS + 1];
    widths.for_each(|width| rows[width.min(MOST_COLUMNS)] += 1);
    rows.into_iter().enumerate().filter(|&(_, rows)| rows > 0).max_by_key(|&(_, rows)| rows)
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
