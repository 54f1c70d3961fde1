//! A file of puzzles or clues, which may mix typed lines, tables and JSON, as outputs that were joined end to end do.

use std::borrow::Cow;

use super::columns::Column;
use super::fields::{Field, assign};
use super::header::{FileKind, SAMPLE_ROWS, find_header};
use super::headings::Heading;
use super::json::{self, MOST_FIELDS, Record, Value};
use super::rows::{MOST_COLUMNS, Table};
use super::text::{Splitter, anki_columns, records, separator_in};
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::word::trim;

/// A kind of file that people also type, a line at a time and with no header.
pub(crate) trait Typed: FileKind {
    /// The cells of a line that stands under no header.
    fn split<'a>(&self, line: &'a str, splitter: &mut Splitter) -> Vec<Cow<'a, str>>;
}

/// The rows of a file, by how they are to be read. Each row has its line, which gives their order.
#[derive(Default)]
pub(crate) struct Document {
    /// The rows above a header that stands near the top.
    pub titles: Table,
    /// That header, if it could be an entry instead.
    pub doubtful_header: Table,
    /// The rows that have no names for their cells.
    pub loose: Table,
    /// The rows under each header, and the JSON objects.
    pub headed: Vec<Table>,
}

impl Document {
    pub fn read(text: &str, kind: &impl Typed) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{FEFF}', "");
        let mut reader = Reader { kind, text: &text, counted: (0, 1), document: Self::default() };
        let declared = anki_columns(&text);
        let may_have_header = declared.is_none();
        reader.document.loose.ignored = declared.unwrap_or_default();
        let lines = reader.take_json()?;
        reader.add_lines(&lines, may_have_header)?;
        Ok(reader.document)
    }

    /// The columns of one of its tables, each with the field that it holds.
    pub fn columns<'a, K: Typed>(table: &'a Table, fields: &[&Field]) -> Result<Vec<Column<'a>>> {
        let rows = table.rows().filter(|row| !row.starts_with_hash());
        let rows: Vec<_> =
            if rows.clone().next().is_some() { rows.collect() } else { table.rows().collect() };
        let mut columns = Column::all(rows.into_iter(), table.names.iter().map(String::as_str), K::HEADINGS);
        match assign(fields, &mut columns) {
            Ok(()) => Ok(columns),
            Err(doubt) => Err(Error::BadOption(doubt.message(&columns))),
        }
    }

    /// A note that names the columns which have something in them and hold no field.
    pub fn unused(columns: &[Column<'_>]) -> Option<Message> {
        let unused =
            Vec::from_iter(columns.iter().filter(|column| column.field.is_none() && column.filled > 0));
        let (count, columns) = (unused.len(), Column::listed(unused));
        match count {
            0 => None,
            1 => Some(message!("unused-columns", "column {columns} is not used", columns)),
            _ => Some(message!("unused-columns", "columns {columns} are not used", columns)),
        }
    }
}

struct Reader<'a, K> {
    kind: &'a K,
    text: &'a str,
    /// A place in the text, and its line.
    counted: (usize, usize),
    document: Document,
}

impl<'a, K: Typed> Reader<'a, K> {
    /// The line on which a part of the text starts. Parts must be asked about in order.
    fn line_of(&mut self, part: &str) -> usize {
        let (start, (counted, line)) = (part.as_ptr().addr() - self.text.as_ptr().addr(), self.counted);
        self.counted = (start, line + self.text[counted..start].matches('\n').count());
        self.counted.1
    }

    /// Adds each JSON value, and gives the other lines, without comments, ruled lines and Markdown's fences.
    fn take_json(&mut self) -> Result<Vec<(usize, Cow<'a, str>)>> {
        let (mut lines, mut rest) = (Vec::new(), self.text);
        loop {
            if json::opens(rest) {
                let (value, after) = json::split_first(rest, self.line_of(rest))?;
                self.add_json(value, value.0 == self.text.trim(), &mut lines)?;
                rest = after;
                continue;
            }
            let Some((_, record)) = records(rest).next() else { return Ok(lines) };
            let line = self.line_of(record);
            rest = &self.text[self.counted.0..];
            if !json::opens(record) {
                rest = &rest[record.len()..];
                lines.extend((!is_remark(record)).then(|| (line, record.into())));
            }
        }
    }

    fn add_json(
        &mut self,
        value: Value<'a>,
        is_whole: bool,
        lines: &mut Vec<(usize, Cow<'a, str>)>,
    ) -> Result<()> {
        let record = value.record();
        let is_line = |item: &Value<'_>| item.as_text().is_some_and(|text| text.contains(' '));
        if value.is_array() && (value.has_records() || record.values.iter().all(is_line)) {
            return record.values.into_iter().try_for_each(|item| self.add_item(item, lines));
        }
        let names = Vec::from_iter(record.names.iter().map(String::as_str));
        if value.is_array() || !is_whole || names.len() <= MOST_FIELDS && self.kind.names_fields(&names) {
            return self.add_item(value, lines);
        }
        if let Some((_, array)) = record.only_array() {
            return self.add_json(array, false, lines);
        }
        for (key, value) in record.fields() {
            if value.is_array() || value.is_object() {
                return Err(Error::BadOption(message!(
                    "json-nested-table",
                    "this JSON has more than a table in it; save one array of objects by itself"
                )));
            }
            let line = self.line_of(value.0);
            self.document.loose.push(line, [key, &value.as_cell().unwrap_or_default()]);
        }
        Ok(())
    }

    /// An object is a row with names. An array is a line with tabs between its cells, which may be a header.
    fn add_item(&mut self, item: Value<'a>, lines: &mut Vec<(usize, Cow<'a, str>)>) -> Result<()> {
        let (line, record) = (self.line_of(item.0), item.record());
        if !item.is_object() {
            lines.push((line, cells_of(&record).join("\t").into()));
            return Ok(());
        }
        let (mut names, mut cells) = (Vec::new(), Vec::new());
        for (name, value) in record.fields() {
            let items = if value.is_object() { Vec::new() } else { cells_of(&value.record()) };
            if value.is_array() && Heading::of(name, K::HEADINGS) == Some(Heading::Clue) {
                names.extend((1..=items.len()).map(|number| format!("{name} {number}")));
                cells.extend(items);
            } else {
                names.push(name.to_owned());
                cells.push(items.join(" "));
            }
        }
        if self.document.headed.last().is_none_or(|table| table.names != names) {
            self.document.headed.push(Table::new(None, names, Vec::new()));
        }
        self.document.headed.last_mut().map_or(Ok(()), |table| push(table, line, &cells))
    }

    fn add_lines(&mut self, lines: &[(usize, Cow<'_, str>)], may_have_header: bool) -> Result<()> {
        let (kind, mut splitter) = (self.kind, Splitter::default());
        let Document { titles, doubtful_header, loose, headed } = &mut self.document;
        // Its rows are numbered by their places in `lines`, since the items of JSON may share a line.
        let mut sample = Table::default();
        for (place, (_, text)) in lines.iter().take(SAMPLE_ROWS).enumerate() {
            sample.push(place, kind.split(text, &mut splitter));
        }
        let first_header = find_header(&sample, kind).filter(|_| may_have_header).map(|row| row.line);
        let mut table = None::<Table>;
        for (place, (line, text)) in lines.iter().enumerate() {
            let separator = separator_in(text).unwrap_or('\t');
            let mut own_cells = splitter.split(text, separator).into_vec();
            if own_cells.len() < 2 {
                own_cells = kind.split(text, &mut splitter);
            }
            let names = Vec::from_iter(own_cells.iter().map(|cell| trim(cell)).take(MOST_COLUMNS));
            let is_sure = kind.must_be_header(&names);
            if is_sure || Some(place) == first_header {
                check_width(*line, &own_cells)?;
                if !is_sure {
                    doubtful_header.push(*line, &own_cells);
                }
                let names = names.into_iter().map(String::from).collect();
                headed.extend(table.replace(Table::new(Some(separator), names, Vec::new())));
            } else if let Some(table) = &mut table {
                let cells = splitter.split(text, table.separator.unwrap_or('\t'));
                if cells.len() < 2 || trim(&cells[0]).contains('\t') {
                    push(loose, *line, &kind.split(text, &mut splitter))?;
                } else if !cells.iter().map(|cell| trim(cell)).eq(&table.names) {
                    push(table, *line, &with_overflow_joined(cells.into_vec(), table, K::HEADINGS))?;
                }
            } else {
                let rows = if first_header.is_some() { &mut *titles } else { &mut *loose };
                push(rows, *line, &kind.split(text, &mut splitter))?;
            }
        }
        headed.extend(table);
        Ok(())
    }
}

fn cells_of(record: &Record<'_>) -> Vec<String> {
    record.values.iter().map(|item| item.as_cell().unwrap_or_default()).collect()
}

/// People leave the commas of a clue unquoted. That can be undone if the clue is the last column and the only text.
fn with_overflow_joined<'a>(
    mut cells: Vec<Cow<'a, str>>,
    table: &Table,
    known: &[Heading],
) -> Vec<Cow<'a, str>> {
    let is_clue = |name: &String| Heading::of(name, known) == Some(Heading::Clue);
    if let Some(separator) = table.separator.filter(|&separator| separator != '\t')
        && cells.len() > table.names.len()
        && table.names.iter().position(is_clue) == Some(table.names.len() - 1)
    {
        let clue = cells.split_off(table.names.len() - 1).join(&separator.to_string());
        cells.push(clue.trim_end_matches(separator).to_owned().into());
    }
    cells
}

fn push(table: &mut Table, line: usize, cells: &[impl AsRef<str>]) -> Result<()> {
    check_width(line, cells).map(|()| table.push(line, cells))
}

fn check_width(line: usize, cells: &[impl AsRef<str>]) -> Result<()> {
    if cells.iter().skip(MOST_COLUMNS).any(|cell| !trim(cell.as_ref()).is_empty()) {
        return Err(Error::TooLarge(message!(
            "too-many-columns",
            "line {line} is past the limit of {limit} columns",
            line,
            limit = MOST_COLUMNS
        )));
    }
    Ok(())
}

/// Whether a record is a comment, a ruled line or a Markdown fence. One that starts with `#` and has several cells may
/// be a row, which depends on what its first column holds.
fn is_remark(record: &str) -> bool {
    let content = trim(record).trim_start_matches('"');
    let is_directive = content.starts_with("#columns:") || separator_in(record).is_none();
    content.starts_with('#') && !content[1..].starts_with(char::is_numeric) && is_directive
        || ["//", "```"].iter().any(|start| content.starts_with(start))
        || !content.contains(char::is_alphanumeric)
}
