//! Lines, comments, and the mark that stands between the cells of a table.

use super::fields::names_columns;
use crate::table::numbers::is_number;
use crate::table::{SAMPLE_ROWS, bare, records};
use crate::word::{is_separator, trim};

/// A line without its padding and its `#` comment.
pub(super) fn content(line: &str) -> &str {
    let line = trim(line);
    let starts_comment = |&place: &usize| {
        place == 0 || line[..place].ends_with(' ') && line[..place].matches('"').count().is_multiple_of(2)
    };
    let comment = line.match_indices('#').map(|(place, _)| place).take(8).find(starts_comment);
    comment.map_or(line, |place| trim(&line[..place]))
}

/// The content of each line that has any.
pub(super) fn contents(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').map(content).filter(|line| !line.is_empty())
}

/// Every field of a line, whatever separates them.
pub(super) fn fields(content: &str) -> impl Iterator<Item = &str> {
    content.split(|c: char| c.is_whitespace() || is_separator(c)).map(bare).filter(|field| !field.is_empty())
}

/// The entries of a line that lists several: between its marks if it has any, so that phrases stay whole.
pub(super) fn items(content: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c| c == '\t' || is_separator(c);
    // A slash may also be part of one entry, such as `and/or`.
    let has_marks =
        content.trim_end_matches(is_mark).contains(|c| is_mark(c) && c != '/') || content.contains("->");
    let parts = content.split(move |c: char| is_mark(c) || !has_marks && c.is_whitespace());
    parts.flat_map(|part| part.split("->")).map(bare).filter(|item| !item.is_empty())
}

/// The separator that most lines have: a tab, or else the mark that comes first, or else a space, which stands for any
/// run of them. Failing those, one that some lines have: any tab, or a mark before a number.
pub(super) fn separator_of(text: &str) -> Option<char> {
    let lines = records(text).map(|(_, record)| content(record)).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.take(SAMPLE_ROWS).collect();
    // The middle comes first, since a title or a header may have other marks than the rows.
    let (top, onward) = lines.split_at(lines.len() / 2);
    let mut marks = Vec::new();
    for c in onward.iter().chain(top).flat_map(|line| line.chars()) {
        if (is_separator(c) || matches!(c, ':' | '=')) && !marks.contains(&c) {
            marks.push(c);
        }
    }
    let is_usual = |&mark: &char| 2 * lines.iter().filter(|line| divides(mark, line)).count() > lines.len();
    let is_before_number = |&mark: &char| {
        let after = |line: &&str| line.split_once(mark).is_some_and(|(_, rest)| is_number(bare(rest)));
        lines.iter().filter(|line| divides(mark, line)).any(after)
    };
    // A `#` inside cells can hide the marks after it, but not those of a header.
    let is_in_header = |&mark: &char| !divides(' ', lines[0]) && names_columns(lines[0].split(mark));
    (['\t'].iter().chain(&marks).copied().find(is_usual))
        .or_else(|| marks.iter().copied().find(is_in_header))
        .or_else(|| Some(' ').filter(is_usual))
        .or_else(|| (text.contains('\t') && contents(text).any(|line| divides('\t', line))).then_some('\t'))
        .or_else(|| marks.into_iter().filter(|&mark| mark != '/').find(is_before_number))
}

/// Whether the [`content`] of a line has a separator outside quotes.
pub(super) fn divides(separator: char, content: &str) -> bool {
    let is_quoted_whole = content.len() > 1 && content.starts_with('"') && content.ends_with('"');
    let inside = if is_quoted_whole && content.matches('"').count() == 2 { "" } else { content };
    match separator {
        ' ' => inside.contains(char::is_whitespace),
        // In `cat 1,234` the comma belongs to the number.
        ',' if inside.contains(' ') => {
            inside.split_whitespace().any(|field| field.contains(',') && !is_number(field))
                || inside.contains(", ")
        }
        '\t' | ',' | ';' | '|' => inside.contains(separator),
        ':' | '=' => inside.find(separator).is_some_and(|place| place > 0),
        // The others are likelier to be part of a description, unless they follow the first word.
        _ => inside.split_once(separator).is_some_and(|(before, _)| before.split_whitespace().count() == 1),
    }
}
