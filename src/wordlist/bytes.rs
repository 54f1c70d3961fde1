//! Reading a file's bytes within the limit, through gzip if need be, and refusing what is known to be no text.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::format;
use crate::util::buffer::Buffer;

/// The most text that a list may have.
pub(super) const MAX_BYTES: u64 = 512 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];
pub(super) const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// Archives: where each has its signature, the signature, and its format.
const ARCHIVES: [(usize, &[u8], &str); 7] = [
    (0, ZIP_MAGIC, "zip"),
    (0, b"\xFD7zXZ\0", "xz"),
    (4, b"1AY&SY", "bzip2"),
    (0, b"\x28\xB5\x2F\xFD", "zstd"),
    (0, b"7z\xBC\xAF\x27\x1C", "7z"),
    (257, b"ustar\0", "tar"),
    (257, b"ustar  \0", "tar"),
];

pub(super) fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::TooLarge(message!(
            "list-too-large",
            "the file is past the limit of 512 MiB of text"
        )));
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

/// Whether a file starts as a gzip file or a workbook does.
#[cfg(feature = "api")]
pub(crate) fn is_packed(head: &[u8]) -> bool {
    head.starts_with(&GZIP_MAGIC) || head.starts_with(ZIP_MAGIC)
}

fn unpack(mut bytes: Buffer<u8>) -> Result<Buffer<u8>> {
    if bytes.starts_with(&GZIP_MAGIC) {
        bytes = read_limited(MultiGzDecoder::new(&bytes[..])).map_err(|error| match error {
            Error::Io { cause, .. } => Error::bad_list(message!(
                "bad-gzip",
                "the gzip file is damaged or cut short: {cause}",
                cause = cause.to_string()
            )),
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

/// Whether a file is a zip archive with this name or text in it, by which office files are known.
fn is_zip_with(bytes: &[u8], name: &str) -> bool {
    bytes.starts_with(ZIP_MAGIC) && memchr::memmem::find(bytes, name.as_bytes()).is_some()
}

pub(super) fn is_ods(bytes: &[u8]) -> bool {
    is_zip_with(&bytes[..bytes.len().min(256)], "opendocument.spreadsheet")
}

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    is_ods(bytes) || is_zip_with(bytes, "xl/workbook.xml")
}

fn refuse_binary(bytes: &[u8]) -> Result<()> {
    let has =
        |place: usize, signature: &[u8]| bytes.get(place..).is_some_and(|rest| rest.starts_with(signature));
    let documents = [
        (is_workbook(bytes), "an xlsx or ods workbook"),
        (is_zip_with(bytes, "word/document.xml"), "a Word document"),
        (is_zip_with(bytes, "vnd.oasis"), "an OpenDocument file"),
        (has(0, b"\xD0\xCF\x11\xE0"), "an xls or doc file, or one with a password"),
        (has(0, b"%PDF-"), "a PDF file"),
    ];
    let archive = ARCHIVES.iter().find(|(place, signature, _)| has(*place, signature));
    Err(Error::bad_list(match (documents.iter().find(|document| document.0), archive) {
        _ if cfg!(feature = "spreadsheets") && is_workbook(bytes) => return Ok(()),
        _ if has(0, &format::MAGIC) => {
            message!("list-is-index", "this is an index, not a word list; give it to {--index}")
        }
        (Some((_, kind)), _) => {
            message!("list-is-document", "this is {kind}; save its words as CSV or plain text", kind)
        }
        (_, Some((.., kind))) => message!(
            "list-is-archive",
            "this is a {kind} archive; unpack it, and give the list that it holds",
            kind
        ),
        (None, None) => return Ok(()),
    }))
}
