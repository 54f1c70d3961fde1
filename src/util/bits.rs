//! Sets of word ids, with a bit for each id as far as the highest.

#[inline]
pub(crate) fn has_bit(bits: &[u64], id: u32) -> bool {
    bits.get(id as usize / 64).is_some_and(|bits| bits >> (id % 64) & 1 == 1)
}

pub(crate) fn bits(ids: impl Iterator<Item = u32>) -> Vec<u64> {
    let mut bits = Vec::new();
    for id in ids {
        bits.resize(bits.len().max(id as usize / 64 + 1), 0);
        bits[id as usize / 64] |= 1 << (id % 64);
    }
    bits
}

/// The places of the bits that are set, the lowest first. It is inlined so that it uses the instructions that were
/// chosen for its caller.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
