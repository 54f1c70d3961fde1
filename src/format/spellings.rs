//! Making the two tables by which a reader finds words near one that is not listed: the alphabet and the grams.

use std::collections::BTreeSet;

use foldhash::HashSet;
use rayon::prelude::*;

use super::archive::OwnedTables;
use super::grams::{END, Gram};
use crate::word::{PLAIN_CHARACTERS, is_plain, letters};

/// Trying each letter of a longer alphabet would be no quicker than reading every word.
const MAX_ALPHABET_BYTES: usize = 1 << 10;
/// Four million Polish words set a quarter of these bits.
const MAX_GRAM_BYTES: usize = 1 << 19;
const WORDS_PER_JOB: usize = 1 << 15;

/// The sizes of the alphabet and the grams. They follow from that of the text, so a file's size is known early.
pub(super) fn sizes(text_bytes: usize) -> [usize; 2] {
    [(2 * text_bytes).min(MAX_ALPHABET_BYTES), text_bytes.div_ceil(8).min(MAX_GRAM_BYTES)]
}

/// The alphabet and the grams.
pub(super) fn build(tables: &OwnedTables) -> [Vec<u8>; 2] {
    let [alphabet_bytes, gram_bytes] = sizes(tables.text.len());
    let (words, nothing) = (tables.text_offsets.len() - 1, || Seen::new(gram_bytes));
    let add_job = |mut seen: Seen, first: usize| {
        seen.add(&tables.text, &tables.text_offsets[first..=words.min(first + WORDS_PER_JOB)]);
        seen
    };
    let jobs = (0..words).into_par_iter().step_by(WORDS_PER_JOB);
    let seen = jobs.fold(nothing, add_job).reduce_with(Seen::merge).unwrap_or_else(nothing);
    let mut alphabet = Vec::from_iter(seen.letters.iter().map(String::as_str)).join(" ").into_bytes();
    if alphabet.len() > alphabet_bytes {
        alphabet.clear();
    }
    alphabet.resize(alphabet_bytes, b' ');
    [alphabet, seen.grams]
}

struct Seen {
    grams: Vec<u8>,
    letters: BTreeSet<String>,
}

impl Seen {
    fn new(gram_bytes: usize) -> Self {
        Self { grams: vec![0; gram_bytes], letters: BTreeSet::new() }
    }

    /// Adds the words between these offsets.
    fn add(&mut self, text: &[u8], offsets: &[u32]) {
        let between = |start: u32, end: u32| &text[start as usize..end as usize];
        let as_text = |bytes| str::from_utf8(bytes).expect("the builder's words are text");
        let words = || offsets.windows(2).map(|ends| between(ends[0], ends[1]));
        let grams = self.grams.as_mut_slice();
        for word in words() {
            let mut gram = Gram::default();
            for &byte in word.iter().chain(&[END]) {
                gram = gram.then(byte);
                let (place, bit) = gram.place(grams.len());
                grams[place] |= bit;
            }
        }
        let text = as_text(between(offsets[0], offsets[offsets.len() - 1]));
        if is_plain(text) {
            self.letters.extend(plain_letters(text).map(String::from));
        } else {
            let distinct: HashSet<&str> = words().map(as_text).flat_map(letters).collect();
            self.letters.extend(distinct.into_iter().map(String::from));
        }
    }

    fn merge(mut self, mut other: Self) -> Self {
        for (byte, other) in self.grams.iter_mut().zip(other.grams) {
            *byte |= other;
        }
        self.letters.append(&mut other.letters);
        self
    }
}

/// The distinct letters of [plain](is_plain) text. Each is one byte or two, so it shows among the pairs of bytes,
/// and those can be noted with no branch.
fn plain_letters(text: &str) -> impl Iterator<Item = char> {
    let mut is_seen = vec![[false; 256]; 256];
    let mut before = 0;
    for byte in text.bytes().map(usize::from) {
        is_seen[byte][before] = true;
        before = byte;
    }
    let characters = (0..PLAIN_CHARACTERS as u32).filter_map(char::from_u32);
    characters.filter(move |character| match *character.encode_utf8(&mut [0; 4]).as_bytes() {
        [first, second] => is_seen[usize::from(second)][usize::from(first)],
        _ => is_seen[*character as usize].contains(&true),
    })
}
