//! Files of puzzles: pairs or ladders a line, a table with a header, or JSON. The program's own output is all three.

use serde_json::Value;

use super::table::{self, Header};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::message::legacy;
use crate::word::trim;

/// The headings of two ends. Most are words too, so only these together make a header.
const END_HEADINGS: [[&str; 2]; 12] = [
    ["from", "to"],
    ["start", "end"],
    ["start", "finish"],
    ["start", "goal"],
    ["start", "target"],
    ["source", "target"],
    ["first", "last"],
    ["top", "bottom"],
    ["word1", "word2"],
    ["firstword", "lastword"],
    ["startword", "endword"],
    ["topword", "bottomword"],
];
const LADDER_HEADINGS: [&str; 3] = ["ladder", "solution", "answer"];

/// The part of a line that holds two ends or a ladder. Only an index can say where its words part.
#[derive(Clone, Debug)]
pub(crate) struct LadderLine {
    pub number: usize,
    pub text: String,
}

struct Columns {
    delimiter: u8,
    ends: [usize; 2],
    ladder: Option<usize>,
}

impl Columns {
    fn of(line: &str) -> Option<Self> {
        Header::readings(line).find_map(|header| {
            let ends = END_HEADINGS
                .iter()
                .find_map(|[from, to]| Some([header.column(&[from])?, header.column(&[to])?]))?;
            Some(Self { delimiter: header.delimiter, ends, ladder: header.column(&LADDER_HEADINGS) })
        })
    }

    /// The ladder of a row, or else its ends. A line with too few cells is not of the table.
    fn read(&self, line: &str) -> Option<String> {
        let cells = table::cells(line, self.delimiter);
        let ends = format!("{} {}", cells.get(self.ends[0])?, cells.get(self.ends[1])?);
        let ladder = self.ladder.and_then(|column| cells.get(column)).filter(|cell| !trim(cell).is_empty());
        Some(ladder.cloned().unwrap_or(ends))
    }
}

pub(in crate::puzzle) fn ladders(text: &str) -> Result<Vec<LadderLine>> {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim_start().get(..9).is_some_and(|start| start.eq_ignore_ascii_case("<!doctype")) {
        return Err(Error::bad_option(
            legacy!["this is a worksheet"; "give its puzzles as text, CSV or JSON"],
        ));
    }
    if text.trim_start().starts_with(['{', '['])
        && let Ok(found) = json_ladders(text, 1)
    {
        return Ok(found);
    }
    let lines = table::lines(text);
    let first_header = lines.iter().position(|(_, line)| Columns::of(line).is_some());
    let (mut found, mut columns) = (Vec::new(), None);
    for (place, (number, line)) in lines.into_iter().enumerate() {
        let is_title = first_header.is_some_and(|header| place < header) && !looks_like_puzzle(&line);
        if line.trim_start().starts_with(['{', '[']) {
            let bad_json = |_| Error::bad_option(format!("line {number} is not valid JSON"));
            found.extend(json_ladders(&line, number).map_err(bad_json)?);
        } else if let Some(header) = Columns::of(&line) {
            columns = Some(header);
        } else if !is_title && !is_remark(&line) {
            let row = columns.as_ref().and_then(|columns| columns.read(&line));
            found.push(LadderLine {
                number,
                text: trim(&row.unwrap_or_else(|| without_clues(&line))).to_owned(),
            });
        }
    }
    Ok(found)
}

/// Above a header, tells a ladder of the program's text output from a title.
fn looks_like_puzzle(line: &str) -> bool {
    let ladder = without_clues(line);
    ladder.split_whitespace().count() > 1
        && !ladder.contains(|c: char| c.is_uppercase() || c.is_ascii_punctuation())
}

/// Whether this is the line that the program prints about its seed, or a header typed with spaces.
fn is_remark(line: &str) -> bool {
    let words: Vec<String> = line.split_whitespace().map(str::to_lowercase).collect();
    words == END_HEADINGS[0] || line.starts_with("seed ") && line.contains("gives these puzzles again")
}

/// The program's text has a tab after a date, and before each clue. People put tabs between words.
fn without_clues(line: &str) -> String {
    let mut cells = line.split('\t').filter(|cell| cell.contains(char::is_alphabetic));
    match cells.next() {
        Some(first)
            if first.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count() > 1 =>
        {
            first.into()
        }
        _ => line.replace('\t', " "),
    }
}

/// The puzzles in a series of JSON values, which starts on the given line.
fn json_ladders(text: &str, mut number: usize) -> serde_json::Result<Vec<LadderLine>> {
    let (mut found, mut counted) = (Vec::new(), 0);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        number += text[counted..start].matches('\n').count();
        counted = start;
        match values.next() {
            Some(value) => collect(&value?, &mut |text| found.push(LadderLine { number, text })),
            None => return Ok(found),
        }
    }
}

fn collect(value: &Value, add: &mut impl FnMut(String)) {
    match value {
        Value::Array(items) => match items.iter().map(Value::as_str).collect::<Option<Vec<_>>>() {
            Some(words) if !words.is_empty() && !words.iter().any(|word| word.contains(' ')) => {
                add(words.join(" "))
            }
            _ => items.iter().for_each(|item| collect(item, add)),
        },
        Value::String(line) => add(line.clone()),
        // The program's output may end with an error.
        _ if value.get("reason").is_some() => {}
        _ => match (&value["ladder"], value["from"].as_str(), value["to"].as_str()) {
            (ladder @ (Value::Array(_) | Value::String(_)), _, _) => collect(ladder, add),
            (_, Some(from), Some(to)) => add(format!("{from} {to}")),
            _ => add(value.to_string()),
        },
    }
}

/// The words of a line, without the marks, arrows and numbers around them, or a comment after them.
///
/// A field that is listed stays whole, since a list may have words with those marks in them.
pub(in crate::puzzle) fn words_of<'a>(index: &Index, line: &'a str) -> Vec<&'a str> {
    let is_listed = |text: &&str| index.word(text).is_some();
    let is_separator = |c: char| c.is_ascii_punctuation() && c != '\'' || "→⇒➔➜⟶–—−…“”«»„，、；،".contains(c);
    let mut words = Vec::new();
    for field in line.split_whitespace().take_while(|field| !field.starts_with('#') || is_listed(field)) {
        // A spreadsheet's cell may start with an apostrophe, which keeps it from being a formula.
        if let Some(word) = [field, field.trim_start_matches('\'')].into_iter().find(is_listed) {
            words.push(word);
        } else {
            let parts = field.split(is_separator).map(|part| trim(part).trim_matches(['\'', '‘', '’']));
            words.extend(parts.filter(|part| part.contains(char::is_alphabetic)));
        }
    }
    words
}
