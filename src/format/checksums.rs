//! A CRC-32 for each block of a file, so that a reader can check just the parts that it reads.
//!
//! Each starts from the header's checksum, so a block that is left over from another index does not pass.
//! Format 1 is read as a file with one block.

use std::ops::Range;

#[derive(Clone, Copy)]
pub(crate) struct Checksums<'a> {
    covered: &'a [u8],
    sums: &'a [u32],
    /// A block has two to this power bytes, except the last.
    block_bits: u8,
    seed: u32,
}

impl<'a> Checksums<'a> {
    /// `None` unless `sums` holds one checksum for each block of `covered`.
    pub(super) fn new(covered: &'a [u8], sums: &'a [u8], block_bits: u8, seed: u32) -> Option<Self> {
        let sums = bytemuck::try_cast_slice(sums).ok()?;
        let blocks = covered.len().div_ceil(1_u32.checked_shl(block_bits.into())? as usize);
        (sums.len() == blocks).then_some(Self { covered, sums, block_bits, seed })
    }

    pub fn blocks(&self) -> Range<usize> {
        0..self.sums.len()
    }

    fn block_bytes(&self) -> usize {
        self.covered.len().min(1 << self.block_bits)
    }

    pub fn covered_bytes(&self) -> usize {
        self.covered.len()
    }

    /// The blocks that hold `part`, which must be a slice of the file.
    #[inline]
    pub fn blocks_of(&self, part: &[u8]) -> Range<usize> {
        let Some(last) = part.len().checked_sub(1) else { return 0..0 };
        let start = part.as_ptr().addr() - self.covered.as_ptr().addr();
        start >> self.block_bits..((start + last) >> self.block_bits) + 1
    }

    pub fn matches(&self, block: usize) -> bool {
        let onward = &self.covered[block << self.block_bits..];
        extend_checksum(self.seed, &onward[..onward.len().min(self.block_bytes())]) == self.sums[block]
    }
}

/// The checksum of some bytes, going on from the seed or from the checksum of the bytes before them.
pub(super) fn extend_checksum(checksum: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(checksum);
    hasher.update(bytes);
    hasher.finalize()
}
