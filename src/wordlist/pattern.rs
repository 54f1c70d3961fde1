//! Reading a list by a regular expression, with nothing guessed.

use super::collect::Collector;
use super::options::{ListOptions, compile};
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::table::numbers::{self, Notation};
use crate::util::printable::excerpt;
use crate::word::trim;

const WORD_GROUP: usize = 1;
const COUNT_GROUP: usize = 2;

pub(super) fn read(
    text: &str,
    pattern: &str,
    options: &ListOptions,
    collector: &mut Collector,
) -> Result<()> {
    let regex = compile(pattern)?;
    let word_group = if regex.captures_len() > WORD_GROUP { WORD_GROUP } else { 0 };
    let (mut count, mut first) = (0_usize, None);
    for (number, line) in (1_usize..).zip(text.lines()) {
        let mut is_matched = false;
        for groups in regex.captures_iter(line) {
            let Some(word) = groups.get(word_group) else { continue };
            is_matched = true;
            let cell = groups.get(COUNT_GROUP).filter(|_| !options.ignore_counts);
            collector
                .add_counted(word.as_str(), count_in(cell.map_or("", |cell| trim(cell.as_str())), number)?);
        }
        if !is_matched && !trim(line).is_empty() {
            (count, first) = (count + 1, first.or(Some((number, line))));
        }
    }
    let Some((line, text)) = first.map(|(line, text)| (line, excerpt(trim(text)))) else { return Ok(()) };
    if collector.word_count() == 0 && collector.report.skipped.is_empty() {
        return Err(Error::bad_list(message!(
            "pattern-finds-nothing",
            "{--pattern} finds no word in any line, such as line {line}, \"{text}\"",
            line,
            text
        )));
    }
    collector.note(message!(
        "pattern-misses",
        "{--pattern} has no match in {count:line}, such as line {line}, \"{text}\"",
        count,
        line,
        text
    ));
    Ok(())
}

fn count_in(cell: &str, line: usize) -> Result<f64> {
    Notation::Point.parse(cell).or(numbers::is_missing(cell).then_some(0.0)).ok_or_else(|| {
        Error::bad_list(message!(
            "bad-pattern-count",
            "line {line} has \"{text}\" in group 2, where a count such as 1234 or 0.5 belongs; write a group that is no count as (?:…), or add {--count-column none}",
            line,
            text = excerpt(cell)
        ))
    })
}
