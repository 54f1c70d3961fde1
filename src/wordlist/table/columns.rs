//! Choosing a list's columns, and naming the options that overrule the choice.

use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::table::{Column, Doubt, Field, assign, is_same_name};
use crate::wordlist::collect::Collector;
use crate::wordlist::fields::{COUNT, RANK, SPACED_WORD, WORD};
use crate::wordlist::options::{self, ListOptions};

/// The place of the column of words.
pub(super) fn of_words(
    columns: &mut [Column<'_>],
    is_spaced: bool,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<usize> {
    if let Some(column) = &options.column {
        return take_named(columns, column, &WORD);
    }
    assign(&[if is_spaced { &SPACED_WORD } else { &WORD }], columns).map_err(|Doubt { places, .. }| {
        let first = option("column").set_to(places[0] + 1);
        Error::bad_list(match is_spaced {
            true => message!(
                "several-words-a-line",
                "most lines have several words; take them all with {--split}, skip those lines as phrases with {--list-format lines}, or if they are columns, name one, as in {first}",
                first
            ),
            false => message!(
                "several-word-columns",
                "several columns hold words ({columns}); name one, as in {first}, or take every field as a word with {--split}",
                columns = Column::listed(places.iter().map(|&place| &columns[place])),
                first
            ),
        })
    })?;
    let place = WORD.place(columns).ok_or_else(|| {
        Error::bad_list(message!("no-word-column", "no column holds words; name one with {--column}"))
    })?;
    if columns[..place].iter().any(|column| column.heading.is_none() && column.holds_phrases()) {
        collector.note(message!(
            "word-column",
            "column {column} was taken for the words, since an earlier one holds phrases; if it is not, name one with {--column}",
            column = place + 1
        ));
    }
    Ok(place)
}

/// The place of the column that says how common the words are, if any does. `collector` learns if it holds ranks.
pub(super) fn of_counts(
    columns: &mut [Column<'_>],
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<Option<usize>> {
    if options.ignore_counts {
        return Ok(None);
    }
    if let Some(column) = &options.count_column {
        let place = take_named(columns, column, &COUNT)?;
        let has_none =
            || Error::bad_list(message!("no-counts", "column {column} holds no counts", column = place + 1));
        return columns[place].is_numeric().then_some(Some(place)).ok_or_else(has_none);
    }
    let remedy = |place: usize| option("count-column").set_to(place + 1);
    assign(&[&COUNT, &RANK], columns).map_err(|Doubt { places, .. }| {
        Error::bad_list(message!(
            "several-count-columns",
            "several columns could hold the counts ({columns}); name one, as in {remedy}, or give it \"none\"",
            columns = Column::listed(places.iter().map(|&place| &columns[place])),
            remedy = remedy(places[0])
        ))
    })?;
    let (counts, ranks) = (COUNT.place(columns), RANK.place(columns));
    match (counts, ranks) {
        (Some(place), _) if !COUNT.is_named_by(&columns[place]) => collector.note(message!(
            "count-column",
            "column {column} was taken for counts; if it is not, add {--count-column none}",
            column = place + 1
        )),
        (None, Some(place)) => {
            collector.counts_are_ranks = true;
            collector.note(message!(
                "rank-column",
                "column {column} was taken for a rank, which counts only in a list given to {--frequencies}; if it is a count, add {remedy}, and if it is neither, {--count-column none}",
                column = place + 1,
                remedy = remedy(place)
            ));
        }
        _ => {}
    }
    Ok(counts.or(ranks))
}

/// Gives a field the column that the user named for it.
fn take_named(columns: &mut [Column<'_>], named: &options::Column, field: &Field) -> Result<usize> {
    let found = match named {
        options::Column::Number(number) => {
            number.checked_sub(1).filter(|&place| place < columns.len()).ok_or_else(|| {
                let columns = columns.len();
                message!(
                    "no-such-column",
                    "there is no column {number}: the table has {columns}",
                    number,
                    columns
                )
            })
        }
        options::Column::Name(name) => {
            let is_named =
                |column: &Column<'_>| column.heading.is_some_and(|heading| is_same_name(heading, name));
            columns.iter().position(is_named).ok_or_else(|| {
                message!(
                    "no-such-heading",
                    "no column is headed \"{name}\"; a column's number works too",
                    name
                )
            })
        }
    };
    let place = found.map_err(Error::bad_list)?;
    columns[place].field = Some(field.name);
    Ok(place)
}
