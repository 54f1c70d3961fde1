//! Files of clues: a word and its clue on each line, a table, JSON, or puzzles whose rungs have clues.

use std::borrow::Cow;

use super::lines::{clue_in, note_on_figures};
use super::puzzles::PuzzleFile;
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::table::numbers::{is_number, is_thousands};
use crate::table::{
    Column, Document, Field, FileKind, Heading, Row, Splitter, Table, Typed, is_same_name, separator_in,
};
use crate::util::printable::excerpt;
use crate::word::{is_separator, split_words, trim};

/// What people type between a word and its clue, besides a table's separators.
const MARKS: [&str; 6] = [":", " = ", " - ", "–", "—", "->"];

const WORD: Field = Field {
    admits: |column| !column.holds_figures(),
    fit: |column, all| {
        let texts = || all.iter().filter(|other| holds_text(other));
        // Best first. Two columns of single words are in the usual order, a word and then its clue.
        let signs = [
            10 * column.single_words >= 9 * column.filled,
            texts().count() == 2 && texts().next().is_some_and(|first| first.place == column.place),
            2 * column.distinct.len() > column.filled.min(100),
            !all[..column.place].iter().any(has_sentences),
        ];
        let fits = column.kind.is_none() && holds_text(column) && 2 * column.single_words >= column.filled;
        usize::from(fits) * signs.into_iter().fold(1, |score, sign| 2 * score + usize::from(sign))
    },
    ..Field::headed("word", &[Heading::Word, Heading::Answer])
};
const CLUE: Field = Field {
    // 3.142 under "Clue" is a clue, but 12 under "Clue number" is not.
    admits: |column| {
        !column.holds_figures() || column.heading.is_some_and(|heading| !heading.contains([' ', '_']))
    },
    fit: |column, all| match column.kind {
        None if holds_text(column) => 3 + usize::from(has_sentences(column)),
        Some(Heading::Remark) if holds_text(column) => 2,
        None if column.filled > 0 && all.len() == 2 => 1,
        _ => 0,
    },
    ..Field::headed("clue", &[Heading::Clue])
};

fn holds_text(column: &Column<'_>) -> bool {
    column.filled > 0 && !column.holds_figures()
}

fn has_sentences(column: &Column<'_>) -> bool {
    holds_text(column) && 3 * column.single_words < 2 * column.filled
}

#[derive(Clone, Debug)]
pub(crate) struct ClueLine {
    pub number: usize,
    pub word: String,
    pub clue: String,
}

#[derive(Default)]
pub(crate) struct ClueFile {
    pub lines: Vec<ClueLine>,
    /// What reading it assumed or left out.
    pub notes: Vec<Message>,
}

/// `is_ragged` says that the lines differ in their number of separators, so that some are the commas of a clue.
struct Clues {
    is_ragged: bool,
}

impl FileKind for Clues {
    const HEADINGS: &'static [Heading] = {
        use Heading::*;
        &[Rank, Label, Count, Tag, Clue, Remark, Word, Answer]
    };

    fn names_fields(&self, cells: &[&str]) -> bool {
        let has = |field: &Field| {
            cells
                .iter()
                .filter_map(|cell| Heading::of(cell, Self::HEADINGS))
                .any(|kind| field.headings.contains(&kind))
        };
        has(&WORD) && has(&CLUE)
    }

    fn must_be_header(&self, cells: &[&str]) -> bool {
        [WORD.name, CLUE.name].iter().all(|name| cells.iter().any(|cell| is_same_name(cell, name)))
    }

    fn may_be_title(&self, row: Row<'_>) -> bool {
        row.filled().all(|cell| cell.contains(' '))
    }
}

impl Typed for Clues {
    /// Splits a line at its tabs, or else at its first mark or at its separators, whichever comes first.
    fn split<'a>(&self, line: &'a str, splitter: &mut Splitter) -> Vec<Cow<'a, str>> {
        let separator = separator_in(line);
        let mark = MARKS.iter().filter_map(|mark| line.split_once(mark)).min_by_key(|(word, _)| word.len());
        let is_word = |word: &str| !trim(word).contains(|c: char| c.is_whitespace() || is_separator(c));
        match (mark.filter(|(word, _)| is_word(word) && !word.starts_with('"')), separator) {
            (Some((word, clue)), separator) if separator != Some('\t') => vec![word.into(), clue.into()],
            (_, None) => vec![line.into()],
            (_, Some(separator)) if separator == '\t' || !self.is_ragged => {
                splitter.split(line, separator).into_vec()
            }
            (_, Some(separator)) => rejoined(splitter.split(line, separator).into_vec(), separator),
        }
    }
}

/// Rejoins a clue that was split at its own commas. Prose has a space after each, and further columns do not.
fn rejoined(cells: Vec<Cow<'_, str>>, separator: char) -> Vec<Cow<'_, str>> {
    let mut joined: Vec<Cow<'_, str>> = Vec::new();
    for cell in cells {
        let is_after_word = joined.iter().filter(|cell| !trim(cell).is_empty()).count() == 1
            && joined.last().is_some_and(|last| !trim(last).contains(' '));
        let continues = |last: &str| {
            let splits_a_number = last.ends_with(|c: char| c.is_ascii_digit())
                && cell.split(' ').next().is_some_and(is_thousands);
            let is_prose = (cell.starts_with(' ') || !separator.is_ascii()) && !is_number(trim(last));
            !is_after_word
                && !trim(last).is_empty()
                && !trim(&cell).is_empty()
                && (is_prose || splits_a_number)
        };
        match joined.last_mut().filter(|last| continues(last)) {
            Some(last) => *last = format!("{last}{separator}{cell}").into(),
            None => joined.push(cell),
        }
    }
    joined
}

impl ClueFile {
    pub fn read(text: &str) -> Result<Self> {
        let puzzles = PuzzleFile::read(text).ok();
        let mut file = match puzzles.as_ref().and_then(PuzzleFile::sure_puzzles) {
            Some(puzzles) => Self::of_puzzles(puzzles)?,
            None => Self::of_tables(text)?,
        };
        if file.lines.is_empty() {
            return Err(Error::BadOption(message!(
                "no-clues",
                "the file has no clue; write a word, a tab or a comma, and its clue on each line"
            )));
        }
        file.lines.sort_by_key(|line| line.number);
        file.notes.extend(note_on_figures(file.lines.iter().map(|line| (line.number, &line.clue))));
        Ok(file)
    }

    fn of_puzzles<'a>(puzzles: impl Iterator<Item = &'a super::lines::Line>) -> Result<Self> {
        let mut file = Self::default();
        for puzzle in puzzles {
            let words = Vec::from_iter(split_words(&puzzle.text));
            if puzzle.fault.is_some() || !puzzle.clues.is_empty() && puzzle.clues.len() + 2 > words.len() {
                return Err(bad_line(puzzle.number, &puzzle.text));
            }
            for (word, clue) in words.into_iter().skip(1).zip(&puzzle.clues) {
                file.add(puzzle.number, word, clue.clone());
            }
        }
        if file.lines.is_empty() {
            return Err(Error::BadOption(message!(
                "puzzles-without-clues",
                "this file has puzzles, and no clues for their rungs; write a word, a tab or a comma, and its clue on each line"
            )));
        }
        Ok(file)
    }

    fn of_tables(text: &str) -> Result<Self> {
        let mut document = Document::read(text, &Clues { is_ragged: false })?;
        let widths = Vec::from_iter(document.loose.rows().map(|row| row.width).filter(|&width| width > 1));
        if widths.len() < 3 || !widths.is_sorted_by(|a, b| a == b) {
            document = Document::read(text, &Clues { is_ragged: true })?;
        }
        let mut file = Self::default();
        for row in document.titles.rows().filter(|row| row.filled().count() > 1) {
            file.notes.push(message!(
                "clue-taken-for-title",
                "line {line}, \"{text}\", was taken for a title; if it is a clue, move it below the header",
                line = row.line,
                text = excerpt(&row.joined())
            ));
        }
        for row in document.doubtful_header.rows() {
            file.notes.push(message!(
                "clue-taken-for-header",
                "line {line}, \"{text}\", was taken for a header; if it is a clue, put the headings \"word\" and \"clue\" above it",
                line = row.line,
                text = excerpt(&row.joined())
            ));
        }
        // A line of one cell is a word whose clue is yet to be written, or else a title.
        let (mut loose, mut has_entry) = (Table::default(), !document.headed.is_empty());
        for row in document.loose.rows() {
            match row.filled().count() {
                1 if has_entry && row.joined().contains(' ') => {
                    return Err(bad_line(row.line, &row.joined()));
                }
                1 => {}
                _ => {
                    loose.push(row.line, row.cells());
                    has_entry = true;
                }
            }
        }
        [&loose].into_iter().chain(&document.headed).try_for_each(|table| file.add_table(table))?;
        Ok(file)
    }

    fn add_table(&mut self, table: &Table) -> Result<()> {
        let Some(first) = table.rows().next() else { return Ok(()) };
        let columns = Document::columns::<Clues>(table, &[&WORD, &CLUE])?;
        let Some((word, clue)) = WORD.place(&columns).zip(CLUE.place(&columns)) else {
            return Err(bad_line(first.line, &first.joined()));
        };
        let is_named = WORD.is_named_by(&columns[word]);
        let reversed = (!is_named && clue < word).then(|| {
            message!(
                "clue-before-word",
                "column {word} was taken for the words, and column {clue} for their clues; if that is wrong, head the columns \"word\" and \"clue\"",
                word = word + 1,
                clue = clue + 1
            )
        });
        for note in reversed.into_iter().chain(Document::unused(&columns)) {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        for row in table
            .rows()
            .filter(|row| !(row.starts_with_hash() && (word == 0 || row.cell(word).contains(' '))))
        {
            let has_shifted = !table.names.is_empty() && row.width > table.names.len();
            if has_shifted || !is_named && row.cell(word).contains(' ') {
                return Err(bad_line(row.line, &row.joined()));
            }
            self.add(row.line, row.cell(word).trim_matches('"'), clue_in(row.cell(clue)));
        }
        Ok(())
    }

    /// A word whose clue is yet to be written keeps the usual one.
    fn add(&mut self, number: usize, word: &str, clue: String) {
        self.lines.extend((!clue.is_empty()).then(|| ClueLine { number, word: word.to_owned(), clue }));
    }
}

fn bad_line(line: usize, text: &str) -> Error {
    Error::BadOption(message!(
        "bad-clue-line",
        "line {line}: \"{text}\" is not a word and a clue; put a tab or a comma between them and quotes around a clue that has commas, or head the columns \"word\" and \"clue\"",
        line,
        text = excerpt(text)
    ))
}
