//! Finding the rows that share a key.
//!
//! Most words share a bucket with no other, and a branch on that would be mispredicted all the time. So a
//! first pass with no branch lists the rows that met an occupied bucket, and a second looks only at those.

use std::ops::ControlFlow;

use prefetch_index::prefetch_index;

/// A row's bucket is fetched this many rows before it is used, since a long list's buckets outgrow the cache.
const AHEAD: usize = 24;

/// Rows are stored plus one, so that 0 ends a chain.
#[derive(Default)]
pub(super) struct Buckets {
    /// Set this, then call [`Self::fill`].
    pub keys: Vec<u32>,
    heads: Vec<u32>,
    earlier: Vec<u32>,
    /// The rows that met an occupied bucket.
    suspects: Vec<u32>,
    shift: u32,
}

impl Buckets {
    /// Puts each row into the bucket of its key, and calls `pair` for every two rows with equal keys.
    pub fn fill(&mut self, mut pair: impl FnMut(usize, usize) -> ControlFlow<()>) -> ControlFlow<()> {
        let rows = self.keys.len();
        let buckets = (4 * rows).next_power_of_two();
        self.shift = u32::BITS - buckets.ilog2();
        self.heads.clear();
        self.heads.resize(buckets, 0);
        self.earlier.resize(rows, 0);
        self.suspects.resize(rows + 1, 0);
        let mut suspects = 0;
        for ((&key, earlier), row) in self.keys.iter().zip(&mut self.earlier).zip(0..) {
            let ahead = self.keys.get(row as usize + AHEAD).unwrap_or(&0);
            prefetch_index(&self.heads, (ahead >> self.shift) as usize);
            *earlier = std::mem::replace(&mut self.heads[(key >> self.shift) as usize], row + 1);
            self.suspects[suspects] = row;
            suspects += usize::from(*earlier != 0);
        }
        self.suspects[..suspects].iter().map(|&row| row as usize).try_for_each(|row| {
            self.each_match(self.earlier[row], self.keys[row], |earlier| pair(earlier, row))
        })
    }

    /// Calls `pair` with every row in the buckets and every place in `probes` that have equal keys.
    pub fn probe(
        &mut self,
        probes: &[u32],
        mut pair: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.suspects.resize(probes.len() + 1, 0);
        let mut suspects = 0;
        for (&key, place) in probes.iter().zip(0..) {
            self.suspects[suspects] = place;
            suspects += usize::from(self.heads[(key >> self.shift) as usize] != 0);
        }
        self.suspects[..suspects].iter().map(|&place| place as usize).try_for_each(|place| {
            let key = probes[place];
            self.each_match(self.heads[(key >> self.shift) as usize], key, |row| pair(row, place))
        })
    }

    fn each_match(
        &self,
        mut link: u32,
        key: u32,
        mut found: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while let Some(row) = (link as usize).checked_sub(1) {
            if self.keys[row] == key {
                found(row)?;
            }
            link = self.earlier[row];
        }
        ControlFlow::Continue(())
    }
}
