//! Breadth-first search, a level at a time, from one end or from both (Pohl, "Bi-directional search", 1971).
//!
//! `tests/library/plain.rs` holds the plain verifier.

use super::Algorithm;
use super::filter::Filter;
use super::marks::{BACKWARD, FORWARD, find_moves, marked};
use super::side::Side;
use super::trip::Trip;
use crate::Result;

/// Search state, kept from one search to the next.
pub(super) struct Bfs {
    pub marks: Vec<u8>,
    /// The last search marked no id from here on.
    scope: usize,
    /// Forward, then backward.
    pub sides: [Side; 2],
    /// After a meeting, every move from the forward side's last level to the backward side's. For ends that are two
    /// steps apart the sides share their one level, and each "move" is from a word to itself.
    pub bridges: Vec<[u32; 2]>,
}

impl Default for Bfs {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            scope: 0,
            sides: [Side::new(FORWARD), Side::new(BACKWARD)],
            bridges: Vec::new(),
        }
    }
}

impl Bfs {
    /// The fewest steps between ends that are at least two steps apart.
    pub fn meet(
        &mut self,
        trip: &Trip<'_>,
        filter: &Filter<'_>,
        algorithm: Algorithm,
    ) -> Result<Option<usize>> {
        self.reset(trip.scope);
        let Self { marks: padded_marks, sides: [forward, backward], bridges, .. } = self;
        let marks = &mut padded_marks[..trip.scope];
        forward.visit(marks, &trip.from.neighbors);
        forward.close_level(marks, trip.index, filter)?;
        if backward.visit(marks, &trip.to.neighbors) {
            bridges.extend(marked(&trip.to.neighbors, marks, forward.mark(0)).map(|id| [id, id]));
            return Ok(Some(2));
        }
        backward.close_level(marks, trip.index, filter)?;
        while !forward.is_exhausted() && !backward.is_exhausted() {
            let grows_backward =
                algorithm == Algorithm::Bidirectional && backward.frontier().edges < forward.frontier().edges;
            let (growing, other) =
                if grows_backward { (&mut *backward, &*forward) } else { (&mut *forward, &*backward) };
            let Some(untested) = growing.expand(marks, trip.index)? else {
                growing.close_level(marks, trip.index, filter)?;
                continue;
            };
            // The rest of this level need not be marked or queued, only tested.
            let words = &growing.words(growing.depth())[untested..];
            find_moves(words, padded_marks, other.mark(other.depth()), trip.index, bridges)?;
            bridges.iter_mut().filter(|_| grows_backward).for_each(|bridge| bridge.reverse());
            return if bridges.is_empty() {
                Err(trip.index.bad_edge())
            } else {
                Ok(Some(forward.depth() + backward.depth() + 3))
            };
        }
        Ok(None)
    }

    /// Clears only the marks that the last search set, unless clearing them all is quicker.
    fn reset(&mut self, scope: usize) {
        let touched = self.sides.each_ref().map(Side::touched);
        let touched = touched.as_flattened();
        if self.marks.len() < scope {
            // Fresh zeroed memory costs nothing until it is touched, which `resize` would do.
            self.marks = vec![0; scope.next_power_of_two()];
        } else if touched.iter().map(|ids| ids.len()).sum::<usize>() * 48 > self.scope {
            self.marks[..self.scope].fill(0);
        } else {
            touched.iter().for_each(|ids| ids.iter().for_each(|&id| self.marks[id as usize] = 0));
        }
        self.sides.iter_mut().for_each(Side::clear);
        self.bridges.clear();
        self.scope = scope;
    }
}
