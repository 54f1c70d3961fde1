//! From a dictionary's entries to its words, within the limit on a list's size.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use foldhash::HashMap;

use super::affix_file::AffixFile;
use super::entries::Entry;
use super::flags::Flags;
use super::inflect::Inflector;
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::util::watch::Watcher;
use crate::word::Normalizer;
use crate::wordlist::bytes;
use crate::wordlist::collect::Collector;
use crate::wordlist::report::SkipKind;

/// A thread takes this many entries at a time.
const ENTRIES_PER_PIECE: usize = 256;
/// To predict whether there are too many forms, about this many entries are inflected first.
const SAMPLE_ENTRIES: usize = 1000;
/// The sample refuses a dictionary only if it predicts this many times the limit.
const SAMPLE_MARGIN: u64 = 2;
/// A refusal advises no higher limit on letters than this.
const MOST_ADVISED_LETTERS: usize = 6;
/// A Korean letter is a syllable. Forms of four fit as text, but have too many edges for an index.
const MOST_ADVISED_SYLLABLES: usize = 2;

pub(super) struct Dictionary<'a> {
    file: AffixFile,
    inflector: Inflector,
    entries: Vec<Entry<'a>>,
    inflects: bool,
    /// No form has more letters.
    longest: usize,
    /// Each forbidden form, and the line from which on it is forbidden as an entry too. Of two entries with
    /// one spelling, Hunspell heeds the first.
    forbidden: HashMap<String, usize>,
}

impl<'a> Dictionary<'a> {
    /// Prepares to give the forms of up to `longest` letters, or with `None`, the stems.
    pub fn new(
        mut file: AffixFile,
        mut entries: Vec<Entry<'a>>,
        normalizer: &Normalizer,
        longest: Option<usize>,
    ) -> Result<Self> {
        for entry in &mut entries {
            entry.stem = file.without_ignored(std::mem::take(&mut entry.stem));
        }
        let (inflects, longest) = (longest.is_some(), longest.unwrap_or(bytes::MAX_BYTES as usize));
        // An affix that changes nothing can still make a word of a stem, as it does for most French ones.
        let inflector = Inflector::new(&mut file, normalizer, |affix| inflects || affix.strip == affix.add);
        let mut dictionary =
            Self { file, inflector, entries, inflects, longest, forbidden: HashMap::default() };
        if inflects && dictionary.sample_exceeds(longest, bytes::MAX_BYTES * SAMPLE_MARGIN) {
            return Err(dictionary.too_many_forms());
        }
        dictionary.forbidden = dictionary.forbidden_forms()?;
        Ok(dictionary)
    }

    fn flags_of(&self, entry: &Entry<'_>) -> Flags {
        self.file.syntax.many(entry.flags)
    }

    /// Whether a sample of the entries predicts more than the given bytes of forms with up to `longest` letters.
    fn sample_exceeds(&self, longest: usize, limit: u64) -> bool {
        let stride = self.entries.len() / SAMPLE_ENTRIES + 1;
        let mut bytes = 0;
        let mut count = |form: &str| {
            bytes += (form.len() as u64 + 1) * stride as u64;
            if bytes > limit { Err(Error::Interrupted) } else { Ok(()) }
        };
        let mut sample = self.entries.iter().step_by(stride);
        sample.any(|entry| {
            self.inflector.each_form(&entry.stem, &self.flags_of(entry), longest, &mut count).is_err()
        })
    }

    fn check_size(&self, bytes: u64) -> Result<()> {
        bytes::check_size(bytes).map_err(|_| self.too_many_forms())
    }

    /// The refusal, with a limit on letters that a sample shows to be well within the limit on size.
    fn too_many_forms(&self) -> Error {
        let fits = |&letters: &usize| !self.sample_exceeds(letters, bytes::MAX_BYTES / SAMPLE_MARGIN);
        let is_korean =
            |entry: &Entry<'_>| entry.stem.starts_with(|c| matches!(c, 'ᄀ'..='ᄒ' | '가'..='힣'));
        let most =
            if self.entries.iter().any(is_korean) { MOST_ADVISED_SYLLABLES } else { MOST_ADVISED_LETTERS };
        Error::TooLarge(match (1..self.longest).take(most).take_while(fits).last() {
            Some(letters) => message!(
                "too-many-forms",
                "this dictionary has too many forms, past the limit of 512 MiB of text; {limit} makes only the short ones",
                limit = option("max-letters").set_to(letters)
            ),
            None => message!(
                "too-many-short-forms",
                "this dictionary has too many forms of any length, past the limit of 512 MiB of text; leave out {--inflect}"
            ),
        })
    }

    fn forbidden_forms(&self) -> Result<HashMap<String, usize>> {
        let (mut forbidden, mut bytes) = (HashMap::default(), 0);
        let Some(marker) = self.file.markers.forbidden else { return Ok(forbidden) };
        for entry in &self.entries {
            let flags = self.flags_of(entry);
            if !flags.has(marker) {
                continue;
            }
            let line = forbidden.entry(entry.stem.to_string()).or_insert(entry.line);
            *line = entry.line.min(*line);
            self.inflector.each_form(&entry.stem, &flags, self.longest, &mut |form| {
                forbidden.entry(form.to_owned()).or_insert(usize::MAX);
                bytes += form.len() as u64 + 1;
                self.check_size(bytes)
            })?;
        }
        Ok(forbidden)
    }

    pub fn collect(&self, collector: &mut Collector, watcher: &Watcher) -> Result<()> {
        let stage = if self.inflects { "inflecting words" } else { "reading words" };
        let (done, bytes) = (AtomicUsize::new(0), AtomicU64::new(0));
        let pieces: Vec<_> = self.entries.chunks(ENTRIES_PER_PIECE).collect();
        collector.add_in_parallel(&pieces, |part, piece| {
            watcher.report(stage, done.fetch_add(piece.len(), Relaxed), self.entries.len())?;
            let (before, mut made) = (bytes.load(Relaxed), 0);
            for entry in *piece {
                let flags = self.flags_of(entry);
                self.add_entry(entry, &flags, part, &mut |form| {
                    made += form.len() as u64 + 1;
                    self.check_size(before + made)
                })?;
                part.end_stem(
                    &self.file.conversions.apply(&entry.stem),
                    flags.has(self.file.markers.never_suggested),
                );
            }
            self.check_size(bytes.fetch_add(made, Relaxed) + made)
        })
    }

    /// Adds the words of one entry. `count` is called with each before it is added.
    fn add_entry(
        &self,
        entry: &Entry<'_>,
        flags: &Flags,
        collector: &mut Collector,
        count: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let (stem, markers) = (&*entry.stem, self.file.markers);
        if flags.has(markers.forbidden) || flags.has(markers.compound_only) {
            let kind =
                if flags.has(markers.forbidden) { SkipKind::Forbidden } else { SkipKind::CompoundOnly };
            collector.report.skip(kind, stem);
            return Ok(());
        }
        let mut add = |collector: &mut Collector, form: &str| {
            let form = self.file.conversions.apply(form);
            count(&form).map(|()| collector.add(&form))
        };
        let is_too_long = |collector: &Collector, form: &str| {
            let normalizer = &collector.normalizer;
            normalizer.letter_count(&normalizer.normalize(form)) > self.longest
        };
        let mut stands_alone = !flags.has(markers.needs_affix);
        if self.inflects || !stands_alone {
            self.inflector.each_form(stem, flags, self.longest, &mut |form| {
                stands_alone |= form == stem;
                // The inflector's limit is not exact where a letter may have several characters.
                let is_left_out = form == stem
                    || self.forbidden.contains_key(form)
                    || !collector.normalizer.multigraphs.is_empty() && is_too_long(collector, form);
                if is_left_out { Ok(()) } else { add(collector, form) }
            })?;
        }
        if self.forbidden.get(stem).is_some_and(|&line| line < entry.line) {
            collector.report.skip(SkipKind::Forbidden, stem);
        } else if stands_alone && (stem.len() <= self.longest || !is_too_long(collector, stem)) {
            add(collector, stem)?;
        } else if !self.inflects {
            collector.report.skip(SkipKind::AffixOnly, stem);
        }
        Ok(())
    }
}
