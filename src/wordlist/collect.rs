//! Normalising entries, and keeping those that are words.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::options::ListOptions;
use super::report::{ListReport, SkipKind, Skipped};
use super::{Stem, Weights, WordList, a_to_z};
use crate::error::message::{Message, listed, message};
use crate::error::{Error, Result};
use crate::word::{Flaw, MAX_LETTERS, Normalizer, PackedWords, trim};

/// A list longer than this is read in pieces of about this size, in parallel.
const PIECE_BYTES: usize = 64 << 10;
/// So many pieces for each thread are read before their words are gathered.
const PIECES_PER_THREAD: usize = 4;

/// Which of a list's words are wanted, and in what form.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    /// All, to be indexed.
    Index,
    /// Those that have as many letters as one of these, if the list has no counts.
    SameLength(&'a [&'a str]),
    /// All, to be looked up among another list's.
    Auxiliary,
}

/// Gathers the words of a list, and the report on it.
#[derive(Default)]
pub(super) struct Collector {
    pub normalizer: Normalizer,
    skip_capitalized: bool,
    max_letters: usize,
    /// The only lengths that are kept, unless all are.
    lengths: Option<Vec<usize>>,
    /// How many words were passed over for their length.
    pub of_other_lengths: usize,
    words: PackedWords,
    /// For a second list, each word as its entry had it.
    written: Option<PackedWords>,
    /// Either empty or one for each word.
    counts: Vec<f64>,
    pub counts_are_ranks: bool,
    stems: Vec<Stem>,
    words_with_stems: usize,
    pub report: ListReport,
}

impl Collector {
    pub fn new(options: &ListOptions, purpose: Purpose<'_>) -> Result<Self> {
        let normalizer = options.normalizer()?;
        let lengths = match purpose {
            Purpose::SameLength(words) => Some(possible_lengths(words, &normalizer)),
            Purpose::Index | Purpose::Auxiliary => None,
        };
        Ok(Self {
            normalizer,
            skip_capitalized: options.skip_capitalized,
            max_letters: options.max_letters.map_or(MAX_LETTERS, |most| most.min(MAX_LETTERS)),
            lengths,
            written: matches!(purpose, Purpose::Auxiliary).then(PackedWords::default),
            ..Self::default()
        })
    }

    /// An empty collector with the same rules, for one part of the list.
    pub fn part(&self) -> Self {
        let (normalizer, lengths) = (self.normalizer.clone(), self.lengths.clone());
        let written = self.written.as_ref().map(|_| PackedWords::default());
        let Self { skip_capitalized, max_letters, .. } = *self;
        Self { normalizer, skip_capitalized, max_letters, lengths, written, ..Self::default() }
    }

    pub fn lengths(&self) -> Option<&[usize]> {
        self.lengths.as_deref()
    }

    /// No longer word is kept.
    pub fn longest(&self) -> usize {
        self.max_letters
    }

    /// How many entries were words.
    pub fn word_count(&self) -> usize {
        self.words.len() + self.of_other_lengths
    }

    /// Whether a third of the entries or more were skipped as phrases or for punctuation. Real lists lose less.
    pub fn is_large_loss(&self) -> bool {
        let malformed = self.report.malformed_entries();
        malformed > 0 && 2 * malformed >= self.word_count()
    }

    pub fn note(&mut self, note: Message) {
        self.report.notes.push(note);
    }

    pub fn add(&mut self, entry: &str) {
        if self.normalizer.is_normal_word(entry) {
            return self.keep(entry, entry);
        }
        let entry = trim(entry);
        let word = self.normalizer.normalize(entry);
        let kind = match self.normalizer.flaw(&word) {
            _ if word.is_empty() => return,
            Some(Flaw::Phrase) => SkipKind::Phrase,
            Some(Flaw::Unprintable) => SkipKind::Unprintable,
            Some(Flaw::Punctuation) => SkipKind::Punctuation,
            Some(Flaw::TooLong) => SkipKind::TooLong { max_letters: self.max_letters },
            None if self.skip_capitalized && entry.chars().any(|c| c.to_lowercase().ne([c])) => {
                SkipKind::Capitalized
            }
            None => return self.keep(&word, entry),
        };
        self.report.skip(kind, entry);
    }

    #[inline]
    fn keep(&mut self, word: &str, entry: &str) {
        let letters = || self.normalizer.letter_count(word);
        if word.len() > self.max_letters && letters() > self.max_letters {
            self.report.skip(SkipKind::TooLong { max_letters: self.max_letters }, entry);
        } else if self.lengths().is_some_and(|lengths| !lengths.contains(&letters())) {
            self.of_other_lengths += 1;
        } else {
            self.words.push(word);
            if let Some(written) = &mut self.written {
                written.push(entry);
            }
        }
    }

    /// Records that the words since the last stem are forms of this one.
    pub fn end_stem(&mut self, stem: &str, is_never_suggested: bool) {
        let forms =
            (self.words.len() - std::mem::replace(&mut self.words_with_stems, self.words.len())) as u32;
        let text = || self.normalizer.normalize(stem).into();
        self.stems.extend((forms > 0).then(|| Stem { text: text(), forms, is_never_suggested }));
    }

    pub fn add_counted(&mut self, entry: &str, count: f64) {
        // A word's rank depends on the counts of all the others.
        self.lengths = None;
        self.add(entry);
        self.counts.resize(self.words.len(), count);
    }

    /// Adds the entry that `entry_of` finds in each line. A line that is a word must be its own entry.
    pub fn add_lines(&mut self, text: &str, entry_of: impl Fn(&str) -> &str + Sync) -> Result<()> {
        if self.lengths.is_none() {
            self.words.text.reserve(text.len());
            self.words.offsets.reserve(memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1);
        }
        self.add_in_parallel(&pieces(text), |part, piece| {
            if part.lengths.is_none()
                && part.written.is_none()
                && let Some(words) = a_to_z::words(piece, part.max_letters)
            {
                part.words = words;
                return Ok(());
            }
            part.words = PackedWords::with_capacity(piece.len() / 8, piece.len());
            let mut start = 0;
            for end in memchr::memchr_iter(b'\n', piece.as_bytes()).chain([piece.len()]) {
                let line = &piece[start..end];
                if part.normalizer.is_normal_word(line) {
                    part.keep(line, line);
                } else {
                    part.add(entry_of(line));
                }
                start = end + 1;
            }
            Ok(())
        })
    }

    /// Has `read` collect each piece of a list, on any thread. The words keep their order, and the first error wins.
    pub fn add_in_parallel<T: Sync>(
        &mut self,
        pieces: &[T],
        read: impl Fn(&mut Self, &T) -> Result<()> + Sync,
    ) -> Result<()> {
        let empty = self.part();
        let collect = |piece: &T| {
            let mut part = empty.part();
            read(&mut part, piece).map(|()| part)
        };
        if let [only] = pieces {
            self.absorb(collect(only)?);
            return Ok(());
        }
        // Each wave is absorbed while the next is read, so the parts use the same few pages over and over.
        let mut parts: Vec<Result<Self>> = Vec::new();
        for wave in pieces.chunks(PIECES_PER_THREAD * rayon::current_num_threads()) {
            let earlier = std::mem::take(&mut parts);
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| parts = wave.par_iter().map(collect).collect());
                self.absorb_all(earlier)
            })?;
        }
        self.absorb_all(parts)
    }

    fn absorb_all(&mut self, parts: Vec<Result<Self>>) -> Result<()> {
        parts.into_iter().try_for_each(|part| part.map(|part| self.absorb(part)))
    }

    /// Adds the next part of the list.
    pub fn absorb(&mut self, part: Self) {
        self.words.append(&part.words);
        if let (Some(written), Some(more)) = (&mut self.written, &part.written) {
            written.append(more);
        }
        if part.lengths.is_none() {
            self.lengths = None;
        }
        self.counts.extend(part.counts);
        self.stems.extend(part.stems);
        self.of_other_lengths += part.of_other_lengths;
        self.report.merge(part.report);
    }

    pub fn finish(self) -> Result<WordList> {
        let is_empty = self.word_count() == 0;
        let Self { normalizer, words, written, counts, stems, mut report, .. } = self;
        report.skipped.sort_by_key(|skipped| skipped.reason);
        if is_empty {
            let causes = report
                .skipped
                .iter()
                .map(Skipped::message)
                .chain(report.notes.pop().filter(|note| note.code() == "many-skipped"));
            return Err(Error::bad_list(match report.skipped.is_empty() {
                true => message!("no-usable-word", "the list has no usable word"),
                false => message!(
                    "no-usable-word",
                    "the list has no usable word; {causes}",
                    causes = listed(causes, "; ")
                ),
            }));
        }
        let weights = match counts.iter().all(|&count| count == counts[0]) {
            true => Weights::None,
            false if self.counts_are_ranks => Weights::Ranks(counts),
            false => Weights::Counts(counts),
        };
        let (flagged, is_whole) = (PackedWords::default(), self.lengths.is_none());
        Ok(WordList { words, written, weights, normalizer, flagged, stems, is_whole, report })
    }
}

/// The lengths of every listed word that these typed ones could stand for.
fn possible_lengths(typed: &[&str], normalizer: &Normalizer) -> Vec<usize> {
    let words = typed.iter().map(|text| normalizer.normalize(text).into_owned());
    let spellings = words.flat_map(|word| normalizer.alternatives(&word).into_iter().chain([word]));
    BTreeSet::from_iter(spellings.map(|word| normalizer.letter_count(&word))).into_iter().collect()
}

/// Cuts text at line ends.
fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let line_end = text.as_bytes().get(PIECE_BYTES..).and_then(|rest| memchr::memchr(b'\n', rest));
        let piece;
        (piece, text) = text.split_at(line_end.map_or(text.len(), |end| PIECE_BYTES + end + 1));
        pieces.push(piece);
    }
    pieces
}
