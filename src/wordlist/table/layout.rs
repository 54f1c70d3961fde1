//! Deciding what a table's rows and columns are.

use super::columns::{self, Measure};
use super::header::{self, Row, TOP_ROWS};
use super::rows::{Doubt, Rows};
use crate::error::{Error, Result};
use crate::message::{Message, legacy, option};
use crate::wordlist::collect::Collector;
use crate::wordlist::headings::Heading;
use crate::wordlist::numbers::Notation;
use crate::wordlist::options::{ListFormat, ListOptions};
use crate::wordlist::report::excerpt;
use crate::wordlist::separator::Separator;
use crate::wordlist::stats::{ColumnStats, MOST_COLUMNS, TableStats};

/// Where a table has its entries. Columns are numbered from 0 here.
pub(super) struct Layout {
    pub header: Option<Row>,
    pub word_column: usize,
    pub counts: Option<Counts>,
    /// How many cells a row should have.
    pub width: usize,
    /// `ice cream 50` is a phrase with a count, and must not give `ice`.
    pub wide_rows_are_phrases: bool,
    pub last_line: usize,
}

/// The column of counts or ranks.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub column: usize,
    pub notation: Notation,
    pub are_ranks: bool,
}

impl Layout {
    /// Looks at every row, and notes what it assumed. A table with no entries has no layout.
    pub fn of(
        rows: Rows<'_>,
        names: Option<Vec<String>>,
        options: &ListOptions,
        collector: &mut Collector,
    ) -> Result<Option<Self>> {
        let (mut top, mut table) = (Vec::new(), TableStats::default());
        let doubts = rows.each(|line, cells| {
            if top.len() < TOP_ROWS {
                top.push(Row {
                    line,
                    cells: cells.iter().take(MOST_COLUMNS).map(|&cell| cell.to_owned()).collect(),
                });
            }
            table.add(line, cells);
            Ok(())
        })?;
        let header = if names.is_some() { None } else { header::find(top, &table, rows.separator, options) };
        if let Some(header) = &header {
            // The first look took the header, and any lines above it, for entries.
            table = TableStats::default();
            rows.each(|line, cells| {
                if !header.covers(line, cells) {
                    table.add(line, cells);
                }
                Ok(())
            })?;
            let (place, text) = (rows.place(header.line), excerpt(&header.cells.join(" ")));
            collector.note(format!("{place}, \"{text}\", was taken for a header"));
        }
        if table.rows == 0 {
            return Ok(None);
        }
        for (doubt, line) in doubts {
            collector.note(describe(doubt, line));
        }
        if let Some(headings) = names.as_ref().or(header.as_ref().map(|header| &header.cells)) {
            table.set_headings(headings);
        }

        let is_spaced = rows.separator == Separator::Spaces;
        let (usual_width, is_regular) = table.usual_width();
        if is_spaced && is_regular && options.column.is_none() {
            table.columns.truncate(usual_width);
        }
        let word_column = word_column(&table, is_spaced, options, collector)?;
        let counts = count_column(&table.columns, word_column, rows.is_json(), options, collector)?;
        Ok(Some(Self {
            word_column,
            counts,
            width: header.as_ref().filter(|_| !is_spaced).map_or(usual_width, |header| header.cells.len()),
            wide_rows_are_phrases: is_spaced && is_regular && (options.column.is_none() || counts.is_some()),
            last_line: table.last_line,
            header,
        }))
    }
}

fn describe(doubt: Doubt, line: usize) -> Message {
    match doubt {
        Doubt::Comment => legacy![
            format!("rows that start with #, such as line {line}, were taken for comments");
            "if they are not, add ", option("list-format").set_to(ListFormat::Table)
        ],
        Doubt::LongCell => legacy![
            format!("a quote on line {line} makes one cell of the lines below it");
            "if they are rows, remove it"
        ],
    }
}

fn word_column(
    table: &TableStats,
    is_spaced: bool,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<usize> {
    if let Some(column) = &options.column {
        return columns::named(column, &table.columns);
    }
    let column = columns::of_words(&table.columns, table.rows, is_spaced)?;
    let before = &table.columns[..column];
    if let Some(other) = before.iter().position(|stats| stats.heading.is_none() && stats.holds_phrases()) {
        collector.note(legacy![
            format!("column {} was taken for the words, since column {} holds phrases", column + 1, other + 1);
            option("pattern").set_to(r"^\s*(\w+)"), " gives the first word of each line"
        ]);
    }
    Ok(column)
}

fn count_column(
    columns: &[ColumnStats],
    word_column: usize,
    is_json: bool,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<Option<Counts>> {
    let (column, are_ranks) = match options.column_of_counts() {
        Some(column) => (columns::named(column, columns)?, false),
        None if options.ignore_counts => return Ok(None),
        None => match columns::of_measure(columns, word_column)? {
            None => return Ok(None),
            Some(Measure::Rank(column)) => {
                collector.take_for_ranks(&format!("column {}", column + 1), column + 1);
                (column, true)
            }
            Some(Measure::Count(column)) => {
                let ColumnStats { heading, numbers, .. } = &columns[column];
                let is_plain = heading.is_none() && columns.len() == 2 && !numbers.only_rises();
                if !is_plain && columns[column].kind() != Some(Heading::Count) {
                    collector.note(legacy![
                        format!("column {} was taken for counts", column + 1);
                        "if it is not, add ", option("count-column").set_to("none")
                    ]);
                }
                (column, false)
            }
        },
    };
    if !columns[column].is_numeric() {
        return Err(Error::bad_list(format!("column {} holds no counts", column + 1)));
    }
    let (notation, doubt) = if is_json { (Notation::Point, None) } else { columns[column].notation() };
    if let Some(number) = doubt {
        let number = excerpt(number);
        collector.note(format!("the mark in counts such as \"{number}\" was taken to separate thousands"));
    }
    Ok(Some(Counts { column, notation, are_ranks }))
}
