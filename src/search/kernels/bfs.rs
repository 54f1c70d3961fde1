//! Breadth-first search, a level at a time, from one end or from both (Pohl, "Bi-directional search", 1971).
//!
//! Each side starts from the neighbours of its end, which are its level 0. The side whose last level has fewer
//! edges grows by one level, until it reaches a word of the other side's last level. All the moves between those
//! two levels are then collected, because `layers` wants every shortest ladder and not just one. The sides share
//! one byte of `marks` for each word, and `side` has the inner loops.
//!
//! `tests/library/plain.rs` holds the plain verifier.

use super::marks::{BACKWARD, FORWARD, Marks, find_moves};
use super::side::Side;
use crate::error::Result;
use crate::search::ends::Ends;
use crate::search::filter::Filter;
use crate::search::options::Algorithm;

/// The steps of a ladder that lie within neither side: one from each end to its level 0, and the crossing.
const STEPS_OUTSIDE_LEVELS: usize = 3;
/// Clearing one mark by its id takes about as long as clearing this many in a row.
const MARKS_PER_SCATTERED_WRITE: usize = 48;

/// Search state, kept from one search to the next.
pub(crate) struct Bfs {
    pub marks: Marks,
    /// Forward, then backward.
    pub sides: [Side; 2],
    /// After a meeting, every move from the forward side's last level to the backward side's. For ends that are two
    /// steps apart the sides share their one level, and each "move" is from a word to itself.
    pub crossings: Vec<[u32; 2]>,
}

impl Default for Bfs {
    fn default() -> Self {
        Self {
            marks: Marks::default(),
            sides: [Side::new(FORWARD), Side::new(BACKWARD)],
            crossings: Vec::new(),
        }
    }
}

impl Bfs {
    /// The fewest steps between ends that are at least two steps apart.
    pub fn meet(
        &mut self,
        ends: &Ends<'_>,
        filter: &Filter<'_>,
        algorithm: Algorithm,
    ) -> Result<Option<usize>> {
        self.clear();
        let Self { marks, sides: [forward, backward], crossings } = self;
        marks.cover(ends.first_id..ends.id_limit as u32, ends.index);
        forward.visit(marks, &ends.from.neighbors);
        forward.close_level(marks, ends.index, filter)?;
        if backward.visit(marks, &ends.to.neighbors) {
            crossings.extend(marks.select(&ends.to.neighbors, forward.mark(0)).map(|id| [id, id]));
            return Ok(Some(2));
        }
        backward.close_level(marks, ends.index, filter)?;
        while !forward.is_exhausted() && !backward.is_exhausted() {
            let grows_backward =
                algorithm == Algorithm::Bidirectional && backward.frontier().edges < forward.frontier().edges;
            let (growing, other) =
                if grows_backward { (&mut *backward, &*forward) } else { (&mut *forward, &*backward) };
            let Some(untested) = growing.expand(marks, ends.index)? else {
                growing.close_level(marks, ends.index, filter)?;
                continue;
            };
            // The rest of this level need not be marked or queued, only tested.
            let words = &growing.words(growing.depth())[untested..];
            find_moves(words, marks, other.mark(other.depth()), ends.index, crossings)?;
            if grows_backward {
                for crossing in crossings.iter_mut() {
                    crossing.reverse();
                }
            }
            return if crossings.is_empty() {
                Err(ends.index.bad_edge())
            } else {
                Ok(Some(forward.depth() + backward.depth() + STEPS_OUTSIDE_LEVELS))
            };
        }
        Ok(None)
    }

    /// The length of all the rows that the last search read, apart from those of the ends.
    pub fn edges_read(&self) -> u64 {
        self.sides.iter().map(Side::edges_read).sum()
    }

    /// Clears only the marks that the last search set, unless clearing them all is quicker.
    fn clear(&mut self) {
        let touched = self.sides.each_ref().map(Side::touched);
        let (touched, (_, all)) = (touched.as_flattened(), self.marks.in_range());
        if touched.iter().map(|ids| ids.len()).sum::<usize>() * MARKS_PER_SCATTERED_WRITE > all.len() {
            all.fill(0);
        } else {
            for ids in touched {
                self.marks.replace(ids, 0);
            }
        }
        for side in &mut self.sides {
            side.clear();
        }
        self.crossings.clear();
    }
}
