//! The size of the boxes, the columns, and where each page ends. Lengths are in millimetres, and agree with
//! `sheet.html`.
//!
//! The type size is fixed. Each number of columns is tried with each size of box, and the layout that takes the
//! fewest pages with comfortable boxes wins. The browser chooses the font, so the width of text is a generous estimate.

use std::cmp::Reverse;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::content::{Figure, Rung};
use super::options::SMALLEST_POINTS;

pub(super) const MILLIMETRES_PER_POINT: f64 = 25.4 / 72.0;
pub(super) const SMALLEST_TYPE: f64 = SMALLEST_POINTS as f64 * MILLIMETRES_PER_POINT;
/// For a ladder that fits in no other way. A letter can still be written in it.
const SMALLEST_BOX: f64 = 5.0;
const MOST_COLUMNS: usize = 8;
const BOX_SIZES_PER_MILLIMETRE: f64 = 4.0;
const BETWEEN_PUZZLES: f64 = 6.0;
/// The rails and their distance from the boxes, on both sides together, and their ends above and below.
const RAILS: f64 = 4.0;
const BETWEEN_RUNGS: f64 = 1.2;
const BEFORE_HINT: f64 = 2.5;

/// These are multiples of the type size.
const CAPTION_HEIGHT: f64 = 2.2;
const CHARACTER_WIDTH: f64 = 0.54;
const LINE_HEIGHT: f64 = 1.15;
const AROUND_HINT: f64 = 0.3;
const GUIDE_SIZE: f64 = 0.88;
/// The least room for a clue: that which is comfortable, that which will do to keep a puzzle on one page, and that
/// which will do if nothing else fits.
const CLUE_WIDTHS: [f64; 3] = [10.0, 6.5, 3.0];
const GUIDE_WIDTH: f64 = 6.0;

/// The room for puzzles on a page, and how to use it.
pub(super) struct Frame {
    pub width: f64,
    pub height: f64,
    pub type_size: f64,
    /// The side of a letter's box: the smallest that is allowed, the smallest that is comfortable, and the largest.
    pub boxes: [f64; 3],
    pub per_page: Option<usize>,
    /// Give every page one layout, and spread the rungs and the rows over it. It must be set if `per_page` is.
    pub fills_pages: bool,
}

pub(super) struct Page<'a> {
    pub figures: &'a [Figure<'a>],
    pub columns: usize,
    /// The side of a letter's box.
    pub cell: f64,
    /// The space added to each rung, and the least height of a row.
    pub stretch: f64,
    pub row_height: f64,
    /// The rungs on this page, of a puzzle that takes several.
    pub rungs: Option<Range<usize>>,
}

impl<'a> Page<'a> {
    fn plain(figures: &'a [Figure<'a>], columns: usize, cell: f64) -> Self {
        Self { figures, columns, cell, stretch: 0.0, row_height: 0.0, rungs: None }
    }

    pub fn rungs_of(&self, figure: &'a Figure<'a>) -> &'a [Rung<'a>] {
        self.rungs.clone().map_or(&figure.rungs, |rungs| &figure.rungs[rungs])
    }

    /// Whether its puzzle began on an earlier page.
    pub fn continues(&self) -> bool {
        self.rungs.as_ref().is_some_and(|rungs| rungs.start > 0)
    }
}

impl Frame {
    /// The pages of the best layout, unless `per_page` puzzles, or a single rung, fit in none.
    pub fn pages<'a>(&self, figures: &'a [Figure<'a>]) -> Option<Vec<Page<'a>>> {
        let [smallest, comfortable, largest] =
            self.boxes.map(|side| (side * BOX_SIZES_PER_MILLIMETRE) as usize);
        let has_hints = figures
            .iter()
            .flat_map(|figure| &figure.rungs)
            .any(|rung| rung.clue.is_some() || rung.guide.is_some());
        let mut best = None;
        for size in (smallest..=largest).rev() {
            if size < comfortable && best.is_some() {
                break;
            }
            for columns in 1..=self.per_page.unwrap_or(MOST_COLUMNS).min(MOST_COLUMNS) {
                let cell = size as f64 / BOX_SIZES_PER_MILLIMETRE;
                let is_cramped = columns == 1 && size <= comfortable;
                let Some(pages) = self.paginate(figures, columns, cell, is_cramped) else { continue };
                // Of two equal layouts, wide columns suit hints, and a full row suits bare ladders.
                let rank = (
                    pages.len(),
                    Reverse(size),
                    if has_hints || self.fills_pages { columns } else { MOST_COLUMNS - columns },
                );
                if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                    best = Some((rank, pages));
                }
            }
        }
        let may_divide = self.per_page.is_none_or(|count| count == 1);
        best.map(|(_, pages)| pages).or_else(|| may_divide.then(|| self.divided(figures))?)
    }

    /// One puzzle a page in the smallest boxes, whether or not it fits.
    pub fn overflowing<'a>(&self, figures: &'a [Figure<'a>]) -> Vec<Page<'a>> {
        figures.chunks(1).map(|figures| Page::plain(figures, 1, self.boxes[0])).collect()
    }

    /// One puzzle at a time, running on to further pages where it must. The boxes shrink to leave room for the clues,
    /// and to save a page.
    fn divided<'a>(&self, figures: &'a [Figure<'a>]) -> Option<Vec<Page<'a>>> {
        let [smallest, comfortable] =
            [SMALLEST_BOX, self.boxes[1]].map(|side| (side * BOX_SIZES_PER_MILLIMETRE) as usize);
        let sizes = (smallest..=comfortable).rev().map(|size| size as f64 / BOX_SIZES_PER_MILLIMETRE);
        // Boxes smaller than the type are the last thing to try.
        let [roomy, cramped, narrowest] = CLUE_WIDTHS;
        let tries = [
            (roomy, self.boxes[0]),
            (cramped, self.type_size),
            (narrowest, self.type_size),
            (narrowest, 0.0),
        ];
        let pages = |cell, clue_width| {
            let mut pages = Vec::new();
            for figure in figures {
                let heights = self.heights_of_rungs(figure, self.width, cell, clue_width)?;
                let room = self.height - self.around_rungs();
                let parts = parts_within(&heights, room)?;
                // The parts are as even as they can be, so that the last word does not stand alone.
                let mut even = (1..=room as usize).filter_map(|room| parts_within(&heights, room as f64));
                let parts = even.find(|even| even.len() == parts.len()).unwrap_or(parts);
                let (figures, is_divided) = (std::slice::from_ref(figure), parts.len() > 1);
                pages.extend(parts.into_iter().map(|rungs| Page {
                    rungs: is_divided.then_some(rungs),
                    ..Page::plain(figures, 1, cell)
                }));
            }
            Some(pages)
        };
        tries.into_iter().find_map(|(clue_width, least)| {
            let sizes = sizes.clone().filter(|&cell| cell >= least);
            sizes.filter_map(|cell| pages(cell, clue_width)).min_by_key(Vec::len)
        })
    }

    fn paginate<'a>(
        &self,
        figures: &'a [Figure<'a>],
        columns: usize,
        cell: f64,
        is_cramped: bool,
    ) -> Option<Vec<Page<'a>>> {
        let width = (self.width + BETWEEN_PUZZLES) / columns as f64 - BETWEEN_PUZZLES;
        let height = |figure| {
            let rungs = self.heights_of_rungs(figure, width, cell, CLUE_WIDTHS[usize::from(is_cramped)])?;
            Some(self.around_rungs() + rungs.iter().sum::<f64>())
        };
        let heights: Vec<f64> = figures.iter().map(height).collect::<Option<_>>()?;
        if self.fills_pages {
            return self.in_equal_rows(figures, &heights, columns, cell);
        }
        let (mut pages, mut rest) = (Vec::new(), figures);
        while !rest.is_empty() {
            let (mut count, mut room) = (0, self.height + BETWEEN_PUZZLES);
            for row in heights[figures.len() - rest.len()..].chunks(columns) {
                room -= tallest(row) + BETWEEN_PUZZLES;
                if room < 0.0 {
                    break;
                }
                count += row.len();
            }
            pages.push(Page::plain(rest.split_off(..count).filter(|_| count > 0)?, columns, cell));
        }
        Some(pages)
    }

    /// Every page has the same rows, each with room for the tallest puzzle, and the same space between rungs.
    fn in_equal_rows<'a>(
        &self,
        figures: &'a [Figure<'a>],
        heights: &[f64],
        columns: usize,
        cell: f64,
    ) -> Option<Vec<Page<'a>>> {
        let room = self.height + BETWEEN_PUZZLES;
        let most_rows = (room / (tallest(heights) + BETWEEN_PUZZLES)) as usize;
        let per_page = self.per_page.unwrap_or(most_rows * columns).min(figures.len());
        let rows = per_page.div_ceil(columns);
        if !(1..=most_rows).contains(&rows) {
            return None;
        }
        let row_height = room / rows as f64 - BETWEEN_PUZZLES;
        let spare = figures
            .iter()
            .zip(heights)
            .map(|(figure, height)| (row_height - height) / figure.rungs.len() as f64);
        let stretch = spare.fold(cell / 2.0, f64::min);
        Some(
            figures
                .chunks(per_page)
                .map(|figures| Page { stretch, row_height, ..Page::plain(figures, columns, cell) })
                .collect(),
        )
    }

    /// The caption and the ends of the rails.
    fn around_rungs(&self) -> f64 {
        CAPTION_HEIGHT * self.type_size + RAILS
    }

    /// `None` if the puzzle is too wide for its column, or leaves a clue less than `clue_width`.
    fn heights_of_rungs(
        &self,
        figure: &Figure<'_>,
        width: f64,
        cell: f64,
        clue_width: f64,
    ) -> Option<Vec<f64>> {
        let letters = figure.rungs.iter().map(|rung| rung.tiles.len()).max()?;
        let beside = width - RAILS - letters as f64 * cell;
        let hint_width = (beside - BEFORE_HINT) / self.type_size;
        if beside < 0.0 || width < caption_width(figure) * self.type_size {
            return None;
        }
        let guide_size = GUIDE_SIZE.max(SMALLEST_TYPE / self.type_size);
        let height = |rung: &Rung<'_>| {
            if rung.clue.is_some() && hint_width < clue_width
                || rung.guide.is_some() && hint_width < GUIDE_WIDTH.min(clue_width)
            {
                return None;
            }
            let of_clue = rung.clue.map_or(0.0, |clue| lines(clue, hint_width));
            let of_guide =
                rung.guide.as_ref().map_or(0.0, |guide| guide_size * lines(guide, hint_width / guide_size));
            Some(
                (((of_clue + of_guide) * LINE_HEIGHT + AROUND_HINT) * self.type_size)
                    .max(cell + BETWEEN_RUNGS),
            )
        };
        figure.rungs.iter().map(height).collect()
    }
}

fn tallest(heights: &[f64]) -> f64 {
    heights.iter().copied().fold(0.0, f64::max)
}

/// The fewest runs of rungs that each fit in this height, unless one rung does not.
fn parts_within(heights: &[f64], room: f64) -> Option<Vec<Range<usize>>> {
    let (mut parts, mut left) = (Vec::<Range<usize>>::new(), 0.0);
    for (place, &height) in heights.iter().enumerate() {
        if height > left {
            left = Some(room).filter(|&room| height <= room)?;
            parts.push(place..place);
        }
        parts.last_mut()?.end += 1;
        left -= height;
    }
    Some(parts)
}

/// As a multiple of the type size. The words of a caption are in smaller type.
fn caption_width(figure: &Figure<'_>) -> f64 {
    let words = [figure.day.as_ref(), figure.caption.as_ref().map(|text| &text.words)];
    let characters: usize = words.into_iter().flatten().map(|words| words.width()).sum();
    2.8 + 0.86 * CHARACTER_WIDTH * characters as f64 + if figure.stars.is_some() { 3.0 } else { 0.0 }
}

/// The lines that a text takes in a width that is a multiple of its type size.
pub(super) fn lines(text: &str, width: f64) -> f64 {
    let per_line = ((width / CHARACTER_WIDTH) as usize).max(1);
    let mut lines = 0;
    for paragraph in text.lines() {
        let mut used = per_line;
        for word in paragraph.split(' ').map(UnicodeWidthStr::width) {
            if used + 1 + word <= per_line {
                used += 1 + word;
            } else {
                lines += word.div_ceil(per_line).max(1);
                used = word.saturating_sub(1) % per_line + 1;
            }
        }
    }
    lines as f64
}
