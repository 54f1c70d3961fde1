//! Which column of a table has the words, and which the counts.

use super::headings::Heading;
use super::profile::Profile;
use super::{Column, bad_list};
use crate::Result;

/// The place of a column that the user named.
pub(super) fn named(column: &Column, profiles: &[Profile]) -> Result<usize> {
    match column {
        Column::Number(number) => {
            (number.checked_sub(1).filter(|&place| place < profiles.len())).ok_or_else(|| {
                bad_list(format!("there is no column {number}: the table has {}", profiles.len()))
            })
        }
        Column::Name(name) => (profiles
            .iter()
            .position(|profile| profile.heading.as_deref().is_some_and(|cell| column.is_headed(cell))))
        .ok_or_else(|| bad_list(format!("no column is headed \"{name}\"; a column's number works too"))),
    }
}

fn places(profiles: &[Profile], test: impl Fn(&Profile) -> bool) -> Vec<usize> {
    (0..profiles.len()).filter(|&place| test(&profiles[place])).collect()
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

pub(super) fn of_words(profiles: &[Profile], rows: usize, is_spaced: bool) -> Result<usize> {
    let headed = places(profiles, |profile| profile.kind() == Some(Heading::Word) && !profile.is_numeric());
    let candidates = if headed.is_empty() {
        let mut wordy = places(profiles, |profile| profile.holds_words(rows));
        // Entries come before their definitions, even where most entries are phrases.
        let first_text =
            profiles.iter().position(|profile| profile.single_words > 0 && !profile.is_numeric());
        wordy.splice(..0, first_text.filter(|first| !wordy.contains(first)).into_iter().collect::<Vec<_>>());
        let wordy = narrowed(wordy, |place| profiles[place].kind().is_none());
        narrowed(wordy, |place| !profiles[place].holds_tags() || place == 0 || is_spaced)
    } else {
        narrowed(headed, |place| {
            profiles[place].heading.as_deref().is_some_and(|cell| cell.eq_ignore_ascii_case("word"))
        })
    };
    let remedy = "name one with --column, or take every field as a word with --split";
    match candidates[..] {
        [only] => Ok(only),
        [] => Err(bad_list(format!("no column holds words; {remedy}"))),
        _ => Err(bad_list(format!("several columns hold words ({}); {remedy}", listed(&candidates)))),
    }
}

/// A column that says how common the words are.
pub(super) enum Measure {
    Count(usize),
    Rank(usize),
}

pub(super) fn of_measure(profiles: &[Profile], word_column: usize) -> Result<Option<Measure>> {
    let mut numeric =
        places(profiles, |profile| profile.is_numeric() && profile.kind() != Some(Heading::Label));
    numeric.retain(|&place| place != word_column);
    let is_rank = |&place: &usize| match profiles[place].kind() {
        Some(kind @ (Heading::Rank | Heading::Count)) => kind == Heading::Rank,
        _ => profiles[place].numbers.are_ranks(numeric.len() > 1),
    };
    let (ranks, counts): (Vec<usize>, Vec<usize>) = numeric.iter().copied().partition(is_rank);
    match narrowed(counts, |place| profiles[place].kind() == Some(Heading::Count))[..] {
        [] => Ok(ranks.first().copied().map(Measure::Rank)),
        [only] => Ok(Some(Measure::Count(only))),
        ref several => Err(bad_list(format!(
            "several columns could hold the counts ({}); name one with --count-column, or give it \"none\"",
            listed(several)
        ))),
    }
}
