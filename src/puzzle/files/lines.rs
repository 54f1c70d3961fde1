//! One puzzle of a file: from a row under a header, or from a line that was typed.

use super::dates::is_date;
use crate::error::message::{Message, message};
use crate::puzzle::difficulty::Difficulty;
use crate::rule::Rule;
use crate::table::numbers::is_number;
use crate::table::{Column, Field, Heading, Row, is_same_name};
use crate::util::printable::printable;
use crate::word::{is_separator, split_words};

const FROM: Field = Field::headed("from", &[Heading::From]);
const TO: Field = Field::headed("to", &[Heading::To]);
const LADDER: Field = Field {
    // People also join the words with hyphens or arrows.
    admits: |column| {
        column.filled == 0
            || column
                .distinct
                .iter()
                .any(|cell| cell.split(is_mark).filter(|part| part.contains(char::is_alphabetic)).count() > 1)
    },
    fit: |column, all| {
        let is_unnamed = column.kind.is_none() && FROM.place(all).is_none() && !column.distinct.is_empty();
        let fits = is_unnamed && column.distinct.iter().all(|cell| has_several_words(cell));
        usize::from(fits) * (1 + usize::from(column.distinct.iter().any(|cell| is_ladder(cell))))
    },
    ..Field::headed("ladder", &[Heading::Ladder])
};
const DATE: Field = Field {
    // Small numbers under "Day" count the days. Large ones are meant as dates, such as 20270301 or a spreadsheet's 46447.
    admits: |column| has_dates(column) || column.numbers.iter().any(|&number| number >= 10_000.0),
    fit: |column, _| usize::from(has_dates(column) && column.kind.is_none_or(|kind| kind == Heading::Label)),
    ..Field::headed("date", &[Heading::Date])
};
const CLUE: Field = Field {
    fit: |column, _| {
        usize::from(column.kind.is_none() && column.holds_phrases() && number_in(column).is_some())
    },
    repeats: true,
    ..Field::headed("clue", &[Heading::Clue])
};
const STEPS: Field = Field { repeats: true, ..Field::headed("steps", &[Heading::Steps]) };
const DIFFICULTY: Field = Field {
    admits: |column| column.distinct.iter().any(|cell| difficulty_in(cell).is_some()),
    ..Field::headed("difficulty", &[Heading::Difficulty])
};
const SEED: Field = Field::headed("seed", &[Heading::Seed]);
const DERIVED: Field = Field { repeats: true, ..Field::headed("solutions", &[Heading::Derived]) };
const LINK: Field = Field {
    admits: |column| !column.distinct.iter().any(|cell| cell.contains("://")),
    ..Field::headed("link", &[Heading::Link])
};
const SHUFFLED: Field = Field::headed("shuffled", &[Heading::Shuffled]);
const FROM_CLUE: Field =
    Field { admits: |column| is_headed(column, "from_clue"), ..Field::headed("from_clue", &[Heading::Clue]) };
// Its heading starts with "to", as a definition may, so it is not among the usual headings of clues.
const TO_CLUE: Field =
    Field { fit: |column, _| usize::from(is_headed(column, "to_clue")), ..Field::headed("to_clue", &[]) };
pub(super) const FIELDS: [&Field; 13] = [
    &FROM,
    &TO,
    &DATE,
    &FROM_CLUE,
    &TO_CLUE,
    &CLUE,
    &LADDER,
    &STEPS,
    &DIFFICULTY,
    &SEED,
    &LINK,
    &SHUFFLED,
    &DERIVED,
];

/// The fields that are one cell each, and that a row may go without.
const OTHERS: [&Field; 8] = [&DATE, &STEPS, &DIFFICULTY, &SEED, &LINK, &SHUFFLED, &FROM_CLUE, &TO_CLUE];

/// A puzzle as its file has it. Splitting it into words and checking those needs an index.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub number: usize,
    /// Two ends or a ladder.
    pub text: String,
    /// The two ends, if a table gives them in columns of their own.
    pub ends: Option<String>,
    pub date: Option<String>,
    /// In the order of the rungs, as far as the last that is not blank.
    pub clues: Vec<String>,
    pub end_clues: [Option<String>; 2],
    pub link: Option<String>,
    /// The words between the ends in the order to show them, or any other text that marks the puzzle as shuffled.
    pub shuffled: Option<String>,
    pub steps: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u64>,
    /// Why it cannot be read.
    pub fault: Option<Message>,
}

/// Where the fields of a table with a header are.
pub(super) struct Layout {
    ends: Option<[usize; 2]>,
    ladder: Option<usize>,
    /// The column of each rung's clue.
    clues: Vec<Option<usize>>,
    others: [Option<usize>; OTHERS.len()],
    /// A row with more cells than this has shifted its clues.
    most_cells: Option<usize>,
    /// Whether a row that starts with `#` has been struck out, as against having a tag in its first column.
    is_hash_a_comment: bool,
    /// Whether the headings themselves say that these are puzzles.
    pub is_named: bool,
}

impl Layout {
    /// `None` if the table has neither ends nor ladders. It clears the field of each column that turns out to be of no use.
    pub fn new(columns: &mut [Column<'_>], notes: &mut Vec<Message>) -> Result<Option<Self>, Message> {
        let (ends, ladder) = (FROM.place(columns).zip(TO.place(columns)), LADDER.place(columns));
        if ends.is_none() && ladder.is_none() {
            return Ok(None);
        }
        let clues = clue_columns(&Vec::from_iter(CLUE.columns(columns)), notes)?;
        for column in columns.iter_mut() {
            let is_lone_end = ends.is_none() && [Some(FROM.name), Some(TO.name)].contains(&column.field);
            if is_lone_end || column.field == Some(CLUE.name) && !clues.contains(&Some(column.place)) {
                column.field = None;
            }
        }
        Ok(Some(Self {
            ends: ends.map(Into::into),
            ladder,
            others: OTHERS.map(|field| field.place(columns)),
            most_cells: (!clues.is_empty())
                .then(|| columns.iter().filter(|column| column.heading.is_some()).count()),
            is_hash_a_comment: columns[0].field.is_some_and(|field| field != CLUE.name),
            is_named: ends.is_some() || ladder.is_some_and(|place| LADDER.is_named_by(&columns[place])),
            clues,
        }))
    }

    pub fn line(&self, row: Row<'_>) -> Option<Line> {
        let cell = |place: Option<usize>| Some(row.cell(place?)).filter(|cell| !cell.is_empty());
        let [from, to] = self.ends.map_or([None; 2], |ends| ends.map(|place| cell(Some(place))));
        let text = cell(self.ladder)
            .map_or_else(|| Vec::from_iter(from.into_iter().chain(to)).join(" "), String::from);
        if row.starts_with_hash() && (self.is_hash_a_comment || text.is_empty()) {
            return None;
        }
        let [date, steps, difficulty, seed, link, shuffled, from_clue, to_clue] = self.others.map(cell);
        let fault = message!(
            "too-many-cells",
            "this row has more cells than the header; put quotes around any clue that has a comma or a semicolon in it"
        );
        Some(Line {
            number: row.line,
            text,
            ends: from.zip(to).map(|(from, to)| format!("{from} {to}")),
            date: date.map(String::from),
            clues: clues_in(self.clues.iter().map(|&place| cell(place).unwrap_or_default())),
            end_clues: [from_clue, to_clue].map(|clue| clue.map(clue_in)),
            link: link.map(clue_in),
            shuffled: shuffled
                .filter(|cell| !["false", "no", "0"].contains(&&*cell.to_lowercase()))
                .map(String::from),
            steps: steps.and_then(|steps| steps.parse().ok()),
            difficulty: difficulty.and_then(difficulty_in),
            seed: seed.and_then(|seed| seed.parse().ok()),
            fault: self.most_cells.filter(|&most| row.width > most).map(|_| fault),
        })
    }
}

impl Line {
    /// A line with no header: words, or a ladder in one cell and then its clues. A date may stand before either.
    pub fn typed(row: Row<'_>) -> Option<Self> {
        let mut cells = Vec::from_iter(row.cells());
        let ladder = cells.iter().position(|cell| has_several_words(cell) && !is_date(cell));
        let is_dated = |cell: &&str| !is_number(cell) && is_date(cell);
        let date =
            cells[..ladder.unwrap_or(cells.len())].iter().position(is_dated).filter(|_| cells.len() > 1);
        if row.starts_with_hash() {
            // With a date after it, the first cell is a tag. Otherwise the line has been struck out.
            date?;
            cells[0] = "";
        }
        let date = date.map(|place| std::mem::take(&mut cells[place]).to_owned());
        let mut line = Self { number: row.line, date, ..Self::default() };
        let Some((before, [ladder, after @ ..])) = ladder.map(|place| cells.split_at(place)) else {
            line.text = Vec::from_iter(cells.into_iter().filter(|cell| !cell.is_empty())).join(",");
            return Some(line);
        };
        line.text = (*ladder).to_owned();
        let has_letters = |cells: &[&str]| cells.iter().any(|cell| cell.contains(char::is_alphabetic));
        if has_letters(before) || has_letters(after) && after.iter().any(|cell| is_number(cell)) {
            line.fault = Some(message!(
                "unnamed-columns",
                "it is not clear which cell has the puzzle and which have clues; give the table a header, with names such as \"from\", \"to\", \"ladder\" and \"clue1\""
            ));
        } else if has_letters(after) && !ladder.contains(" #") {
            line.clues = clues_in(after.iter().copied());
        }
        Some(line)
    }
}

/// The column of each rung's clue: by the numbers in their headings or, if none has one, from left to right.
fn clue_columns(columns: &[&Column<'_>], notes: &mut Vec<Message>) -> Result<Vec<Option<usize>>, Message> {
    let mut numbered =
        Vec::from_iter(columns.iter().filter_map(|&column| Some((number_in(column)?, column))));
    if numbered.is_empty() {
        // A lone column such as "Hint" may be about the whole puzzle.
        let (columns, listed) =
            (if columns.len() > 1 { columns } else { &[] }, Column::listed(columns.iter().copied()));
        notes.extend((!columns.is_empty()).then(|| {
            message!(
                "clue-order",
                "columns {listed} were taken for the clues of the rungs, in that order; if they are not, head the clues \"clue1\", \"clue2\" and so on",
                listed
            )
        }));
        return Ok(columns.iter().map(|column| Some(column.place)).collect());
    }
    let is_usual =
        |&(number, column): &(usize, &Column<'_>)| is_headed(column, &format!("{}{number}", CLUE.name));
    if numbered.iter().any(is_usual) {
        let usual = Vec::from_iter(numbered.iter().copied().filter(is_usual).map(|(number, _)| number));
        numbered.retain(|pair| is_usual(pair) || !usual.contains(&pair.0));
    }
    let mut places = Vec::new();
    for &(number, column) in &numbered {
        places.resize(places.len().max(number), None);
        if number == 0 || places[number - 1].replace(column.place).is_some() {
            return Err(message!(
                "ambiguous-clue-columns",
                "it is not clear which rung each of the columns {columns} is for; head the clues \"clue1\", \"clue2\" and so on, from the second word of the ladder",
                columns = Column::listed(numbered.iter().map(|&(_, column)| column))
            ));
        }
    }
    Ok(places)
}

fn is_headed(column: &Column<'_>, name: &str) -> bool {
    column.heading.is_some_and(|heading| is_same_name(heading, name))
}

fn number_in(column: &Column<'_>) -> Option<usize> {
    let digits = column.heading?.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    digits.parse::<u8>().ok().map(usize::from)
}

fn is_mark(c: char) -> bool {
    c.is_whitespace() || is_separator(c) || c.is_ascii_punctuation() || "–—".contains(c)
}

fn has_dates(column: &Column<'_>) -> bool {
    column.distinct.iter().any(|cell| is_date(cell))
}

fn difficulty_in(cell: &str) -> Option<Difficulty> {
    cell.to_lowercase().parse().ok()
}

fn clues_in<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut clues = Vec::from_iter(cells.map(clue_in));
    clues.truncate(clues.iter().rposition(|clue| !clue.is_empty()).map_or(0, |last| last + 1));
    clues
}

/// A clue on one line, without the apostrophe that keeps a spreadsheet from taking it for a formula.
pub(super) fn clue_in(cell: &str) -> String {
    let is_guarded = |rest: &&str| rest.trim_start_matches('\'').starts_with(['=', '+', '-', '@']);
    let cell = cell.strip_prefix('\'').filter(is_guarded).unwrap_or(cell);
    printable(&Vec::from_iter(cell.split_ascii_whitespace()).join(" ")).into_owned()
}

/// A note on the first of these clues that is a number or a date. Spreadsheets turn 50% into 0.5, and 1/2 into a day.
pub(super) fn note_on_figures<'a>(mut clues: impl Iterator<Item = (usize, &'a String)>) -> Option<Message> {
    let (line, clue) = clues.find(|(_, clue)| is_number(clue) || is_date(clue))?;
    Some(message!(
        "clue-is-figure",
        "line {line}: the clue \"{clue}\" is a number or a date; if a spreadsheet changed it, format its cell as text and type it again",
        line,
        clue
    ))
}

/// Words after a `#` are a comment, and do not count.
fn has_several_words(cell: &str) -> bool {
    let words = split_words(cell).take_while(|word| !word.starts_with('#'));
    words.filter(|word| word.contains(char::is_alphabetic)).nth(1).is_some()
}

/// Whether some text is three words or more, each a letter away from the next.
pub(super) fn is_ladder(text: &str) -> bool {
    let text = text.to_lowercase();
    let words = Vec::from_iter(split_words(&text));
    words.len() > 2 && words.windows(2).all(|step| Rule::EDIT1.joins(step[0], step[1]))
}
