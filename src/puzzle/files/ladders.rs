//! Files of puzzles: pairs or ladders a line, a table with a header, or JSON. The program's own output is all three.

use super::dates;
use super::rows::{FileKind, Row};
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::table::{Header, Splitter};
use crate::util::printable::printable;
use crate::word::{is_separator, split_words, trim};

/// The headings of two ends. Most are words too, so only these together make a header.
const END_HEADINGS: &str = "from/to start/end start/finish start/goal start/target source/target first/last top/bottom \
    word1/word2 firstword/lastword startword/endword topword/bottomword";
const LADDER_HEADINGS: [&str; 3] = ["ladder", "solution", "answer"];

const LADDERS: FileKind = FileKind {
    may_be_header: |header| {
        let is_schedule = header.column(&["date"]).and(header.column(&LADDER_HEADINGS)).is_some();
        is_schedule || ends(header).is_some() && !is_ladder(header)
    },
    must_be_header: |header| header.column(&LADDER_HEADINGS).or(header.column(&["steps", "date"])).is_some(),
    is_entry,
};

/// A puzzle in a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct LadderLine {
    pub number: usize,
    /// Two ends or a ladder. Only an index can say where its words part.
    pub text: String,
    /// The two ends, if a table gives them in columns of their own.
    pub ends: Option<String>,
    /// As `YYYY-MM-DD`; or as it was written, if it is no date or could be either of two.
    pub date: Option<String>,
    /// In the order of the rungs. One that was left blank is empty.
    pub clues: Vec<String>,
    /// The number and the text of a header just above, if its names could be a puzzle instead.
    header_above: Option<(usize, String)>,
}

impl LadderLine {
    /// A note that the header above this line was skipped, if its names are listed words that a ladder could join.
    pub fn header_note(&self, index: &Index) -> Option<Message> {
        let (line, text) = self.header_above.as_ref()?;
        let length = |word| Some(index.word(word)?.length());
        let lengths: Vec<usize> = words_of(index, text).into_iter().map(length).collect::<Option<_>>()?;
        (index.rule().resizes || lengths.is_sorted_by(|a, b| a == b)).then(|| {
            message!(
                "pair-taken-for-header",
                "line {line}, \"{text}\", was taken for a header; if it is a puzzle, put the line \"from,to\" above it",
                line,
                text
            )
        })
    }

    /// A refusal of a row whose ends are not those of its ladder, as happens when only one of them is edited.
    pub fn disagreement(&self, index: &Index) -> Option<Message> {
        let outer = |text| {
            let words = words_of(index, text);
            Some([words.first()?, words.last()?].map(|word| index.normalize(word).into_owned()))
        };
        let (ends, text) = (outer(self.ends.as_ref()?)?, &self.text);
        (ends != outer(text)?).then(|| {
            message!(
                "ends-disagree",
                "\"{text}\" does not run from \"{from}\" to \"{to}\"; empty the cells that are out of date",
                text,
                from = ends[0],
                to = ends[1]
            )
        })
    }

    fn of(row: Row) -> Self {
        let mut line = row
            .table
            .and_then(|(header, cells)| of_cells(&header, &cells))
            .unwrap_or_else(|| of_text(&row.text));
        let filled = line.clues.iter().rposition(|clue| !clue.is_empty()).map_or(0, |last| last + 1);
        line.clues.truncate(filled);
        Self {
            number: row.line,
            text: trim(&line.text).replace('\t', " "),
            header_above: row.header_above,
            ..line
        }
    }
}

pub(crate) fn ladders(text: &str) -> Result<Vec<LadderLine>> {
    if trim(text).get(..9).is_some_and(|start| start.eq_ignore_ascii_case("<!doctype")) {
        return Err(Error::BadOption(message!(
            "file-is-worksheet",
            "this is a worksheet; give its puzzles as text, CSV or JSON"
        )));
    }
    let mut rows = LADDERS.rows(text)?;
    // The program's output may hold an error and a line about its seed, and people type a header with a space.
    rows.retain(|row| {
        row.table
            .as_ref()
            .is_none_or(|(header, _)| header.column(&["reason"]).is_none() || ends(header).is_some())
    });
    rows.retain(|row| !(row.text.starts_with("seed ") && row.text.contains("gives these puzzles again")));
    let mut lines: Vec<LadderLine> = rows.into_iter().map(LadderLine::of).collect();
    if lines.len() > 1 && lines[0].header_above.is_none() && lines[0].text.eq_ignore_ascii_case("from to") {
        let header = lines.remove(0);
        lines[0].header_above = Some((header.number, header.text));
    }
    dates::standardize(lines.iter_mut().filter_map(|line| line.date.as_mut()));
    Ok(lines)
}

/// Whether the start of a file is JSON, or has a header that cannot be a pair.
#[cfg(feature = "api")]
pub(crate) fn has_columns(index: &Index, head: &str) -> bool {
    let has_header = |rows: Vec<Row>| {
        let first = rows.into_iter().find(|row| row.table.is_some());
        first.is_some_and(|row| LadderLine::of(row).header_note(index).is_none())
    };
    crate::table::json::opens(head) || LADDERS.rows(head).is_ok_and(has_header)
}

fn ends(header: &Header) -> Option<[usize; 2]> {
    let column = |name| header.0.iter().position(|known| known == name);
    END_HEADINGS
        .split(' ')
        .filter_map(|pair| pair.split_once('/'))
        .find_map(|(from, to)| Some([column(from)?, column(to)?]))
}

/// Whether the names are a ladder that happens to join two headings, such as `first,fist,list,last`.
fn is_ladder(header: &Header) -> bool {
    header.0.len() > 2 && header.0.windows(2).all(|step| crate::rule::Rule::EDIT1.joins(&step[0], &step[1]))
}

/// Tells words between separators, or a ladder in small letters, from a title.
fn is_entry(line: &str) -> bool {
    let text = of_text(line).text;
    let parts: Vec<&str> =
        text.split(|c| c == '\t' || is_separator(c)).map(trim).filter(|part| !part.is_empty()).collect();
    parts.len() > 1 && !parts.iter().any(|part| part.contains(' '))
        || split_words(&text).count() > 1 && !text.contains(char::is_uppercase)
}

/// A row of a table or a JSON object. One with too few cells is not of the table.
fn of_cells(header: &Header, cells: &[String]) -> Option<LadderLine> {
    let cell = |names: &[&str]| Some(trim(cells.get(header.column(names)?)?)).filter(|cell| !cell.is_empty());
    let pair = ends(header).and_then(|[from, to]| Some([trim(cells.get(from)?), trim(cells.get(to)?)]));
    let text = cell(&LADDER_HEADINGS).map(String::from).or(pair.map(|pair| pair.join(" ")))?;
    let ends = pair.filter(|pair| !pair.contains(&"")).map(|pair| pair.join(" "));
    let numbered = (1..).map_while(|number| cells.get(header.column(&[&format!("clue{number}")])?));
    let listed = header
        .column(&["clues"])
        .and_then(|column| cells.get(column))
        .into_iter()
        .flat_map(|clues| clues.split('\t'));
    let clues = numbered.map(String::as_str).chain(listed).map(clue).collect();
    Some(LadderLine {
        text,
        ends,
        date: cell(&["date", "day"]).map(String::from),
        clues,
        ..LadderLine::default()
    })
}

/// The program's text has a tab after a date, and before each clue. People put tabs between words.
fn of_text(line: &str) -> LadderLine {
    let cells = if line.contains('\t') {
        Splitter::new('\t').split(line)
    } else {
        [line.into()].into_iter().collect()
    };
    let is_date = |cell: &str| {
        cell.split(['-', '/', '.']).filter(|part| !part.is_empty()).count() == 3
            && cell.starts_with(char::is_numeric)
            && !cell.contains(' ')
    };
    let date = cells.first().map(|cell| trim(cell)).filter(|cell| cells.len() > 1 && is_date(cell));
    let cells = &cells[usize::from(date.is_some())..];
    let has_letter = |text: &str| text.contains(char::is_alphabetic);
    let first = cells.iter().position(|cell| has_letter(cell));
    let (text, clues) = match first
        .filter(|&first| cells[first].split_whitespace().filter(|word| has_letter(word)).count() > 1)
    {
        Some(ladder) => {
            (cells[ladder].to_string(), cells[ladder + 1..].iter().map(|cell| clue(cell)).collect())
        }
        None => (cells.join("\t"), Vec::new()),
    };
    LadderLine { text, date: date.map(String::from), clues, ..LadderLine::default() }
}

/// A clue, without the apostrophe that keeps a spreadsheet from taking it for a formula.
fn clue(cell: &str) -> String {
    let cell = trim(cell);
    printable(cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell))
        .into_owned()
}

/// The words of a line, without the marks, arrows and numbers around them, or a comment after them.
///
/// A field that is listed stays whole, since a list may have words with those marks in them.
pub(crate) fn words_of<'a>(index: &Index, line: &'a str) -> Vec<&'a str> {
    let is_listed = |text: &&str| index.word(text).is_some();
    let is_decoration = |c: char| c.is_ascii_punctuation() && c != '\'' || "–—−…".contains(c);
    let mut words = Vec::new();
    let fields = line.split_whitespace().take_while(|field| !field.starts_with('#') || is_listed(field));
    for part in fields.flat_map(|field| index.split_line(field)) {
        // A spreadsheet's cell may start with an apostrophe, which keeps it from being a formula.
        if let Some(word) = [part, part.trim_start_matches('\'')].into_iter().find(is_listed) {
            words.push(word);
        } else {
            let pieces = part
                .split(is_decoration)
                .map(|piece| trim(piece).trim_matches(['\'', '‘', '’', '“', '”', '„', '«', '»']));
            words.extend(pieces.filter(|piece| piece.contains(char::is_alphabetic)));
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_and_clues_are_read_from_each_form_of_output() {
        for text in [
            "2027-03-01\tcat cot dot\t-ish \"bed\"\n2027-03-02\tcat bat",
            "3/1/2027\tcat cot dot\t\"-ish \"\"bed\"\"\"\n3/2/2027\tcat bat\t",
            "from,to,ladder,date,clue1,clue2\ncat,dot,cat cot dot,2027-03-01,\"'-ish \"\"bed\"\"\",\ncat,bat,,2027-03-02,,",
            "\u{FEFF}From;To;Ladder;Date;Clue 1\ncat;dot;cat cot dot;01.03.27;-ish \"bed\"\ncat;bat;cat bat;02.03.27;",
            "date,ladder,clue1\n2027-03-01,cat cot dot,-ish \"bed\"\n2027-03-02,cat bat,",
            "from,to,ladder,date,clue1\ncat,dot,cat cot dot,01/03/2027,-ish \"bed\"\ncat,bat,,02/03/2027",
            r#"{"ladder":["cat","cot","dot"],"date":"2027-03-01","clues":["-ish \"bed\""]} {"from":"cat","to":"bat","date":"2027-03-02"}"#,
        ] {
            let read: Vec<_> = ladders(text)
                .unwrap()
                .into_iter()
                .map(|line| format!("{}: {} {:?}", line.date.unwrap(), line.text, line.clues))
                .collect();
            assert_eq!(
                read,
                [r#"2027-03-01: cat cot dot ["-ish \"bed\""]"#, "2027-03-02: cat bat []"],
                "{text}"
            );
        }
        assert_eq!(ladders("3/1/2027\tcat bat").unwrap()[0].date.as_deref(), Some("3/1/2027"));
    }

    #[cfg(feature = "build")]
    #[test]
    fn a_header_that_could_be_a_pair_is_noted() {
        let list = crate::WordList::from_words(["first", "last"], &Default::default()).unwrap();
        let options = crate::BuildOptions { rule: crate::Rule::EDIT1, ..Default::default() };
        let index = Index::build(list, &options).unwrap();
        let is_noted = |text| ladders(text).unwrap()[0].header_note(&index).is_some();
        assert!(is_noted("first,last\ncat,dog") && !is_noted("from,to\ncat,dog"));
    }
}
