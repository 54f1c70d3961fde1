//! Finding the rows that share a hash, in a table with chaining.
//!
//! Most words share a bucket with no other, and a branch on that would be mispredicted all the time. So a
//! first pass with no branch lists the candidates, which are the rows that may have a match, and a second
//! follows only their chains. A probe first tests a Bloom filter, which is a quarter of the table's size.
//!
//! The table is never cleared between fills. Each fill numbers its rows on from the last one's, so that a link
//! with a lower number is known to be left over, and ends its chain.

use std::ops::{ControlFlow, Range};

use prefetch_index::prefetch_index;

use crate::util::buffer::Buffer;

/// A row's bucket is fetched this many rows before it is used, since a long list's buckets outgrow the cache.
const AHEAD: usize = 24;
/// A table of no more buckets than this stays in the cache, and is not fetched.
const CACHED_BUCKETS: usize = 1 << 17;
const BUCKETS_PER_ROW: usize = 4;
/// A hash's bit in the filter comes from just above these low bits, which a polynomial mixes badly.
const WEAK_BITS: u32 = 5;

#[derive(Default)]
pub(super) struct Buckets {
    /// The numbers of the rows that were last filled in.
    links: Range<u32>,
    /// A link to the last row in each bucket.
    heads: Buffer<u32>,
    /// For each row, a link to the one before it in its bucket.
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
        let (buckets, rows) = (1 << self.bits, hashes.len() as u32);
        if self.heads.len() < buckets || self.links.end.checked_add(rows).is_none() {
            // New pages are written too: one that is first read would fault twice.
            self.heads.scratch(buckets);
            self.heads.fill(0);
            self.links.end = 1;
        }
        self.links = self.links.end..self.links.end + rows;
        let (heads, first) = (&mut self.heads[..buckets], self.links.start);
        let (earlier, candidates) =
            (self.earlier.scratch(hashes.len()), self.candidates.scratch(hashes.len()));
        let count = if buckets > CACHED_BUCKETS {
            insert::<true>(hashes, first, heads, earlier, candidates)
        } else {
            insert::<false>(hashes, first, heads, earlier, candidates)
        };
        let chains = Chains { hashes, earlier, first };
        for row in candidates[..count].iter().map(|&link| (link - first) as usize) {
            chains.each_match(earlier[row], hashes[row], |other| pair(other, row))?;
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
        let (heads, chains) =
            (&*self.heads, Chains { hashes, earlier: &self.earlier, first: self.links.start });
        for place in candidates[..count].iter().map(|&place| place as usize) {
            chains.each_match(heads[bucket(probes[place])], probes[place], |row| pair(row, place))?;
        }
        ControlFlow::Continue(())
    }
}

/// Links each row into its bucket, numbered from `first`. It lists the links of those that find another row there,
/// and gives their number.
// By itself, the loop has a register for everything.
#[inline(never)]
fn insert<const FETCHES: bool>(
    hashes: &[u32],
    first: u32,
    heads: &mut [u32],
    earlier: &mut [u32],
    candidates: &mut [u32],
) -> usize {
    let (shift, mut count) = (u32::BITS - heads.len().ilog2(), 0);
    for (row, (&hash, earlier)) in hashes.iter().zip(earlier).enumerate() {
        if FETCHES {
            prefetch_index(&*heads, (hashes.get(row + AHEAD).unwrap_or(&0) >> shift) as usize);
        }
        let link = first + row as u32;
        *earlier = std::mem::replace(&mut heads[(hash >> shift) as usize], link);
        candidates[count] = link;
        count += usize::from(*earlier >= first);
    }
    count
}

#[derive(Clone, Copy)]
struct Chains<'a> {
    hashes: &'a [u32],
    earlier: &'a [u32],
    /// The link to row 0.
    first: u32,
}

impl Chains<'_> {
    /// Calls `found` with each row that has this hash, in the chain that starts at `link`.
    #[inline]
    fn each_match(
        self,
        mut link: u32,
        hash: u32,
        mut found: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while let Some(row) = link.checked_sub(self.first).map(|row| row as usize) {
            if self.hashes[row] == hash {
                found(row)?;
            }
            link = self.earlier[row];
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_fill_sees_the_rows_of_an_earlier_one_even_when_the_numbers_run_out() {
        let mut buckets = Buckets::default();
        for round in 0..6 {
            let mut pairs = Vec::new();
            let flow = buckets.fill(&[7, 1 << 31, 7, 8], |a, b| {
                pairs.push([a, b]);
                ControlFlow::Continue(())
            });
            assert!(flow.is_continue() && pairs == [[0, 2]], "{round}: {pairs:?}");
            if round == 1 {
                buckets.links.end = u32::MAX - 8;
            }
        }
    }
}
