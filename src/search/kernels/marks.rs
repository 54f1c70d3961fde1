//! The state of each word in a breadth-first search, as one byte, and scanning rows for words in a given state.
//!
//! An unseen word has 0. A seen one has a single bit, for its side and its level modulo 3, which is enough to
//! tell apart the levels before, of and after any word.

use std::ops::Range;

use prefetch_index::prefetch_index;

use crate::error::Result;
use crate::format::Tables;
use crate::index::Index;

pub(crate) const FORWARD: u8 = 0b000_111;
pub(crate) const BACKWARD: u8 = 0b111_000;
/// A word that the filter does not admit.
pub(crate) const LEFT_OUT: u8 = 1 << 6;
/// A word that `layers` has found on a shortest ladder.
pub(crate) const ON_LADDER: u8 = 1 << 7;

/// Rows are read this many ids at a time, past their end if need be. That is one cache line.
pub(crate) const PIECE: usize = 16;
/// Rows are fetched this many words before they are read, since much of a search is waiting for memory.
const AHEAD: usize = 8;
/// How many pieces to fetch of a row that is likely to be short, and of one that may be long.
pub(crate) const SHORT_FETCH: usize = 2;
pub(crate) const LONG_FETCH: usize = 6;

/// A mark for each id in a range, which holds the groups being searched.
///
/// At first the range starts at those groups, since marks for all the ids below would cost a single question more in
/// page faults than its search takes. For many questions it starts at 0, since subtracting the start from each id
/// makes the inner loops a quarter slower.
#[derive(Default)]
pub(crate) struct Marks {
    /// Its length is a power of two, for [`find_moves`].
    bytes: Vec<u8>,
    ids: Range<u32>,
}

impl Marks {
    /// Moves to another range of ids. Every mark must have been cleared.
    pub fn cover(&mut self, ids: Range<u32>, index: &Index) {
        // A mapped index is checked whole only once it has been asked a lot.
        let is_one_of_many = !self.bytes.is_empty() && index.is_checked();
        let ids = if is_one_of_many { 0..ids.end } else { ids };
        if self.bytes.len() < ids.len() {
            // Fresh zeroed memory may cost nothing until it is touched, which `resize` would do.
            self.bytes = vec![0; ids.len().next_power_of_two()];
        }
        self.ids = ids;
    }

    /// The first id, and the marks from it on.
    #[inline]
    pub fn in_range(&mut self) -> (u32, &mut [u8]) {
        (self.ids.start, &mut self.bytes[..self.ids.len()])
    }

    /// Gives a mark to words that have one already.
    pub fn replace(&mut self, ids: &[u32], mark: u8) {
        let (first, marks) = self.in_range();
        for &id in ids {
            marks[(id - first) as usize] = mark;
        }
    }

    /// Those of `ids` that have the `wanted` mark.
    pub fn select(&self, ids: &[u32], wanted: u8) -> impl Iterator<Item = u32> {
        let mark = |id: u32| self.bytes.get(id.wrapping_sub(self.ids.start) as usize);
        ids.iter().copied().filter(move |&id| mark(id) == Some(&wanted))
    }
}

/// The mark of a level, where `side` is [`FORWARD`] or [`BACKWARD`].
pub(crate) fn of_level(side: u8, level: usize) -> u8 {
    const LEVEL_0_OF_BOTH: u8 = 0b001_001;
    side & (LEVEL_0_OF_BOTH << (level % 3))
}

/// Prefetches the first pieces of a word's row.
#[inline]
pub(crate) fn fetch_row<const PIECES: usize>(edge_offsets: &[u32], neighbors: &[u32], word: u32) {
    let first = edge_offsets[word as usize] as usize;
    for piece in 0..PIECES {
        prefetch_index(neighbors, first + piece * PIECE);
    }
}

/// Appends every move from one of `words`, which are marked, to a word that has the `wanted` mark.
///
/// Few do, so a whole piece is ruled out with one branch.
pub(crate) fn find_moves(
    words: &[u32],
    marks: &Marks,
    wanted: u8,
    index: &Index,
    moves: &mut Vec<[u32; 2]>,
) -> Result<()> {
    // Where a move is one edit, most rows would not fill a whole piece.
    let scan = if index.rule().twice {
        scan_rows::<PIECE, LONG_FETCH>
    } else {
        scan_rows::<{ PIECE / 2 }, { LONG_FETCH / 2 }>
    };
    scan(words, marks, wanted, index, moves)
}

fn scan_rows<const WIDTH: usize, const FETCH: usize>(
    words: &[u32],
    marks: &Marks,
    wanted: u8,
    index: &Index,
    moves: &mut Vec<[u32; 2]>,
) -> Result<()> {
    let Tables { edge_offsets, neighbors, .. } = *index.tables();
    if !index.is_checked() {
        words.iter().try_for_each(|&word| index.neighbor_ids(word).map(drop))?;
    }
    // A mask costs less than a bounds check. An id that it changes is caught by the exact look below.
    let (bytes, first) = (&marks.bytes[..], marks.ids.start);
    let Some(mask) = bytes.len().checked_sub(1) else { return Ok(()) };
    let may_hold = |piece: &[u32; WIDTH]| {
        let marks_from =
            |first| piece.iter().fold(0, |all, id| all | bytes[id.wrapping_sub(first) as usize & mask]);
        let all = if first == 0 { marks_from(0) } else { marks_from(first) };
        all & wanted != 0
    };
    let fetch = |&word: &u32| fetch_row::<FETCH>(edge_offsets, neighbors, word);
    for word in words.iter().take(AHEAD) {
        fetch(word);
    }
    for (place, &word) in words.iter().enumerate() {
        if let Some(later) = words.get(place + AHEAD) {
            fetch(later);
        }
        let (mut start, end) =
            (edge_offsets[word as usize] as usize, edge_offsets[word as usize + 1] as usize);
        if start > end || end > neighbors.len() {
            return Err(index.bad_edge());
        }
        while start < end {
            if neighbors[start..].first_chunk().is_none_or(may_hold) {
                for other in marks.select(&neighbors[start..end.min(start + WIDTH)], wanted) {
                    moves.push([word, other]);
                }
            }
            start += WIDTH;
        }
    }
    Ok(())
}
