//! Puzzles as a spreadsheet, and as a worksheet to print.

use crate::{Index, Puzzle, Tile, Vocabulary, tiles};
use askama::Template;

pub fn csv(puzzles: &[Puzzle]) -> std::io::Result<String> {
    // A spreadsheet would run a cell that starts like a formula.
    let as_text = |cell: &str| {
        if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.to_owned() }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["from", "to", "steps", "ladder", "solutions", "difficulty"])?;
    for Puzzle { from, to, steps, ladder, solutions, difficulty, .. } in puzzles {
        writer.serialize((
            as_text(from),
            as_text(to),
            steps,
            as_text(&ladder.join(" ")),
            solutions,
            difficulty,
        ))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).trim_end().to_owned())
}

pub fn html(puzzles: &[Puzzle], index: &Index, accept: Vocabulary) -> String {
    let grids: Vec<Grid<'_>> = puzzles.iter().map(Grid::new).collect();
    let widest = grids.iter().flat_map(|grid| &grid.rungs).map(Vec::len).max().unwrap_or(1);
    let tallest = grids.iter().map(|grid| grid.rungs.len()).max().unwrap_or(1);
    // In millimetres: the printable area that A4 and Letter share, less the heading.
    let (width, height) = (180.0, 205.0);
    let cell = f64::min(width / widest as f64, height / tallest as f64).clamp(4.0, 8.5);
    let columns = ((width + 10.0) / (widest as f64 * cell + 10.0).max(46.0)).max(1.0) as usize;
    Worksheet {
        grids,
        rule: index.rule().describe(),
        bars_rare_words: index.words().any(|word| word.vocabulary() > accept),
        cell,
        columns,
        seed: puzzles.first().map_or(0, |puzzle| puzzle.seed),
    }
    .to_string()
}

#[derive(Template)]
#[template(path = "puzzle/worksheet.html")]
struct Worksheet<'a> {
    grids: Vec<Grid<'a>>,
    rule: String,
    /// Whether a rare word might give a shorter ladder than the key's.
    bars_rare_words: bool,
    cell: f64,
    columns: usize,
    seed: u64,
}

struct Grid<'a> {
    puzzle: &'a Puzzle,
    rungs: Vec<Vec<Tile<'a>>>,
}

impl<'a> Grid<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let before = std::iter::once(None).chain(puzzle.ladder.iter().map(|word| Some(word.as_str())));
        Self { puzzle, rungs: before.zip(&puzzle.ladder).map(|(before, word)| tiles(before, word)).collect() }
    }
}
