//! Making the forms of a stem.
//!
//! A form is a stem, up to two suffixes, and up to one prefix, put on in that order. The stem's flags name the
//! classes that it can take. An affix has continuation flags too: on a suffix they name a second suffix or a
//! prefix, and on a prefix they name a suffix that is allowed only beside it.
//!
//! With a limit on length, most forms are never made. Each class is sorted by the fewest letters that a rule, with
//! any second suffix, can add, so a class is left at the first rule that cannot fit.

use foldhash::HashMap;

use super::affix::{Affix, Side};
use super::affix_file::{AffixFile, Markers};
use super::flags::{Flag, Flags};
use crate::error::Result;
use crate::word::{LetterBounds, Normalizer};

type Classes = HashMap<Flag, Vec<Affix>>;

/// The rules of an affix file, ready to be applied.
pub(super) struct Inflector {
    prefixes: Classes,
    suffixes: Classes,
    markers: Markers,
    bounds: LetterBounds,
    /// The most letters that a prefix can take away.
    prefix_slack: isize,
}

/// A stem that is being inflected, and the callback for its forms.
struct Stem<'a> {
    flags: &'a Flags,
    max_letters: isize,
    visit: &'a mut dyn FnMut(&str) -> Result<()>,
}

impl Inflector {
    /// Takes the file's rules that pass a test.
    pub fn new(file: &mut AffixFile, normalizer: &Normalizer, is_wanted: impl Fn(&Affix) -> bool) -> Self {
        let bounds = LetterBounds::new(normalizer);
        let [prefixes, mut suffixes] = [&mut file.prefixes, &mut file.suffixes].map(|classes| {
            let mut classes = std::mem::take(classes);
            classes.retain(|_, class| {
                class.retain(&is_wanted);
                for affix in class.iter_mut() {
                    let added = bounds.least_growth(&affix.add, matches!(affix.side, Side::Start));
                    affix.least_growth = added - bounds.at_least(&affix.strip);
                }
                class.sort_by_key(|affix| affix.least_growth);
                !class.is_empty()
            });
            classes
        });
        let least: HashMap<Flag, isize> =
            suffixes.iter().map(|(&flag, class)| (flag, class[0].least_growth)).collect();
        for class in suffixes.values_mut() {
            for suffix in class.iter_mut() {
                suffix.least_growth +=
                    suffix.next.iter().filter_map(|flag| least.get(&flag).copied()).fold(0, isize::min);
            }
            class.sort_by_key(|suffix| suffix.least_growth);
        }
        let prefix_slack = -prefixes.values().map(|class| class[0].least_growth).fold(0, isize::min);
        Self { prefixes, suffixes, markers: file.markers, bounds, prefix_slack }
    }

    /// Calls `visit` with each form that has an affix and may have at most `max_letters`. Some may come twice.
    pub fn each_form(
        &self,
        text: &str,
        flags: &Flags,
        max_letters: usize,
        visit: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let stem = &mut Stem { flags, max_letters: max_letters as isize, visit };
        self.add_prefixes(stem, text, &[])?;
        self.add_suffixes(stem, text, flags, None, None)?;
        for prefix in flags.iter().filter_map(|flag| self.prefixes.get(&flag)).flatten() {
            let is_new_suffix = |&flag: &Flag| !flags.has(flag) && self.suffixes.contains_key(&flag);
            if prefix.crosses && prefix.next.iter().any(|flag| is_new_suffix(&flag)) {
                let allowed = prefix.next.iter().filter(is_new_suffix).collect();
                self.add_suffixes(stem, text, &allowed, None, Some(prefix))?;
            }
        }
        Ok(())
    }

    /// Puts each suffix of these classes on a word that may have an `inner` one. With `only_prefix`, the forms
    /// stand only with that prefix.
    fn add_suffixes(
        &self,
        stem: &mut Stem<'_>,
        word: &str,
        classes: &Flags,
        inner: Option<&Affix>,
        only_prefix: Option<&Affix>,
    ) -> Result<()> {
        let mut form = String::new();
        for suffix in fitting(&self.suffixes, classes.iter(), self.room(stem, word) + self.prefix_slack) {
            if !suffix.apply(word, &mut form) {
                continue;
            }
            let both = [inner.unwrap_or(suffix), suffix];
            let suffixes = if inner.is_some() { &both[..] } else { &both[1..] };
            if let Some(prefix) = only_prefix {
                let mut prefixed = String::new();
                if suffixes.iter().all(|suffix| suffix.crosses) && prefix.apply(&form, &mut prefixed) {
                    self.offer(stem, &prefixed, Some(prefix), suffixes)?;
                }
            } else {
                self.offer(stem, &form, None, suffixes)?;
                self.add_prefixes(stem, &form, suffixes)?;
            }
            if inner.is_none() {
                self.add_suffixes(stem, &form, &suffix.next, Some(suffix), only_prefix)?;
            }
        }
        Ok(())
    }

    /// Puts on each prefix that the stem or its suffixes allow.
    fn add_prefixes(&self, stem: &mut Stem<'_>, word: &str, suffixes: &[&Affix]) -> Result<()> {
        if self.prefixes.is_empty() || suffixes.last().is_some_and(|outer| !outer.crosses) {
            return Ok(());
        }
        // For the prefixes that the outer suffix names, ignore the inner suffix's cross-product flag.
        let outer_flags = suffixes.last().into_iter().flat_map(|outer| outer.next.iter());
        let other_flags =
            stem.flags.iter().chain(suffixes.iter().rev().skip(1).flat_map(|inner| inner.next.iter()));
        let all_cross = suffixes.iter().all(|suffix| suffix.crosses);
        let flags = outer_flags.chain(other_flags.filter(|_| all_cross));
        let classes: Flags = flags.filter(|flag| self.prefixes.contains_key(flag)).collect();
        let mut form = String::new();
        for prefix in fitting(&self.prefixes, classes.iter(), self.room(stem, word)) {
            if (prefix.crosses || suffixes.is_empty()) && prefix.apply(word, &mut form) {
                self.offer(stem, &form, Some(prefix), suffixes)?;
            }
        }
        Ok(())
    }

    /// Passes a form on, if it is short enough and none of its affixes needs a further one.
    fn offer(
        &self,
        stem: &mut Stem<'_>,
        form: &str,
        prefix: Option<&Affix>,
        suffixes: &[&Affix],
    ) -> Result<()> {
        let Markers { needs_affix, circumfix, .. } = self.markers;
        let is_complete = prefix.iter().chain(suffixes).any(|affix| !affix.next.has(needs_affix));
        let is_paired = prefix.is_some_and(|prefix| prefix.next.has(circumfix))
            == suffixes.iter().any(|suffix| suffix.next.has(circumfix));
        let fits = form.len() as isize <= stem.max_letters || self.room(stem, form) >= 0;
        if is_complete && is_paired && fits { (stem.visit)(form) } else { Ok(()) }
    }

    /// How many letters a word may gain.
    fn room(&self, stem: &Stem<'_>, word: &str) -> isize {
        stem.max_letters - self.bounds.at_least(word)
    }
}

/// The rules of these classes that may add no more than `room` letters.
fn fitting(
    classes: &Classes,
    flags: impl Iterator<Item = Flag>,
    room: isize,
) -> impl Iterator<Item = &Affix> {
    let named = flags.filter_map(|flag| classes.get(&flag));
    named.flat_map(move |class| class.iter().take_while(move |affix| affix.least_growth <= room))
}
