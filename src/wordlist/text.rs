//! From a file's bytes to text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::error::message::{Message, message, option};
use crate::error::{Error, Result};
use crate::util::printable::excerpt;

const ESCAPE: u8 = 0x1B;

/// The encoding with this label: as browsers know it, or as Python or Hunspell writes it.
pub(super) fn encoding_for(label: &str) -> Option<&'static Encoding> {
    let label = label.to_ascii_lowercase().replace('_', "-");
    let label =
        label.trim_start_matches("microsoft-").trim_end_matches("-sig").replace("tis620-2533", "tis-620");
    let spellings = [label.replace("16-", "16"), label.replace('-', ""), label.replace('-', "_")];
    spellings.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}

/// The encoding that the user named, or else UTF-8.
pub(super) fn named_encoding(label: Option<&str>) -> Result<&'static Encoding> {
    let Some(label) = label else { return Ok(UTF_8) };
    Encoding::for_label_no_replacement(label.as_bytes()).or_else(|| encoding_for(label)).ok_or_else(|| {
        Error::BadOption(message!(
            "unknown-encoding",
            "\"{label}\" is no encoding; {--encoding} takes labels such as latin1 or utf-16le",
            label = excerpt(label)
        ))
    })
}

/// The encoding of text with no BOM: the one that the user named, unless the text is UTF-8. One label then serves a
/// command that reads both kinds of file.
pub fn encoding_of(bytes: &[u8], label: Option<&str>) -> Result<&'static Encoding> {
    let named = named_encoding(label)?;
    // UTF-16 and ISO-2022-JP may be valid UTF-8 too, but then have control characters that text does not.
    let is_utf8 = || str::from_utf8(bytes).is_ok() && memchr::memchr2(0, ESCAPE, bytes).is_none();
    Ok(if named != UTF_8 && is_utf8() { UTF_8 } else { named })
}

/// The text of a file or of a workbook's first sheet, and notes on what that leaves out.
pub(super) fn of_file<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<(Cow<'a, str>, Vec<Message>)> {
    #[cfg(feature = "spreadsheets")]
    if super::bytes::is_workbook(bytes) {
        return super::workbook::first_sheet(bytes).map(|(text, notes)| (text.into(), notes));
    }
    Ok((decode(bytes, label)?, Vec::new()))
}

pub(super) fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>> {
    let (text, encoding, malformed) = encoding_of(bytes, label)?.decode(bytes);
    let text = with_plain_line_ends(text);
    // Text never holds NUL. Binary files do, and so does UTF-16 without a BOM.
    let fault = if malformed { text.find('\u{FFFD}') } else { memchr::memchr(0, text.as_bytes()) };
    match fault {
        None => Ok(text),
        Some(place) => {
            let example = if text.contains('\0') { "utf-16le" } else { "latin1" };
            Err(wrong_encoding(1 + text[..place].matches('\n').count(), encoding, example))
        }
    }
}

pub(super) fn wrong_encoding(line: usize, encoding: &'static Encoding, example: &str) -> Error {
    Error::bad_list(message!(
        "wrong-encoding",
        "line {line} is not {encoding} text; if this is a text file, name its encoding, as in {remedy}, or save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\"",
        line,
        encoding = encoding.name(),
        remedy = option("encoding").set_to(example)
    ))
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    const OTHER_ENDS: [&str; 6] = ["\r\n", "\r", "\u{C}", "\u{85}", "\u{2028}", "\u{2029}"];
    // One pass with no branch clears most lists. The last three ends start with these two bytes.
    let may_have_others = text
        .bytes()
        .fold(false, |found, byte| found | matches!(byte, 0xC | b'\r') | matches!(byte, 0xC2 | 0xE2));
    if !may_have_others {
        return text;
    }
    // The last three may stand inside a string of JSON.
    let ends = if crate::table::json::opens(&text) { &OTHER_ENDS[..3] } else { &OTHER_ENDS };
    ends.iter().fold(text, |text, end| match memchr::memmem::find(text.as_bytes(), end.as_bytes()) {
        Some(_) => text.replace(end, "\n").into(),
        None => text,
    })
}
