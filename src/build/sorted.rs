//! The distinct words of a list, in code-point order. Everything after this is blind to the list's own order.

use rayon::prelude::*;

use crate::word::{PackedWords, Spelling};

pub(super) struct SortedWords {
    pub words: PackedWords,
    /// For each entry of the list, its word's id. `None` where the list was in order already.
    ids: Option<Vec<u32>>,
}

/// An entry, and twelve of its bytes as numbers, which compare much faster than text.
#[derive(Clone, Copy)]
struct Key {
    high: u64,
    low: u32,
    entry: u32,
}

const KEY_BYTES: usize = 12;
/// Marks an entry whose word is that of the key before it.
const REPEAT: u32 = 1 << 31;

impl Key {
    fn new(entries: &PackedWords, entry: u32, depth: usize) -> Self {
        let rest = entries.bytes(entry as usize).get(depth..).unwrap_or_default();
        let mut bytes = [0; 16];
        let size = rest.len().min(KEY_BYTES);
        bytes[..size].copy_from_slice(&rest[..size]);
        let number = u128::from_be_bytes(bytes);
        Self { high: (number >> 64) as u64, low: (number >> 32) as u32, entry }
    }

    fn order(&self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }
}

impl SortedWords {
    pub fn new(entries: PackedWords) -> Self {
        if (1..entries.len()).into_par_iter().all(|entry| entries.bytes(entry - 1) < entries.bytes(entry)) {
            return Self { words: entries, ids: None };
        }
        let mut keys: Vec<Key> =
            (0..entries.len() as u32).into_par_iter().map(|entry| Key::new(&entries, entry, 0)).collect();
        keys.par_sort_unstable_by_key(Key::order);
        keys.par_chunk_by_mut(|a, b| a.order() == b.order())
            .for_each(|tied| break_ties(tied, &entries, KEY_BYTES));

        let gather = || {
            let mut words = PackedWords::with_capacity(entries.len(), entries.text.len());
            let firsts = keys.iter().filter(|key| key.entry & REPEAT == 0);
            firsts.for_each(|key| words.push(entries.get(key.entry as usize)));
            words
        };
        let number = || {
            let (mut ids, mut count) = (vec![0; entries.len()], 0);
            for key in &keys {
                count += u32::from(key.entry & REPEAT == 0);
                ids[(key.entry & !REPEAT) as usize] = count - 1;
            }
            ids
        };
        let (words, ids) = rayon::join(gather, number);
        Self { words, ids: Some(ids) }
    }

    pub fn entries(&self) -> usize {
        self.ids.as_ref().map_or(self.words.len(), Vec::len)
    }

    pub fn id_of_entry(&self, entry: usize) -> usize {
        self.ids.as_ref().map_or(entry, |ids| ids[entry] as usize)
    }

    /// The id of each entry of a second list, where it has one.
    pub fn ids_of(&self, entries: &PackedWords, spelling: &Spelling) -> Vec<Option<usize>> {
        (0..entries.len())
            .into_par_iter()
            .map(|entry| self.find(&spelling.normalize(entries.get(entry))))
            .collect()
    }

    fn find(&self, word: &str) -> Option<usize> {
        let (mut low, mut high) = (0, self.words.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.words.bytes(middle).cmp(word.as_bytes()) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return Some(middle),
            }
        }
        None
    }
}

/// Sorts keys whose words agree on their first `depth` bytes, and marks the repeats.
fn break_ties(tied: &mut [Key], entries: &PackedWords, depth: usize) {
    let [first, repeats @ ..] = tied else { return };
    // No word holds NUL, so a key that ends in one has run past the end of its word.
    if repeats.is_empty() || first.low & 0xFF == 0 {
        return repeats.iter_mut().for_each(|key| key.entry |= REPEAT);
    }
    tied.iter_mut().for_each(|key| *key = Key::new(entries, key.entry, depth));
    tied.sort_unstable_by_key(Key::order);
    tied.chunk_by_mut(|a, b| a.order() == b.order())
        .for_each(|tied| break_ties(tied, entries, depth + KEY_BYTES));
}
