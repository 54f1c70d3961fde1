//! Breadth-first search, a level at a time, from one end or from both (Pohl, "Bi-directional search", 1971).
//!
//! Rows of neighbours are short, and a loop over each would mispredict its exit once a word. So rows are
//! first copied end to end, in pieces of a fixed size, and one long loop with no branch then marks them.
//! `tests/library/plain.rs` holds the plain verifier.

use super::Algorithm;
use super::filter::Filter;
use super::trip::Trip;
use crate::Result;

/// A word's mark is 0 while unseen. Then it holds its side and its level modulo 3, which is enough to tell
/// apart the levels before, of and after any word.
pub(super) const FORWARD: u8 = 0b0100;
pub(super) const BACKWARD: u8 = 0b1000;
/// Seen, and left out by the filter, or else already listed as a meeting place.
const CLOSED: u8 = 0b1_0000;

pub(super) fn mark(side: u8, level: usize) -> u8 {
    side | (level % 3) as u8
}

/// Rows are copied this many ids at a time, whatever their length.
const PIECE: usize = 16;
/// So many ids are gathered before they are marked.
const BATCH: usize = 256;

#[derive(Default)]
struct Side {
    /// The words of all levels so far are `queue[..end]`, and the last level is `queue[start..end]`.
    queue: Vec<u32>,
    start: usize,
    end: usize,
    levels: usize,
    /// The edges that leave the last level, which is the cost of growing it.
    edges: usize,
}

/// Where the two sides met.
pub(super) struct Meeting {
    /// How many words of a shortest ladder lie between the first word and the meeting place.
    pub before: usize,
    /// And between the meeting place and the last word.
    pub after: usize,
}

/// Search state, kept from one search to the next.
#[derive(Default)]
pub(super) struct Bfs {
    pub marks: Vec<u8>,
    /// The words at the meeting place. Each is on a shortest ladder.
    pub met: Vec<u32>,
    sides: [Side; 2],
    closed: Vec<u32>,
    closed_count: usize,
    gathered: Vec<u32>,
    /// A sound index cannot give more edges than it has. This keeps a damaged one from making that quadratic.
    edges_left: usize,
}

impl Bfs {
    /// Searches between ends that are at least two steps apart.
    pub fn meet(
        &mut self,
        trip: &Trip<'_>,
        filter: &Filter<'_>,
        algorithm: Algorithm,
    ) -> Result<Option<Meeting>> {
        self.reset(trip);
        let mut turn = 0;
        loop {
            let side = &self.sides[turn];
            let (level_start, level) = (side.end, side.levels);
            if level == 0 {
                let end = [trip.from, trip.to][turn];
                self.visit(turn, &end.neighbors);
            } else {
                self.expand(turn, trip)?;
            }
            if !self.met.is_empty() {
                let other = self.sides[1 - turn].levels - 1;
                let (before, after) = if turn == 0 { (level, other) } else { (other, level) };
                return Ok(Some(Meeting { before, after }));
            }
            self.close_level(turn, level_start, trip, filter)?;
            let [forward, backward] = &self.sides;
            if self.sides[turn].end == level_start {
                return Ok(None);
            }
            let grows_backward = algorithm == Algorithm::Bidirectional && backward.edges < forward.edges;
            turn = usize::from(backward.levels == 0 || grows_backward);
        }
    }

    /// Clears only the marks that the last search set, unless clearing them all is quicker.
    fn reset(&mut self, trip: &Trip<'_>) {
        let touched = [
            &self.sides[0].queue[..self.sides[0].end],
            &self.sides[1].queue[..self.sides[1].end],
            &self.closed[..self.closed_count],
        ];
        if self.marks.len() < trip.scope {
            // Fresh zeroed memory costs nothing until it is touched, which `resize` would do.
            self.marks = vec![0; trip.scope];
        } else if touched.iter().map(|ids| ids.len()).sum::<usize>() * 64 > self.marks.len() {
            self.marks.fill(0);
        } else {
            touched.into_iter().flatten().for_each(|&id| self.marks[id as usize] = 0);
        }
        for side in &mut self.sides {
            (side.start, side.end, side.levels) = (0, 0, 0);
        }
        self.met.clear();
        self.closed_count = 0;
        self.gathered.resize(BATCH + PIECE, 0);
        self.edges_left = trip.index.tables().neighbors.len();
    }

    /// Visits the neighbours of a side's last level.
    fn expand(&mut self, turn: usize, trip: &Trip<'_>) -> Result<()> {
        let tables = trip.index.tables();
        let mut gathered = std::mem::take(&mut self.gathered);
        let (mut place, end) = (self.sides[turn].start, self.sides[turn].end);
        while place < end {
            let (mut count, mut long_row) = (0, None);
            for &id in &self.sides[turn].queue[place..end] {
                place += 1;
                // `close_level` has seen that these two offsets are there.
                let (first, last) = (
                    tables.edge_offsets[id as usize] as usize,
                    tables.edge_offsets[id as usize + 1] as usize,
                );
                match tables.neighbors.get(first..first + PIECE) {
                    Some(piece) if last.wrapping_sub(first) <= PIECE => {
                        gathered[count..count + PIECE].copy_from_slice(piece)
                    }
                    _ => {
                        long_row = Some(id);
                        break;
                    }
                }
                count += last - first;
                if count >= BATCH {
                    break;
                }
            }
            self.visit(turn, &gathered[..count]);
            if let Some(id) = long_row {
                self.visit(turn, trip.index.neighbor_ids(id)?);
            }
        }
        self.gathered = gathered;
        Ok(())
    }

    /// Queues the unseen ones among `ids`. Once the sides have met, it only looks for more meeting places.
    #[inline]
    fn visit(&mut self, turn: usize, ids: &[u32]) {
        let (own, other) = if turn == 0 { (FORWARD, BACKWARD) } else { (BACKWARD, FORWARD) };
        let (side, marks) = (&mut self.sides[turn], self.marks.as_mut_slice());
        if self.met.is_empty() {
            let new_mark = mark(own, side.levels);
            let queue = with_room(&mut side.queue, side.end, ids.len());
            let (mut count, mut all_marks) = (0, 0);
            for &id in ids {
                let Some(mark) = marks.get_mut(id as usize) else { continue };
                let old = *mark;
                *mark = std::hint::select_unpredictable(old == 0, new_mark, old);
                queue[count] = id;
                count += usize::from(old == 0);
                all_marks |= old;
            }
            side.end += count;
            if all_marks & other == 0 {
                return;
            }
        }
        for &id in ids {
            if let Some(mark) = marks.get_mut(id as usize).filter(|mark| **mark & other != 0) {
                *mark = CLOSED;
                self.met.push(id);
            }
        }
    }

    /// Applies the filter to a new level: once a word, and not once an edge.
    fn close_level(&mut self, turn: usize, start: usize, trip: &Trip<'_>, filter: &Filter<'_>) -> Result<()> {
        let tables = trip.index.tables();
        let side = &mut self.sides[turn];
        let level = &mut side.queue[start..side.end];
        let closed = with_room(&mut self.closed, self.closed_count, level.len());
        let (mut kept, mut edges) = (0, 0);
        for place in 0..level.len() {
            // Only ids below `marks.len()` are queued, and that is at most the number of words.
            let id = level[place];
            let admitted = filter.admits(id, tables.facts[id as usize]);
            let degree = tables.edge_offsets[id as usize + 1].wrapping_sub(tables.edge_offsets[id as usize]);
            level[kept] = id;
            closed[place - kept] = id;
            kept += usize::from(admitted);
            edges += degree as usize * usize::from(admitted);
        }
        let left_out = &closed[..level.len() - kept];
        left_out.iter().for_each(|&id| self.marks[id as usize] = CLOSED);
        self.closed_count += left_out.len();
        (side.start, side.end, side.levels, side.edges) = (start, start + kept, side.levels + 1, edges);
        self.edges_left = self.edges_left.checked_sub(edges).ok_or_else(|| trip.index.bad_edge())?;
        Ok(())
    }
}

/// The part of a buffer from `used` on, grown if need be so that `more` ids fit.
#[inline]
fn with_room(buffer: &mut Vec<u32>, used: usize, more: usize) -> &mut [u32] {
    if buffer.len() < used + more {
        buffer.resize(used + more, 0);
    }
    &mut buffer[used..]
}
