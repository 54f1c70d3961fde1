//! What a table's columns hold, and so which has the words and which the counts.

use std::collections::HashSet;

use super::numbers::{self, Notation};
use super::{Column, bad_list};
use crate::Result;

const WORD_HEADINGS: [&str; 12] = [
    "word", "words", "lemma", "term", "ngram", "token", "entry", "headword", "spelling", "form", "wort",
    "mot",
];
const COUNT_HEADINGS: [&str; 8] =
    ["count", "counts", "freq", "frequency", "occurrences", "score", "weight", "n"];
const RANK_HEADINGS: [&str; 2] = ["rank", "ranking"];
/// Numbers that say nothing of how common a word is.
const LABEL_HEADINGS: [&str; 10] =
    ["id", "index", "no", "number", "row", "line", "length", "letters", "syllables", "year"];
const TEXT_HEADINGS: [&str; 12] = [
    "definition",
    "meaning",
    "clue",
    "hint",
    "description",
    "translation",
    "pos",
    "part of speech",
    "category",
    "type",
    "note",
    "notes",
];
/// A column with fewer distinct values than this, each used several times, holds tags and not words.
const MOST_TAGS: usize = 64;

fn is_among(heading: &str, known: &[&str]) -> bool {
    known.iter().any(|name| name.eq_ignore_ascii_case(heading.trim_end_matches('.')))
}

pub(super) fn heads_words(cell: &str) -> bool {
    is_among(cell, &WORD_HEADINGS)
}

pub(super) fn heads_something_else(cell: &str) -> bool {
    [&COUNT_HEADINGS[..], &RANK_HEADINGS, &LABEL_HEADINGS, &TEXT_HEADINGS]
        .iter()
        .any(|known| is_among(cell, known))
}

/// What the cells of one column are like.
#[derive(Default)]
pub(super) struct Profile {
    pub heading: String,
    filled: usize,
    numbers: usize,
    single_words: usize,
    distinct: HashSet<String>,
    /// For each [`Notation`], how many of the numbers it cannot read.
    misfits: [usize; 2],
    /// The first number that the two notations read differently.
    pub two_way_number: Option<String>,
    first: f64,
    last: f64,
    falls: usize,
    stays: usize,
}

impl Profile {
    pub fn add(&mut self, cell: &str) {
        if cell.is_empty() {
            return;
        }
        self.filled += 1;
        let readings = Notation::ALL.map(|notation| notation.parse(cell.strip_prefix('-').unwrap_or(cell)));
        let Some(number) = readings[0].or(readings[1]) else {
            self.single_words +=
                usize::from(!cell.contains(char::is_whitespace) && cell.contains(char::is_alphabetic));
            self.filled -= usize::from(self.numbers > 0 && numbers::is_missing(cell));
            if self.distinct.len() < MOST_TAGS && !self.distinct.contains(cell) {
                self.distinct.insert(cell.to_owned());
            }
            return;
        };
        self.misfits
            .iter_mut()
            .zip(readings)
            .for_each(|(misfits, reading)| *misfits += usize::from(reading.is_none()));
        if self.two_way_number.is_none() && matches!(readings, [Some(a), Some(b)] if a != b) {
            self.two_way_number = Some(cell.to_owned());
        }
        if self.numbers == 0 {
            self.first = number;
        } else {
            self.falls += usize::from(number < self.last);
            self.stays += usize::from(number == self.last);
        }
        self.last = number;
        self.numbers += 1;
    }

    pub fn is_numeric(&self) -> bool {
        self.numbers > 0 && self.numbers * 2 >= self.filled
    }

    /// The notation that reads the most cells, and whether the other would read as many differently.
    pub fn notation(&self) -> (Notation, bool) {
        let [point, comma] = self.misfits;
        match &self.two_way_number {
            // Exactly three digits after every mark are far likelier thousands than decimals.
            Some(number) if point == comma => {
                (if number.contains('.') { Notation::Comma } else { Notation::Point }, true)
            }
            _ => (if point <= comma { Notation::Point } else { Notation::Comma }, false),
        }
    }

    fn holds_words(&self, rows: usize) -> bool {
        self.single_words * 2 > self.filled && self.filled * 2 > rows
    }

    fn holds_tags(&self) -> bool {
        self.distinct.len() < MOST_TAGS && self.distinct.len() * 3 <= self.filled
    }

    /// Whether the numbers go 1, 2, 3, perhaps with a few gaps.
    fn numbers_the_rows(&self) -> bool {
        self.numbers > 1
            && self.falls + self.stays == 0
            && self.first <= 1.0
            && self.last <= 2.0 * self.numbers as f64
    }
}

/// The place of a column that the user named.
pub(super) fn named(column: &Column, profiles: &[Profile]) -> Result<usize> {
    let found = match column {
        Column::Number(number) => number.checked_sub(1).filter(|&place| place < profiles.len()),
        Column::Name(name) => {
            profiles.iter().position(|profile| profile.heading.to_lowercase() == name.to_lowercase())
        }
    };
    found.ok_or_else(|| match column {
        Column::Number(number) => {
            bad_list(format!("there is no column {number}: the table has {}", profiles.len()))
        }
        Column::Name(name) => {
            bad_list(format!("no column is headed \"{name}\"; a column's number works too"))
        }
    })
}

fn places(profiles: &[Profile], test: impl Fn(&Profile) -> bool) -> Vec<usize> {
    (0..profiles.len()).filter(|&place| test(&profiles[place])).collect()
}

/// The candidates that pass a test, or all of them if none does.
fn narrowed(candidates: Vec<usize>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    if candidates.iter().any(|&place| test(place)) {
        candidates.into_iter().filter(|&place| test(place)).collect()
    } else {
        candidates
    }
}

fn listed(places: &[usize]) -> String {
    let numbers: Vec<String> = places.iter().take(4).map(|place| (place + 1).to_string()).collect();
    numbers.join(", ") + if places.len() > 4 { ", …" } else { "" }
}

pub(super) fn of_words(profiles: &[Profile], rows: usize, cells_can_hold_phrases: bool) -> Result<usize> {
    let headed = places(profiles, |profile| heads_words(&profile.heading) && !profile.is_numeric());
    let candidates = if headed.is_empty() {
        let wordy = places(profiles, |profile| profile.holds_words(rows));
        let wordy = narrowed(wordy, |place| !heads_something_else(&profiles[place].heading));
        narrowed(wordy, |place| !profiles[place].holds_tags() || place == 0 || !cells_can_hold_phrases)
    } else {
        narrowed(headed, |place| profiles[place].heading.eq_ignore_ascii_case("word"))
    };
    match candidates[..] {
        [only] => Ok(only),
        [] => Err(bad_list(
            "no column holds single words; name one with --column, or take every field as a word with --split",
        )),
        _ => Err(bad_list(format!(
            "several columns hold words ({}); name one with --column, or take every field as a word with --split",
            listed(&candidates)
        ))),
    }
}

/// A column that says how common the words are.
pub(super) enum Measure {
    Count(usize),
    Rank(usize),
}

pub(super) fn of_measure(profiles: &[Profile], word_column: usize) -> Result<Option<Measure>> {
    let mut numeric =
        places(profiles, |profile| profile.is_numeric() && !is_among(&profile.heading, &LABEL_HEADINGS));
    numeric.retain(|&place| place != word_column);
    let is_headed_count = |place: usize| is_among(&profiles[place].heading, &COUNT_HEADINGS);
    let is_rank = |&place: &usize| {
        let profile = &profiles[place];
        let rises_beside_counts =
            profile.falls == 0 && numeric.iter().any(|&other| profiles[other].falls > 0);
        is_among(&profile.heading, &RANK_HEADINGS)
            || !is_headed_count(place) && (profile.numbers_the_rows() || rises_beside_counts)
    };
    let (ranks, counts): (Vec<usize>, Vec<usize>) = numeric.iter().copied().partition(is_rank);
    match narrowed(counts, is_headed_count)[..] {
        [] => Ok(ranks.first().copied().map(Measure::Rank)),
        [only] => Ok(Some(Measure::Count(only))),
        ref several => Err(bad_list(format!(
            "several columns could hold the counts ({}); name one with --count-column",
            listed(several)
        ))),
    }
}
