//! The letters of a list, and small numbers for them, so that in most lists a letter takes one byte.

use std::collections::BTreeSet;
use std::ops::Range;

use bytemuck::Pod;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::rows::{RowsRef, chunks};
use super::words::as_text;
use crate::word::{Normalizer, PLAIN_CHARACTERS, is_plain, is_plain_utf8};

/// A number that is wide enough for every letter of a list.
pub(super) trait Code: Pod + Ord + Into<u32> + Send + Sync {
    fn new(code: u32) -> Self;
}

impl Code for u8 {
    fn new(code: u32) -> Self {
        code as u8
    }
}

impl Code for u32 {
    fn new(code: u32) -> Self {
        code
    }
}

/// Two bytes of UTF-8 have room for this many code points.
const CODE_POINTS: usize = 1 << 11;
const _: () = assert!(PLAIN_CHARACTERS <= CODE_POINTS);

/// Letters that the list's language compares as one, such as σ and ς, share a code.
pub(super) struct Alphabet {
    /// In code-point order.
    pub letters: Vec<String>,
    codes: HashMap<String, u32>,
    /// The codes of [plain](is_plain) letters, by code point.
    plain: Box<[u32; CODE_POINTS]>,
    size: usize,
    /// Whether every letter is one byte, which then serves as its code.
    is_ascii: bool,
    normalizer: Normalizer,
}

impl Alphabet {
    pub fn of(words: RowsRef<'_, u8>, normalizer: &Normalizer) -> Self {
        let survey = |ids: Range<usize>| -> BTreeSet<String> {
            let text = words.joined(ids.clone());
            if normalizer.multigraphs.is_empty() && is_plain_utf8(text) {
                let mut is_used = [false; CODE_POINTS];
                if text.is_ascii() {
                    for &byte in text {
                        is_used[usize::from(byte)] = true;
                    }
                } else {
                    for (point, ends_letter) in decode(text) {
                        is_used[std::hint::select_unpredictable(ends_letter, point, 0)] = true;
                    }
                }
                let used = (1..PLAIN_CHARACTERS as u32).filter(|&point| is_used[point as usize]);
                used.filter_map(char::from_u32).map(String::from).collect()
            } else {
                let distinct: HashSet<&str> =
                    ids.flat_map(|id| normalizer.letters(as_text(words.row(id)))).collect();
                distinct.into_iter().map(String::from).collect()
            }
        };
        let letters = chunks(words.len()).map(survey).reduce(BTreeSet::new, |mut all, more| {
            all.extend(more);
            all
        });

        let (mut codes, mut plain) = (HashMap::default(), Box::new([0; CODE_POINTS]));
        let mut compared = HashMap::default();
        for letter in &letters {
            let next = compared.len() as u32;
            let code = *compared.entry(normalizer.comparable(letter)).or_insert(next);
            codes.insert(letter.clone(), code);
            if let Ok(character) = letter.parse::<char>()
                && is_plain(letter)
            {
                plain[character as usize] = code;
            }
        }
        let size = compared.len();
        let is_ascii = letters.iter().all(|letter| letter.len() == 1);
        Self {
            letters: letters.into_iter().collect(),
            codes,
            plain,
            size,
            is_ascii,
            normalizer: normalizer.clone(),
        }
    }

    /// Whether words that start with the same codes stand together in code-point order. A letter of several
    /// characters can come between them, and so can one that has two forms.
    pub fn keeps_starts_together(&self) -> bool {
        self.size == self.letters.len() && self.letters.iter().all(|letter| letter.chars().count() == 1)
    }

    pub fn fits_in_bytes(&self) -> bool {
        self.size <= 1 << u8::BITS
    }

    /// Writes the codes of some words end to end. They have as many letters as `codes` has places.
    pub fn encode<C: Code>(&self, words: RowsRef<'_, u8>, ids: Range<usize>, codes: &mut [C]) {
        let text = words.joined(ids.clone());
        if self.is_ascii {
            for (code, &byte) in codes.iter_mut().zip(text) {
                *code = C::new(byte.into());
            }
        } else if text.len() == codes.len() {
            for (code, &byte) in codes.iter_mut().zip(text) {
                *code = C::new(self.plain[usize::from(byte)]);
            }
        } else if self.normalizer.multigraphs.is_empty() && is_plain_utf8(text) {
            let mut place = 0;
            for (point, ends_letter) in decode(text) {
                codes[place] = C::new(self.plain[point]);
                place += usize::from(ends_letter);
            }
        } else {
            let letters = ids.flat_map(|id| self.normalizer.letters(as_text(words.row(id))));
            for (code, letter) in codes.iter_mut().zip(letters) {
                *code = C::new(self.codes[letter]);
            }
        }
    }
}

/// For each byte of plain text, the code point that ends there, and whether one does.
///
/// Each character has one byte or two, so this needs no branch, which accents would make unpredictable.
fn decode(text: &[u8]) -> impl Iterator<Item = (usize, bool)> {
    let mut high_bits = 0;
    text.iter().map(move |&byte| {
        let (byte, is_lead) = (usize::from(byte), byte >= 0xC0);
        let point = high_bits | byte & 0x7F;
        high_bits = std::hint::select_unpredictable(is_lead, (byte & 0x1F) << 6, 0);
        (point, !is_lead)
    })
}
