//! The rows of a file that may mix typed lines, tables and JSON, as outputs that were joined end to end do.

use std::rc::Rc;

use serde_json::Value;

use crate::error::Result;
use crate::table::json::{self, Record};
use crate::table::{Header, Splitter, records};
use crate::word::{is_separator, trim};

pub(super) struct Row {
    pub line: usize,
    pub text: String,
    /// The names of its columns and its cells, if it stands below a header or is a JSON object. A JSON array is one
    /// cell, with tabs between its items.
    pub table: Option<(Rc<Header>, Vec<String>)>,
    /// What parted the cells of a table.
    pub separator: char,
    /// The file's first header, if this is the row below it.
    pub header_above: Option<(usize, String)>,
}

/// How to tell one kind of file's header from its entries.
pub(super) struct FileKind {
    /// Whether these could be the names of its columns. They may be an entry too, so they count only above all others.
    pub may_be_header: fn(&Header) -> bool,
    /// Whether they can be nothing else, wherever they stand.
    pub must_be_header: fn(&Header) -> bool,
    /// Whether a line is an entry, and not a title.
    pub is_entry: fn(&str) -> bool,
}

impl FileKind {
    /// A line as a header, and the separator that makes it one.
    pub fn header(&self, line: &str) -> Option<(Header, Splitter)> {
        let mut separators: Vec<char> = line.chars().filter(|&c| c == '\t' || is_separator(c)).collect();
        separators.sort_unstable();
        separators.dedup();
        separators.into_iter().find_map(|separator| {
            // Few lines pass this test, which spares the others a parser.
            (self.may_be_header)(&Header::new(line.split(separator))).then_some(())?;
            let mut splitter = Splitter::new(separator);
            Some((Header::new(splitter.split(line)), splitter))
                .filter(|(header, _)| (self.may_be_header)(header))
        })
    }

    pub fn rows(&self, text: &str) -> Result<Vec<Row>> {
        let (text, mut rows) =
            (text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{FEFF}', ""), Vec::new());
        if json::opens(&text) && add_json(&text, 1, &mut rows).is_ok() {
            return Ok(rows);
        }
        rows.clear();
        let (mut table, mut first_header, mut has_entry) = (None::<(Rc<Header>, Splitter)>, None, false);
        for (line, record) in records(&text).filter(|(_, record)| !is_remark(record)) {
            let is_in_place = |(header, _): &(Header, Splitter)| match &table {
                None => !has_entry || (self.must_be_header)(header),
                Some((current, _)) => **current == *header || (self.must_be_header)(header),
            };
            if json::opens(record) {
                add_json(record, line, &mut rows)?;
                has_entry = true;
            } else if let Some((header, splitter)) = self.header(record).filter(is_in_place) {
                if table.is_none() {
                    rows.retain(|row| row.table.is_some() || (self.is_entry)(&row.text));
                    first_header = (!(self.must_be_header)(&header)).then(|| (line, trim(record).to_owned()));
                }
                table = Some((header.into(), splitter));
            } else {
                let text = record.replace('\n', " ");
                has_entry = has_entry || (self.is_entry)(&text);
                let separator = table.as_ref().map_or('\t', |(_, splitter)| splitter.separator);
                let table = table.as_mut().map(|(header, splitter)| {
                    (Rc::clone(header), splitter.split(&text).into_iter().map(String::from).collect())
                });
                rows.push(Row { line, text, table, separator, header_above: first_header.take() });
            }
        }
        Ok(rows)
    }
}

/// Whether a record is a comment, a ruled line or a Markdown fence. A header may start with `#,`.
fn is_remark(record: &str) -> bool {
    let content = trim(record).trim_start_matches('"');
    content.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        || ["//", "```"].iter().any(|start| content.starts_with(start))
        || !content.contains(char::is_alphanumeric)
}

fn add_json(text: &str, first_line: usize, rows: &mut Vec<Row>) -> Result<()> {
    json::each(text, first_line, |line, Record { names, values, .. }| {
        let cells: Vec<String> = values.iter().map(as_cell).collect();
        let row = |text, table| Row { line, text, table, separator: '\t', header_above: None };
        if !names.is_empty() {
            rows.push(row(cells.join("\t"), Some((Header::new(names).into(), cells))));
        } else if cells.iter().all(|cell| cell.contains(' ')) {
            rows.extend(cells.into_iter().map(|text| row(text, None)));
        } else {
            rows.push(row(cells.join("\t"), None));
        }
        Ok(())
    })
}

fn as_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_cell).collect::<Vec<_>>().join("\t"),
        other => other.to_string(),
    }
}
