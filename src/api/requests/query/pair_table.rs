//! A batch in a file that is more than a pair a line: a table with a header, JSON, a workbook or a gzip file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::message::Message;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::puzzle::files::PuzzleFile;
use crate::table::json;
use crate::wordlist::{encoding_of, is_packed, read_text};

/// This many bytes are read to decide whether a file is a table. Any other file is never held in memory whole.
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
    pub fn open(path: &Path, encoding: Option<&str>, index: &Index) -> Result<Option<Self>> {
        Self::read(path, encoding, index).map_err(|error: Error| error.in_file(path))
    }

    fn read(path: &Path, encoding: Option<&str>, index: &Index) -> Result<Option<Self>> {
        let (mut file, mut head) = (File::open(path)?, Vec::new());
        file.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        // The head may stop in the middle of a character, and no header needs its last line.
        let whole_lines = head.iter().rposition(|&byte| byte == b'\n').map_or(&head[..], |end| &head[..end]);
        let (start, ..) = encoding_of(whole_lines, encoding)?.decode(&head);
        let has_header = || PuzzleFile::read(&start).is_ok_and(|start| start.has_header(index));
        if !is_packed(&head) && !start.lines().any(json::opens) && !has_header() {
            return Ok(None);
        }
        let (text, mut notes) = read_text(head.chain(file), encoding)?;
        let file = PuzzleFile::read(&text)?;
        let (rows, about_top) = file.rows(index);
        notes.extend(about_top.into_iter().chain(file.notes));
        // A row without two ends keeps its place in the output, as a bad line.
        let rows = rows
            .into_iter()
            .map(|row| (row.line, row.ends.map_or_else(|| "?".into(), |ends| ends.join(" "))));
        Ok(Some(Self { rows: rows.collect(), notes }))
    }
}
