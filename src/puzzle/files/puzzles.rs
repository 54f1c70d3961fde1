//! Files of puzzles: pairs or ladders a line, a table with a header, or JSON. The program's own output is all three.

use std::borrow::Cow;

use super::lines::{FIELDS, Layout, Line, is_ladder, note_on_figures};
use super::rows::PuzzleRow;
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::table::numbers::is_figure;
use crate::table::{
    Document, FileKind, Heading, Row, Splitter, Table, Typed, are_ends, is_same_name, separator_in,
};
use crate::util::printable::excerpt;
use crate::word::trim;

/// JSON whose objects all differ would otherwise give a note for each.
const MOST_NOTES: usize = 8;

/// A file of pairs, of earlier puzzles or of a batch's questions, or a schedule.
#[derive(Clone, Debug, Default)]
pub(crate) struct PuzzleFile {
    lines: Vec<(Place, Line)>,
    /// What reading it assumed or left out.
    pub notes: Vec<Message>,
}

/// Where a line stands, which says how likely it is to be a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    AboveHeader,
    /// It names columns, but its names are ordinary words too.
    Header,
    /// Under headings that name its ends or its ladder.
    Named,
    Elsewhere,
}

struct Puzzles;

impl FileKind for Puzzles {
    const HEADINGS: &'static [Heading] = {
        use Heading::*;
        &[
            From, To, Derived, Date, Clue, Ladder, Steps, Difficulty, Seed, Link, Shuffled, Label, Count,
            Tag, Remark,
        ]
    };

    fn names_fields(&self, cells: &[&str]) -> bool {
        // A ladder such as `first,fist,list,last` may join two headings.
        let has_ladder =
            has(cells, Heading::Ladder) && (has(cells, Heading::Date) || has(cells, Heading::Clue));
        has_ladder || has_ends(cells) && !is_ladder(&cells.join(" "))
    }

    fn must_be_header(&self, cells: &[&str]) -> bool {
        let has_usual =
            |names: &[&str]| cells.iter().any(|cell| names.iter().any(|name| is_same_name(cell, name)));
        cells.len() > 1
            && !cells.iter().any(|cell| is_figure(cell))
            && (has_usual(&["ladder"])
                || cells.len() > 2 && has_usual(&["solution", "answer", "steps", "date"]))
            && self.names_fields(cells)
            && (has_ends(cells) || has_usual(&["date", "clue1"]))
    }

    fn heads_lone_column(&self, cell: &str) -> bool {
        !cell.contains(' ') && has(&[cell], Heading::Ladder)
    }

    fn may_be_title(&self, row: Row<'_>) -> bool {
        row.cells().any(|cell| cell.contains(' ')) && !has(&Vec::from_iter(row.cells()), Heading::Date)
    }

    fn column_of_entries(&self, _margin: usize) -> Option<usize> {
        None
    }
}

impl Typed for Puzzles {
    fn split<'a>(&self, line: &'a str, splitter: &mut Splitter) -> Vec<Cow<'a, str>> {
        // Arrows and slashes join the words of a ladder, which is one cell.
        match separator_in(line).filter(|separator| "\t,;|，；؛".contains(*separator)) {
            Some(separator) if separator == '\t' || !line.contains(" #") => {
                splitter.split(line, separator).into_vec()
            }
            _ => vec![line.into()],
        }
    }
}

fn has(cells: &[&str], heading: Heading) -> bool {
    cells.iter().any(|cell| Heading::of(cell, Puzzles::HEADINGS) == Some(heading))
}

fn has_ends(cells: &[&str]) -> bool {
    let [firsts, lasts] = [Heading::From, Heading::To]
        .map(|end| Vec::from_iter(cells.iter().filter(|cell| Heading::of(cell, &[end]).is_some())));
    firsts.iter().any(|first| lasts.iter().any(|last| are_ends(first, last)))
}

impl PuzzleFile {
    pub fn read(text: &str) -> Result<Self> {
        if trim(text).get(..9).is_some_and(|start| start.eq_ignore_ascii_case("<!doctype")) {
            return Err(Error::BadOption(message!(
                "file-is-worksheet",
                "this is a worksheet; give its puzzles as text, CSV or JSON"
            )));
        }
        let (document, mut file) = (Document::read(text, &Puzzles)?, Self::default());
        file.add_typed(&document.titles, Place::AboveHeader);
        file.add_typed(&document.doubtful_header, Place::Header);
        file.add_typed(&document.loose, Place::Elsewhere);
        document.headed.iter().try_for_each(|table| file.add_table(table))?;
        file.lines.sort_by_key(|(_, line)| line.number);
        // The program's output may have a line about its seed, and people type a header with a space.
        file.lines.retain(|(_, line)| !line.text.ends_with("gives these puzzles again"));
        if let [(place, first), _, ..] = &mut file.lines[..]
            && first.text.eq_ignore_ascii_case("from to")
        {
            *place = Place::Header;
        }
        let clues = file.lines.iter().flat_map(|(_, line)| line.clues.iter().map(|clue| (line.number, clue)));
        file.notes.extend(note_on_figures(clues));
        Ok(file)
    }

    fn add_typed(&mut self, table: &Table, place: Place) {
        self.lines.extend(table.rows().filter_map(Line::typed).map(|line| (place, line)));
    }

    fn add_table(&mut self, table: &Table) -> Result<()> {
        // In the program's JSON, an error stands in the place of a puzzle.
        if table.separator.is_none()
            && table.names.iter().any(|name| name == "reason")
            && !table.names.iter().any(|name| name == "from")
        {
            return Ok(());
        }
        let (mut columns, mut notes) = (Document::columns::<Puzzles>(table, &FIELDS)?, Vec::new());
        let Some(layout) = Layout::new(&mut columns, &mut notes).map_err(Error::BadOption)? else {
            self.add_typed(table, Place::Elsewhere);
            return Ok(());
        };
        let place = if layout.is_named { Place::Named } else { Place::Elsewhere };
        self.lines.extend(table.rows().filter_map(|row| layout.line(row)).map(|line| (place, line)));
        for note in notes.into_iter().chain(Document::unused(&columns)) {
            if !self.notes.contains(&note) && self.notes.len() < MOST_NOTES {
                self.notes.push(note);
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.lines.iter().all(|(place, _)| *place == Place::Header)
    }

    pub fn has_clues(&self) -> bool {
        self.puzzles().any(|line| !line.clues.is_empty())
    }

    pub fn is_shuffled(&self) -> bool {
        self.puzzles().any(|line| line.shuffled.is_some())
    }

    #[cfg(feature = "api")]
    pub fn has_dates(&self) -> bool {
        self.puzzles().any(|line| line.date.is_some())
    }

    /// Its puzzles, and notes on the lines at its top that were taken for something else.
    pub fn rows(&self, index: &Index) -> (Vec<PuzzleRow>, Vec<Message>) {
        let (mut rows, mut notes) = (Vec::new(), Vec::new());
        for (place, line) in &self.lines {
            let (row, line, text) = (PuzzleRow::new(line, index), line.number, excerpt(&line.text));
            // Many titles, such as "Week four", are two listed words.
            let is_phrase = row.words.len() == 2 && text.contains(' ');
            match place {
                Place::AboveHeader if is_phrase || !row.could_be_puzzle(index) => {
                    notes.push(message!("title-line", "line {line}, \"{text}\", was taken for a title; if it is a puzzle, move it below the header", line, text));
                }
                Place::Header if !row.could_be_puzzle(index) => {}
                Place::Header if rows.is_empty() => notes.push(message!(
                    "pair-taken-for-header",
                    "line {line}, \"{text}\", was taken for a header; if it is a puzzle, put the line \"from,to\" above it",
                    line,
                    text
                )),
                _ => rows.push(row),
            }
        }
        (rows, notes)
    }

    /// Whether it has a header that cannot be a pair.
    #[cfg(feature = "api")]
    pub fn has_header(&self, index: &Index) -> bool {
        let is_pair = |(place, line): &(Place, Line)| {
            *place == Place::Header && PuzzleRow::new(line, index).could_be_puzzle(index)
        };
        self.lines.iter().any(|(place, _)| *place == Place::Named) && !self.lines.iter().any(is_pair)
    }

    /// Its lines, if they are surely puzzles and could not be words and their clues.
    pub(super) fn sure_puzzles(&self) -> Option<impl Iterator<Item = &Line>> {
        let is_sure = |(place, line): &&(Place, Line)| *place == Place::Named || is_ladder(&line.text);
        (2 * self.lines.iter().filter(is_sure).count() > self.puzzles().count()).then(|| self.puzzles())
    }

    fn puzzles(&self) -> impl Iterator<Item = &Line> {
        let lines = self.lines.iter().filter(|(place, _)| matches!(place, Place::Named | Place::Elsewhere));
        lines.map(|(_, line)| line)
    }
}
