//! From a dictionary's entries to its words, within the limit on a list's size.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use foldhash::HashMap;

use super::affix_file::AffixFile;
use super::entries::Entry;
use super::flags::Flags;
use super::inflect::Inflector;
use crate::error::{Error, Result};
use crate::message::{legacy, option};
use crate::watch::Watcher;
use crate::word::letter_count;
use crate::wordlist::collect::Collector;
use crate::wordlist::report::SkipKind;
use crate::wordlist::text;

/// A thread takes this many entries at a time.
const ENTRIES_A_PIECE: usize = 256;
/// To foresee that there are too many forms, about this many entries are inflected first.
const SAMPLE_ENTRIES: usize = 1000;
/// The sample refuses a dictionary only if it foresees this many times the limit.
const SAMPLE_MARGIN: u64 = 2;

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
    pub fn new(mut file: AffixFile, mut entries: Vec<Entry<'a>>, longest: Option<usize>) -> Result<Self> {
        for entry in &mut entries {
            entry.stem = file.without_ignored(std::mem::take(&mut entry.stem));
        }
        let (inflects, longest) = (longest.is_some(), longest.unwrap_or(text::MAX_BYTES as usize));
        // An affix that changes nothing can still make a word of a stem, as it does for most French ones.
        let inflector = Inflector::new(&mut file, longest, |affix| inflects || affix.strip == affix.add);
        let mut dictionary =
            Self { file, inflector, entries, inflects, longest, forbidden: HashMap::default() };
        if inflects {
            dictionary.check_sample()?;
        }
        dictionary.forbidden = dictionary.forbidden_forms()?;
        Ok(dictionary)
    }

    fn flags_of(&self, entry: &Entry<'_>) -> Flags {
        self.file.syntax.many(entry.flags)
    }

    /// Refuses at once a dictionary whose forms are far past the limit.
    fn check_sample(&self) -> Result<()> {
        let stride = self.entries.len() / SAMPLE_ENTRIES + 1;
        let mut bytes = 0;
        for entry in self.entries.iter().step_by(stride) {
            self.inflector.each_form(&entry.stem, &self.flags_of(entry), &mut |form| {
                bytes += form.len() as u64 + 1;
                self.check_size(bytes * stride as u64 / SAMPLE_MARGIN)
            })?;
        }
        Ok(())
    }

    fn check_size(&self, bytes: u64) -> Result<()> {
        const SUGGESTED_LETTERS: usize = 6;
        text::check_size(bytes).map_err(|_| {
            let letters = SUGGESTED_LETTERS.min(self.longest.saturating_sub(1)).max(1);
            Error::too_large(legacy![
                "this dictionary has too many forms, past the limit of 512 MiB of text";
                option("max-letters").set_to(letters), " makes only the short ones"
            ])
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
            self.inflector.each_form(&entry.stem, &flags, &mut |form| {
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
        let pieces: Vec<_> = self.entries.chunks(ENTRIES_A_PIECE).collect();
        collector.add_in_parallel(&pieces, |part, piece| {
            watcher.report(stage, done.fetch_add(piece.len(), Relaxed), self.entries.len())?;
            let (before, mut made) = (bytes.load(Relaxed), 0);
            for entry in *piece {
                self.add_entry(entry, part, &mut |form| {
                    made += form.len() as u64 + 1;
                    self.check_size(before + made)
                })?;
            }
            self.check_size(bytes.fetch_add(made, Relaxed) + made)
        })
    }

    /// Adds the words of one entry. `count` hears of each before it is added.
    fn add_entry(
        &self,
        entry: &Entry<'_>,
        collector: &mut Collector,
        count: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let (stem, flags, markers) = (&*entry.stem, self.flags_of(entry), self.file.markers);
        if flags.has(markers.forbidden) || flags.has(markers.compound_only) {
            let kind =
                if flags.has(markers.forbidden) { SkipKind::Forbidden } else { SkipKind::CompoundOnly };
            collector.report.skip(kind, stem);
            return Ok(());
        }
        let mut add = |collector: &mut Collector, form: &str| {
            let form = self.file.as_written(form);
            count(&form).map(|()| collector.add(&form))
        };
        let mut stands_alone = !flags.has(markers.needs_affix);
        if self.inflects || !stands_alone {
            self.inflector.each_form(stem, &flags, &mut |form| {
                stands_alone |= form == stem;
                if form == stem || self.forbidden.contains_key(form) { Ok(()) } else { add(collector, form) }
            })?;
        }
        if self.forbidden.get(stem).is_some_and(|&line| line < entry.line) {
            collector.report.skip(SkipKind::Forbidden, stem);
        } else if stands_alone && letter_count(stem) <= self.longest {
            add(collector, stem)?;
        } else if !self.inflects {
            collector.report.skip(SkipKind::AffixOnly, stem);
        }
        Ok(())
    }
}
