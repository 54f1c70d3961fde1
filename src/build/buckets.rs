//! Finding the rows that share a hash, in a table with chaining.
//!
//! Most words share a bucket with no other, and a branch on that would be mispredicted all the time. So a
//! first pass with no branch lists the candidates, which are the rows that may have a match, and a second
//! follows only their chains. A probe first tests a Bloom filter, which is a quarter of the table's size.

use std::ops::ControlFlow;

use prefetch_index::prefetch_index;

use crate::util::buffer::Buffer;

/// A row's bucket is fetched this many rows before it is used, since a long list's buckets outgrow the cache.
const AHEAD: usize = 24;
const BUCKETS_PER_ROW: usize = 4;
/// A hash's bit in the filter comes from just above these low bits, which a polynomial mixes badly.
const WEAK_BITS: u32 = 5;

/// Rows are stored plus one, so that 0 ends a chain.
#[derive(Default)]
pub(super) struct Buckets {
    /// The last row in each bucket.
    heads: Buffer<u32>,
    /// For each row, the one before it in its bucket.
    earlier: Buffer<u32>,
    /// A byte for each bucket, with a bit for each hash in it. It is made at the first probe.
    filter: Buffer<u8>,
    has_filter: bool,
    candidates: Buffer<u32>,
    /// There are two to this power buckets.
    bits: u32,
}

impl Buckets {
    /// Puts each row into the bucket of its hash, and calls `pair` for every two rows with equal hashes.
    pub fn fill(
        &mut self,
        hashes: &[u32],
        mut pair: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.bits = (BUCKETS_PER_ROW * hashes.len()).next_power_of_two().ilog2();
        self.has_filter = false;
        let (heads, shift) = (self.heads.scratch(1 << self.bits), u32::BITS - self.bits);
        let (earlier, candidates) =
            (self.earlier.scratch(hashes.len()), self.candidates.scratch(hashes.len()));
        heads.fill(0);
        let mut count = 0;
        for (row, (&hash, earlier)) in hashes.iter().zip(&mut *earlier).enumerate() {
            prefetch_index(&*heads, (hashes.get(row + AHEAD).unwrap_or(&0) >> shift) as usize);
            *earlier = std::mem::replace(&mut heads[(hash >> shift) as usize], row as u32 + 1);
            candidates[count] = row as u32;
            count += usize::from(*earlier != 0);
        }
        for row in candidates[..count].iter().map(|&row| row as usize) {
            each_match(hashes, earlier, earlier[row], hashes[row], |other| pair(other, row))?;
        }
        ControlFlow::Continue(())
    }

    /// Calls `pair` with every row of the `hashes` that were filled in and every place in `probes` that are equal.
    pub fn probe(
        &mut self,
        hashes: &[u32],
        probes: &[u32],
        mut pair: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let shift = u32::BITS - self.bits;
        let bucket = |hash: u32| (hash >> shift) as usize;
        let bit = |hash: u32| 1_u8 << ((hash >> WEAK_BITS) % u8::BITS);
        let (filter, candidates) =
            (self.filter.scratch(1 << self.bits), self.candidates.scratch(probes.len()));
        if !std::mem::replace(&mut self.has_filter, true) {
            filter.fill(0);
            for &hash in hashes {
                filter[bucket(hash)] |= bit(hash);
            }
        }
        let mut count = 0;
        for (place, &hash) in probes.iter().enumerate() {
            candidates[count] = place as u32;
            count += usize::from(filter[bucket(hash)] & bit(hash) != 0);
        }
        let (heads, earlier) = (&*self.heads, &*self.earlier);
        for place in candidates[..count].iter().map(|&place| place as usize) {
            each_match(hashes, earlier, heads[bucket(probes[place])], probes[place], |row| pair(row, place))?;
        }
        ControlFlow::Continue(())
    }
}

/// Calls `found` with each row that has this hash, in the chain that starts at `link`.
#[inline]
fn each_match(
    hashes: &[u32],
    earlier: &[u32],
    mut link: u32,
    hash: u32,
    mut found: impl FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    while let Some(row) = (link as usize).checked_sub(1) {
        if hashes[row] == hash {
            found(row)?;
        }
        link = earlier[row];
    }
    ControlFlow::Continue(())
}
