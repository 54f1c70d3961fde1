//! Telling a title from the list below it.

use super::fields::heading;
use super::lines::{content, contents, divides, fields, separator_of};
use crate::table::numbers;
use crate::table::{Heading, stands_out};

/// A title has at most this many lines.
const MOST_LINES: usize = 5;

/// The title, which may be empty, and the rest.
pub(super) fn split(text: &str) -> (&str, &str) {
    // Where the first line with content ends, and where the first blank line after that does.
    let (mut end, mut lines, mut first_end, mut blank_end) = (0, 0, None, None);
    for line in text.split_inclusive('\n') {
        end += line.len();
        lines += usize::from(!content(line).is_empty());
        first_end = first_end.or((lines == 1).then_some(end));
        blank_end = (lines > 0 && line.trim().is_empty()).then_some(end);
        if lines > MOST_LINES || blank_end.is_some() {
            break;
        }
    }
    let above_blank =
        blank_end.map(|end| text.split_at(end)).filter(|&(title, body)| is_set_apart(title, body));
    let above_table =
        || first_end.map(|end| text.split_at(end)).filter(|&(title, body)| is_above_table(title, body));
    above_blank.or_else(above_table).unwrap_or(("", text))
}

/// Lines above a blank one are a title if each is a phrase unlike the rows below, or alone has a capital.
fn is_set_apart(title: &str, body: &str) -> bool {
    let Some(first_row) = contents(body).next() else { return false };
    let separator = separator_of(body);
    let is_like_rows = |line: &str| match separator {
        Some(' ') => {
            let is_as_wide = contents(body).take(100).any(|row| fields(row).count() == fields(line).count());
            is_as_wide && numbered_ends(line) == numbered_ends(first_row)
        }
        Some(separator) => divides(separator, line),
        None => line.contains('\t'),
    };
    contents(title).all(|line| match is_like_rows(line) {
        false if divides(' ', line) => true,
        true if fields(line).any(|field| heading(field) == Some(Heading::Word)) => false,
        _ => stands_out(line, contents(body)),
    })
}

/// A first line that lacks the separator of the rest is a title if it is a phrase, or alone has a capital.
fn is_above_table(title: &str, body: &str) -> bool {
    let Some(line) = contents(title).next() else { return false };
    let looks_like_title = divides(' ', line) || stands_out(line, contents(body));
    looks_like_title && separator_of(body).is_some_and(|separator| !divides(separator, line))
}

fn numbered_ends(line: &str) -> [bool; 2] {
    [fields(line).next(), fields(line).last()].map(|field| field.is_some_and(numbers::is_number))
}
