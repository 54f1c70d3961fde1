//! From a table's rows to words and counts.

use super::columns;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::table::numbers::{self, Notation};
use crate::table::{Column, FileKind, Row, Table, commonest, find_header};
use crate::util::printable::excerpt;
use crate::wordlist::collect::Collector;
use crate::wordlist::fields::List;
use crate::wordlist::options::{ListFormat, ListOptions};

pub(in crate::wordlist) fn read(
    table: &Table,
    may_have_header: bool,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<()> {
    let is_guessed = table.separator.is_some() && options.list_format.is_none();
    let may_be_comment = |row: &Row<'_>| is_guessed && row.starts_with_hash();
    if options.split {
        table
            .rows()
            .filter(|row| !may_be_comment(row))
            .flat_map(Row::cells)
            .for_each(|cell| collector.add(cell));
        return Ok(());
    }
    let header = may_have_header.then(|| find_header(table, &List(options))).flatten();
    let mut headings: Vec<&str> = table.names.iter().map(String::as_str).collect();
    if let Some(header) = header {
        let (line, text) = (header.line, excerpt(&header.joined()));
        collector.note(message!("header", "line {line}, \"{text}\", was taken for a header", line, text));
        headings = header.cells().collect();
    }
    // Files that were joined end to end have their header again.
    let is_header = |row: &Row<'_>, header: Row<'_>| {
        row.line <= header.line || row.width > 1 && row.cells().eq(header.cells())
    };
    let rows = table.rows().filter(|row| header.is_none_or(|header| !is_header(row, header)));
    let Some((usual_width, usual_rows)) = commonest(rows.clone().map(|row| row.width)) else { return Ok(()) };

    let is_spaced = table.separator == Some(' ');
    let has_plain_rows = rows.clone().any(|row| !may_be_comment(&row));
    let plain_rows = rows.clone().filter(|row| !has_plain_rows || !may_be_comment(row));
    let mut columns = Column::all(plain_rows, headings.into_iter(), List::HEADINGS);
    let is_regular = is_spaced && 2 * usual_rows > columns[0].rows;
    if is_regular && options.column.is_none() {
        columns.truncate(usual_width);
    }
    let words = columns::of_words(&mut columns, is_spaced, options, collector)?;
    let counts = columns::of_counts(&mut columns, options, collector)?;
    let notation =
        counts.map_or(Notation::Point, |place| notation(&columns[place], table, options, collector));

    // `#cat,5` is a row that someone struck out, but `#pets,cat` has a tag.
    let is_comment =
        |row: &Row<'_>| may_be_comment(row) && (columns[0].field.is_some() || columns[0].is_numeric());
    collector.report.notes.extend(rows.clone().find(is_comment).map(|row| {
        message!(
            "rows-taken-for-comments",
            "rows that start with #, such as line {line}, were taken for comments; if they are not, add {--list-format table}",
            line = row.line
        )
    }));
    let rows = rows.filter(|row| !is_comment(row));
    let width = header.filter(|_| !is_spaced).map_or(usual_width, |header| header.width);
    let (last_line, mut sum) = (rows.clone().next_back().map(|row| row.line), 0.0);
    for row in rows {
        let (word, cell) = (row.cell(words), counts.map_or("", |column| row.cell(column)));
        // Ranks may start at 0, which stands for unknown.
        let count = notation.parse(cell).map(|count| count + f64::from(collector.counts_are_ranks));
        let count = count.or(numbers::is_missing(cell).then_some(0.0));
        // `ice cream 50` is a phrase with a count, and must not give `ice`.
        let is_phrase = row.width > width && is_regular && (options.column.is_none() || counts.is_some())
            || is_spaced && count.is_none() && sum == 0.0 && !cell.contains(char::is_numeric);
        if is_phrase {
            collector.add_counted(&row.joined(), 0.0);
            continue;
        }
        let is_cut = |column| row.width > width && numbers::is_thousands(row.cell(column + 1));
        if table.separator == Some(',') && counts.is_some_and(is_cut) {
            return Err(Error::bad_list(message!(
                "comma-in-count",
                "line {line} seems to have a comma inside its count; put the count in quotes, or ignore counts with {--count-column none}",
                line = row.line
            )));
        }
        let Some(count) = count else {
            return Err(Error::bad_list(message!(
                "bad-count",
                "{row} has \"{text}\" where a count of 0 or more belongs, written like the others; correct it, name another column, or add {--count-column none}",
                row = table.place(row),
                text = excerpt(cell)
            )));
        };
        if Some(row.line) == last_line && sum > 0.0 && count >= sum && word.eq_ignore_ascii_case("total") {
            collector.note(message!(
                "total-row",
                "{row} was taken for the total of the counts",
                row = table.place(row)
            ));
        } else {
            collector.add_counted(word, count);
        }
        sum += count;
    }
    Ok(())
}

/// How the counts of a column are written. JSON and a workbook's numbers have a decimal point in every country.
fn notation(
    counts: &Column<'_>,
    table: &Table,
    options: &ListOptions,
    collector: &mut Collector,
) -> Notation {
    let (notation, doubt) = counts.notation();
    let is_workbook = options.list_format == Some(ListFormat::Spreadsheet);
    if table.separator.is_none() || is_workbook && doubt.is_some_and(|number| number.contains('.')) {
        return Notation::Point;
    }
    collector.report.notes.extend(doubt.map(excerpt).map(|number| {
        message!(
            "thousands-mark",
            "the mark in counts such as \"{number}\" was taken to separate thousands",
            number
        )
    }));
    notation
}
