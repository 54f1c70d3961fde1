//! What a breadth-first search knows of each word, in one byte, and scanning rows for it.
//!
//! An unseen word has 0. A seen one has a single bit, for its side and its level modulo 3, which is enough to
//! tell apart the levels before, of and after any word.

use prefetch_index::prefetch_index;

use crate::error::Result;
use crate::index::Index;

pub(super) const FORWARD: u8 = 0b000_111;
pub(super) const BACKWARD: u8 = 0b111_000;
/// A word that the filter does not admit.
pub(super) const LEFT_OUT: u8 = 1 << 6;
/// A word that `layers` has found on a shortest ladder.
pub(super) const ON_LADDER: u8 = 1 << 7;

/// Rows are read this many ids at a time, past their end if need be. That is one cache line.
pub(super) const PIECE: usize = 16;
/// Rows are fetched this many words before they are read, since much of a search is waiting for memory.
const AHEAD: usize = 8;
/// How many pieces to fetch of a row that is likely to be short, and of one that may be long.
pub(super) const SHORT_FETCH: usize = 2;
pub(super) const LONG_FETCH: usize = 6;

/// The mark of a level, where `side` is [`FORWARD`] or [`BACKWARD`].
pub(super) fn of_level(side: u8, level: usize) -> u8 {
    const LEVEL_0_OF_BOTH: u8 = 0b001_001;
    side & (LEVEL_0_OF_BOTH << (level % 3))
}

/// Asks the processor for the first pieces of a word's row.
#[inline]
pub(super) fn fetch_row<const PIECES: usize>(edge_offsets: &[u32], neighbors: &[u32], word: u32) {
    let first = edge_offsets[word as usize] as usize;
    for piece in 0..PIECES {
        prefetch_index(neighbors, first + piece * PIECE);
    }
}

/// Those of `ids` that bear the `wanted` mark.
pub(super) fn marked(ids: &[u32], marks: &[u8], wanted: u8) -> impl Iterator<Item = u32> {
    ids.iter().copied().filter(move |&id| marks.get(id as usize) == Some(&wanted))
}

/// Appends every move from one of `words`, which are marked, to a word that bears the `wanted` mark.
///
/// Few do, so a whole piece is ruled out with one branch. `marks` has a length that is a power of two.
pub(super) fn find_moves(
    words: &[u32],
    marks: &[u8],
    wanted: u8,
    index: &Index,
    moves: &mut Vec<[u32; 2]>,
) -> Result<()> {
    let tables = index.tables();
    // A mask costs less than a bounds check. An id that it changes is caught by the exact look below.
    let Some(mask) = marks.len().checked_sub(1) else { return Ok(()) };
    let may_hold =
        |piece: &[u32; PIECE]| piece.iter().fold(0, |all, &id| all | marks[id as usize & mask]) & wanted != 0;
    let fetch = |&word: &u32| fetch_row::<LONG_FETCH>(tables.edge_offsets, tables.neighbors, word);
    for word in words.iter().take(AHEAD) {
        fetch(word);
    }
    for (place, &word) in words.iter().enumerate() {
        if let Some(later) = words.get(place + AHEAD) {
            fetch(later);
        }
        let degree = index.neighbor_ids(word)?.len();
        let onward = &tables.neighbors[tables.edge_offsets[word as usize] as usize..];
        let mut start = 0;
        while start < degree {
            if onward[start..].first_chunk().is_none_or(may_hold) {
                for other in marked(&onward[start..degree.min(start + PIECE)], marks, wanted) {
                    moves.push([word, other]);
                }
            }
            start += PIECE;
        }
    }
    Ok(())
}
