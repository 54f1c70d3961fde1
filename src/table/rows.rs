//! The cells of a table, packed into one allocation.

#[cfg(feature = "build")]
use crate::error::message::{Phrase, phrase};
use crate::word::{PackedWords, trim};

/// A table has no cell past this column.
pub(crate) const MOST_COLUMNS: usize = 256;

/// The cells of every row that has any, without their padding.
#[derive(Default)]
pub(crate) struct Table {
    cells: PackedWords,
    /// Each row's line or item, its first cell, and its number of cells.
    rows: Vec<[u32; 3]>,
    /// `None` for JSON.
    pub separator: Option<char>,
    /// The names of the columns, where they are known and are no row of the table.
    pub names: Vec<String>,
    /// Columns that the file itself declares to be of no use, and that are kept empty.
    pub ignored: Vec<usize>,
}

/// A row as far as its last cell that is not empty.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    all: &'a PackedWords,
    first: usize,
    pub line: usize,
    pub width: usize,
}

impl<'a> Row<'a> {
    pub fn cell(self, column: usize) -> &'a str {
        if column < self.width { self.all.get(self.first + column) } else { "" }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width).map(move |column| self.cell(column))
    }

    /// The cells that are not empty.
    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub fn joined(self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }

    /// Whether it starts with `#` and then no digit. That strikes a row out, unless its first column may hold tags.
    pub fn starts_with_hash(self) -> bool {
        self.cell(0)
            .strip_prefix('#')
            .is_some_and(|rest| !rest.is_empty() && !rest.starts_with(char::is_numeric))
    }
}

impl Table {
    pub fn new(separator: Option<char>, names: Vec<String>, ignored: Vec<usize>) -> Self {
        Self { separator, names, ignored, ..Self::default() }
    }

    /// Adds a row, as far as [`MOST_COLUMNS`].
    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item: AsRef<str>>) {
        let (first, mut width) = (self.cells.len(), 0);
        for (column, cell) in cells.into_iter().take(MOST_COLUMNS).enumerate() {
            let cell = trim(cell.as_ref());
            if !cell.is_empty() && !self.ignored.contains(&column) {
                (width..column).for_each(|_| self.cells.push(""));
                self.cells.push(cell);
                width = column + 1;
            }
        }
        self.rows.extend((width > 0).then_some([line, first, width].map(|number| number as u32)));
    }

    #[cfg(feature = "build")]
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        let numbers = self.rows.iter().map(|row| row.map(|number| number as usize));
        numbers.map(|[line, first, width]| Row { all: &self.cells, line, first, width })
    }

    /// A row as a message names it.
    #[cfg(feature = "build")]
    pub fn place(&self, Row { line, .. }: Row<'_>) -> Phrase {
        if self.separator.is_some() {
            phrase!("line {line}", line)
        } else {
            phrase!("item {item}", item = line)
        }
    }
}

/// The commonest width, and how many rows have it.
pub(crate) fn commonest(widths: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut rows = [0; MOST_COLUMNS + 1];
    widths.for_each(|width| rows[width.min(MOST_COLUMNS)] += 1);
    rows.into_iter().enumerate().filter(|&(_, rows)| rows > 0).max_by_key(|&(_, rows)| rows)
}
