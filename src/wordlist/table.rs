//! Reading a list that has several cells on a line.

use super::collect::Collector;
use super::columns::{self, Measure, Profile};
use super::numbers::{self, Notation};
use super::rows::{Rows, Separator};
use super::{Column, ListOptions, bad_list, excerpt};
use crate::Result;

/// A header is looked for among this many rows.
const TOP_ROWS: usize = 10;
/// Columns past this one are not looked at.
const MOST_COLUMNS: usize = 256;

pub(super) fn read(rows: Rows<'_>, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let header = find_header(rows, options)?;
    let each_entry = |visit: &mut dyn FnMut(usize, &[&str]) -> Result<()>| {
        rows.each(|line, cells| match &header {
            // Files that were joined end to end repeat their header.
            Some((header_line, headings)) if line <= *header_line || headings == cells => Ok(()),
            _ => visit(line, cells),
        })
    };
    let mut survey = Survey::default();
    each_entry(&mut |_, cells| survey.add(cells))?;
    if survey.rows == 0 {
        return Ok(());
    }
    if let Some((line, headings)) = &header {
        collector.note(format!("line {line}, \"{}\", was taken for a header", excerpt(&headings.join(" "))));
        survey.profiles.resize_with(survey.profiles.len().max(headings.len()), Profile::default);
        survey
            .profiles
            .iter_mut()
            .zip(headings)
            .for_each(|(profile, heading)| profile.heading.clone_from(heading));
    }
    let is_spaced = rows.separator == Separator::Spaces;
    let word_column = match &options.column {
        Some(column) => columns::named(column, &survey.profiles)?,
        None => columns::of_words(&survey.profiles, survey.rows, !is_spaced)?,
    };
    let counts = count_column(&survey.profiles, word_column, options, collector)?;
    let (width, is_regular) = survey.usual_width();
    let mut has_counted = false;
    each_entry(&mut |line, cells| {
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        if is_spaced && is_regular && cells.len() > width && options.column.is_none() {
            // `ice cream 50` is a phrase with a count, and must not give `ice`.
            collector.add_counted(&cells.join(" "), 0.0);
            return Ok(());
        }
        let Some((column, notation)) = counts else {
            collector.add_counted(cell(word_column), 0.0);
            return Ok(());
        };
        match notation.parse(cell(column)) {
            Some(count) => {
                has_counted = true;
                // Ranks may start at 0, which stands for unknown.
                collector.add_counted(cell(word_column), count + f64::from(collector.counts_are_ranks));
            }
            None if numbers::is_missing(cell(column)) => collector.add_counted(cell(word_column), 0.0),
            None if !has_counted && !numbers::is_number(cell(column)) => {
                collector.add_counted(&cells.join(" "), 0.0)
            }
            None => {
                return Err(bad_list(format!(
                    "line {line} has \"{}\" in column {}, where a count of 0 or more belongs, written like the others; \
                     mend it, or name another column with --count-column",
                    excerpt(cell(column)),
                    column + 1
                )));
            }
        }
        Ok(())
    })
}

#[derive(Default)]
struct Survey {
    rows: usize,
    profiles: Vec<Profile>,
    /// How many rows have 1 cell, 2 cells and so on.
    widths: Vec<usize>,
}

impl Survey {
    fn add(&mut self, cells: &[&str]) -> Result<()> {
        let width = cells.len().min(MOST_COLUMNS);
        if width > self.profiles.len() {
            self.profiles.resize_with(width, Profile::default);
            self.widths.resize(width, 0);
        }
        self.rows += 1;
        self.widths[width - 1] += 1;
        self.profiles.iter_mut().zip(cells).for_each(|(profile, cell)| profile.add(cell));
        Ok(())
    }

    /// The commonest number of cells, and whether most rows have it.
    fn usual_width(&self) -> (usize, bool) {
        let (width, &rows) = (1..).zip(&self.widths).max_by_key(|&(_, rows)| rows).unwrap_or((0, &0));
        (width, rows * 2 > self.rows)
    }
}

/// The line number and cells of the header: an early row that names columns, or has text above a column's numbers.
fn find_header(rows: Rows<'_>, options: &ListOptions) -> Result<Option<(usize, Vec<String>)>> {
    let mut top: Vec<(usize, Vec<String>)> = Vec::new();
    let mut survey = Survey::default();
    rows.each(|line, cells| {
        if top.len() < TOP_ROWS {
            top.push((line, cells.iter().take(MOST_COLUMNS).map(|&cell| cell.to_owned()).collect()));
        }
        survey.add(cells)
    })?;
    let is_asked_for = |cell: &String| {
        let mut named = [&options.column, &options.count_column].into_iter().flatten();
        named.any(|column| matches!(column, Column::Name(name) if name.to_lowercase() == cell.to_lowercase()))
    };
    let names_columns = |cells: &[String]| {
        cells.iter().any(|cell| columns::heads_words(cell))
            && cells.iter().any(|cell| columns::heads_something_else(cell))
    };
    let numeric_cells = |cells: &[String]| -> Vec<String> {
        cells
            .iter()
            .zip(&survey.profiles)
            .filter(|(_, profile)| profile.is_numeric())
            .map(|(cell, _)| cell.clone())
            .collect()
    };
    let is_above_numbers = |cells: &[String]| {
        let is_title = rows.separator == Separator::Spaces && cells.len() > survey.usual_width().0;
        !is_title && numeric_cells(cells).iter().any(|cell| !numbers::is_missing(cell))
    };
    let data_starts =
        top.iter().position(|(_, cells)| numeric_cells(cells).iter().any(|cell| numbers::is_number(cell)));
    let above_data = &top[..data_starts.unwrap_or(top.len())];
    // With no numbers to mark where the data starts, only a title can stand above a header.
    let first_full_row = top.iter().find(|(_, cells)| cells.len() > 1).filter(|_| data_starts.is_none());
    let header = (top.iter().find(|(_, cells)| cells.iter().any(is_asked_for)))
        .or_else(|| first_full_row.filter(|(_, cells)| names_columns(cells)))
        .or_else(|| {
            above_data.iter().rfind(|(_, cells)| {
                data_starts.is_some() && (names_columns(cells) || is_above_numbers(cells))
            })
        });
    Ok(header.cloned())
}

/// The column of counts or ranks, if there is one, and how its numbers are written.
fn count_column(
    profiles: &[Profile],
    word_column: usize,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<Option<(usize, Notation)>> {
    let measure = match &options.count_column {
        Some(column) => Some(Measure::Count(columns::named(column, profiles)?)),
        None => columns::of_measure(profiles, word_column)?,
    };
    let column = match measure {
        None => return Ok(None),
        Some(Measure::Count(column)) if profiles[column].is_numeric() => column,
        Some(Measure::Count(column)) => {
            return Err(bad_list(format!("column {} holds no counts", column + 1)));
        }
        Some(Measure::Rank(column)) => {
            let number = column + 1;
            collector.note(format!(
                "column {number} was taken for ranks; if it holds counts, add --count-column {number}"
            ));
            collector.counts_are_ranks = true;
            column
        }
    };
    let (notation, is_guess) = profiles[column].notation();
    if let Some(number) = profiles[column].two_way_number.as_ref().filter(|_| is_guess) {
        collector.note(format!(
            "the mark in counts such as \"{}\" was taken to separate thousands",
            excerpt(number)
        ));
    }
    Ok(Some((column, notation)))
}
