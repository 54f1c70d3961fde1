//! Cutting a table into rows and cells.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::error::{Error, Result};
use crate::message::legacy;
use crate::word::trim;
use crate::wordlist::lines::{bare, content, contents};
use crate::wordlist::separator::Separator;

type Cells<'a> = SmallVec<[&'a str; 8]>;

/// What a table's text was made from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// A file that looks like a table.
    Guessed,
    /// A file that the user called a table.
    Told,
    /// JSON, with an item on each line. It has no comments.
    Records,
}

/// A row that is read, or is not, against what its author may have meant.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    /// It starts with `#`, and has as many cells as the others.
    Comment,
    /// A quoted cell runs over lines that look like rows.
    LongCell,
}

/// The rows of a table, which can be gone through more than once.
#[derive(Clone, Copy)]
pub(in crate::wordlist) struct Rows<'a> {
    text: &'a str,
    /// The number, in its file, of the text's first line.
    first_line: usize,
    pub(super) separator: Separator,
    origin: Origin,
    /// Runs of tabs only line up two columns, and do not stand for empty cells.
    is_aligned: bool,
    /// The commonest number of cells in rows with no `#`, in a table that has some with one.
    width: Option<usize>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, first_line: usize, separator: Separator, is_told: bool) -> Result<Self> {
        let has_two_cells = |line: &str| line.split('\t').filter(|cell| !cell.is_empty()).count() <= 2;
        let is_aligned = separator == Separator::Tab && contents(text).all(has_two_cells);
        let origin = if is_told { Origin::Told } else { Origin::Guessed };
        let mut rows = Self { text, first_line, separator, origin, is_aligned, width: None };
        if separator != Separator::Spaces && text.contains('#') {
            let mut widths: HashMap<usize, usize> = HashMap::default();
            rows.each_uncut(|_, cells| {
                if !cells.iter().any(|cell| cell.contains('#')) {
                    *widths.entry(cells.len()).or_default() += 1;
                }
                Ok(())
            })?;
            rows.width =
                widths.into_iter().max_by_key(|&(width, rows)| (rows, width)).map(|(width, _)| width);
        }
        Ok(rows)
    }

    /// The items of a JSON array, with a line for each and tabs between their fields.
    pub fn of_records(text: &'a str) -> Self {
        Self {
            text,
            first_line: 1,
            separator: Separator::Tab,
            origin: Origin::Records,
            is_aligned: false,
            width: None,
        }
    }

    pub(super) fn is_json(self) -> bool {
        self.origin == Origin::Records
    }

    /// A row as a message names it.
    pub(super) fn place(self, line: usize) -> String {
        format!("{} {line}", if self.is_json() { "item" } else { "line" })
    }

    /// Calls `visit` with the line number and the bare cells of each row that has any, less its empty last cells.
    /// Gives the first line with each doubt.
    pub(super) fn each(
        self,
        mut visit: impl FnMut(usize, &[&str]) -> Result<()>,
    ) -> Result<Vec<(Doubt, usize)>> {
        let (mut comment, mut long_cell) = (None, None);
        self.each_uncut(|line, mut cells| {
            if !self.is_json() && self.separator != Separator::Spaces {
                if let Some(rest) = cells[0].trim_start().strip_prefix('#') {
                    // `#1 pet,cat` is a row, but `#cat,5` is more likely one that someone struck out.
                    let is_like_row =
                        self.width == Some(cells.len()) && rest.starts_with(|c: char| !c.is_whitespace());
                    if !is_like_row || self.origin == Origin::Guessed && !rest.starts_with(char::is_numeric) {
                        comment = comment.or((is_like_row && cells.len() > 1).then_some(line));
                        return Ok(());
                    }
                }
                self.cut_comment(&mut cells);
                if cells.iter().any(|cell| self.swallows_rows(cell, cells.len())) {
                    long_cell = long_cell.or(Some(line));
                }
            }
            let cells: Cells<'_> =
                cells.into_iter().map(bare).filter(|cell| !self.is_aligned || !cell.is_empty()).collect();
            match cells.iter().rposition(|cell| !cell.is_empty()) {
                Some(last) => visit(line, &cells[..=last]),
                None => Ok(()),
            }
        })?;
        let doubts = [(Doubt::Comment, comment), (Doubt::LongCell, long_cell)];
        Ok(doubts.into_iter().filter_map(|(doubt, line)| Some((doubt, line?))).collect())
    }

    /// Cuts a row at ` #`, unless the table needs the cells after that, as in `1,the #1 pet,cat`.
    fn cut_comment(self, cells: &mut Cells<'_>) {
        let count = cells.len();
        for (column, cell) in cells.iter_mut().enumerate() {
            let Some((before, after)) = cell.split_once(" #") else { continue };
            let fits = self.width.is_none_or(|width| count <= width);
            let is_needed = self.width == Some(count) || fits && !after.starts_with(' ');
            if column + 1 == count || !is_needed {
                *cell = before;
                return cells.truncate(column + 1);
            }
        }
    }

    /// Whether a quoted cell goes on into lines that look like rows of this width, and not like prose.
    fn swallows_rows(self, cell: &str, width: usize) -> bool {
        let is_like_row = |line: &str| {
            let mut cells = line.split(char::from(self.separator.byte()));
            cells.next().is_some_and(|first| !first.contains(' ')) && width > 1 && 1 + cells.count() == width
        };
        cell.contains('\n') && cell.split('\n').skip(1).all(is_like_row)
    }

    /// Calls `visit` with each row that has text, before its cells lose their padding and their comments.
    fn each_uncut(self, mut visit: impl FnMut(usize, Cells<'_>) -> Result<()>) -> Result<()> {
        if !matches!(self.separator, Separator::Tab | Separator::Spaces) {
            return self.each_csv(visit);
        }
        for (line, text) in (self.first_line..).zip(self.text.split('\n')) {
            let cells: Cells<'_> = match (self.separator, trim(text)) {
                (_, "") => continue,
                (Separator::Spaces, text) => content(text).split_whitespace().collect(),
                _ if self.is_json() => text.split('\t').collect(),
                (_, comment) if comment.starts_with("# ") => continue,
                (_, trimmed) => {
                    // Leading tabs stand for empty cells, so they are not padding here.
                    let tabs = if trimmed.starts_with('#') {
                        0
                    } else {
                        text.len() - text.trim_start_matches('\t').len()
                    };
                    std::iter::repeat_n("", tabs).chain(trimmed.split('\t')).collect()
                }
            };
            visit(line, cells)?;
        }
        Ok(())
    }

    fn each_csv(self, mut visit: impl FnMut(usize, Cells<'_>) -> Result<()>) -> Result<()> {
        let mut text = String::with_capacity(self.text.len() + 1);
        for line in self.text.split('\n').map(trim) {
            // A space hides from the parser a `#` that may start a row.
            let may_be_row =
                line.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| !c.is_whitespace()));
            text.extend([if may_be_row { " " } else { "" }, line, "\n"]);
        }
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.separator.byte())
            .comment(Some(b'#'))
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        let (mut line, mut start) = (self.first_line, 0);
        while reader.read_record(&mut record).map_err(|error| Error::bad_list(error.to_string()))? {
            // The parser took the record together with any blank lines and comments above it.
            let taken = &text[start..reader.position().byte() as usize];
            let above = taken.split('\n').take_while(|line| line.is_empty() || line.starts_with('#')).count();
            let is_closed = |cell: &str| taken.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            if record.iter().any(|cell| cell.trim_end().contains('\n') && !is_closed(cell)) {
                return Err(Error::bad_list(legacy![
                    format!("a quote opens on line {} and runs over the rows below", line + above);
                    "close or remove it"
                ]));
            }
            visit(line + above, record.iter().collect())?;
            (line, start) = (line + taken.matches('\n').count(), start + taken.len());
        }
        Ok(())
    }
}
