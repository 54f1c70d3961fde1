//! Listed words near one that is not listed, where the graph cannot help.
//!
//! There are two ways to find them. The quick one spells out every word within reach, a letter of the index's
//! alphabet at a time, drops a spelling as soon as it holds a [gram](crate::format::grams) that no word has, and
//! looks up the rest. The plain one reads every word. It serves for anagrams, for an index with no alphabet, and
//! where there turn out to be too many spellings.

use smallvec::SmallVec;

use crate::error::Result;
use crate::format::grams::{END, Gram};
use crate::index::Index;
use crate::rule::Rule;
use crate::search::clock::Clock;
use crate::word::{MAX_LETTERS, letters};

/// The work of a look-up, where that of trying a letter or passing over a word is 1.
const LOOKUP_WORK: usize = 32;
/// Spelling words out may take the work of a scan, and this much more.
const SPARE_WORK: u64 = 1 << 18;
/// A scan adds to the clock's count of work once in this many words.
const WORDS_PER_TICK: usize = 1 << 10;

/// The letters that may stand at one place of a word at no cost.
pub(crate) type Choices<'a> = SmallVec<[&'a str; 4]>;

impl Index {
    /// The ids of the words that `rule` puts one move from a normalised word, in rising order.
    pub(crate) fn moves_from(&self, word: &str, rule: Rule, clock: &mut Clock) -> Result<Vec<u32>> {
        let compared = self.normalizer().comparable(word);
        let target = Target::new(self, &compared, rule);
        if !rule.anagrams
            && let Some(mut finder) = Finder::new(self, clock)?
        {
            finder.find(&finder.same_letters(&target.letters), Some(rule))?;
            if let Some(ids) = finder.finish() {
                let mut joined = Vec::new();
                for id in ids {
                    if target.is_joined_to(id)? {
                        joined.push(id);
                    }
                }
                return Ok(joined);
            }
        }
        self.scan(target.letters.len(), rule.most_resizing(), clock, |id| target.is_joined_to(id))
    }

    /// The wanted words among all those whose letters number within `slack` of `length`.
    pub(crate) fn scan(
        &self,
        length: usize,
        slack: usize,
        clock: &mut Clock,
        is_wanted: impl Fn(u32) -> Result<bool>,
    ) -> Result<Vec<u32>> {
        if length > MAX_LETTERS + slack {
            return Ok(Vec::new());
        }
        self.checked()?;
        let (mut found, mut bytes_left) = (Vec::new(), self.tables().text.len());
        for (facts, id) in self.tables().facts.iter().zip(0..) {
            if (id as usize).is_multiple_of(WORDS_PER_TICK) {
                clock.spend(WORDS_PER_TICK)?;
            }
            if length.abs_diff(facts.letters.into()) <= slack {
                // Words that overlap could make this loop quadratic.
                bytes_left = bytes_left
                    .checked_sub(self.bytes(id)?.len())
                    .ok_or_else(|| self.damaged("words overlap"))?;
                if is_wanted(id)? {
                    found.push(id);
                }
            }
        }
        Ok(found)
    }
}

/// A typed word, split once, to be compared with many listed ones.
pub(crate) struct Target<'a> {
    index: &'a Index,
    rule: Rule,
    /// As they are compared.
    pub letters: Vec<&'a str>,
    /// The [`byte_set`] of the last byte of each letter. It is empty where a listed letter may have other forms.
    last_bytes: u64,
}

impl<'a> Target<'a> {
    pub fn new(index: &'a Index, compared: &'a str, rule: Rule) -> Self {
        let letters: Vec<&str> = letters(compared).collect();
        let last_bytes = if index.normalizer().has_letter_variants() {
            0
        } else {
            byte_set(letters.iter().filter_map(|letter| letter.as_bytes().last()))
        };
        Self { index, rule, letters, last_bytes }
    }

    /// Whether a listed word is one move away.
    pub fn is_joined_to(&self, id: u32) -> Result<bool> {
        // An edit takes away at most one letter. That rules out most words before they are split.
        let lost = self.last_bytes & !byte_set(self.index.bytes(id)?);
        if lost.count_ones() as usize > self.rule.most_edits() {
            return Ok(false);
        }
        let other = self.index.normalizer().comparable(self.index.text(id)?);
        Ok(self.rule.joins_letters(&self.letters, &letters(&other).collect::<SmallVec<[_; MAX_LETTERS]>>()))
    }
}

/// A set of bytes, in which some share a bit.
fn byte_set<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> u64 {
    bytes.into_iter().fold(0, |set, byte| set | 1 << (byte % 64))
}

/// Spells out words depth first, and gathers those that are listed.
pub(crate) struct Finder<'a, 'c> {
    index: &'a Index,
    alphabet: Vec<&'a str>,
    grams: &'a [u8],
    clock: &'c mut Clock,
    give_up_at: u64,
    spelt: String,
    found: Vec<u32>,
}

/// The edits that a spelling may still make.
#[derive(Clone, Copy)]
struct Edits {
    left: usize,
    may_resize: bool,
}

impl<'a, 'c> Finder<'a, 'c> {
    /// `None` if the index lacks the tables for it.
    pub fn new(index: &'a Index, clock: &'c mut Clock) -> Result<Option<Self>> {
        let alphabet = str::from_utf8(index.check_part(index.tables().alphabet)?);
        let alphabet: Vec<&str> = alphabet
            .map_err(|_| index.damaged("its alphabet is not text"))?
            .split_ascii_whitespace()
            .collect();
        let grams = index.check_part(index.tables().grams)?;
        if alphabet.is_empty() || grams.is_empty() {
            return Ok(None);
        }
        let give_up_at = clock.work + SPARE_WORK + index.len() as u64;
        Ok(Some(Self { index, alphabet, grams, clock, give_up_at, spelt: String::new(), found: Vec::new() }))
    }

    /// For each of some letters, those of the alphabet that have the same key.
    pub fn choices<K: PartialEq>(&self, letters: &[&str], key: impl Fn(&str) -> K) -> Vec<Choices<'a>> {
        let keys: Vec<K> = self.alphabet.iter().map(|letter| key(letter)).collect();
        let with_key = |wanted: K| {
            self.alphabet
                .iter()
                .zip(&keys)
                .filter(|(_, key)| **key == wanted)
                .map(|(letter, _)| *letter)
                .collect()
        };
        letters.iter().map(|letter| with_key(key(letter))).collect()
    }

    /// For each of some letters, its forms in the index's language.
    pub fn same_letters(&self, letters: &[&str]) -> Vec<Choices<'a>> {
        self.choices(letters, |letter| self.index.normalizer().comparable(letter).into_owned())
    }

    /// Gathers the words that take one of the choices at each place, but for the edits that a rule allows.
    pub fn find(&mut self, places: &[Choices<'a>], rule: Option<Rule>) -> Result<()> {
        let edits = Edits {
            left: rule.map_or(0, Rule::most_edits),
            may_resize: rule.is_some_and(|rule| rule.resizes),
        };
        if places.len() > MAX_LETTERS + edits.left {
            return Ok(());
        }
        self.extend(Gram::default(), places, edits)
    }

    /// The ids that were gathered, in rising order, unless there were too many spellings to try.
    pub fn finish(mut self) -> Option<Vec<u32>> {
        self.found.sort_unstable();
        self.found.dedup();
        (self.clock.work < self.give_up_at).then_some(self.found)
    }

    /// Tries every ending for what has been spelt so far, whose last gram is `gram`.
    fn extend(&mut self, gram: Gram, places: &[Choices<'a>], edits: Edits) -> Result<()> {
        if self.clock.work >= self.give_up_at {
            return Ok(());
        }
        if let Some((choices, later)) = places.split_first() {
            for letter in choices {
                self.try_letter(letter, gram, later, edits)?;
            }
        } else if gram.then(END).is_in(self.grams) {
            self.clock.spend(LOOKUP_WORK)?;
            self.found.extend(self.index.try_id(&self.spelt)?);
        }
        let Some(left) = edits.left.checked_sub(1) else { return Ok(()) };
        let edits = Edits { left, ..edits };
        for number in 0..self.alphabet.len() {
            let letter = self.alphabet[number];
            if let [replaced, later @ ..] = places
                && !replaced.contains(&letter)
            {
                self.try_letter(letter, gram, later, edits)?;
            }
            if edits.may_resize {
                self.try_letter(letter, gram, places, edits)?;
            }
        }
        match places {
            [_removed, later @ ..] if edits.may_resize => self.extend(gram, later, edits),
            _ => Ok(()),
        }
    }

    #[inline]
    fn try_letter(&mut self, letter: &str, gram: Gram, later: &[Choices<'a>], edits: Edits) -> Result<()> {
        self.clock.spend(1)?;
        let gram = letter.bytes().fold(gram, Gram::then);
        if gram.is_in(self.grams) {
            self.spelt.push_str(letter);
            self.extend(gram, later, edits)?;
            self.spelt.truncate(self.spelt.len() - letter.len());
        }
        Ok(())
    }
}
