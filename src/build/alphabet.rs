//! Small numbers for a list's letters, so that in most lists a letter takes one byte.

use std::collections::BTreeSet;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::word::{PLAIN_CHARACTERS, PackedWords, is_plain, letters};

/// A number that is wide enough for every letter of a list.
pub(super) trait Letter: Copy + Ord + Into<u32> + Send + Sync {
    fn from_code(code: u32) -> Self;
}

impl Letter for u8 {
    fn from_code(code: u32) -> Self {
        code as u8
    }
}

impl Letter for u32 {
    fn from_code(code: u32) -> Self {
        code
    }
}

/// ASCII letters keep their own codes, and the others follow.
pub(super) struct Alphabet<'a> {
    /// By code point.
    plain: [u32; PLAIN_CHARACTERS],
    others: HashMap<&'a str, u32>,
    size: u32,
}

impl<'a> Alphabet<'a> {
    pub fn of(words: &'a PackedWords) -> Self {
        const WORDS_AT_ONCE: usize = 4096;
        let survey = |first: usize| {
            let ids = first..words.len().min(first + WORDS_AT_ONCE);
            let text = &words.text[words.offsets[ids.start] as usize..words.offsets[ids.end] as usize];
            let (mut plain, mut others) = ([false; PLAIN_CHARACTERS], foldhash::HashSet::default());
            if !is_plain(text) {
                others.extend(ids.flat_map(|id| letters(words.get(id))));
            } else if !text.is_ascii() {
                text.chars().for_each(|c| plain[c as usize] = true);
            }
            let plain =
                (0..).zip(plain).filter(|&(_, is_used)| is_used).filter_map(|(c, _)| char::from_u32(c));
            (plain.collect::<Vec<_>>(), others)
        };
        let found: Vec<_> = (0..words.len()).into_par_iter().step_by(WORDS_AT_ONCE).map(survey).collect();
        let (mut plain, mut others) = (BTreeSet::new(), BTreeSet::new());
        for (characters, clusters) in found {
            plain.extend(characters);
            for cluster in clusters {
                if is_plain(cluster) { plain.extend(cluster.chars()) } else { _ = others.insert(cluster) }
            }
        }

        let mut alphabet =
            Self { plain: std::array::from_fn(|c| c as u32), others: HashMap::default(), size: 128 };
        for c in plain.into_iter().filter(|c| !c.is_ascii()) {
            alphabet.plain[c as usize] = alphabet.size;
            alphabet.size += 1;
        }
        alphabet.others = others.into_iter().zip(alphabet.size..).collect();
        alphabet.size += alphabet.others.len() as u32;
        alphabet
    }

    /// Whether words that start with the same letters stand together in code-point order. A letter of several
    /// characters can come between them.
    pub fn keeps_starts_together(&self) -> bool {
        self.others.keys().all(|letter| letter.chars().count() == 1)
    }

    pub fn fits_in_bytes(&self) -> bool {
        self.size <= 256
    }

    /// Writes the codes of one of the list's words, which has as many letters as `codes` has places.
    pub fn spell<L: Letter>(&self, word: &str, codes: &mut [L]) {
        let of_plain = |c: char| self.plain[c as usize];
        if word.len() == codes.len() {
            codes.iter_mut().zip(word.bytes()).for_each(|(code, byte)| *code = L::from_code(byte.into()));
        } else if self.others.is_empty() {
            codes.iter_mut().zip(word.chars()).for_each(|(code, c)| *code = L::from_code(of_plain(c)));
        } else {
            for (code, letter) in codes.iter_mut().zip(letters(word)) {
                let other = self.others.get(letter).copied();
                *code = L::from_code(other.unwrap_or_else(|| letter.chars().next().map_or(0, of_plain)));
            }
        }
    }
}
