//! Lines, cells and headers, for both kinds of file.

use crate::word::trim;

/// What may part the cells of a table, the least likely to stand inside one first.
pub(super) const DELIMITERS: [u8; 4] = *b"\t|;,";

/// The lines that are neither empty nor comments, each with its number. A quoted cell may span several.
pub(super) fn lines(text: &str) -> Vec<(usize, String)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let all: Vec<&str> = text.lines().collect();
    let (mut lines, mut next) = (Vec::new(), 0);
    while let Some(&line) = all.get(next) {
        let rest = &all[next + 1..];
        let further = if opens_cell(line) { rest.iter().position(|line| has_odd_quotes(line)) } else { None };
        // A stray quote must not swallow the lines up to the next one.
        let further = further.filter(|&last| !opens_cell(rest[last])).map_or(0, |last| last + 1);
        let content = trim(line).trim_start_matches('"');
        let is_comment = ["# ", "//", "sep=", "```"].iter().any(|start| content.starts_with(start));
        // A header may start with "#,", as the name of a column of numbers.
        let is_tight_comment =
            content.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        if !is_comment && !is_tight_comment && content.contains(char::is_alphanumeric) {
            lines.push((next + 1, all[next..=next + further].join(" ").replace('\u{FEFF}', "")));
        }
        next += 1 + further;
    }
    lines
}

fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// Whether a line ends inside a quoted cell.
fn opens_cell(line: &str) -> bool {
    let unescaped = line.replace("\"\"", "");
    let before = unescaped.rsplit_once('"').map(|(before, _)| before.trim_end_matches(' '));
    has_odd_quotes(line)
        && before.is_some_and(|before| before.bytes().last().is_none_or(|byte| DELIMITERS.contains(&byte)))
}

/// The cells of one line, without their quotes. The spaces around them stay.
pub(super) fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(String::from).collect()
}

/// A line read as the names of columns.
pub(super) struct Header {
    pub delimiter: u8,
    names: Vec<String>,
}

impl Header {
    /// The ways to read a line as a header, one for each delimiter.
    pub fn readings(line: &str) -> impl Iterator<Item = Self> {
        DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter)).map(|delimiter| {
            let name = |cell: &String| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            Self { delimiter, names: cells(line, delimiter).iter().map(name).collect() }
        })
    }

    /// The column with the earliest of these names, which are in small letters with no spaces.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|wanted| self.names.iter().position(|name| name == wanted))
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }
}
