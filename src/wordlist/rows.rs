//! Lines and cells: the pieces that every shape of list is made of.

use super::bad_list;
use super::numbers::is_number;
use crate::Result;
use crate::word::trim;

/// What separates the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Colon,
    Equals,
    Spaces,
}

impl Separator {
    const ALL: [Self; 7] =
        [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar, Self::Colon, Self::Equals, Self::Spaces];

    pub fn byte(self) -> u8 {
        b"\t;,|:= "[self as usize]
    }

    /// The separator that most lines have: a tab, or else the mark that comes first, or else spaces. Failing
    /// those, one that some lines have: any tab, or a mark before a number.
    pub fn of(text: &str) -> Option<Self> {
        let is_present = |separator: &Self| memchr::memchr(separator.byte(), text.as_bytes()).is_some();
        let present: Vec<Self> = Self::ALL.into_iter().filter(is_present).collect();
        let (mut lines, mut divided, mut occasional) = (0, [0; Self::ALL.len()], None);
        for line in contents(text).take(if present.is_empty() { 0 } else { usize::MAX }) {
            lines += 1;
            for &separator in present.iter().filter(|separator| separator.divides(line)) {
                divided[separator as usize] += 1;
                let is_before_number = || {
                    line.split_once(char::from(separator.byte()))
                        .is_some_and(|(_, rest)| is_number(bare(rest)))
                };
                if occasional.is_none()
                    && separator != Self::Spaces
                    && (separator == Self::Tab || is_before_number())
                {
                    occasional = Some(separator);
                }
            }
        }
        let usual: Vec<Self> =
            present.into_iter().filter(|&separator| divided[separator as usize] * 2 > lines).collect();
        // `cat,a pet; a feline` and `cat;a pet, a feline` differ only in which comes first.
        let first_mark = |line: &str| {
            line.bytes().find_map(|byte| {
                usual.iter().copied().find(|&mark| mark != Self::Spaces && mark.byte() == byte)
            })
        };
        match usual[..] {
            [] => occasional,
            [Self::Tab, ..] => Some(Self::Tab),
            _ => contents(text).skip(lines / 2).find_map(first_mark).or(usual.first().copied()),
        }
    }

    /// Whether the [`content`] of a line has this separator outside quotes.
    pub fn divides(self, content: &str) -> bool {
        let is_quoted_whole = content.len() > 1 && content.starts_with('"') && content.ends_with('"');
        let inside = if is_quoted_whole && content.matches('"').count() == 2 { "" } else { content };
        match self {
            Self::Spaces => inside.contains(char::is_whitespace),
            // In `cat 1,234` the comma belongs to the number.
            Self::Comma if inside.contains(' ') => {
                inside.split_whitespace().any(|field| field.contains(',') && !is_number(field))
                    || inside.contains(", ")
            }
            Self::Colon | Self::Equals => inside.find(char::from(self.byte())).is_some_and(|place| place > 0),
            _ => inside.as_bytes().contains(&self.byte()),
        }
    }
}

/// A line without its padding and its `#` comment.
pub(super) fn content(line: &str) -> &str {
    let line = trim(line);
    let starts_comment = |&place: &usize| {
        place == 0 || line[..place].ends_with(' ') && line[..place].matches('"').count().is_multiple_of(2)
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

/// The entries of a line that lists several: between its marks if it has any, so that phrases stay whole.
pub(super) fn items(content: &str) -> impl Iterator<Item = &str> {
    const MARKS: [char; 4] = ['\t', ';', ',', '|'];
    let has_marks = content.trim_end_matches(MARKS).contains(MARKS);
    content
        .split(move |c: char| MARKS.contains(&c) || !has_marks && c.is_whitespace())
        .map(bare)
        .filter(|item| !item.is_empty())
}

/// The rows of a table, which can be gone through more than once.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    text: &'a str,
    /// The number, in its file, of the text's first line.
    first_line: usize,
    pub separator: Separator,
    /// Runs of tabs only line up two columns, and do not stand for empty cells.
    is_aligned: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, first_line: usize, separator: Separator) -> Self {
        let has_two_cells = |line: &str| line.split('\t').filter(|cell| !cell.is_empty()).count() <= 2;
        Self {
            text,
            first_line,
            separator,
            is_aligned: separator == Separator::Tab && contents(text).all(has_two_cells),
        }
    }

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
                cells.retain(|cell| !self.is_aligned || !cell.is_empty());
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
            // A record's own position is that of the blank lines before it.
            let (line, start) =
                record.position().map_or((1, 0), |start| (start.line() as usize, start.byte() as usize));
            let line = line - 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            if record.iter().any(|cell| swallows_rows(cell, separator.into())) {
                let line = self.first_line + line;
                return Err(bad_list(format!(
                    "a quote opens on line {line} and runs over the rows below; close or remove it"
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
