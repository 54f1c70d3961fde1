//! From a table's rows to words and counts.

use super::columns::Columns;
use super::stats::ColumnStats;
use super::{Row, Table, commonest, header};
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::wordlist::collect::Collector;
use crate::wordlist::numbers::{self, Notation};
use crate::wordlist::options::ListOptions;
use crate::wordlist::report::excerpt;

impl Table {
    pub(in crate::wordlist) fn read(&self, options: &ListOptions, collector: &mut Collector) -> Result<()> {
        if options.split {
            self.rows().flat_map(Row::cells).for_each(|cell| collector.add(cell));
            return Ok(());
        }
        let header = self.may_have_header.then(|| header::find(self, options)).flatten();
        let mut headings: Vec<&str> = self.names.iter().map(String::as_str).collect();
        if let Some(header) = header {
            let (line, text) = (header.line, excerpt(&header.joined()));
            collector.note(message!("header", "line {line}, \"{text}\", was taken for a header", line, text));
            headings = header.cells().collect();
        }
        // Files that were joined end to end have their header again.
        let is_header = |row: &Row<'_>, header: Row<'_>| {
            row.line <= header.line || row.width > 1 && row.cells().eq(header.cells())
        };
        let rows = self.rows().filter(|row| header.is_none_or(|header| !is_header(row, header)));
        let Some((usual_width, usual_rows)) = commonest(rows.clone().map(|row| row.width)) else {
            return Ok(());
        };

        let is_spaced = self.separator == Some(' ');
        let mut columns = Columns {
            stats: ColumnStats::of(rows.clone(), &headings),
            rows: rows.clone().count(),
            is_spaced,
        };
        let is_regular = is_spaced && 2 * usual_rows > columns.rows;
        if is_regular && options.column.is_none() {
            columns.stats.truncate(usual_width);
        }
        let words = columns.of_words(options, collector)?;
        let counts = columns.of_counts(words, options, collector)?;
        let stats = counts.filter(|_| self.separator.is_some()).map(|column| &columns.stats[column]);
        let (notation, doubt) = stats.map_or((Notation::Point, None), ColumnStats::notation);
        if let Some(number) = doubt.map(excerpt) {
            collector.note(message!(
                "thousands-mark",
                "the mark in counts such as \"{number}\" was taken to separate thousands",
                number
            ));
        }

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
            if self.separator == Some(',') && counts.is_some_and(is_cut) {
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
                    row = self.place(row),
                    text = excerpt(cell)
                )));
            };
            if Some(row.line) == last_line && sum > 0.0 && count >= sum && word.eq_ignore_ascii_case("total")
            {
                collector.note(message!(
                    "total-row",
                    "{row} was taken for the total of the counts",
                    row = self.place(row)
                ));
            } else {
                collector.add_counted(word, count);
            }
            sum += count;
        }
        Ok(())
    }
}
