//! Puzzles as lines of text, as a spreadsheet, and as a worksheet or a book to print.

mod book;
mod content;
mod front_matter;
mod guide;
mod labels;
mod layout;
mod options;
mod worksheet;

use super::Puzzle;
use super::options::PuzzleOptions;
use crate::error::Result;
use crate::index::Index;
use crate::util::printable::as_cell;
pub use options::SheetFormat;
pub(crate) use options::SheetOptions;

/// The puzzles in one form, with no line end after the last.
pub(crate) fn render(
    format: SheetFormat,
    puzzles: &[Puzzle],
    index: &Index,
    options: &PuzzleOptions,
    sheet: &SheetOptions,
) -> Result<String> {
    let options = &options.with_implied();
    Ok(match format {
        SheetFormat::Text => {
            puzzles.iter().map(|puzzle| line(puzzle, options)).collect::<Vec<_>>().join("\n")
        }
        SheetFormat::Csv => csv(puzzles, options)?,
        SheetFormat::Html => worksheet::html(puzzles, index.annotated()?, options, sheet)?,
        SheetFormat::Book => book::html(puzzles, index.annotated()?, options, sheet)?,
    })
}

/// The ladder on one line, with a tab after the date of one of several days, and before each clue.
pub(crate) fn line(puzzle: &Puzzle, options: &PuzzleOptions) -> String {
    let date = puzzle.date.clone().filter(|_| options.days.is_some());
    let clues = puzzle.clues.iter().flatten().cloned();
    date.into_iter().chain([puzzle.ladder.join(" ")]).chain(clues).collect::<Vec<_>>().join("\t")
}

/// Six columns, those that the options add, and the link. Each clue has its own column, because
/// layout programs fill their templates by column.
fn csv(puzzles: &[Puzzle], options: &PuzzleOptions) -> std::io::Result<String> {
    let most_clues =
        puzzles.iter().filter_map(|puzzle| puzzle.clues.as_ref()).map(Vec::len).max().unwrap_or(0);
    let mut header = ["from", "to", "steps", "ladder", "solutions", "difficulty"].map(String::from).to_vec();
    let is_dated = options.is_dated();
    if is_dated {
        header.push("date".into());
    }
    let has_fair = options.has_own_pairs() || options.detours;
    if has_fair {
        header.push("fair".into());
    }
    header.extend((1..=most_clues).map(|number| format!("clue{number}")));
    let through_clues = header.len();
    if options.shuffled {
        header.extend(["shuffled", "from_clue", "to_clue"].map(String::from));
    }
    header.push("link".into());

    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(&header)?;
    for puzzle in puzzles {
        let mut row = vec![
            as_cell(&puzzle.from),
            as_cell(&puzzle.to),
            puzzle.steps.to_string(),
            as_cell(&puzzle.ladder.join(" ")),
            puzzle.solutions.to_string(),
            puzzle.difficulty.to_string(),
        ];
        if is_dated {
            row.push(puzzle.date.clone().unwrap_or_default());
        }
        if let Some(fair) = puzzle.fair.filter(|_| has_fair) {
            row.push(fair.to_string());
        }
        row.extend(puzzle.clues.iter().flatten().map(|clue| as_cell(clue)));
        row.resize(through_clues, String::new());
        let optional = |cell: &Option<String>| as_cell(cell.as_deref().unwrap_or_default());
        if let Some(order) = &puzzle.shuffled {
            row.extend([as_cell(&order.join(" ")), optional(&puzzle.from_clue), optional(&puzzle.to_clue)]);
        }
        row.push(optional(&puzzle.link));
        writer.write_record(&row)?;
    }
    writer.flush()?;
    let text = String::from_utf8_lossy(writer.get_ref());
    // Without a byte order mark, Excel reads the file in the computer's legacy encoding.
    Ok(format!("{}{}", if text.is_ascii() { "" } else { "\u{FEFF}" }, text.trim_end()))
}
