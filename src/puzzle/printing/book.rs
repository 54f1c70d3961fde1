//! A book: its front pages, a section for each difficulty, and the answers.

use askama::Template;

use super::content::{Content, Text, stars};
use super::front_matter::{FrontMatter, HEADING_SCALE, TITLE_SCALE, TITLE_SHARE, fitted};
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
/// In millimetres. A browser rounds the size of a page, and a block of its full height might then not fit.
const SPARE_HEIGHT: f64 = 1.0;
/// A right-hand page, after the title, the imprint, the contents and an empty page.
const INSTRUCTIONS_PAGE: usize = 5;

#[derive(Template)]
#[template(path = "puzzle/printing/book.html")]
struct Book<'a> {
    content: &'a Content<'a>,
    frame: Frame,
    paper: Option<Paper>,
    text_height: f64,
    front: FrontMatter,
    contents_heading: Option<Text>,
    /// Each part, with its first page.
    contents: Vec<(Text, usize)>,
    contents_points: usize,
    sections: Vec<Section<'a>>,
    key_page: usize,
}

struct Section<'a> {
    name: Option<Text>,
    stars: String,
    leaves: Vec<Leaf<'a>>,
}

/// A page of puzzles in its place in the book.
struct Leaf<'a> {
    page: Page<'a>,
    number: usize,
    follows_empty_page: bool,
}

impl<'a> Leaf<'a> {
    /// A puzzle that takes several pages starts on an even one, so that its first two face each other.
    fn after(last_page: &mut usize, page: Page<'a>) -> Self {
        let follows_empty_page = page.rungs.is_some() && !page.continues() && last_page.is_multiple_of(2);
        *last_page += 1 + usize::from(follows_empty_page);
        Self { page, number: *last_page, follows_empty_page }
    }
}

pub(super) fn html(
    puzzles: &[Puzzle],
    index: &Index,
    options: &PuzzleOptions,
    sheet: &SheetOptions,
) -> Result<String> {
    let mut in_order: Vec<&Puzzle> = puzzles.iter().collect();
    in_order.sort_by_key(|puzzle| puzzle.difficulty);
    let mut content = Content::new(in_order, index, options, sheet)?;
    // The heading of the page gives the difficulty.
    for figure in &mut content.figures {
        (figure.caption, figure.stars) = (None, None);
    }
    let (content, paper) = (&content, sheet.paper.unwrap_or(Paper::SIX_BY_NINE));
    let points = sheet.font_size.unwrap_or(USUAL_POINTS);
    let type_size = points as f64 * MILLIMETRES_PER_POINT;
    let [width, height] = paper.0;
    let frame = Frame {
        width: width - INNER_MARGIN - OUTER_MARGIN,
        height: height - TOP_MARGIN - BOTTOM_MARGIN - HEADING_HEIGHT * type_size,
        type_size,
        boxes: [1.3 * type_size, f64::max(2.0 * type_size, 8.0), f64::max(3.2 * type_size, 16.0)],
        per_page: sheet.per_page,
        fills_pages: true,
    };
    let room = [frame.width, height - TOP_MARGIN - BOTTOM_MARGIN - SPARE_HEIGHT];
    let front = FrontMatter::new(content, index, sheet, room, points)?;
    let mut contents =
        Vec::from_iter(content.optional("how-to-play", &[]).map(|name| (name, INSTRUCTIONS_PAGE)));
    let (mut sections, mut last_page) = (Vec::new(), INSTRUCTIONS_PAGE);
    for figures in content.figures.chunk_by(|one, other| one.puzzle.difficulty == other.puzzle.difficulty) {
        let pages = frame.pages(figures).ok_or_else(|| sheet.does_not_fit())?;
        let leaves = Vec::from_iter(pages.into_iter().map(|page| Leaf::after(&mut last_page, page)));
        let level = figures[0].puzzle.difficulty;
        let (name, stars) =
            (|| content.optional("section", &[("difficulty", level.to_string().into())]), stars(level));
        contents.push((name().unwrap_or_else(|| Text::plain(&stars)), leaves[0].number));
        sections.push(Section { name: name(), stars, leaves });
    }
    contents.push((content.key.clone(), last_page + 1));
    let contents_heading = content.optional("contents", &[]);
    // Each line is taken to be as wide as a heading, which leaves room for its page number.
    let entries = contents_heading.iter().chain(contents.iter().map(|(name, _)| name));
    let contents_points = fitted(entries.map(|name| (Some(name), HEADING_SCALE)), room, points, "labels")?;
    let book = Book {
        content,
        frame,
        paper: Some(paper),
        text_height: room[1],
        front,
        contents_heading,
        contents,
        contents_points,
        sections,
        key_page: last_page + 1,
    };
    Ok(book.to_string())
}
