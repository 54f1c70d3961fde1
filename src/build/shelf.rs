//! The words of one length, as rows of numbers, and the hash of any of their deletions.
//!
//! The hash is a polynomial in the letters that are left. Moving a cut along by one place changes one term, so
//! no deleted string is ever built.

use std::ops::Range;

use smallvec::SmallVec;

use super::alphabet::{Alphabet, Letter};
use crate::rule::align::Cut;
use crate::word::{MAX_LETTERS, PackedWords};

const BASE: u32 = 0x9E37_79B1;
/// The buckets of so many rows stay in the nearest caches.
const BLOCK_ROWS: usize = 2048;

/// The hash of each word of one shelf, under cuts of one size.
#[derive(Default)]
pub(super) struct Keys {
    values: Vec<u32>,
    /// The places that the last cut left.
    places: Vec<usize>,
}

pub(super) struct Shelf<'a, L> {
    pub ids: &'a [u32],
    length: usize,
    /// Word by word, for comparing.
    rows: Vec<L>,
    /// Place by place, for hashing.
    columns: Vec<L>,
    are_starts_together: bool,
}

impl<'a, L: Letter> Shelf<'a, L> {
    /// `ids` is not empty, and all its words have `length` letters.
    pub fn new(words: &PackedWords, ids: &'a [u32], length: usize, alphabet: &Alphabet<'_>) -> Self {
        let mut rows = vec![L::from_code(0); ids.len() * length];
        for (place, (row, &id)) in rows.chunks_exact_mut(length).zip(ids).enumerate() {
            words.fetch_ahead(&ids[place..]);
            alphabet.spell(words.get(id as usize), row);
        }
        let mut columns = Vec::with_capacity(rows.len());
        (0..length).for_each(|place| columns.extend(rows.chunks_exact(length).map(|row| row[place])));
        Self { ids, length, rows, columns, are_starts_together: alphabet.keeps_starts_together() }
    }

    pub fn word(&self, row: usize) -> &[L] {
        &self.rows[row * self.length..][..self.length]
    }

    /// Splits the rows into short blocks, without parting any two words that agree on their first `letters`.
    pub fn blocks(&self, letters: usize) -> impl Iterator<Item = Range<usize>> {
        let (letters, rows) = (if self.are_starts_together { letters } else { 0 }, self.ids.len());
        let block_from = move |start: usize| {
            let (mut inside, mut end) = ((start + BLOCK_ROWS).min(rows) - 1, rows);
            while inside + 1 < end {
                let middle = inside.midpoint(end);
                if self.word(middle)[..letters] == self.word(inside)[..letters] {
                    inside = middle
                } else {
                    end = middle
                }
            }
            start..end
        };
        std::iter::successors(Some(block_from(0)), move |last| {
            (last.end < rows).then(|| block_from(last.end))
        })
    }

    fn column(&self, place: usize) -> impl Iterator<Item = u32> {
        self.columns[place * self.ids.len()..][..self.ids.len()].iter().map(|&letter| letter.into())
    }

    /// The hash of each word with `cut` deleted. The work is in line with how far the cut has moved.
    pub fn hash_without<'k>(&self, cut: Cut, Keys { values, places }: &'k mut Keys) -> &'k [u32] {
        values.resize(self.ids.len(), 0);
        let mut power = 1_u32;
        for (term, place) in (0..self.length).filter(|&place| !cut.deletes(place)).enumerate() {
            power = power.wrapping_mul(BASE);
            let add = |(key, letter): (&mut u32, u32)| *key = key.wrapping_add(letter.wrapping_mul(power));
            match places.get_mut(term).map(|old| std::mem::replace(old, place)) {
                Some(old) if old == place => {}
                Some(old) => {
                    let changes =
                        self.column(place).zip(self.column(old)).map(|(new, old)| new.wrapping_sub(old));
                    values.iter_mut().zip(changes).for_each(add);
                }
                None => {
                    places.push(place);
                    values.iter_mut().zip(self.column(place)).for_each(add);
                }
            }
        }
        values
    }

    /// A word's letters in sorted order.
    pub fn sorted_word(&self, row: usize) -> SmallVec<[L; MAX_LETTERS]> {
        crate::rule::sorted(self.word(row))
    }

    /// The hash of each word's sorted letters.
    pub fn hash_sorted(&self) -> Vec<u32> {
        let step = |hash: u32, &letter: &L| hash.wrapping_add(letter.into()).wrapping_mul(BASE);
        (0..self.ids.len()).map(|row| self.sorted_word(row).iter().fold(0, step)).collect()
    }
}
