//! Reading a list that has several cells on a line.

use super::collect::Collector;
use super::columns::{self, Measure};
use super::headings::{self, Heading};
use super::numbers::{self, Notation};
use super::profile::Profile;
use super::rows::{Rows, Separator};
use super::{ListOptions, bad_list, excerpt};
use crate::Result;

/// A header is looked for among this many rows.
const TOP_ROWS: usize = 10;
/// Columns past this one are not looked at.
const MOST_COLUMNS: usize = 256;

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str)
    }
}

pub(super) fn read(rows: Rows<'_>, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let (top, mut survey) = look_over(rows)?;
    let header = find_header(top, &survey, rows.separator, options);
    let each_entry = |visit: &mut dyn FnMut(usize, &[&str]) -> Result<()>| {
        rows.each(|line, cells| match &header {
            // Files that were joined end to end repeat their header.
            Some(header) if line <= header.line || header.cells == cells => Ok(()),
            _ => visit(line, cells),
        })
    };
    if header.is_some() {
        // The first look took the header, and any lines above it, for entries.
        survey = Survey::default();
        each_entry(&mut |line, cells| survey.add(line, cells))?;
    }
    if survey.rows == 0 {
        return Ok(());
    }
    if let Some(Row { line, cells }) = &header {
        collector.note(format!("line {line}, \"{}\", was taken for a header", excerpt(&cells.join(" "))));
        survey.profiles.resize_with(survey.profiles.len().max(cells.len()), Profile::default);
        survey
            .profiles
            .iter_mut()
            .zip(cells)
            .for_each(|(profile, cell)| profile.heading = Some(cell.clone()));
    }
    let is_spaced = rows.separator == Separator::Spaces;
    let (usual_width, is_regular) = survey.usual_width();
    if is_spaced && is_regular && options.column.is_none() {
        survey.profiles.truncate(usual_width);
    }
    let word_column = match &options.column {
        Some(column) => columns::named(column, &survey.profiles)?,
        None => columns::of_words(&survey.profiles, survey.rows, is_spaced)?,
    };
    let counts = count_column(&survey.profiles, word_column, options, collector)?;
    let width = header.as_ref().filter(|_| !is_spaced).map_or(usual_width, |header| header.cells.len());
    // `ice cream 50` is a phrase with a count, and must not give `ice`.
    let wide_rows_are_phrases = is_spaced && is_regular && (options.column.is_none() || counts.is_some());

    let mut sum = 0.0;
    each_entry(&mut |line, cells| {
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let (word, is_wide) = (cell(word_column), cells.len() > width);
        let count = match counts {
            _ if is_wide && wide_rows_are_phrases => None,
            None => Some(0.0),
            Some((column, _))
                if is_wide
                    && rows.separator == Separator::Comma
                    && numbers::is_thousands(cell(column + 1)) =>
            {
                return Err(bad_list(format!(
                    "line {line} seems to have a comma inside its count; put the count in quotes"
                )));
            }
            Some((column, _)) if numbers::is_missing(cell(column)) => Some(0.0),
            Some((column, notation)) => match notation.parse(cell(column)) {
                // Ranks may start at 0, which stands for unknown.
                Some(count) => Some(count + f64::from(collector.counts_are_ranks)),
                None if is_spaced && sum == 0.0 && !cell(column).contains(char::is_numeric) => None,
                None => return Err(bad_count(line, column, cell(column))),
            },
        };
        match count {
            Some(count)
                if line == survey.last_line
                    && sum > 0.0
                    && count >= sum
                    && word.eq_ignore_ascii_case("total") =>
            {
                collector.note(format!("line {line} was taken for the total of the counts"));
            }
            Some(count) => collector.add_counted(word, count),
            None => collector.add_counted(&cells.join(" "), 0.0),
        }
        sum += count.unwrap_or(0.0);
        Ok(())
    })
}

fn bad_count(line: usize, column: usize, cell: &str) -> crate::Error {
    bad_list(format!(
        "line {line} has \"{}\" in column {}, where a count of 0 or more belongs, written like the others; mend it, or \
         give --count-column another column or \"none\"",
        excerpt(cell),
        column + 1
    ))
}

#[derive(Default)]
struct Survey {
    rows: usize,
    last_line: usize,
    profiles: Vec<Profile>,
    /// How many rows have 1 cell, 2 cells and so on.
    widths: Vec<usize>,
}

impl Survey {
    fn add(&mut self, line: usize, cells: &[&str]) -> Result<()> {
        let width = cells.len().min(MOST_COLUMNS);
        if width > self.profiles.len() {
            self.profiles.resize_with(width, Profile::default);
            self.widths.resize(width, 0);
        }
        (self.rows, self.last_line) = (self.rows + 1, line);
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

/// The first few rows, and a survey of them all.
fn look_over(rows: Rows<'_>) -> Result<(Vec<Row>, Survey)> {
    let (mut top, mut survey) = (Vec::new(), Survey::default());
    rows.each(|line, cells| {
        if top.len() < TOP_ROWS {
            top.push(Row {
                line,
                cells: cells.iter().take(MOST_COLUMNS).map(|&cell| cell.to_owned()).collect(),
            });
        }
        survey.add(line, cells)
    })?;
    Ok((top, survey))
}

fn find_header(
    mut top: Vec<Row>,
    survey: &Survey,
    separator: Separator,
    options: &ListOptions,
) -> Option<Row> {
    let is_asked_for = |cell: &str| {
        options.column.iter().chain(options.column_of_counts()).any(|column| column.is_headed(cell))
    };
    let has_numbers = survey.profiles.iter().any(Profile::is_numeric);
    let is_title = |row: &Row| {
        row.cells.len() < 2 || separator == Separator::Spaces && row.cells.len() > survey.usual_width().0
    };
    let names_columns = |row: &Row| {
        !is_title(row) && headings::names_columns(row.cells()) && !row.cells().any(numbers::is_number)
    };
    let is_unlike_rest = |&place: &usize| {
        let (row, mut columns) = (&top[place], top[place].cells().zip(&survey.profiles));
        if has_numbers {
            let is_text = |cell: &str| {
                !cell.starts_with(char::is_numeric) && !numbers::is_number(cell) && !numbers::is_missing(cell)
            };
            let is_above_numbers = columns.any(|(cell, profile)| profile.is_numeric() && is_text(cell));
            return !row.cells().any(numbers::is_number) && (is_above_numbers || row.cells[0].is_empty());
        }
        let has_word_heading = row.cells().any(|cell| headings::kind(cell) == Some(Heading::Word));
        let heads_phrases =
            |cell: &str| !cell.contains(' ') && (has_word_heading || headings::kind(cell).is_some());
        names_columns(row)
            || columns.any(|(cell, profile)| profile.holds_phrases() && heads_phrases(cell))
            || headings::stands_out(&row.cells[0], top[place + 1..].iter().map(|row| row.cells[0].as_str()))
    };
    // Lines about the file may stand above a header, but only numbers can show where those end.
    let place = (top.iter().position(|row| row.cells().any(is_asked_for)))
        .or_else(|| top.iter().position(|row| has_numbers && names_columns(row)))
        .or_else(|| top.iter().position(|row| !is_title(row)).filter(is_unlike_rest));
    place.map(|place| top.swap_remove(place))
}

/// The column of counts or ranks, if there is one, and how its numbers are written.
fn count_column(
    profiles: &[Profile],
    word_column: usize,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<Option<(usize, Notation)>> {
    let column = match options.column_of_counts() {
        Some(column) => columns::named(column, profiles)?,
        None if options.ignore_counts => return Ok(None),
        None => match columns::of_measure(profiles, word_column)? {
            None => return Ok(None),
            Some(Measure::Rank(column)) => {
                collector.take_for_ranks(&format!("column {}", column + 1), column + 1);
                column
            }
            Some(Measure::Count(column)) => {
                let Profile { heading, numbers, .. } = &profiles[column];
                let is_plain = heading.is_none() && profiles.len() == 2 && !numbers.only_rises();
                if !is_plain && profiles[column].kind() != Some(Heading::Count) {
                    let number = column + 1;
                    collector.note(format!(
                        "column {number} was taken for counts; if it is not, add --count-column none"
                    ));
                }
                column
            }
        },
    };
    if !profiles[column].is_numeric() {
        return Err(bad_list(format!("column {} holds no counts", column + 1)));
    }
    let (notation, doubt) = profiles[column].notation();
    if let Some(number) = doubt {
        collector.note(format!(
            "the mark in counts such as \"{}\" was taken to separate thousands",
            excerpt(number)
        ));
    }
    Ok(Some((column, notation)))
}
