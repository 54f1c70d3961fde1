//! The files that a `site.json` names, read within a limit and in the site's encoding.

use std::io;

use crate::error::message::{Message, ToArgument, message};
use crate::error::{Error, Result};
use crate::wordlist::read_text;

/// A schedule of thirty years has under half of this.
const MOST_MEBIBYTES: u64 = 16;

/// Gives the content of `site.json` for `None`, and otherwise that of a file by the path that the JSON has for it. It
/// may stop reading once it has more than the given number of bytes.
pub type ReadFile<'a> = &'a dyn Fn(Option<&str>, u64) -> io::Result<Vec<u8>>;

pub(super) struct Sources<'a> {
    pub read: ReadFile<'a>,
    /// That of text which is neither UTF-8 nor marked by a BOM.
    pub encoding: Option<String>,
    /// What reading the files assumed or left out.
    pub notes: Vec<Message>,
}

impl Sources<'_> {
    pub fn bytes(&self, path: Option<&str>) -> Result<Vec<u8>> {
        let bytes = (self.read)(path, MOST_MEBIBYTES << 20)?;
        if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            let limit = MOST_MEBIBYTES;
            return Err(Error::TooLarge(message!(
                "site-file-too-large",
                "the file is past the limit of {limit} MiB",
                limit
            )));
        }
        Ok(bytes)
    }

    /// Parses the file that a key names, if it names one. Its errors, and the notes that `parse` adds, name the file.
    pub fn parse<T>(
        &mut self,
        path: &Option<String>,
        parse: impl FnOnce(Vec<u8>, Option<&str>, &mut Vec<Message>) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(path) = path else { return Ok(None) };
        let mut notes = Vec::new();
        let parsed =
            self.bytes(Some(path)).and_then(|bytes| parse(bytes, self.encoding.as_deref(), &mut notes));
        self.notes.extend(notes.into_iter().map(|note| note.at(path)));
        parsed.map(Some).map_err(|error| located(with_remedy_for_site(error.message()), path))
    }

    /// As [`Self::parse`], for text or a workbook.
    pub fn parse_text<T>(
        &mut self,
        path: &Option<String>,
        parse: impl FnOnce(&str, &mut Vec<Message>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.parse(path, |bytes, encoding, notes| {
            let (text, about_workbook) = read_text(&bytes[..], encoding)?;
            notes.extend(about_workbook);
            parse(&text, notes)
        })
    }
}

/// The same message, but if it names options of the command line, with advice that a site's owner can follow instead.
pub(super) fn with_remedy_for_site(problem: Message) -> Message {
    let (Some(remedy), cause) = (problem.remedies().next(), problem.cause()) else { return problem };
    match remedy.value.filter(|_| remedy.option == "encoding") {
        Some(label) => message!(
            "wrong-site-encoding",
            "{cause}; add \"encoding\": \"{label}\" to site.json, or save the file as UTF-8, which a spreadsheet calls \"CSV UTF-8\"",
            cause,
            label
        ),
        None => message!(
            "unclear-site-list",
            "{cause}; a file with one word on each line is read as it is",
            cause
        ),
    }
}

pub(super) fn located(problem: Message, location: impl ToArgument) -> Error {
    Error::BadOption(problem.at(location))
}
