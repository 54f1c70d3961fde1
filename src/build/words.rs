//! A list's distinct words, in the order in which the builder numbers them.

use std::ops::Range;

use super::rows::{Rows, RowsRef};
use crate::word::{MAX_LETTERS, Normalizer};

/// Words by their number of letters, and then by code points.
///
/// Moves join words of nearly the same length, so each part of a build reads and writes one range of ids.
pub(super) struct Words {
    pub text: Rows<u8>,
    /// The first id of each length from 0, and then the number of words.
    pub starts: Vec<usize>,
}

impl Words {
    pub fn len(&self) -> usize {
        self.text.offsets.len() - 1
    }

    pub fn text(&self) -> RowsRef<'_, u8> {
        self.text.as_ref()
    }

    pub fn of_length(&self, length: usize) -> Range<usize> {
        self.starts[length]..self.starts[length + 1]
    }

    /// The lengths that some word has.
    pub fn lengths(&self) -> Vec<usize> {
        (1..=MAX_LETTERS).filter(|&length| !self.of_length(length).is_empty()).collect()
    }

    /// The words with these ids, which must rise.
    pub fn subset(&self, ids: &[u32]) -> Self {
        let starts = self.starts.iter().map(|&start| ids.partition_point(|&id| (id as usize) < start));
        Self { text: self.text().select(ids), starts: starts.collect() }
    }

    /// The id of the word that an entry of a second list stands for, found as a typed word would be.
    pub fn id_of(&self, entry: &str, normalizer: &Normalizer) -> Option<usize> {
        let word = normalizer.normalize(entry);
        let find = |word: &str| self.find(word, normalizer);
        find(&word).or_else(|| normalizer.alternatives(&word).iter().find_map(|other| find(other)))
    }

    /// The id of a normalised word.
    pub fn find(&self, word: &str, normalizer: &Normalizer) -> Option<usize> {
        let (text, length) = (self.text(), normalizer.letter_count(word));
        let [mut low, mut high] = *self.starts.get(length..)?.first_chunk()?;
        while low < high {
            let middle = low.midpoint(high);
            match text.row(middle).cmp(word.as_bytes()) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return Some(middle),
            }
        }
        None
    }
}

/// Whole words, from the bytes that hold them.
pub(super) fn as_text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("the builder's words are text")
}
