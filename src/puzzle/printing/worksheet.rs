//! A worksheet: pages of puzzles, and then the answer key.

use askama::Template;

use super::content::{Content, Text};
use super::layout::{Frame, MILLIMETRES_PER_POINT, Page, lines};
use super::options::{Paper, SheetOptions};
use crate::error::Result;
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::Puzzle;
use crate::puzzle::options::PuzzleOptions;

/// With no paper given, a worksheet fits both A4 and Letter.
const EITHER_PAPER: [f64; 2] = [210.0, 279.4];
/// On both sides together, in millimetres, as in the template.
const MARGINS: [f64; 2] = [28.0, 26.0];
/// On a narrower page the title has a line of its own, above the name and the date.
const WIDE_PAGE: f64 = 150.0;
const NAME_AND_DATE_WIDTH: f64 = 96.0;
const LONG_TITLE: usize = 20;

#[derive(Template)]
#[template(path = "puzzle/printing/worksheet.html")]
struct Worksheet<'a> {
    content: &'a Content<'a>,
    frame: Frame,
    paper: Option<Paper>,
    pages: Vec<Page<'a>>,
    name: Text,
    date: Text,
    seed: Option<Text>,
    is_narrow: bool,
    has_long_title: bool,
}

pub(super) fn html(
    puzzles: &[Puzzle],
    index: &Index,
    options: &PuzzleOptions,
    sheet: &SheetOptions,
) -> Result<String> {
    let content = &Content::new(puzzles, index, options, sheet)?;
    let (usual_points, usual_box) = if options.vocabulary == Vocabulary::Basic || options.is_phonics() {
        (12.5, 12.0)
    } else {
        (10.0, 9.0)
    };
    let type_size = sheet.font_size.map_or(usual_points, |points| points as f64) * MILLIMETRES_PER_POINT;
    let cell = f64::max(usual_box, 2.2 * type_size);
    let [width, height] = sheet.paper.map_or(EITHER_PAPER, |paper| paper.0);
    let (width, has_long_title) = (width - MARGINS[0], content.title.words.chars().count() > LONG_TITLE);
    let is_narrow = width < WIDE_PAGE;

    let title_size = if has_long_title { 14.0 } else { 21.0 } * MILLIMETRES_PER_POINT;
    let title_width = if is_narrow { width } else { width - NAME_AND_DATE_WIDTH };
    let heading = 1.15 * title_size * lines(&content.title.words, title_width / (1.15 * title_size))
        + 1.3 * type_size * lines(&content.instructions.words, width / type_size)
        + if is_narrow { 21.0 } else { 13.0 };
    let is_sized = sheet.paper.is_some() || sheet.font_size.is_some() || sheet.per_page.is_some();
    let frame = Frame {
        width,
        height: height - MARGINS[1] - heading,
        type_size,
        boxes: [
            if is_sized { 1.3 * type_size } else { 2.5 },
            0.9 * cell,
            if sheet.per_page.is_some() { 2.0 * cell } else { cell },
        ],
        per_page: sheet.per_page,
        fills_pages: sheet.per_page.is_some(),
    };
    let pages = match frame.pages(&content.figures) {
        Some(pages) => pages,
        None if is_sized => return Err(sheet.does_not_fit()),
        None => frame.overflowing(&content.figures),
    };
    let seed = puzzles.first().map(|puzzle| puzzle.seed.to_string()).filter(|_| !options.has_own_pairs());
    let worksheet = Worksheet {
        content,
        frame,
        paper: sheet.paper,
        pages,
        name: Text::new(sheet.labels.as_ref().map(|labels| &labels.name), &content.translator, "name", &[]),
        date: Text::new(sheet.labels.as_ref().map(|labels| &labels.date), &content.translator, "date", &[]),
        seed: seed.map(|seed| {
            content.optional("seed", &[("seed", seed.as_str().into())]).unwrap_or_else(|| Text::plain(&seed))
        }),
        is_narrow,
        has_long_title,
    };
    Ok(worksheet.to_string())
}
