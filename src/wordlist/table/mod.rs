//! Reading a list that has several cells on a line, once `layout` has decided what they are.

mod columns;
mod header;
mod layout;
mod rows;

use super::collect::Collector;
use super::numbers;
use super::options::ListOptions;
use super::report::excerpt;
use super::separator::Separator;
use crate::error::{Error, Result};
use crate::message::{legacy, option};
use layout::{Counts, Layout};
pub(super) use rows::Rows;

/// Reads the entries. Where the columns' `names` are known, no header is looked for.
pub(super) fn read(
    rows: Rows<'_>,
    names: Option<Vec<String>>,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<()> {
    let Some(layout) = Layout::of(rows, names, options, collector)? else { return Ok(()) };
    let mut sum = 0.0;
    rows.each(|line, cells| {
        if layout.header.as_ref().is_some_and(|header| header.covers(line, cells)) {
            return Ok(());
        }
        let word = cells.get(layout.word_column).copied().unwrap_or_default();
        let Some(count) = count_in(cells, line, rows, &layout, sum > 0.0)? else {
            collector.add_counted(&cells.join(" "), 0.0);
            return Ok(());
        };
        if line == layout.last_line && sum > 0.0 && count >= sum && word.eq_ignore_ascii_case("total") {
            collector.note(format!("{} was taken for the total of the counts", rows.place(line)));
        } else {
            collector.add_counted(word, count);
        }
        sum += count;
        Ok(())
    })?;
    Ok(())
}

/// A row's count, which is 0 if unknown; or `None` if the row is a phrase whose spaces were taken for separators.
fn count_in(
    cells: &[&str],
    line: usize,
    rows: Rows<'_>,
    layout: &Layout,
    follows_counts: bool,
) -> Result<Option<f64>> {
    let is_wide = cells.len() > layout.width;
    if is_wide && layout.wide_rows_are_phrases {
        return Ok(None);
    }
    let Some(Counts { column, notation, are_ranks }) = layout.counts else { return Ok(Some(0.0)) };
    let [cell, next] = [column, column + 1].map(|column| cells.get(column).copied().unwrap_or_default());
    if is_wide && rows.separator == Separator::Comma && numbers::is_thousands(next) {
        return Err(Error::bad_list(legacy![
            format!("line {line} seems to have a comma inside its count");
            "put the count in quotes, or ignore counts with ", option("count-column").set_to("none")
        ]));
    }
    match notation.parse(cell) {
        // Ranks may start at 0, which stands for unknown.
        Some(count) => Ok(Some(count + f64::from(are_ranks))),
        None if numbers::is_missing(cell) => Ok(Some(0.0)),
        None if rows.separator == Separator::Spaces
            && !follows_counts
            && !cell.contains(char::is_numeric) =>
        {
            Ok(None)
        }
        None => Err(Error::bad_list(legacy![
            format!(
                "{} has \"{}\" in column {}, where a count of 0 or more belongs, written like the others",
                rows.place(line), excerpt(cell), column + 1
            );
            "mend it, name another column, or add ", option("count-column").set_to("none")
        ])),
    }
}
