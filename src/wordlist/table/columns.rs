//! Which column of a table has the words, and which the counts.

use crate::error::{Error, Result};
use crate::message::{legacy, option};
use crate::wordlist::headings::Heading;
use crate::wordlist::options::Column;
use crate::wordlist::stats::ColumnStats;

/// The place of a column that the user named.
pub(super) fn named(column: &Column, columns: &[ColumnStats]) -> Result<usize> {
    match column {
        Column::Number(number) => {
            (number.checked_sub(1).filter(|&place| place < columns.len())).ok_or_else(|| {
                Error::bad_list(format!("there is no column {number}: the table has {}", columns.len()))
            })
        }
        Column::Name(name) => (columns
            .iter()
            .position(|stats| stats.heading.as_deref().is_some_and(|cell| column.is_headed(cell))))
        .ok_or_else(|| {
            Error::bad_list(legacy![format!("no column is headed \"{name}\""); "a column's number works too"])
        }),
    }
}

fn places(columns: &[ColumnStats], test: impl Fn(&ColumnStats) -> bool) -> Vec<usize> {
    (0..columns.len()).filter(|&place| test(&columns[place])).collect()
}

/// The candidates that pass a test, or all of them if none does.
fn narrowed(mut candidates: Vec<usize>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    if candidates.iter().any(|&place| test(place)) {
        candidates.retain(|&place| test(place));
    }
    candidates
}

fn listed(places: &[usize]) -> String {
    let numbers: Vec<String> = places.iter().take(4).map(|place| (place + 1).to_string()).collect();
    numbers.join(", ") + if places.len() > 4 { ", …" } else { "" }
}

pub(super) fn of_words(columns: &[ColumnStats], rows: usize, is_spaced: bool) -> Result<usize> {
    let headed = places(columns, |stats| stats.kind() == Some(Heading::Word) && !stats.is_numeric());
    let candidates = if headed.is_empty() {
        let mut wordy = places(columns, |stats| stats.holds_words(rows));
        // Entries come before their definitions, even where most entries are phrases.
        let first_text = columns.iter().position(|stats| stats.single_words > 0 && !stats.is_numeric());
        wordy.splice(..0, first_text.filter(|first| !wordy.contains(first)).into_iter().collect::<Vec<_>>());
        let wordy = narrowed(wordy, |place| columns[place].kind().is_none());
        narrowed(wordy, |place| !columns[place].holds_tags() || place == 0 || is_spaced)
    } else {
        narrowed(headed, |place| {
            columns[place].heading.as_deref().is_some_and(|cell| cell.eq_ignore_ascii_case("word"))
        })
    };
    let cause = match candidates[..] {
        [only] => return Ok(only),
        [] => {
            return Err(Error::bad_list(
                legacy!["no column holds words"; "name one with ", option("column")],
            ));
        }
        _ => format!("several columns hold words ({})", listed(&candidates)),
    };
    Err(Error::bad_list(legacy![
        cause;
        "name one, as in ", option("column").set_to(candidates[0] + 1),
        ", or take every field as a word with ", option("split")
    ]))
}

/// A column that says how common the words are.
pub(super) enum Measure {
    Count(usize),
    Rank(usize),
}

pub(super) fn of_measure(columns: &[ColumnStats], word_column: usize) -> Result<Option<Measure>> {
    let mut numeric = places(columns, |stats| stats.is_numeric() && stats.kind() != Some(Heading::Label));
    numeric.retain(|&place| place != word_column);
    let is_rank = |&place: &usize| match columns[place].kind() {
        Some(kind @ (Heading::Rank | Heading::Count)) => kind == Heading::Rank,
        _ => columns[place].numbers.are_ranks(numeric.len() > 1),
    };
    let (ranks, counts): (Vec<usize>, Vec<usize>) = numeric.iter().copied().partition(is_rank);
    match narrowed(counts, |place| columns[place].kind() == Some(Heading::Count))[..] {
        [] => Ok(ranks.first().copied().map(Measure::Rank)),
        [only] => Ok(Some(Measure::Count(only))),
        ref several => Err(Error::bad_list(legacy![
            format!("several columns could hold the counts ({})", listed(several));
            "name one, as in ", option("count-column").set_to(several[0] + 1), ", or give it \"none\""
        ])),
    }
}
