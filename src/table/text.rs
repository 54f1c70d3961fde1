//! Cutting delimited text into records and cells.

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::word::{is_separator, trim};

/// The CSV parser takes a delimiter of one byte, so this stands in for a longer one.
const UNIT_SEPARATOR: char = '\u{1F}';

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

/// For a flash-card export from Anki, which has no header: the columns that its first lines declare to hold a card's
/// id, type, deck or tags.
pub(crate) fn anki_columns(text: &str) -> Option<Vec<usize>> {
    let declared = text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':'));
    let is_export = declared.clone().any(|(key, _)| key == "separator" || key.ends_with(" column"));
    let columns = declared.filter(|(key, _)| key.ends_with(" column"));
    is_export.then(|| {
        columns.filter_map(|(_, number)| number.trim().parse::<usize>().ok()?.checked_sub(1)).collect()
    })
}

/// The separator of a line: a tab, or else the first separator outside quotes. Slashes and arrows come last,
/// since they also stand inside cells.
#[cfg(feature = "puzzles")]
pub(crate) fn separator_in(line: &str) -> Option<char> {
    let unquoted = || line.split('"').step_by(if has_odd_quotes(line) { 1 } else { 2 }).flat_map(str::chars);
    let has_tab = line.trim_end().contains('\t') || line.ends_with('\t') && !line.contains([',', ';']);
    (has_tab.then_some('\t'))
        .or_else(|| unquoted().find(|&c| matches!(c, ',' | ';' | '|' | '，' | '；' | '؛')))
        .or_else(|| unquoted().find(|&c| is_separator(c)))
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

/// Splits records into cells. It keeps a CSV parser for each separator, since those are slow to make.
#[derive(Default)]
pub(crate) struct Splitter(Vec<(u8, csv_core::Reader)>);

impl Splitter {
    /// The cells of a record, with their padding but without CSV's quotes.
    pub fn split<'a>(&mut self, record: &'a str, separator: char) -> SmallVec<[Cow<'a, str>; 8]> {
        let plain = record.split(separator);
        // Most programs write a quote between tabs as it is, even at the start of a cell.
        let is_literal =
            |cell: &str| separator == '\t' && cell.starts_with('"') && !trim(cell).ends_with('"');
        let is_csv = record.contains('"') && !opens_cell(record) && !plain.clone().any(is_literal);
        if is_csv { self.parse(record, separator) } else { plain.map(Cow::from).collect() }
    }

    fn parse<'a>(&mut self, record: &str, separator: char) -> SmallVec<[Cow<'a, str>; 8]> {
        let delimiter = if separator.is_ascii() { separator } else { UNIT_SEPARATOR };
        let mut text = record.trim_start_matches([' ', '\u{FEFF}']).to_owned();
        // CSV allows no space before an opening quote, but people type one in `cord, "Thin, strong rope"`.
        if let Some((word, rest)) = text.split_once(separator).filter(|(word, _)| !word.contains('"'))
            && rest.starts_with(" \"")
            && rest.ends_with('"')
        {
            text = format!("{word}{separator}{}", &rest[1..]);
        }
        let text = text.replace(separator, delimiter.encode_utf8(&mut [0; 4])) + "\n";
        let known = self.0.iter().position(|(known, _)| *known == delimiter as u8);
        let parser = match known {
            Some(place) => &mut self.0[place].1,
            None => {
                let parser = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
                &mut self.0.push_mut((delimiter as u8, parser)).1
            }
        };
        let (mut bytes, mut ends) = (vec![0; text.len()], vec![0; text.matches(delimiter).count() + 1]);
        parser.reset();
        let (_, _, _, cells) = parser.read_record(text.as_bytes(), &mut bytes, &mut ends);
        let starts = [0].into_iter().chain(ends.iter().copied());
        let cell = |(start, &end)| {
            String::from_utf8_lossy(&bytes[start..end])
                .replace(delimiter, separator.encode_utf8(&mut [0; 4]))
                .into()
        };
        starts.zip(&ends[..cells]).map(cell).collect()
    }
}
