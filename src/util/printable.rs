//! Making text safe to print.

use std::borrow::Cow;

/// A message quotes at most this many characters of a file.
#[cfg(any(feature = "build", feature = "puzzles"))]
const EXCERPT_CHARACTERS: usize = 40;

/// Whether a character could drive a terminal, reorder a line or break an XML file.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
        || matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Text with its control characters written as escapes, so that it is safe on a terminal.
///
/// Words that come from an index, and error messages, are safe already.
///
/// ```
/// assert_eq!(changeling::printable("a\x1b[2J"), r"a\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if is_unprintable(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped.into()
}

/// The start of some text, short and safe enough for a message.
#[cfg(any(feature = "build", feature = "puzzles"))]
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARACTERS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// Text as a cell of CSV. A spreadsheet would run a cell that starts like a formula. One that starts with
/// apostrophes and then like a formula gets another too, since reading the file takes one off.
#[cfg(feature = "api")]
pub(crate) fn as_cell(cell: &str) -> String {
    if cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
