//! Finding the rows that share a key.
//!
//! Most words share a bucket with no other, and a branch on that would be mispredicted all the time. So a
//! first pass with no branch lists the rows that may have a match, and a second looks only at those.

use std::ops::ControlFlow;

use prefetch_index::prefetch_index;

/// A row's bucket is fetched this many rows before it is used, since a long list's buckets outgrow the cache.
const AHEAD: usize = 24;

/// Rows are stored plus one, so that 0 ends a chain.
#[derive(Default)]
pub(super) struct Buckets {
    heads: Vec<u32>,
    earlier: Vec<u32>,
    /// A byte for each bucket, with a bit for each key in it. It is empty until the first probe.
    sieve: Vec<u8>,
    suspects: Vec<u32>,
    shift: u32,
}

impl Buckets {
    /// Puts each row into the bucket of its key, and calls `pair` for every two rows with equal keys.
    pub fn fill(
        &mut self,
        keys: &[u32],
        mut pair: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let buckets = (4 * keys.len()).next_power_of_two();
        self.shift = u32::BITS - buckets.ilog2();
        self.sieve.clear();
        self.heads.clear();
        self.heads.resize(buckets, 0);
        self.earlier.resize(keys.len(), 0);
        self.suspects.resize(keys.len() + 1, 0);
        let mut suspects = 0;
        for ((&key, earlier), row) in keys.iter().zip(&mut self.earlier).zip(0..) {
            let ahead = keys.get(row as usize + AHEAD).unwrap_or(&0);
            prefetch_index(&self.heads, (ahead >> self.shift) as usize);
            *earlier = std::mem::replace(&mut self.heads[(key >> self.shift) as usize], row + 1);
            self.suspects[suspects] = row;
            suspects += usize::from(*earlier != 0);
        }
        self.suspects[..suspects].iter().map(|&row| row as usize).try_for_each(|row| {
            self.each_match(keys, self.earlier[row], keys[row], |earlier| pair(earlier, row))
        })
    }

    /// Calls `pair` with every row of the `keys` that were filled in and every place in `probes` that are equal.
    pub fn probe(
        &mut self,
        keys: &[u32],
        probes: &[u32],
        mut pair: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let shift = self.shift;
        let (bucket, bit) = (|key: u32| (key >> shift) as usize, |key: u32| 1_u8 << ((key >> 5) % u8::BITS));
        if self.sieve.is_empty() {
            self.sieve.resize(self.heads.len(), 0);
            keys.iter().for_each(|&key| self.sieve[bucket(key)] |= bit(key));
        }
        self.suspects.resize(probes.len() + 1, 0);
        let mut suspects = 0;
        for (&key, place) in probes.iter().zip(0..) {
            self.suspects[suspects] = place;
            suspects += usize::from(self.sieve[bucket(key)] & bit(key) != 0);
        }
        self.suspects[..suspects].iter().map(|&place| place as usize).try_for_each(|place| {
            self.each_match(keys, self.heads[bucket(probes[place])], probes[place], |row| pair(row, place))
        })
    }

    fn each_match(
        &self,
        keys: &[u32],
        mut link: u32,
        key: u32,
        mut found: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while let Some(row) = (link as usize).checked_sub(1) {
            if keys[row] == key {
                found(row)?;
            }
            link = self.earlier[row];
        }
        ControlFlow::Continue(())
    }
}
