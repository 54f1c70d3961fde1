//! Lines and cells: the pieces that every shape of list is made of.

use super::bad_list;
use crate::Result;
use crate::word::trim;

/// What separates the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Spaces,
}

impl Separator {
    /// In order of precedence: an earlier one seldom appears inside the cells of a later one's table.
    pub const ALL: [Self; 5] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar, Self::Spaces];

    pub fn byte(self) -> u8 {
        b"\t;,| "[self as usize]
    }

    /// Whether the [`content`] of a line has this separator outside quotes.
    pub fn divides(self, content: &str) -> bool {
        let is_quoted_whole = content.len() > 1 && content.starts_with('"') && content.ends_with('"');
        let inside = if is_quoted_whole && content.matches('"').count() == 2 { "" } else { content };
        match self {
            Self::Spaces => inside.contains(char::is_whitespace),
            _ => inside.as_bytes().contains(&self.byte()),
        }
    }
}

/// A line without its padding and its `#` comment.
pub(super) fn content(line: &str) -> &str {
    let line = trim(line);
    let starts_comment = |&place: &usize| {
        place == 0
            || line[..place].ends_with([' ', '\t']) && line[..place].matches('"').count().is_multiple_of(2)
    };
    let comment = line.match_indices('#').map(|(place, _)| place).take(8).find(starts_comment);
    comment.map_or(line, |place| trim(&line[..place]))
}

/// The content of each line that has any.
pub(super) fn contents(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').map(content).filter(|line| !line.is_empty())
}

/// A cell without its padding and its quotes.
pub(super) fn bare(cell: &str) -> &str {
    let cell = trim(cell);
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .iter()
        .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close));
    unquoted.map_or(cell, trim)
}

/// Every field of a line, whatever separates them.
pub(super) fn fields(content: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ';' | ',' | '|');
    content.split(is_separator).map(bare).filter(|field| !field.is_empty())
}

/// The rows of a table, which can be gone through more than once.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub text: &'a str,
    /// The number, in its file, of the text's first line.
    pub first_line: usize,
    pub separator: Separator,
}

impl Rows<'_> {
    /// Calls `visit` with the line number and the bare cells of each row that has any, less its empty last cells.
    pub fn each(self, mut visit: impl FnMut(usize, &[&str]) -> Result<()>) -> Result<()> {
        let mut visit = |line, cells: &[&str]| match cells.iter().rposition(|cell| !cell.is_empty()) {
            Some(last) => visit(self.first_line + line, &cells[..=last]),
            None => Ok(()),
        };
        if !matches!(self.separator, Separator::Tab | Separator::Spaces) {
            return self.each_csv(visit);
        }
        let mut cells = Vec::new();
        for (line, text) in self.text.split('\n').enumerate() {
            cells.clear();
            let content = content(text);
            if self.separator == Separator::Tab && !content.is_empty() {
                // Leading tabs stand for empty cells, so they are not padding here.
                cells.extend(std::iter::repeat_n("", text.len() - text.trim_start_matches('\t').len()));
                cells.extend(content.split('\t').map(bare));
            } else {
                cells.extend(content.split_whitespace().map(bare));
            }
            visit(line, &cells)?;
        }
        Ok(())
    }

    fn each_csv(self, mut visit: impl FnMut(usize, &[&str]) -> Result<()>) -> Result<()> {
        let separator = self.separator.byte();
        let text: String = self.text.split('\n').flat_map(|line| [content(line), "\n"]).collect();
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        while reader.read_record(&mut record).map_err(|error| bad_list(error.to_string()))? {
            // A record's own position is that of the blank lines before it, so count back from its end.
            let line_ends = 1 + record.as_slice().matches('\n').count();
            let line = (reader.position().line() as usize - 1).saturating_sub(line_ends);
            if line_ends > 1 && record.iter().any(|cell| swallows_rows(cell, separator.into())) {
                let line = self.first_line + line;
                return Err(bad_list(format!(
                    "a quote opens near line {line} and runs over the rows below; close or remove it"
                )));
            }
            visit(line, &record.iter().map(bare).collect::<smallvec::SmallVec<[&str; 8]>>())?;
        }
        Ok(())
    }
}

/// Whether a quoted cell goes on into lines that look like rows, and not like prose.
fn swallows_rows(cell: &str, separator: char) -> bool {
    let starts_like_row =
        |line: &str| line.split_once(separator).is_some_and(|(first, _)| !first.contains(' '));
    cell.split('\n').skip(1).any(starts_like_row)
}
