//! From a file's bytes to text with `\n` line ends.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;

use super::bad_list;
use crate::{Error, Result};

const MAX_BYTES: u64 = 512 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

pub(super) fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::too_large("the list is past the limit of 512 MiB of text"));
    }
    Ok(())
}

/// Reads to the end, through gzip if need be. `size` is the expected number of bytes, or 0.
pub(super) fn read_bytes(reader: impl Read, size: u64) -> Result<Vec<u8>> {
    let bytes = read_limited(reader, size)?;
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Ok(bytes);
    }
    read_limited(MultiGzDecoder::new(bytes.as_slice()), 0).map_err(|error| match error {
        Error::Io { cause, .. } => bad_list(format!("the gzip file is damaged or cut short: {cause}")),
        other => other,
    })
}

fn read_limited(reader: impl Read, size: u64) -> Result<Vec<u8>> {
    check_size(size)?;
    let mut bytes = Vec::with_capacity(size as usize + 1);
    check_size(reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

pub(super) fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>> {
    if bytes.starts_with(&crate::format::MAGIC) {
        return Err(bad_list("this is an index, not a word list; give it to --index"));
    }
    let encoding = label.map_or(Ok(UTF_8), |label| {
        Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            Error::bad_option(format!(
                "\"{label}\" is no encoding; --encoding takes labels such as latin1 or utf-16le"
            ))
        })
    })?;
    let (text, encoding, malformed) = encoding.decode(bytes);
    let text = with_plain_line_ends(text);
    // Text never holds NUL. Binary files do, and so does UTF-16 without a BOM.
    let fault = if malformed { text.find('\u{FFFD}') } else { memchr::memchr(0, text.as_bytes()) };
    match fault {
        None => Ok(text),
        Some(place) => Err(bad_list(format!(
            "line {} is not {} text; if this is a text file, name its encoding, as in --encoding {}",
            1 + text[..place].matches('\n').count(),
            encoding.name(),
            if text.contains('\0') { "utf-16le" } else { "latin1" },
        ))),
    }
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    const OTHER_ENDS: [&str; 6] = ["\r\n", "\r", "\u{C}", "\u{85}", "\u{2028}", "\u{2029}"];
    OTHER_ENDS.iter().fold(text, |text, end| match memchr::memmem::find(text.as_bytes(), end.as_bytes()) {
        Some(_) => text.replace(end, "\n").into(),
        None => text,
    })
}
