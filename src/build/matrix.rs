//! The words of one length as a matrix of letter codes, and the hash of any of their deletions.
//!
//! The hash is a polynomial in the letters that are left. Moving a cut along by one place changes one term, so
//! all the words' hashes are brought up to date from two columns, and no deleted string is ever built.

use std::ops::Range;

use multiversion::multiversion;
use rayon::prelude::*;
use smallvec::SmallVec;

use super::alphabet::{Alphabet, Code};
use super::rows::chunk_size;
use super::words::Words;
use crate::rule::align::Cut;
use crate::util::buffer::Buffer;
use crate::word::MAX_LETTERS;

const BASE: u32 = 0x9E37_79B1;
/// The buckets of this many rows fit in the L1 and L2 caches.
const BLOCK_ROWS: usize = 2048;
/// Words are compared this many bytes at a time, past their ends if need be.
const PIECE: usize = size_of::<u128>();

/// The hash of each row of one matrix, under cuts of one size.
#[derive(Default)]
pub(super) struct Hashes {
    values: Buffer<u32>,
    /// The places that the last cut left.
    places: Vec<usize>,
}

pub(super) struct LetterMatrix<C> {
    /// The id of the first row's word. The others follow.
    pub first_id: u32,
    pub height: usize,
    pub length: usize,
    /// Word by word, for comparing, and then room for a last [`PIECE`].
    rows: Buffer<C>,
    /// Place by place, for hashing.
    columns: Buffer<C>,
    are_starts_together: bool,
}

impl<C: Code> LetterMatrix<C> {
    /// `None` if no word has this length.
    pub fn new(words: &Words, length: usize, alphabet: &Alphabet) -> Option<Self> {
        let ids = Some(words.of_length(length)).filter(|ids| !ids.is_empty())?;
        let (height, chunk) = (ids.len(), chunk_size(ids.len()));
        let size = height * length;
        let (mut rows, mut columns) = (Buffer::zeroed(size + PIECE), Buffer::zeroed(size));
        let mut outputs: Vec<_> =
            rows[..size].chunks_mut(chunk * length).map(|rows| (rows, Vec::new())).collect();
        for column in columns.chunks_mut(height) {
            for ((_, columns), part) in outputs.iter_mut().zip(column.chunks_mut(chunk)) {
                columns.push(part);
            }
        }
        outputs.into_par_iter().enumerate().for_each(|(number, (rows, columns))| {
            let first = ids.start + number * chunk;
            alphabet.encode(words.text(), first..first + rows.len() / length, rows);
            for (place, column) in columns.into_iter().enumerate() {
                for (code, row) in column.iter_mut().zip(rows.chunks_exact(length)) {
                    *code = row[place];
                }
            }
        });
        let are_starts_together = alphabet.keeps_starts_together();
        Some(Self { first_id: ids.start as u32, height, length, rows, columns, are_starts_together })
    }

    #[inline]
    pub fn word(&self, row: usize) -> &[C] {
        &self.rows[row * self.length..][..self.length]
    }

    /// A test of whether two rows differ in the places of `cut` and nowhere else. It has no branch on their letters.
    pub fn differ_only_at(&self, cut: Cut) -> impl Fn(usize, usize) -> bool {
        let (rows, length): (&[C], _) = (&self.rows, self.length);
        let mask_from = |start: usize| {
            let is_kept = |place: usize| place < length && !cut.deletes(place);
            u128::from_ne_bytes(std::array::from_fn(|byte| {
                0xFF * u8::from(is_kept((start + byte) / size_of::<C>()))
            }))
        };
        let masks: Vec<u128> = (0..length * size_of::<C>()).step_by(PIECE).map(mask_from).collect();
        let (first, second) = match cut {
            Cut::One(place) => (place, place),
            Cut::Two(first, second) => (first, second),
            Cut::None => unreachable!("words that differ do so somewhere"),
        };
        move |a, b| {
            let (a, b) = (&rows[a * length..], &rows[b * length..]);
            let piece = |word: &[C], number: usize| -> u128 {
                bytemuck::pod_read_unaligned(&bytemuck::cast_slice(word)[number * PIECE..][..PIECE])
            };
            let differences = masks.iter().enumerate().map(|(at, mask)| (piece(a, at) ^ piece(b, at)) & mask);
            (differences.fold(0, |all, more| all | more) == 0)
                & (a[first] != b[first])
                & (a[second] != b[second])
        }
    }

    /// Splits the rows into short blocks, without separating any two words that agree on their first `letters`.
    pub fn blocks(&self, letters: usize) -> impl Iterator<Item = Range<usize>> {
        let letters = if self.are_starts_together { letters } else { 0 };
        let block_from = move |start: usize| {
            let (mut inside, mut end) = ((start + BLOCK_ROWS).min(self.height) - 1, self.height);
            while inside + 1 < end {
                let middle = inside.midpoint(end);
                if self.word(middle)[..letters] == self.word(inside)[..letters] {
                    inside = middle;
                } else {
                    end = middle;
                }
            }
            start..end
        };
        std::iter::successors(Some(block_from(0)), move |last| {
            (last.end < self.height).then(|| block_from(last.end))
        })
    }

    fn column(&self, place: usize) -> &[C] {
        &self.columns[place * self.height..][..self.height]
    }

    /// The hash of each word with `cut` deleted. The work is proportional to how far the cut has moved.
    pub fn hash_without<'h>(&self, cut: Cut, Hashes { values, places }: &'h mut Hashes) -> &'h [u32] {
        let values = values.scratch(self.height);
        let mut power = 1_u32;
        for (term, place) in (0..self.length).filter(|&place| !cut.deletes(place)).enumerate() {
            power = power.wrapping_mul(BASE);
            if term == places.len() {
                places.push(place);
                change_term(values, None, self.column(place), power);
            } else if places[term] != place {
                let old = self.column(std::mem::replace(&mut places[term], place));
                change_term(values, Some(old), self.column(place), power);
            }
        }
        values
    }

    /// A word's letters in sorted order.
    pub fn sorted_word(&self, row: usize) -> SmallVec<[C; MAX_LETTERS]> {
        crate::rule::sorted(self.word(row))
    }

    /// The hash of each word's sorted letters.
    pub fn hash_sorted(&self) -> Vec<u32> {
        let step = |hash: u32, &code: &C| hash.wrapping_add(code.into()).wrapping_mul(BASE);
        (0..self.height).into_par_iter().map(|row| self.sorted_word(row).iter().fold(0, step)).collect()
    }
}

/// Gives each hash a new letter in the term of this power, in place of any old one.
// Before SSE4.1 there is no instruction that multiplies vectors of 32-bit numbers.
#[multiversion(targets("x86_64+avx2"))]
fn change_term<C: Code>(hashes: &mut [u32], old: Option<&[C]>, new: &[C], power: u32) {
    let terms = hashes.iter_mut().zip(new);
    match old {
        None => {
            for (hash, &new) in terms {
                *hash = hash.wrapping_add(power.wrapping_mul(new.into()));
            }
        }
        Some(old) => {
            for ((hash, &new), &old) in terms.zip(old) {
                *hash = hash.wrapping_add(power.wrapping_mul(new.into().wrapping_sub(old.into())));
            }
        }
    }
}
