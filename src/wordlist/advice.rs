//! Naming a way to read a list that was refused or mostly lost. Each way is tried on the list before it is named.

use super::collect::{Collector, Purpose};
use super::options::{Column, ListFormat, ListOptions};
use super::report::excerpt;
use super::{WordList, headings, hunspell, pattern, shape};
use crate::error::Error;
use crate::message::{Message, legacy, option};

/// The ways are tried on about this much of a list's start.
const SAMPLE_BYTES: usize = 32 << 10;
/// A message shows this many of the words that a way gives.
const SHOWN_WORDS: usize = 3;

/// For JSON and source code, narrowest first: a field named "word", strings in either quotes, and keys.
/// None has an apostrophe in it, so that each can be pasted into a shell between two.
const CODE_PATTERNS: [&str; 4] =
    [r#""word" *: *"([^"]+)""#, r#""(\w+)"(?:[^:]|$)"#, r"\x27(\w+)\x27(?:[^:]|$)", r#""(\w+)""#];
/// For other text: an element's content, the first field, and the first run of letters.
const LINE_PATTERNS: [&str; 3] = [r">(\w+)</", r"^\s*(\S+)", r"^\PL*(\w+)(?:[^\w-]|$)"];

pub(super) fn note_large_loss(text: &str, options: &ListOptions, collector: &mut Collector) {
    if is_large_loss(collector)
        && let Some(way) = way_to_read(text, options)
    {
        collector.note(legacy!["many entries were skipped, so the list may have been misread"; way]);
    }
}

/// Whether a third of the entries or more were skipped as phrases or for punctuation. Real lists lose less.
pub(super) fn is_large_loss(collector: &Collector) -> bool {
    2 * collector.report.malformed_entries() >= collector.word_count()
}

pub(super) fn add_to_refusal(error: Error, text: &str, options: &ListOptions) -> Error {
    let Error::BadList { message: parts, .. } = &error else { return error };
    let is_about_columns = !matches!(options.column, None | Some(Column::Number(1)))
        || options.count_column.is_some()
        || parts.remedies().any(|remedy| matches!(remedy.option, "count-column" | "split"));
    // With no word left, entries that were skipped on purpose show that the list was understood.
    let is_filtered = options.skip_capitalized || options.max_letters.is_some();
    if is_about_columns || is_filtered && parts.cause().contains("no usable word") {
        return error;
    }
    match way_to_read(text, options) {
        Some(way) => Error::bad_list(legacy![parts.clone(); way]),
        None => error,
    }
}

/// An option that gets words from the list, and the first words that it gets.
fn way_to_read(text: &str, options: &ListOptions) -> Option<Message> {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let sample =
        start.rsplit_once('\n').filter(|_| start.len() < text.len()).map_or(start, |(lines, _)| lines);
    let spelling = ListOptions { language: options.language.clone(), ..ListOptions::default() };
    let by_pattern = |pattern: &&str| {
        let mut collector = Collector::new(&spelling, Purpose::Index).ok()?;
        pattern::read(sample, pattern, &spelling, &mut collector).ok()?;
        Some((option("pattern").set_to(pattern), collector.finish().ok()?))
    };
    let (remedy, list) = if shape::is_code(text) {
        CODE_PATTERNS.iter().find_map(by_pattern)?
    } else {
        let mut ways: Vec<_> = LINE_PATTERNS.iter().filter_map(by_pattern).collect();
        if let Some(stems) = stems_of(sample, &spelling) {
            ways.insert(0, (option("list-format").set_to(ListFormat::Hunspell), stems));
        }
        // The first way that reads nearly as much as any is the most particular one.
        let most = ways.iter().map(|(_, list)| list.words.len()).max()?;
        ways.into_iter().find(|(_, list)| 4 * list.words.len() >= 3 * most)?
    };
    // A table with no rows has nothing to give but its header.
    if list.words().all(|word| headings::kind(word).is_some()) {
        return None;
    }
    let shown: Vec<String> = list.words().take(SHOWN_WORDS).map(excerpt).collect();
    let rest = if list.words.len() > SHOWN_WORDS { " and so on" } else { "" };
    Some(legacy![remedy, format!(" gives {}{rest}", shown.join(", "))])
}

fn stems_of(sample: &str, options: &ListOptions) -> Option<WordList> {
    if 2 * sample.matches('/').count() <= sample.lines().count() {
        return None;
    }
    let mut collector = Collector::new(options, Purpose::Index).ok()?;
    hunspell::read_stems(sample, &mut collector).ok()?;
    collector.finish().ok()
}
