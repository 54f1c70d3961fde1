//! A book: a title page, the instructions, a section for each difficulty, and the answers.

use askama::Template;

use super::content::{Content, Text, stars};
use super::layout::{Frame, MILLIMETRES_PER_POINT, Page};
use super::options::{Paper, SheetOptions};
use crate::error::Result;
use crate::index::Index;
use crate::puzzle::Puzzle;
use crate::puzzle::options::PuzzleOptions;

const USUAL_POINTS: usize = 12;
/// In millimetres. The inner margin includes the gutter, and the bottom one holds the page number.
const INNER_MARGIN: f64 = 20.0;
const OUTER_MARGIN: f64 = 13.0;
const TOP_MARGIN: f64 = 14.0;
const BOTTOM_MARGIN: f64 = 19.0;
/// The heading of a page of puzzles, as a multiple of the type size, with a line to spare for a clue that wraps.
const HEADING_HEIGHT: f64 = 3.6;
/// A ladder under every rule.
const EXAMPLE: [&str; 4] = ["cat", "cot", "dot", "dog"];

#[derive(Template)]
#[template(path = "puzzle/printing/book.html")]
struct Book<'a> {
    content: &'a Content<'a>,
    frame: Frame,
    paper: Option<Paper>,
    sections: Vec<Section<'a>>,
    subtitle: Option<Text>,
    how_to_play: Option<Text>,
    /// What follows the instructions, unless those are the user's own.
    example: Option<(Text, String)>,
    advice: Vec<Text>,
}

struct Section<'a> {
    name: Option<Text>,
    stars: String,
    pages: Vec<Page<'a>>,
}

pub(super) fn html(
    puzzles: &[Puzzle],
    index: &Index,
    options: &PuzzleOptions,
    sheet: &SheetOptions,
) -> Result<String> {
    let mut in_order: Vec<&Puzzle> = puzzles.iter().collect();
    in_order.sort_by_key(|puzzle| puzzle.difficulty);
    let mut content = Content::new(in_order, index, options, sheet);
    // The heading of the page gives the difficulty.
    for figure in &mut content.figures {
        (figure.caption, figure.stars) = (None, None);
    }
    let (content, paper) = (&content, sheet.paper.unwrap_or(Paper::SixByNine));
    let type_size = sheet.font_size.unwrap_or(USUAL_POINTS) as f64 * MILLIMETRES_PER_POINT;
    let [width, height] = paper.size();
    let frame = Frame {
        width: width - INNER_MARGIN - OUTER_MARGIN,
        height: height - TOP_MARGIN - BOTTOM_MARGIN - HEADING_HEIGHT * type_size,
        type_size,
        boxes: [1.3 * type_size, f64::max(2.0 * type_size, 8.0), f64::max(3.2 * type_size, 16.0)],
        per_page: sheet.per_page,
        fills_pages: true,
    };
    let mut sections = Vec::new();
    for figures in content.figures.chunk_by(|one, other| one.puzzle.difficulty == other.puzzle.difficulty) {
        let (level, pages) =
            (figures[0].puzzle.difficulty, frame.pages(figures).ok_or_else(|| sheet.does_not_fit())?);
        let name = content.optional("section", &[("difficulty", level.to_string().into())]);
        sections.push(Section { name, stars: stars(level), pages });
    }
    let explain = |id| content.optional(id, &[]).filter(|_| sheet.instructions.is_none());
    let book = Book {
        content,
        frame,
        paper: Some(paper),
        sections,
        subtitle: content.optional("subtitle", &[("puzzles", puzzles.len().into())]),
        how_to_play: content.optional("how-to-play", &[]),
        example: explain("example")
            .filter(|_| index.is_english())
            .zip(Some(EXAMPLE.join(" → ").to_uppercase())),
        advice: ["tip", "where-answers-are"].into_iter().filter_map(explain).collect(),
    };
    Ok(book.to_string())
}
