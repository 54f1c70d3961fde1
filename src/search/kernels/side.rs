//! One side of a breadth-first search: the inner loops, where the time goes.
//!
//! Most rows of neighbours are short, and a loop over each would mispredict its exit once a word. So short rows
//! are first copied end to end, in pieces of a fixed size, and one long loop with no branch then lists the unseen
//! ids: each is written to the next free place, which moves on only if the id was unseen. A second loop marks and
//! queues those few in the same way. The loops read the tables directly, so each level's checksums are checked
//! before they run.

use std::ops::Range;

use super::marks::{self, BACKWARD, FORWARD, LEFT_OUT, LONG_FETCH, Marks, PIECE, SHORT_FETCH, fetch_row};
use crate::error::Result;
use crate::format::Tables;
use crate::index::Index;
use crate::search::filter::Filter;

/// The rows of this many words are gathered before they are marked.
const BLOCK: usize = 16;

pub(crate) struct Level {
    places: Range<usize>,
    /// The edges that leave it, which is the work of going through its rows.
    pub edges: usize,
}

#[derive(Default)]
pub(crate) struct Side {
    /// [`FORWARD`] or [`BACKWARD`].
    own: u8,
    pub levels: Vec<Level>,
    /// The words of each level in turn, then those queued for the next, then spare room.
    queue: Vec<u32>,
    queued: usize,
    /// Room for [`list_unseen`].
    unseen: Vec<u32>,
    /// The words that the filter rejected, then spare room. Their marks must be cleared too.
    left_out: Vec<u32>,
    left_out_count: usize,
    /// The edges that leave all its levels.
    edges: usize,
    /// How many levels have had their rows read.
    expanded: usize,
}

impl Side {
    pub fn new(own: u8) -> Self {
        Self { own, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.levels.clear();
        (self.queued, self.left_out_count, self.edges, self.expanded) = (0, 0, 0, 0);
    }

    /// Every word that this side has marked.
    pub fn touched(&self) -> [&[u32]; 2] {
        [&self.queue[..self.queued], &self.left_out[..self.left_out_count]]
    }

    /// The length of all the rows that this side has read.
    pub fn edges_read(&self) -> u64 {
        self.levels[..self.expanded].iter().map(|level| level.edges as u64).sum()
    }

    pub fn words(&self, level: usize) -> &[u32] {
        &self.queue[self.levels[level].places.clone()]
    }

    pub fn mark(&self, level: usize) -> u8 {
        marks::of_level(self.own, level)
    }

    /// The number of the last level.
    pub fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    pub fn frontier(&self) -> &Level {
        &self.levels[self.depth()]
    }

    pub fn is_exhausted(&self) -> bool {
        self.frontier().places.is_empty()
    }

    /// Queues the neighbours of the last level. If one belongs to the other side, it stops, and gives a place
    /// in that level before which no word has such a neighbour.
    pub fn expand(&mut self, marks: &mut Marks, index: &Index) -> Result<Option<usize>> {
        let Tables { edge_offsets, neighbors, .. } = *index.tables();
        let frontier = self.frontier().places.clone();
        self.expanded += 1;
        if !index.is_checked() {
            for &id in &self.queue[frontier.clone()] {
                // `close_level` has checked the offsets.
                let row = edge_offsets[id as usize] as usize..edge_offsets[id as usize + 1] as usize;
                index.check_part(neighbors.get(row).ok_or_else(|| index.bad_edge())?)?;
            }
        }
        let block_at = |start: usize| frontier.end.min(start)..frontier.end.min(start + BLOCK);
        let (mut ids, mut long_rows) = ([0; PIECE * BLOCK], [0; BLOCK]);
        for start in frontier.clone().step_by(BLOCK) {
            let (mut count, mut long_count) = (0, 0);
            for &id in &self.queue[block_at(start)] {
                // `close_level` has checked that these two offsets exist.
                let first = edge_offsets[id as usize] as usize;
                let degree = (edge_offsets[id as usize + 1] as usize).wrapping_sub(first);
                // A long row is copied too, and overwritten: that needs no branch.
                let piece = neighbors.get(first..first + PIECE);
                ids[count..count + PIECE].copy_from_slice(piece.unwrap_or(&[0; PIECE]));
                let is_short = (degree <= PIECE) & piece.is_some();
                count += degree * usize::from(is_short);
                long_rows[long_count] = id;
                long_count += usize::from(!is_short);
            }
            for &id in &long_rows[..long_count] {
                fetch_row::<LONG_FETCH>(edge_offsets, neighbors, id);
            }
            for &id in &self.queue[block_at(start + BLOCK)] {
                fetch_row::<SHORT_FETCH>(edge_offsets, neighbors, id);
            }
            let mut has_met = self.visit(marks, &ids[..count]);
            for &id in &long_rows[..long_count] {
                has_met = has_met || self.visit(marks, index.neighbor_ids(id)?);
            }
            if has_met {
                return Ok(Some(start - frontier.start));
            }
        }
        Ok(None)
    }

    /// Queues the unseen ones among `ids`, and says whether any belongs to the other side.
    #[inline]
    pub fn visit(&mut self, marks: &mut Marks, ids: &[u32]) -> bool {
        let new_mark = self.mark(self.levels.len());
        let unseen = with_room(&mut self.unseen, 0, ids.len());
        let (first, marks) = marks.in_range();
        let (count, all_marks) = match first {
            0 => list_unseen(ids, 0, marks, unseen),
            _ => list_unseen(ids, first, marks, unseen),
        };
        let (queue, mut queued) = (with_room(&mut self.queue, self.queued, count), 0);
        for &place in &unseen[..count] {
            let old = std::mem::replace(&mut marks[place as usize], new_mark);
            queue[queued] = first + place;
            queued += usize::from(old == 0);
        }
        self.queued += queued;
        all_marks & (FORWARD | BACKWARD) & !self.own != 0
    }

    /// Makes the queued words a level. The filter is applied here, once a word and not once an edge.
    pub fn close_level(&mut self, marks: &mut Marks, index: &Index, filter: &Filter<'_>) -> Result<()> {
        // Only ids that `marks` covers are queued, and those are all ids of words.
        let Tables { edge_offsets, neighbors, facts, .. } = *index.tables();
        let start = self.levels.last().map_or(0, |level| level.places.end);
        if !index.is_checked() {
            index.check_entries(&self.queue[start..self.queued])?;
        }
        match filter.by_marks_alone() {
            Some(0) => {}
            Some(excluded) => self.apply_filter(marks, start, |id| !facts[id as usize].has(excluded)),
            None => self.apply_filter(marks, start, |id| filter.admits(id, facts[id as usize])),
        }
        let level = &self.queue[start..self.queued];
        let degree =
            |&id: &u32| edge_offsets[id as usize + 1].wrapping_sub(edge_offsets[id as usize]) as usize;
        let edges = level.iter().map(degree).sum();
        for &id in level.iter().take(BLOCK) {
            fetch_row::<SHORT_FETCH>(edge_offsets, neighbors, id);
        }
        self.levels.push(Level { places: start..self.queued, edges });
        // A sound index cannot give more edges than it has. A damaged one could make the search quadratic.
        self.edges += edges;
        if self.edges > neighbors.len() { Err(index.bad_edge()) } else { Ok(()) }
    }

    /// Moves the queued words that are not admitted, from `start` on, to `left_out`.
    fn apply_filter(&mut self, marks: &mut Marks, start: usize, admits: impl Fn(u32) -> bool) {
        let level = &mut self.queue[start..self.queued];
        let left_out = with_room(&mut self.left_out, self.left_out_count, level.len());
        let mut kept = 0;
        for place in 0..level.len() {
            let id = level[place];
            (level[kept], left_out[place - kept]) = (id, id);
            kept += usize::from(admits(id));
        }
        let left_out = &left_out[..level.len() - kept];
        marks.replace(left_out, LEFT_OUT);
        self.left_out_count += left_out.len();
        self.queued = start + kept;
    }
}

/// Lists the places in `marks` of the unseen ones among `ids`, with any repeats. It gives their number, and the
/// union of all the marks. It is inlined so that a `first` of 0 costs nothing.
#[inline(always)]
fn list_unseen(ids: &[u32], first: u32, marks: &[u8], unseen: &mut [u32]) -> (usize, u8) {
    let (mut count, mut all_marks) = (0, 0);
    let mut look = |id: u32| {
        let place = id.wrapping_sub(first);
        if let Some(&mark) = marks.get(place as usize) {
            unseen[count] = place;
            count += usize::from(mark == 0);
            all_marks |= mark;
        }
    };
    let (fours, rest) = ids.as_chunks::<4>();
    // Fours make the compiler unroll the loop.
    for four in fours {
        for &id in four {
            look(id);
        }
    }
    for &id in rest {
        look(id);
    }
    (count, all_marks)
}

/// The part of a buffer from `used` on, grown if need be so that `more` ids fit.
#[inline]
fn with_room(buffer: &mut Vec<u32>, used: usize, more: usize) -> &mut [u32] {
    if buffer.len() < used + more {
        buffer.resize(used + more, 0);
    }
    &mut buffer[used..]
}
