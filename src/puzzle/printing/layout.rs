//! The size of the boxes, the columns, and where each page ends. Lengths are in millimetres, and agree with
//! `sheet.html`.
//!
//! The type size is fixed. Each number of columns is tried with each size of box, and the layout that takes the
//! fewest pages with comfortable boxes wins. The browser chooses the font, so the width of text is a generous estimate.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::content::Figure;

pub(super) const MILLIMETRES_PER_POINT: f64 = 25.4 / 72.0;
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
/// The least room for a clue: that which is comfortable, and that which will do if nothing else fits.
const CLUE_WIDTHS: [f64; 2] = [10.0, 6.5];
const GUIDE_WIDTH: f64 = 6.0;

/// The room for puzzles on a page, and how to use it.
pub(super) struct Frame {
    pub width: f64,
    pub height: f64,
    pub type_size: f64,
    /// The side of a letter's box: the smallest that is allowed, the smallest that is comfortable, and the largest.
    pub boxes: [f64; 3],
    pub per_page: Option<usize>,
    /// Spread the rungs and the rows over a page that has room left.
    pub fills_pages: bool,
}

pub(super) struct Page<'a> {
    pub figures: &'a [Figure<'a>],
    pub columns: usize,
    /// The side of a letter's box.
    pub cell: f64,
    /// The space added to each rung, and that between two rows.
    pub stretch: f64,
    pub row_gap: f64,
}

impl Frame {
    /// The pages of the best layout, unless some puzzle fits in none.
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
        best.map(|(_, pages)| pages)
    }

    /// One puzzle a page in the smallest boxes, whether or not it fits.
    pub fn overflowing<'a>(&self, figures: &'a [Figure<'a>]) -> Vec<Page<'a>> {
        let page = |figures| Page { figures, columns: 1, cell: self.boxes[0], stretch: 0.0, row_gap: 0.0 };
        figures.chunks(1).map(page).collect()
    }

    fn paginate<'a>(
        &self,
        figures: &'a [Figure<'a>],
        columns: usize,
        cell: f64,
        is_cramped: bool,
    ) -> Option<Vec<Page<'a>>> {
        let width = (self.width + BETWEEN_PUZZLES) / columns as f64 - BETWEEN_PUZZLES;
        let (mut pages, mut rest) = (Vec::new(), figures);
        while !rest.is_empty() {
            let wanted = &rest[..self.per_page.unwrap_or(usize::MAX).min(rest.len())];
            let (mut count, mut rungs, mut room) = (0, 0, self.height + BETWEEN_PUZZLES);
            for row in wanted.chunks(columns) {
                let mut heights = row.iter().map(|figure| self.height_of(figure, width, cell, is_cramped));
                let height =
                    heights.try_fold(0.0, |most: f64, height| Some(most.max(height?)))? + BETWEEN_PUZZLES;
                if height > room {
                    break;
                }
                room -= height;
                count += row.len();
                rungs += row.iter().map(|figure| figure.rungs.len()).max()?;
            }
            if count == 0 || self.per_page.is_some() && count < wanted.len() {
                return None;
            }
            let spare = if self.fills_pages { room } else { 0.0 };
            let stretch = (spare / rungs as f64).min(cell);
            let gaps = count.div_ceil(columns).max(2) - 1;
            let row_gap = BETWEEN_PUZZLES + ((spare - stretch * rungs as f64) / gaps as f64).min(cell);
            pages.push(Page { figures: rest.split_off(..count)?, columns, cell, stretch, row_gap });
        }
        Some(pages)
    }

    /// `None` if the puzzle is too wide for its column.
    fn height_of(&self, figure: &Figure<'_>, width: f64, cell: f64, is_cramped: bool) -> Option<f64> {
        let letters = figure.rungs.iter().map(|rung| rung.tiles.len()).max()?;
        let beside = width - RAILS - letters as f64 * cell;
        let hint_width = (beside - BEFORE_HINT) / self.type_size;
        if beside < 0.0 || width < caption_width(figure) * self.type_size {
            return None;
        }
        let mut height = CAPTION_HEIGHT * self.type_size + RAILS;
        for rung in &figure.rungs {
            if rung.clue.is_some() && hint_width < CLUE_WIDTHS[usize::from(is_cramped)]
                || rung.guide.is_some() && hint_width < GUIDE_WIDTH
            {
                return None;
            }
            let of_clue = rung.clue.map_or(0.0, |clue| lines(clue, hint_width));
            let of_guide =
                rung.guide.as_ref().map_or(0.0, |guide| GUIDE_SIZE * lines(guide, hint_width / GUIDE_SIZE));
            height += (((of_clue + of_guide) * LINE_HEIGHT + AROUND_HINT) * self.type_size)
                .max(cell + BETWEEN_RUNGS);
        }
        Some(height)
    }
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
