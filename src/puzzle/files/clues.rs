//! Files of clues: a word and its clue on each line, a table with a header, or JSON.

use super::rows::{FileKind, Row};
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::table::{Header, Splitter};
use crate::util::printable::printable;
use crate::word::{is_separator, trim};

const WORD_HEADINGS: [&str; 6] = ["word", "words", "answer", "entry", "term", "rung"];
const CLUE_HEADINGS: [&str; 7] = ["clue", "clues", "hint", "definition", "meaning", "description", "gloss"];
/// What people type between a word and its clue, besides a table's separators.
const MARKS: [&str; 6] = [":", " = ", " - ", "–", "—", "->"];

const CLUES: FileKind = FileKind {
    may_be_header: |header| columns(header).is_some(),
    must_be_header: |header| header.column(&["word"]).and(header.column(&["clue"])).is_some(),
    is_entry: |line| word_and_clue(line).is_some_and(|(_, clue)| !trim(&clue).is_empty()),
};

#[derive(Clone, Debug)]
pub(crate) struct ClueLine {
    pub number: usize,
    pub word: String,
    pub clue: String,
}

pub(crate) fn clues(text: &str) -> Result<Vec<ClueLine>> {
    let mut found = Vec::new();
    for row in CLUES.rows(text)? {
        let Some((word, clue)) = cells_of(&row) else {
            let has_cells =
                row.text.trim_end_matches(|c: char| !c.is_alphanumeric()).contains(['\t', ',', ';']);
            if found.is_empty() && row.table.is_none() && !has_cells {
                continue;
            }
            return Err(Error::BadOption(message!(
                "bad-clue-line",
                "line {line}: \"{text}\" is not a word and a clue; put a tab or a comma between them, or name the columns \"word\" and \"clue\"",
                line = row.line,
                text = trim(&row.text)
            )));
        };
        let clue = clue.split_whitespace().collect::<Vec<_>>().join(" ");
        // A word whose clue is yet to be written keeps the built-in one.
        if !clue.is_empty() {
            let word = trim(trim(&word).trim_matches('"')).to_owned();
            found.push(ClueLine { number: row.line, word, clue: printable(&clue).into_owned() });
        }
    }
    if found.is_empty() {
        return Err(Error::BadOption(message!(
            "no-clues",
            "the file has no clue; write a word, a tab or a comma, and its clue on each line"
        )));
    }
    Ok(found)
}

fn columns(header: &Header) -> Option<[usize; 2]> {
    Some([header.column(&WORD_HEADINGS)?, header.column(&CLUE_HEADINGS)?])
}

fn cells_of(row: &Row) -> Option<(String, String)> {
    let Some((header, cells)) = &row.table else { return word_and_clue(&row.text) };
    let [word, clue] = columns(header)?;
    // People leave the commas of a last column unquoted.
    let is_last = clue + 1 == header.0.len();
    let clue = if is_last {
        rejoin(cells.get(clue..)?, row.separator)
    } else {
        cells.get(clue).filter(|_| cells.len() <= header.0.len())?.clone()
    };
    Some((cells.get(word)?.clone(), clue))
}

/// Parts a line at its tab, or else at its first separator or mark, which must come after one word.
fn word_and_clue(line: &str) -> Option<(String, String)> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || is_separator(c));
    let tab = line.trim_end().find('\t');
    let separator = tab.or_else(|| line.find(is_separator));
    let mark = MARKS.iter().filter_map(|mark| Some((line.find(mark)?, mark.len()))).min();
    let (word, clue) = match (mark, separator) {
        (Some((at, size)), _) if tab.is_none() && separator.is_none_or(|separator| at < separator) => {
            (&line[..at], line[at + size..].to_owned())
        }
        (_, Some(at)) => {
            let separator = line[at..].chars().next()?;
            (
                &line[..at],
                rejoin(
                    &Splitter::new(separator).split(line[at + separator.len_utf8()..].trim_start()),
                    separator,
                ),
            )
        }
        _ => return None,
    };
    (!trim(word).contains(char::is_whitespace)).then(|| (word.to_owned(), clue))
}

/// A clue that unquoted commas or semicolons cut into cells. Prose has a space after each, and further columns do not.
fn rejoin(cells: &[impl AsRef<str>], separator: char) -> String {
    let mut cells = cells.iter().map(AsRef::as_ref);
    let mut clue = cells.next().unwrap_or_default().to_owned();
    for cell in cells.take_while(|cell| separator != '\t' && !trim(cell).is_empty()) {
        let splits_a_number =
            clue.ends_with(|c: char| c.is_ascii_digit()) && cell.starts_with(|c: char| c.is_ascii_digit());
        if separator.is_ascii() && !cell.starts_with(' ') && !splits_a_number {
            break;
        }
        clue.push(separator);
        clue += cell;
    }
    // After "word, " the quotes are not where CSV expects them.
    let quoted = trim(&clue).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|inside| clue.starts_with(' ') && !inside.contains('"')).unwrap_or(&clue).to_owned()
}
