//! The hash table from a word's bytes to its id: open addressing with linear probing.
//!
//! A slot is 0, or else a word's id plus one under five bits of its hash. Those bits spare most probes a
//! look at the text, which in a fresh process is two page faults.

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

fn tag(hash: u32) -> u32 {
    hash << ID_MASK.count_ones()
}

fn home(hash: u32, slots: usize) -> usize {
    ((u64::from(hash) * slots as u64) >> 32) as usize
}

/// The slots to try, in order.
fn probes(hash: u32, slots: usize) -> impl Iterator<Item = usize> {
    let home = home(hash, slots);
    (home..slots).chain(0..home)
}

/// A word to look up.
#[derive(Clone, Copy)]
pub(crate) struct Key(u32);

impl Key {
    pub fn of(word: &[u8]) -> Self {
        Self(hash(word))
    }

    /// The slots to try, in order, as far as the first that is [`EMPTY`].
    pub fn slots(self, table: &[u32]) -> impl Iterator<Item = &u32> {
        probes(self.0, table.len()).map(|place| &table[place])
    }

    /// The id in a slot, if that may be this word's. The caller compares the text.
    pub fn candidate(self, slot: u32) -> Option<u32> {
        (slot & !ID_MASK == tag(self.0)).then(|| (slot & ID_MASK).wrapping_sub(1))
    }
}

#[cfg(feature = "build")]
pub(crate) fn slot_count(words: usize) -> usize {
    words + words / 2 + 1
}

#[cfg(feature = "build")]
pub(crate) fn build(words: &crate::word::PackedWords) -> Vec<u32> {
    let mut slots = vec![0; slot_count(words.len())];
    // A fresh page that is read before it is written faults twice, and the second time stalls every thread.
    std::hint::black_box(&mut slots).fill(0);
    // Each slot is a cache miss, so a batch of them is fetched before any is written.
    let mut hashes = [0; 32];
    for first in (0..words.len()).step_by(hashes.len()) {
        for (slot, id) in hashes.iter_mut().zip(first..words.len()) {
            *slot = hash(words.bytes(id));
            prefetch_index::prefetch_index(&slots, home(*slot, slots.len()));
        }
        for (&hash, id) in hashes.iter().zip(first..words.len()) {
            let free = probes(hash, slots.len())
                .find(|&place| slots[place] == 0)
                .expect("a third of the slots are free");
            slots[free] = tag(hash) | (id as u32 + 1);
        }
    }
    slots
}

#[cfg(feature = "build")]
pub(crate) fn renumber(slots: &mut [u32], new_ids: &[u32]) {
    for slot in slots {
        let new_id = new_ids[(*slot & ID_MASK).saturating_sub(1) as usize];
        *slot = std::hint::select_unpredictable(*slot == 0, 0, *slot & !ID_MASK | (new_id + 1));
    }
}
