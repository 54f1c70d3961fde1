//! The words of one length, as rows of numbers, and the hash of any of their deletions.
//!
//! The hash is a polynomial in the letters. From the hashes of a word's prefixes, that of any deletion takes a
//! subtraction and a multiplication, so no deleted string is ever built.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::rule::align::Cut;
use crate::word::{PackedWords, is_plain, letters};

const BASE: u32 = 0x9E37_79B1;
/// `BASE` times this is 1, so multiplying by it moves letters one place to the left.
const INVERSE: u32 = 0x0E8B_2F51;
const _: () = assert!(BASE.wrapping_mul(INVERSE) == 1);

/// Numbers for letters. A letter of one character is its code point; longer ones come after all of those.
pub(super) struct Alphabet<'a>(HashMap<&'a str, u32>);

impl<'a> Alphabet<'a> {
    pub fn of(words: &'a PackedWords) -> Self {
        let mut clusters = HashMap::new();
        if !words.text.is_ascii() {
            let marked: Vec<&str> = (0..words.len())
                .into_par_iter()
                .map(|id| words.get(id))
                .filter(|word| !is_plain(word))
                .collect();
            for cluster in
                marked.into_iter().flat_map(letters).filter(|letter| letter.chars().nth(1).is_some())
            {
                let next = u32::from(char::MAX) + 1 + clusters.len() as u32;
                clusters.entry(cluster).or_insert(next);
            }
        }
        Self(clusters)
    }

    fn spell(&self, word: &str, length: usize, codes: &mut Vec<u32>) {
        if word.len() == length {
            codes.extend(word.bytes().map(u32::from));
        } else if self.0.is_empty() {
            codes.extend(word.chars().map(u32::from));
        } else {
            let code = |letter: &str| self.0.get(letter).copied().or(letter.chars().next().map(u32::from));
            codes.extend(letters(word).filter_map(code));
        }
    }
}

pub(super) struct Shelf<'a> {
    pub ids: &'a [u32],
    length: usize,
    /// Word by word.
    letters: Vec<u32>,
    /// Place by place, so that a job reads each column straight through: the hashes of the first 0 letters
    /// of every word, then of the first 1, and so on.
    prefixes: Vec<u32>,
}

impl<'a> Shelf<'a> {
    /// `ids` is not empty, and all its words have `length` letters.
    pub fn new(words: &PackedWords, ids: &'a [u32], length: usize, alphabet: &Alphabet<'_>) -> Self {
        let mut letters = Vec::with_capacity(ids.len() * length);
        ids.iter().for_each(|&id| alphabet.spell(words.get(id as usize), length, &mut letters));
        let mut prefixes = vec![0_u32; ids.len() * (length + 1)];
        for (row, word) in letters.chunks_exact(length).enumerate() {
            let (mut hash, mut power) = (0_u32, BASE);
            for (place, letter) in word.iter().enumerate() {
                hash = hash.wrapping_add(letter.wrapping_mul(power));
                power = power.wrapping_mul(BASE);
                prefixes[(place + 1) * ids.len() + row] = hash;
            }
        }
        Self { ids, length, letters, prefixes }
    }

    pub fn word(&self, row: usize) -> &[u32] {
        &self.letters[row * self.length..][..self.length]
    }

    fn column(&self, letters: usize) -> &[u32] {
        &self.prefixes[letters * self.ids.len()..][..self.ids.len()]
    }

    /// Sets `keys` to the hash of each word with `cut` deleted.
    pub fn hash_without(&self, cut: Cut, keys: &mut Vec<u32>) {
        let add_stretch = |keys: &mut Vec<u32>, start: usize, end: usize, shift: u32| {
            for ((key, before), through) in keys.iter_mut().zip(self.column(start)).zip(self.column(end)) {
                *key = key.wrapping_add(through.wrapping_sub(*before).wrapping_mul(shift));
            }
        };
        keys.clear();
        match cut {
            Cut::None => keys.extend(self.column(self.length)),
            Cut::One(place) => {
                keys.extend(self.column(place));
                add_stretch(keys, place + 1, self.length, INVERSE);
            }
            Cut::Two(first, second) => {
                keys.extend(self.column(first));
                add_stretch(keys, first + 1, second, INVERSE);
                add_stretch(keys, second + 1, self.length, INVERSE.wrapping_mul(INVERSE));
            }
        }
    }

    /// A word's letters in sorted order.
    pub fn sorted_word(&self, row: usize) -> smallvec::SmallVec<[u32; 64]> {
        crate::rule::sorted(self.word(row))
    }

    /// Sets `keys` to the hash of each word's sorted letters.
    pub fn hash_sorted(&self, keys: &mut Vec<u32>) {
        let hash = |row| {
            self.sorted_word(row)
                .iter()
                .fold(0_u32, |hash, letter| hash.wrapping_add(*letter).wrapping_mul(BASE))
        };
        keys.clear();
        keys.extend((0..self.ids.len()).map(hash));
    }
}
