//! Cutting delimited text into records and cells.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use smallvec::SmallVec;

use crate::word::{is_separator, trim};

/// The CSV parser takes a delimiter of one byte, so this stands in for a longer one.
const UNIT_SEPARATOR: &str = "\u{1F}";

/// A cell without its padding and its quotes.
#[cfg(feature = "build")]
pub(crate) fn bare(cell: &str) -> &str {
    let cell = trim(cell);
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .iter()
        .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close));
    unquoted.map_or(cell, trim)
}

/// The lines that are neither blank nor `# ` comments, each with its number. A quoted cell joins several into one.
pub(crate) fn records(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next_line = 1;
    std::iter::from_fn(move || {
        while !text.is_empty() {
            let (number, line) = (next_line, text.split('\n').next()?);
            let is_comment =
                ["# ", "sep="].iter().any(|start| trim(line).trim_start_matches('"').starts_with(start));
            let end = if !is_comment && opens_cell(line) { end_of_cell(text, line) } else { None };
            let record = &text[..end.unwrap_or(line.len())];
            next_line += end.map_or(1, |_| record.lines().count());
            text = text.get(record.len() + 1..).unwrap_or_default();
            if !is_comment && !trim(record).is_empty() {
                return Some((number, record));
            }
        }
        None
    })
}

fn has_odd_quotes(line: &str) -> bool {
    line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

/// Whether a line ends inside a quoted cell.
fn opens_cell(line: &str) -> bool {
    let is_cell_start = |before: &str| {
        before.trim_end_matches(' ').chars().last().is_none_or(|c| c == '\t' || is_separator(c))
    };
    has_odd_quotes(line)
        && line.replace("\"\"", "").rsplit_once('"').is_some_and(|(before, _)| is_cell_start(before))
}

/// The end of the line that closes the cell which `first` opens. A stray quote, which must not swallow the rows below
/// it, has none: the next odd quote opens another cell, or lies past a tab.
fn end_of_cell(text: &str, first: &str) -> Option<usize> {
    let mut start = first.len() + 1;
    for line in text.get(start..)?.split('\n') {
        if has_odd_quotes(line) {
            let closes =
                !opens_cell(line) || line.starts_with('"') && line.chars().nth(1).is_none_or(is_separator);
            let cell = &text[first.rfind('"')?..start + line.find('"')?];
            return (closes && !cell.contains('\t')).then_some(start + line.len());
        }
        start += line.len() + 1;
    }
    None
}

/// Splits records into cells. It keeps one CSV parser, which is slow to make.
pub(crate) struct Splitter {
    pub separator: char,
    parser: csv::Reader<Cursor<Vec<u8>>>,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        let delimiter = if separator.is_ascii() { separator as u8 } else { UNIT_SEPARATOR.as_bytes()[0] };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self { separator, parser: builder.from_reader(Cursor::default()) }
    }

    /// The cells of a record, with their padding but without CSV's quotes.
    pub fn split<'a>(&mut self, record: &'a str) -> SmallVec<[Cow<'a, str>; 8]> {
        let plain = record.split(self.separator);
        // Most programs write a quote between tabs as it is, even at the start of a cell.
        let is_literal =
            |cell: &str| self.separator == '\t' && cell.starts_with('"') && !trim(cell).ends_with('"');
        let is_csv = record.contains('"') && !opens_cell(record) && !plain.clone().any(is_literal);
        is_csv.then(|| self.parse(record)).flatten().unwrap_or_else(|| plain.map(Cow::from).collect())
    }

    fn parse<'a>(&mut self, record: &str) -> Option<SmallVec<[Cow<'a, str>; 8]>> {
        let (record, separator) = (record.trim_start_matches([' ', '\u{FEFF}']), self.separator);
        let text =
            if separator.is_ascii() { record.into() } else { record.replace(separator, UNIT_SEPARATOR) };
        *self.parser.get_mut() = Cursor::new(text.into_bytes());
        self.parser.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let cells = self.parser.records().next()?.ok()?;
        Some(
            cells
                .iter()
                .map(|cell| cell.replace(UNIT_SEPARATOR, separator.encode_utf8(&mut [0; 4])).into())
                .collect(),
        )
    }
}
