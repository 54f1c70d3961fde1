//! The hash table from a word's bytes to its id: open addressing with linear probing.
//!
//! A slot is 0, or else a word's id plus one under five bits of its hash. Those bits save most probes
//! from reading the text, which in a fresh process is two page faults.

/// Every word takes more than 16 bytes of a file under 2 GiB, so 27 bits hold any id.
const ID_MASK: u32 = (1 << 27) - 1;

pub(crate) const EMPTY: u32 = 0;
/// A table that is two thirds full has no cluster near this long. A damaged one could make look-ups very slow.
pub(crate) const LONGEST_CLUSTER: usize = 10_000;

const FNV_START: u64 = 0xCBF2_9CE4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01B3;
/// 2^64 over the golden ratio. A product with it carries every bit into the high ones.
pub(super) const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// FNV-1a, mixed.
fn hash(word: &[u8]) -> u32 {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
    (word.iter().fold(FNV_START, step).wrapping_mul(MIXER) >> 32) as u32
}

/// The hash of a word.
#[derive(Clone, Copy)]
pub(crate) struct Key(pub u32);

impl Key {
    #[inline]
    pub fn of(word: &[u8]) -> Self {
        Self(hash(word))
    }

    /// The first place to try in a table of so many slots.
    #[inline]
    pub fn home(self, slots: usize) -> usize {
        ((u64::from(self.0) * slots as u64) >> 32) as usize
    }

    /// The places to try, in order.
    pub fn places(self, slots: usize) -> impl Iterator<Item = usize> {
        let home = self.home(slots);
        (home..slots).chain(0..home)
    }

    /// The slots to try, in order, as far as the first that is [`EMPTY`].
    pub fn slots(self, table: &[u32]) -> impl Iterator<Item = &u32> {
        self.places(table.len()).map(|place| &table[place])
    }

    /// The id in a slot, if that may be this word's. The caller compares the text.
    pub fn candidate(self, slot: u32) -> Option<u32> {
        (slot & !ID_MASK == self.tag()).then(|| (slot & ID_MASK).wrapping_sub(1))
    }

    /// The slot that gives this word an id.
    #[cfg(feature = "build")]
    pub fn slot_for(self, id: u32) -> u32 {
        self.tag() | (id + 1)
    }

    fn tag(self) -> u32 {
        self.0 << ID_MASK.count_ones()
    }
}

#[cfg(feature = "build")]
pub(crate) fn slot_count(words: usize) -> usize {
    words + words / 2 + 1
}
