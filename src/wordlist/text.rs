//! From a file's bytes to text with `\n` line ends.

use std::borrow::Cow;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;

use super::report::excerpt;
use crate::buffer::Buffer;
use crate::error::{Error, Result};
use crate::format;
use crate::message::{legacy, option};

/// The most text that a list may have.
pub(super) const MAX_BYTES: u64 = 512 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

const UNPACK: &str = "unpack it, and give the list that it holds";
const SAVE_AS_TEXT: &str = "save it as CSV or plain text";
/// Files that are no text: where each has its signature, the signature, what the file is, and what to do.
const BINARY_FILES: [(usize, &[u8], &str, &str); 10] = [
    (30, b"mimetypeapplication/vnd.oasis", "an OpenDocument file, such as ods", SAVE_AS_TEXT),
    (0, b"PK\x03\x04", "a zip archive", UNPACK),
    (0, b"\xFD7zXZ\0", "an xz file", UNPACK),
    (4, b"1AY&SY", "a bzip2 file", UNPACK),
    (0, b"\x28\xB5\x2F\xFD", "a zstd file", UNPACK),
    (0, b"7z\xBC\xAF\x27\x1C", "a 7z archive", UNPACK),
    (257, b"ustar\0", "a tar archive", UNPACK),
    (257, b"ustar  \0", "a tar archive", UNPACK),
    (0, b"\xD0\xCF\x11\xE0", "an xls or doc file", SAVE_AS_TEXT),
    (0, b"%PDF-", "a PDF file", "copy its words into a text file"),
];

pub(super) fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::too_large("the list is past the limit of 512 MiB of text"));
    }
    Ok(())
}

/// As [`read_bytes`], for a file.
pub(super) fn read_file(path: &Path) -> Result<Buffer<u8>> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size)?;
    // The spare byte shows whether the file has more than it said, as a pipe does.
    let mut bytes = Buffer::zeroed(size as usize + 1);
    let mut filled = 0;
    while filled < bytes.len() {
        match file.read(&mut bytes[filled..]) {
            Ok(0) => {
                bytes.truncate(filled);
                return unpack(bytes);
            }
            Ok(more) => filled += more,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
    }
    read_bytes((&bytes[..]).chain(file))
}

/// Reads to the end, through gzip if need be, and refuses what is known to be no text.
pub(super) fn read_bytes(reader: impl Read) -> Result<Buffer<u8>> {
    unpack(read_limited(reader)?)
}

fn unpack(mut bytes: Buffer<u8>) -> Result<Buffer<u8>> {
    if bytes.starts_with(&GZIP_MAGIC) {
        bytes = read_limited(MultiGzDecoder::new(&bytes[..])).map_err(|error| match error {
            Error::Io { cause, .. } => {
                Error::bad_list(format!("the gzip file is damaged or cut short: {cause}"))
            }
            other => other,
        })?;
    }
    refuse_binary(&bytes)?;
    Ok(bytes)
}

fn read_limited(reader: impl Read) -> Result<Buffer<u8>> {
    let mut bytes = Vec::new();
    check_size(reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(Buffer::Heap(bytes))
}

fn refuse_binary(bytes: &[u8]) -> Result<()> {
    let has =
        |place: usize, signature: &[u8]| bytes.get(place..).is_some_and(|rest| rest.starts_with(signature));
    if has(0, &format::MAGIC) {
        return Err(Error::bad_list(
            legacy!["this is an index, not a word list"; "give it to ", option("index")],
        ));
    }
    // Office files are zip archives, known by the names inside.
    let holds = |name: &[u8]| has(0, b"PK\x03\x04") && memchr::memmem::find(bytes, name).is_some();
    let (what, remedy) = match BINARY_FILES.iter().find(|(place, signature, ..)| has(*place, signature)) {
        None => return Ok(()),
        Some(_) if holds(b"xl/workbook.") => ("an Excel workbook (xlsx)", SAVE_AS_TEXT),
        Some(_) if holds(b"word/document.xml") => ("a Word document (docx)", SAVE_AS_TEXT),
        Some(&(.., what, remedy)) => (what, remedy),
    };
    Err(Error::bad_list(legacy![format!("this is {what}"); remedy]))
}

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
        Error::bad_option(legacy![
            format!("\"{}\" is no encoding", excerpt(label));
            option("encoding"), " takes labels such as latin1 or utf-16le"
        ])
    })
}

pub(super) fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>> {
    let (text, encoding, malformed) = named_encoding(label)?.decode(bytes);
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
    Error::bad_list(legacy![
        format!("line {line} is not {} text", encoding.name());
        "if this is a text file, name its encoding, as in ", option("encoding").set_to(example)
    ])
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
    OTHER_ENDS.iter().fold(text, |text, end| match memchr::memmem::find(text.as_bytes(), end.as_bytes()) {
        Some(_) => text.replace(end, "\n").into(),
        None => text,
    })
}
