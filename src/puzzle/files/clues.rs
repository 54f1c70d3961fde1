//! Files of clues: a word and its clue on each line, or a table with a header.

use super::table::{self, DELIMITERS, Header};
use crate::error::{Error, Result};
use crate::message::legacy;
use crate::word::{printable, trim};

const WORD_HEADINGS: [&str; 6] = ["word", "words", "answer", "entry", "term", "rung"];
const CLUE_HEADINGS: [&str; 7] = ["clue", "clues", "hint", "definition", "meaning", "description", "gloss"];
/// What people type between a word and its clue, besides a table's delimiters.
const SEPARATORS: [&str; 7] = [":", " = ", " - ", "–", "—", " -> ", "→"];

#[derive(Clone, Debug)]
pub(crate) struct ClueLine {
    pub number: usize,
    pub word: String,
    pub clue: String,
}

struct Columns {
    header: Header,
    word: usize,
    clue: usize,
}

impl Columns {
    fn of(line: &str) -> Option<Self> {
        Header::readings(line).find_map(|header| {
            Some(Self { word: header.column(&WORD_HEADINGS)?, clue: header.column(&CLUE_HEADINGS)?, header })
        })
    }

    fn read(&self, line: &str) -> Option<(String, String)> {
        let cells = table::cells(line, self.header.delimiter);
        let word = cells.get(self.word)?.clone();
        if self.clue + 1 == self.header.width() {
            // People leave the commas of a last column unquoted.
            return Some((word, rejoin(cells.get(self.clue..)?, self.header.delimiter)));
        }
        Some((word, cells.get(self.clue).filter(|_| cells.len() <= self.header.width())?.clone()))
    }
}

pub(in crate::puzzle) fn clues(text: &str) -> Result<Vec<ClueLine>> {
    let lines = table::lines(text);
    // What stands above a header is a title.
    let first_header = lines.iter().position(|(_, line)| Columns::of(line).is_some());
    let (mut found, mut columns) = (Vec::new(), None);
    for (number, line) in lines.into_iter().skip(first_header.unwrap_or(0)) {
        if let Some(header) = Columns::of(&line) {
            columns = Some(header);
            continue;
        }
        let cells = columns.as_ref().map_or_else(|| word_and_clue(&line), |columns| columns.read(&line));
        let Some((word, clue)) = cells else {
            let is_title = found.is_empty()
                && !line.trim_end_matches(|c: char| !c.is_alphanumeric()).contains(['\t', ',', ';']);
            if is_title && columns.is_none() {
                continue;
            }
            return Err(Error::bad_option(legacy![
                format!("line {number}: \"{}\" is not a word and a clue", trim(&line));
                "put a tab or a comma between them, or name the columns \"word\" and \"clue\""
            ]));
        };
        let clue = clue.split_whitespace().collect::<Vec<_>>().join(" ");
        // A word whose clue is yet to be written keeps the built-in one.
        if !clue.is_empty() {
            let word = trim(trim(&word).trim_matches('"')).to_owned();
            found.push(ClueLine { number, word, clue: printable(&clue).into_owned() });
        }
    }
    if found.is_empty() {
        return Err(Error::bad_option(
            legacy!["the file has no clue"; "write a word, a tab or a comma, and its clue on each line"],
        ));
    }
    Ok(found)
}

/// Parts a line at its first delimiter or separator, which must come after one word.
fn word_and_clue(line: &str) -> Option<(String, String)> {
    let line = line.trim_start_matches(|c: char| {
        c.is_whitespace() || u8::try_from(c).is_ok_and(|c| DELIMITERS.contains(&c))
    });
    let tab = line.trim_end().find('\t');
    let delimiter = tab.or_else(|| line.bytes().position(|byte| DELIMITERS.contains(&byte)));
    let separator =
        SEPARATORS.iter().filter_map(|separator| Some((line.find(separator)?, separator.len()))).min();
    let (word, clue) = match (separator, delimiter) {
        (Some((at, size)), _) if tab.is_none() && delimiter.is_none_or(|delimiter| at < delimiter) => {
            (&line[..at], line[at + size..].to_owned())
        }
        (_, Some(at)) => {
            let delimiter = line.as_bytes()[at];
            (&line[..at], rejoin(&table::cells(line[at + 1..].trim_start(), delimiter), delimiter))
        }
        _ => return None,
    };
    (!trim(word).contains(char::is_whitespace)).then(|| (word.to_owned(), clue))
}

/// A clue that unquoted commas or semicolons cut into cells. Prose has a space after each, and further columns do not.
fn rejoin(cells: &[String], delimiter: u8) -> String {
    let Some((first, rest)) = cells.split_first() else { return String::new() };
    let mut clue = first.clone();
    for cell in rest {
        let splits_a_number =
            clue.ends_with(|c: char| c.is_ascii_digit()) && cell.starts_with(|c: char| c.is_ascii_digit());
        if !delimiter.is_ascii_punctuation()
            || !(cell.starts_with(' ') || splits_a_number)
            || trim(cell).is_empty()
        {
            break;
        }
        clue.push(delimiter.into());
        clue += cell;
    }
    // After "word, " the quotes are not where CSV expects them.
    let quoted = trim(&clue).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|inside| clue.starts_with(' ') && !inside.contains('"')).unwrap_or(&clue).to_owned()
}
