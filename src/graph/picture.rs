//! Drawing many ladders as one graph.

use askama::Template;
use unicode_width::UnicodeWidthStr;

use super::export::dot_label;
use super::layout::Layout;
use crate::error::message::counted;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::search::{Ladder, Searcher};

/// With no limit given, a picture has at most this many words in a row, and looks at this many ladders.
const WIDEST: usize = 12;
const MOST_LADDERS: usize = 10_000;

// Sizes in pixels.
const LETTER_WIDTH: f64 = 11.0;
const BOX_HEIGHT: f64 = 32.0;
const BOX_PADDING: f64 = 10.0;
const ROW_HEIGHT: f64 = 72.0;
const GAP: f64 = 14.0;
const MARGIN: f64 = 24.0;
const CAPTION_GAP: f64 = 30.0;
const CAPTION_LINE: f64 = 20.0;
const CAPTION_LETTER_WIDTH: f64 = 7.4;

/// Ladders merged into one layered graph, with a row for each rung. Its caption says if it shows only some.
///
/// ```
/// # use changeling::{Index, Picture, Rule, SearchOptions, Searcher};
/// # let mut searcher = Searcher::new(&Index::english(Rule::CHANGE1)?, &SearchOptions::default())?;
/// let svg = Picture::new(&mut searcher, "cold", "warm", None)?.to_svg();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Debug)]
pub struct Picture {
    index: Index,
    layout: Layout,
    /// How many ladders are drawn.
    #[cfg_attr(not(feature = "api"), expect(dead_code))]
    pub(crate) shown: usize,
    caption: Option<String>,
}

impl Picture {
    /// Draws `limit` of [`Searcher::ladders`], the best among them, or with no limit, as many as stay readable.
    pub fn new(searcher: &mut Searcher, from: &str, to: &str, limit: Option<usize>) -> Result<Self> {
        let (most, widest) = limit.map_or((MOST_LADDERS, WIDEST), |limit| (limit.max(1), usize::MAX));
        Self::within(searcher, from, to, most, widest)
    }

    /// Draws those of the first `most` ladders that keep each row within `widest` words.
    pub(crate) fn within(
        searcher: &mut Searcher,
        from: &str,
        to: &str,
        most: usize,
        widest: usize,
    ) -> Result<Self> {
        let mut ladders = searcher.ladders(from, to)?;
        // The picture is one answer, so all its ladders share one time limit.
        ladders.share_time_limit();
        // The first one drawn is marked as the best, and only shortest ladders are listed with the best first.
        let are_shortest = ladders.are_shortest();
        let best = if are_shortest { None } else { Some(searcher.ladder(from, to)?) };
        let is_best = |ladder: &Ladder| best.as_ref().is_some_and(|best| best.as_str() == ladder.as_str());
        let others = ladders.filter(|ladder| !ladder.as_ref().is_ok_and(is_best));
        let mut ladders = best.clone().map(Ok).into_iter().chain(others);
        let (mut layout, mut seen, mut shown) = (Layout::default(), 0, 0);
        for ladder in ladders.by_ref().take(most) {
            seen += 1;
            shown += usize::from(layout.add(&ladder?, widest));
        }
        let steps = counted(layout.moves.len(), "step");
        let kind = if are_shortest { "shortest ladder" } else { "ladder" };
        let total = match ladders.next() {
            None => Some(seen as u64),
            Some(_) if !are_shortest => None,
            Some(_) => match searcher.count(from, to) {
                Err(Error::TooMany) => None,
                count => Some(count?.count),
            },
        };
        let caption = match total {
            Some(1) => format!("The only {kind}, of {steps}"),
            Some(total) if total == shown as u64 => format!("All {total} {kind}s, of {steps}"),
            Some(total) => format!("Only {shown} of the {total} {kind}s, of {steps}"),
            None => format!("Only {shown} of the {kind}s of {steps}; there may be many more"),
        };
        Ok(Self { index: searcher.index().clone(), layout, shown, caption: Some(caption) })
    }

    /// The same picture with no English in it.
    #[cfg(feature = "api")]
    pub(crate) fn without_caption(self) -> Self {
        Self { caption: None, ..self }
    }

    /// The picture as a self-contained SVG image.
    pub fn to_svg(&self) -> String {
        let Layout { rows, moves, .. } = &self.layout;
        let box_width = |word: &str| word.width() as f64 * LETTER_WIDTH + 2.0 * BOX_PADDING;
        let column_width = rows.iter().flatten().map(|word| box_width(word)).fold(0.0, f64::max) + GAP;
        let mut captions = Vec::from_iter(self.caption.as_deref());
        if self.caption.is_some() && rows.iter().flatten().any(|word| self.index.is_rare(word)) {
            captions.push("A dashed box holds a less common word");
        }

        let widest_row = rows.iter().map(Vec::len).max().unwrap_or(0) as f64 * column_width - GAP;
        let widest_caption =
            captions.iter().map(|line| line.len()).max().unwrap_or(0) as f64 * CAPTION_LETTER_WIDTH;
        let width = (widest_row.max(widest_caption) / 2.0 + MARGIN).ceil() * 2.0;
        let columns = self.layout.columns();
        let x = |rung: usize, word: usize| width / 2.0 + columns[rung][word] * column_width;
        let y = |rung: usize| MARGIN + BOX_HEIGHT / 2.0 + rung as f64 * ROW_HEIGHT;

        let (mut boxes, mut lines) = (Vec::new(), Vec::new());
        for (rung, row) in rows.iter().enumerate() {
            for (number, word) in row.iter().enumerate() {
                let is_end = rung == 0 || rung == moves.len();
                let (x, y, width) = (x(rung, number), y(rung), box_width(word));
                boxes.push(WordBox {
                    word,
                    x,
                    y,
                    width,
                    is_end,
                    is_first: number == 0,
                    is_rare: self.index.is_rare(word),
                });
            }
            // In reverse, so that the first ladder's line is drawn last, over the others.
            for &(upper, lower) in moves.get(rung).into_iter().flatten().rev() {
                let (x1, x2) = (x(rung, upper), x(rung + 1, lower));
                let (y1, y2) = (y(rung) + BOX_HEIGHT / 2.0, y(rung + 1) - BOX_HEIGHT / 2.0);
                let bend = y1.midpoint(y2);
                lines.push((
                    format!("M{x1} {y1}C{x1} {bend} {x2} {bend} {x2} {y2}"),
                    (upper, lower) == (0, 0),
                ));
            }
        }
        let caption_top = y(moves.len()) + BOX_HEIGHT / 2.0 + CAPTION_GAP;
        let height = MARGIN
            + match captions.len().checked_sub(1) {
                Some(further_lines) => caption_top + further_lines as f64 * CAPTION_LINE,
                None => caption_top - CAPTION_GAP,
            };
        let captions = (0..).map(|line| caption_top + f64::from(line) * CAPTION_LINE).zip(captions).collect();
        Svg { title: self.title(), width, height, boxes, lines, captions }.to_string()
    }

    /// The picture in Graphviz's DOT language.
    pub fn to_dot(&self) -> String {
        let mut lines =
            vec![format!("label={};", dot_label(&self.title())), "node [shape=box, style=rounded];".into()];
        for (rung, row) in self.layout.rows.iter().enumerate() {
            for (number, word) in row.iter().enumerate() {
                lines.push(format!("w{rung}_{number} [label={}];", dot_label(word)));
            }
        }
        for (rung, moves) in self.layout.moves.iter().enumerate() {
            for (upper, lower) in moves {
                lines.push(format!("w{rung}_{upper} -> w{}_{lower};", rung + 1));
            }
        }
        format!("digraph ladders {{\n  {}\n}}", lines.join("\n  "))
    }

    fn title(&self) -> String {
        let rows = &self.layout.rows;
        let [from, to] = [&rows[0], &rows[rows.len() - 1]].map(|row| match &row[..] {
            [only] => only.clone(),
            several => format!("one of {} words", several.len()),
        });
        self.caption
            .as_ref()
            .map_or_else(|| format!("{from} → {to}"), |caption| format!("From {from} to {to}. {caption}"))
    }
}

#[derive(Template)]
#[template(path = "graph/picture.svg")]
struct Svg<'a> {
    title: String,
    width: f64,
    height: f64,
    boxes: Vec<WordBox<'a>>,
    /// A path, and whether it is on the first ladder.
    lines: Vec<(String, bool)>,
    captions: Vec<(f64, &'a str)>,
}

struct WordBox<'a> {
    word: &'a str,
    x: f64,
    y: f64,
    width: f64,
    is_end: bool,
    is_first: bool,
    is_rare: bool,
}
