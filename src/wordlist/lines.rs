//! Lines and fields: the pieces that every shape of list is made of.

use crate::word::trim;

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

/// A cell without its padding and its quotes.
pub(super) fn bare(cell: &str) -> &str {
    let cell = trim(cell);
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .iter()
        .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close));
    unquoted.map_or(cell, trim)
}

/// Every field of a line, whatever separates them.
pub(super) fn fields(content: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ';' | ',' | '|');
    content.split(is_separator).map(bare).filter(|field| !field.is_empty())
}

/// The entries of a line that lists several: between its marks if it has any, so that phrases stay whole.
pub(super) fn items(content: &str) -> impl Iterator<Item = &str> {
    const MARKS: [char; 4] = ['\t', ';', ',', '|'];
    let has_marks = content.trim_end_matches(MARKS).contains(MARKS);
    content
        .split(move |c: char| MARKS.contains(&c) || !has_marks && c.is_whitespace())
        .map(bare)
        .filter(|item| !item.is_empty())
}
