//! The sizes on a worksheet, in millimetres, and where its pages end. They agree with the template's style.

use crate::puzzle::Puzzle;
use crate::word::letter_count;

/// What A4 and Letter both leave for puzzles, within the margins and under the heading.
const PAGE_WIDTH: f64 = 182.0;
const PAGE_HEIGHT: f64 = 216.0;
const BOX: f64 = 9.0;
const BOX_FOR_A_CHILD: f64 = 12.0;
const SMALLEST_BOX: f64 = 2.5;
const BETWEEN_PUZZLES: f64 = 6.0;
/// The rails and their distance from the boxes, on both sides together.
const RAILS: f64 = 4.0;
const BETWEEN_RUNGS: f64 = 1.2;
/// The caption above a ladder, and the ends of its rails.
const CAPTION: f64 = 12.0;
const NARROWEST_CAPTION: f64 = 41.0;
const NARROWEST_DATED_CAPTION: f64 = 56.0;
/// The room for a clue on three lines, or for a guide on two.
const CLUE_WIDTH: f64 = 38.0;
const CLUE_HEIGHT: f64 = 12.5;
const GUIDE_WIDTH: f64 = 22.0;

/// What a sheet shows besides the ladders.
#[derive(Clone, Copy)]
pub(super) struct Features {
    pub is_for_children: bool,
    pub has_clues: bool,
    pub has_guide: bool,
    pub has_dates: bool,
}

pub(super) struct Layout {
    /// The side of a letter's box.
    pub cell: f64,
    /// The height of a rung, with the space after it.
    pub pitch: f64,
    pub columns: usize,
}

impl Layout {
    pub fn new(puzzles: &[Puzzle], features: Features) -> Self {
        let widest = puzzles.iter().flat_map(|puzzle| &puzzle.ladder).map(|word| letter_count(word)).max();
        let tallest = puzzles.iter().map(|puzzle| puzzle.ladder.len()).max();
        let [widest, tallest] = [widest, tallest].map(|count| count.unwrap_or(1) as f64);
        let beside = match features {
            // Large print, or a clue with a guide, takes the width of the page.
            Features { has_clues: true, .. } if features.is_for_children || features.has_guide => {
                PAGE_WIDTH / 2.0
            }
            Features { has_clues: true, .. } => CLUE_WIDTH,
            Features { has_guide: true, .. } => GUIDE_WIDTH,
            _ => 0.0,
        };
        let cell = (if features.is_for_children { BOX_FOR_A_CHILD } else { BOX })
            .min((PAGE_WIDTH - RAILS - beside.min(CLUE_WIDTH)) / widest)
            .min((PAGE_HEIGHT - CAPTION) / tallest - BETWEEN_RUNGS)
            .max(SMALLEST_BOX);
        let caption = if features.has_dates { NARROWEST_DATED_CAPTION } else { NARROWEST_CAPTION };
        let width = (widest * cell + RAILS + beside).max(caption);
        let columns = (((PAGE_WIDTH + BETWEEN_PUZZLES) / (width + BETWEEN_PUZZLES)) as usize).max(1);
        let has_narrow_clues = features.has_clues && columns > 1;
        let pitch =
            if has_narrow_clues { cell.max(CLUE_HEIGHT - BETWEEN_RUNGS) } else { cell } + BETWEEN_RUNGS;
        Self { cell, pitch, columns }
    }

    /// How many puzzles each page has.
    pub fn pages(&self, puzzles: &[Puzzle]) -> Vec<usize> {
        let (mut pages, mut room) = (Vec::new(), 0.0);
        for row in puzzles.chunks(self.columns) {
            let rungs = row.iter().map(|puzzle| puzzle.ladder.len()).max().unwrap_or(0);
            let height = CAPTION + rungs as f64 * self.pitch;
            match pages.last_mut() {
                Some(count) if height <= room => *count += row.len(),
                _ => {
                    pages.push(row.len());
                    room = PAGE_HEIGHT;
                }
            }
            room -= height + BETWEEN_PUZZLES;
        }
        pages
    }
}
