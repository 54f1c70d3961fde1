//! Normalising entries, and keeping those that are words.

use rayon::prelude::*;

use super::{ListOptions, ListReport, Weights, WordList, bad_list};
use crate::Result;
use crate::word::{Flaw, MAX_LETTERS, PackedWords, Spelling, trim};

/// A list longer than this is read in pieces of about this size, in parallel.
const PIECE_BYTES: usize = 64 << 10;

pub(super) struct Collector {
    spelling: Spelling,
    skip_capitalized: bool,
    words: PackedWords,
    /// For a second list, each word as its entry had it.
    pub written: Option<PackedWords>,
    /// Either empty or one for each word.
    counts: Vec<f64>,
    pub counts_are_ranks: bool,
    report: ListReport,
}

impl Collector {
    pub fn new(options: &ListOptions) -> Result<Self> {
        Ok(Self::with(options.spelling()?, options.skip_capitalized))
    }

    fn with(spelling: Spelling, skip_capitalized: bool) -> Self {
        let (words, counts, report) = Default::default();
        Self { spelling, skip_capitalized, words, written: None, counts, counts_are_ranks: false, report }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.report.notes.push(note.into());
    }

    /// Marks the numbers in `what` as ranks, and says how to use them, or to read them as counts.
    pub fn take_for_ranks(&mut self, what: &str, column: usize) {
        self.counts_are_ranks = true;
        self.note(format!("{what} was taken for a rank, which counts only in a list given to --frequencies; if it is a count, add --count-column {column}"));
    }

    pub fn add(&mut self, entry: &str) {
        if self.spelling.is_normal_word(entry) {
            return self.words.push(entry);
        }
        let entry = trim(entry);
        let word = self.spelling.normalize(entry);
        let reason = match self.spelling.flaw(&word) {
            _ if word.is_empty() => return,
            Some(Flaw::Phrase) => ("phrase", "of several words"),
            Some(Flaw::Unprintable) => ("unprintable", "with control characters"),
            Some(Flaw::Punctuation) => ("punctuation", "with punctuation or digits (see --keep-punctuation)"),
            Some(Flaw::TooLong) => ("too-long", "of more than 64 letters"),
            None if self.skip_capitalized && entry.chars().any(|c| c.to_lowercase().ne([c])) => {
                ("capitalized", "with a capital letter")
            }
            None => return self.words.push(&word),
        };
        self.report.skip(reason, entry);
    }

    pub fn add_counted(&mut self, entry: &str, count: f64) {
        self.add(entry);
        self.counts.resize(self.words.len(), count);
    }

    /// Adds the entry that `entry_of` finds in each line.
    pub fn add_lines(&mut self, text: &str, entry_of: impl Fn(&str) -> &str + Sync) {
        let (spelling, skip_capitalized) = (self.spelling.clone(), self.skip_capitalized);
        let collect = |piece: &str| {
            let mut part = Self::with(spelling.clone(), skip_capitalized);
            part.words = PackedWords::with_capacity(piece.len() / 8, piece.len());
            // One pass with no branch spares most lists a look at each word.
            let is_a_to_z =
                piece.bytes().fold(true, |all, byte| all & (byte.is_ascii_lowercase() | (byte == b'\n')));
            let mut start = 0;
            for end in memchr::memchr_iter(b'\n', piece.as_bytes()).chain([piece.len()]) {
                let line = &piece[start..end];
                if is_a_to_z && (1..=MAX_LETTERS).contains(&line.len()) || part.spelling.is_normal_word(line)
                {
                    part.words.push(line)
                } else {
                    part.add(entry_of(line))
                }
                start = end + 1;
            }
            part
        };
        let pieces: Vec<&str> = pieces(text).collect();
        if let [only] = pieces[..] {
            return self.absorb(vec![collect(only)]);
        }
        self.words.text.reserve(text.len());
        self.words.offsets.reserve(memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1);
        // Each wave is absorbed while the next is read, so the parts use the same few pages over and over.
        let mut parts = Vec::new();
        for wave in pieces.chunks(4 * rayon::current_num_threads()) {
            parts = rayon::join(|| wave.par_iter().copied().map(collect).collect(), || self.absorb(parts)).0;
        }
        self.absorb(parts);
    }

    fn absorb(&mut self, parts: Vec<Self>) {
        for part in parts {
            self.words.append(&part.words);
            self.report.merge(part.report);
        }
    }

    pub fn finish(self) -> Result<WordList> {
        let Self { spelling, words, counts, counts_are_ranks, mut report, .. } = self;
        report.skipped.sort_by_key(|kind| kind.reason);
        if words.len() == 0 {
            let causes: String = report.skipped.iter().map(|kind| format!("; {kind}")).collect();
            return Err(bad_list(format!("the list has no usable word{causes}")));
        }
        let weights = match counts.iter().all(|&count| count == counts[0]) {
            true => Weights::None,
            false if counts_are_ranks => Weights::Ranks(counts),
            false => Weights::Counts(counts),
        };
        Ok(WordList {
            words,
            weights,
            spelling,
            written: self.written,
            flagged: PackedWords::default(),
            report,
        })
    }
}

/// Cuts text at line ends.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let line_end = text.as_bytes().get(PIECE_BYTES..).and_then(|rest| memchr::memchr(b'\n', rest));
        let piece;
        (piece, text) = text.split_at(line_end.map_or(text.len(), |end| PIECE_BYTES + end + 1));
        (!piece.is_empty()).then_some(piece)
    })
}
