//! The pages at the front of a book. Each must stay on one page, so its type shrinks if its text is long.

use super::content::{Content, Text};
use super::layout::{MILLIMETRES_PER_POINT, lines};
use super::options::{SMALLEST_POINTS, SheetOptions};
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::index::Index;

/// The title as a multiple of the other text on its page, and the part of that page that the text may fill.
pub(super) const TITLE_SCALE: f64 = 2.2;
pub(super) const TITLE_SHARE: f64 = 0.8;
/// A heading, as in `book.html`.
pub(super) const HEADING_SCALE: f64 = 1.25;
/// The width of bold serif type, as a multiple of the width that [`lines`] assumes.
const BOLD_WIDTH: f64 = 1.2;

pub(super) struct FrontMatter {
    pub subtitle: Option<Text>,
    pub author: Option<Text>,
    pub title_points: usize,
    pub imprint: Option<Text>,
    pub imprint_points: usize,
    pub how_to_play: Option<Text>,
    /// What follows the instructions, unless those are the user's own.
    pub example: Option<(Text, String)>,
    pub advice: Vec<Text>,
    pub instructions_points: usize,
}

impl FrontMatter {
    /// `room` is the width and the height of a page's text in millimetres, and `points` the book's type size.
    pub fn new(
        content: &Content<'_>,
        index: &Index,
        sheet: &SheetOptions,
        room: [f64; 2],
        points: usize,
    ) -> Result<Self> {
        let subtitle = content.optional("subtitle", &[("puzzles", content.figures.len().into())]);
        let [author, imprint] = [&sheet.author, &sheet.imprint].map(|text| text.as_deref().map(Text::plain));
        let how_to_play = content.optional("how-to-play", &[]);
        let explain = |id| content.optional(id, &[]).filter(|_| sheet.instructions.is_none());
        let example = explain("example").zip(example_ladder(content, index));
        let tip = explain("tip").filter(|_| content.is_usual);
        let advice = Vec::from_iter(tip.into_iter().chain(explain("where-answers-are")));

        let title =
            [(Some(&content.title), TITLE_SCALE), (subtitle.as_ref(), 1.0), (author.as_ref(), BOLD_WIDTH)];
        let title_points = (room[0] / 22.0 / MILLIMETRES_PER_POINT) as usize;
        let example_text =
            example.as_ref().map(|(text, ladder)| Text::plain(&format!("{}\n{ladder}", text.words)));
        let instructions = [
            (how_to_play.as_ref(), HEADING_SCALE),
            (Some(&content.instructions), 1.0),
            (example_text.as_ref(), BOLD_WIDTH),
        ];
        let instructions = instructions.into_iter().chain(advice.iter().map(|text| (Some(text), 1.0)));
        Ok(Self {
            title_points: fitted(title, [room[0], TITLE_SHARE * room[1]], title_points.max(points), "title")?,
            imprint_points: fitted([(imprint.as_ref(), 1.0)], room, points * 5 / 6, "imprint")?,
            instructions_points: fitted(instructions, room, points, "instructions")?,
            subtitle,
            author,
            imprint,
            how_to_play,
            example,
            advice,
        })
    }
}

/// The catalogue's ladder, which suits every rule, unless the book's words are of another language.
fn example_ladder(content: &Content<'_>, index: &Index) -> Option<String> {
    index.known_language().filter(|known| known.code == content.translator.language)?;
    let ladder = content.translator.text("example-words", &[]).replace(", ", " → ");
    Some(if content.is_lowercase { ladder.to_lowercase() } else { ladder.to_uppercase() })
}

/// The largest type, up to `points`, in which some paragraphs fit on a page. Each has its size as a multiple of that.
/// An error names the option `to_blame`.
pub(super) fn fitted<'a>(
    paragraphs: impl IntoIterator<Item = (Option<&'a Text>, f64)>,
    [width, height]: [f64; 2],
    points: usize,
    to_blame: &'static str,
) -> Result<usize> {
    let paragraphs =
        Vec::from_iter(paragraphs.into_iter().filter_map(|(text, scale)| Some((&text?.words, scale))));
    let fits = |&points: &usize| {
        let heights = paragraphs.iter().map(|&(words, scale)| {
            let size = points as f64 * MILLIMETRES_PER_POINT * scale;
            let width = width / size / if scale > BOLD_WIDTH { BOLD_WIDTH } else { 1.0 };
            (1.3 * lines(words, width) + 1.2) * size
        });
        heights.sum::<f64>() <= height
    };
    (SMALLEST_POINTS..=points.max(SMALLEST_POINTS)).rev().find(fits).ok_or_else(|| {
        Error::BadOption(message!(
            "text-too-long",
            "the page with {given} cannot hold its text; shorten that, or try a larger {--paper}",
            given = option(to_blame)
        ))
    })
}
