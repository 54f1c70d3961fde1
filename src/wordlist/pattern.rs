//! Reading a list by a regular expression, with nothing guessed.

use std::sync::Mutex;

use regex::Regex;

use super::collect::{Collector, pieces};
use super::numbers::{self, Notation};
use super::options::ListOptions;
use super::report::excerpt;
use crate::error::{Error, Result};
use crate::message::{counted, legacy, option};
use crate::word::trim;

const WORD_GROUP: usize = 1;
const COUNT_GROUP: usize = 2;

pub(super) fn compile(pattern: &str) -> Result<Regex> {
    Regex::new(pattern).map_err(|error| {
        // The lines above the last one draw the pattern again.
        let error = error.to_string();
        let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
        Error::bad_option(format!("\"{}\" is no regular expression: {cause}", excerpt(pattern)))
    })
}

/// The lines that have text and no match.
#[derive(Default)]
struct Unmatched<'a> {
    count: usize,
    /// The number and the text of the first.
    first: Option<(usize, &'a str)>,
}

pub(super) fn read(
    text: &str,
    pattern: &str,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<()> {
    let regex = compile(pattern)?;
    let word_group = if regex.captures_len() > WORD_GROUP { WORD_GROUP } else { 0 };
    let has_counts = regex.captures_len() > COUNT_GROUP && !options.ignore_counts;
    let (mut numbered, mut next_line) = (Vec::new(), 1);
    for piece in pieces(text) {
        numbered.push((next_line, piece));
        next_line += memchr::memchr_iter(b'\n', piece.as_bytes()).count();
    }
    let unmatched = Mutex::new(Unmatched::default());
    collector.add_in_parallel(&numbered, |part, &(first_line, piece)| {
        for (number, line) in (first_line..).zip(piece.lines()) {
            let mut is_matched = false;
            for groups in regex.captures_iter(line) {
                let Some(word) = groups.get(word_group) else { continue };
                is_matched = true;
                if has_counts {
                    let cell = groups.get(COUNT_GROUP).map_or("", |count| trim(count.as_str()));
                    part.add_counted(word.as_str(), count_in(cell, number)?);
                } else {
                    part.add(word.as_str());
                }
            }
            if !is_matched && !trim(line).is_empty() {
                let mut unmatched = unmatched.lock().expect("no thread panics while counting");
                unmatched.count += 1;
                unmatched.first = unmatched.first.into_iter().chain([(number, line)]).min();
            }
        }
        Ok(())
    })?;

    let Unmatched { count, first } = unmatched.into_inner().expect("no thread panics while counting");
    if let Some((number, line)) = first {
        let example = format!(", such as line {number}, \"{}\"", excerpt(trim(line)));
        if collector.word_count() == 0 && collector.report.skipped.is_empty() {
            return Err(Error::bad_list(legacy![option("pattern"), " finds no word in any line", example]));
        }
        collector.note(legacy![
            option("pattern"),
            format!(" has no match in {}", counted(count, "line")),
            example
        ]);
    }
    Ok(())
}

fn count_in(cell: &str, line: usize) -> Result<f64> {
    match Notation::Point.parse(cell) {
        Some(count) => Ok(count),
        None if numbers::is_missing(cell) => Ok(0.0),
        None => Err(Error::bad_list(legacy![
            format!("line {line} has \"{}\" in group 2, where a count such as 1234 or 0.5 belongs", excerpt(cell));
            "write a group that is no count as (?:…), or add ", option("count-column").set_to("none")
        ])),
    }
}
