//! A batch in a file that is more than a pair a line: a table with a header, JSON, a workbook or a gzip file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::message::Message;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::puzzle::files::{has_columns, ladders, words_of};
use crate::wordlist::{ListOptions, is_packed, read_text};

/// So much of a file shows whether it is a table. Any other file is never held in memory whole.
const HEAD_BYTES: u64 = 4 << 10;

/// The rows of such a file.
pub struct PairTable {
    /// The line of each row in the file, and its two ends as a line of a batch.
    pub rows: Vec<(usize, String)>,
    /// What reading it assumed.
    pub notes: Vec<Message>,
}

impl PairTable {
    /// Gives `None` for plain lines, which are answered as they are read.
    pub fn open(path: &Path, index: &Index) -> Result<Option<Self>> {
        Self::read(path, index).map_err(|error: Error| error.in_file(path))
    }

    fn read(path: &Path, index: &Index) -> Result<Option<Self>> {
        let (mut file, mut head) = (File::open(path)?, Vec::new());
        file.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        if !is_packed(&head) && !has_columns(index, &encoding_rs::UTF_8.decode(&head).0) {
            return Ok(None);
        }
        let lines = ladders(&read_text(head.chain(file), &ListOptions::default())?)?;
        let rows =
            lines.iter().map(|line| match words_of(index, line.ends.as_ref().unwrap_or(&line.text))[..] {
                [first, .., last] => (line.number, format!("{first} {last}")),
                _ => (line.number, line.text.clone()),
            });
        let notes = lines.iter().filter_map(|line| line.header_note(index));
        Ok(Some(Self { rows: rows.collect(), notes: notes.collect() }))
    }
}
