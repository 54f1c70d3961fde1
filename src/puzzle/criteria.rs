//! The options, worked out for one index: which words may stand where, and defaults that fit the list.

use std::sync::Arc;

use foldhash::HashSet;

use super::clue_style::ClueStyle;
use super::clues::Clues;
use super::history::{Pair, unordered};
use super::options::PuzzleOptions;
use super::phonics::Phonics;
use super::shuffled::SHUFFLED_STEPS;
use crate::error::message::{Message, Phrase, listed, message, option, phrase};
use crate::error::{Error, Result};
use crate::format::{Facts, mark};
use crate::index::Index;
use crate::language::table::Language;
use crate::options::span::Span;
use crate::options::vocabulary::Vocabulary;
use crate::search::clock::Clock;
use crate::search::filter::Filter;
use crate::util::bits::{bits, has_bit};

pub(crate) const USUAL_STEPS: Span = Span { least: 4, most: 6 };
/// Those of the games' easy words, and so of the stored calendar for those.
pub(crate) const EASY_STEPS: Span = Span { least: 3, most: 4 };
const USUAL_END_LENGTH: Span = Span { least: 4, most: 5 };
/// Related pairs are too few to fill two years at the usual sizes.
const THEMED_DAILY_STEPS: Span = Span { least: 3, most: 7 };
const THEMED_DAILY_END_LENGTH: Span = Span { least: 3, most: 5 };
const DETOUR_STEPS: Span = Span { least: 8, most: 10 };
/// The difficulty of a detour follows its steps, and these span every level.
const GRADED_DETOUR_STEPS: Span = Span { least: 6, most: 14 };
const USUAL_SHUFFLED_STEPS: Span = Span { least: 6, most: 6 };
const GRADED_SHUFFLED_STEPS: Span = Span { least: 5, most: 7 };
/// With fewer steps there is no rung to fill in.
pub(crate) const FEWEST_STEPS: usize = 2;
/// A list with fewer words has few puzzles, so by default it also allows short ones, and ends of any length.
const SMALL_LIST: usize = 1000;

#[derive(Clone)]
pub(crate) struct Criteria {
    pub index: Index,
    pub options: PuzzleOptions,
    /// The phonics rules that selected the words of `index`, if it is a subset of the user's list.
    pub phonics: Option<Arc<Phonics>>,
    pub from: Option<u32>,
    pub to: Option<u32>,
    /// The usable words of `ends_from`, in code-point order.
    pub listed_ends: Vec<u32>,
    pub end_length: Span,
    pub steps: Span,
    /// Puzzles with fewer steps come only when the others run short.
    pub preferred_steps: usize,
    pub clues: Option<Clues>,
    /// Whether the vocabulary is wider than the user's, by [`Self::with_rarer_words`].
    pub is_widened: bool,
    /// Bits in the form of [`Filter::avoided`]: the user's words to avoid.
    avoided: Vec<u64>,
    /// Those and, for a day's puzzles, the words that only one spelling has.
    unchosen: Vec<u64>,
    /// All the words that may not stand between the ends.
    pub not_rungs: Vec<u64>,
    excluded: HashSet<Pair>,
    /// About the words and lines of the user's files that are of no use.
    pub notes: Vec<Message>,
}

impl Criteria {
    pub fn new(list: &Index, options: &PuzzleOptions) -> Result<Self> {
        options.validate()?;
        let phonics = Phonics::new(list, options)?;
        let index = &phonics.as_ref().map_or_else(|| Ok(list.clone()), |phonics| phonics.index(options))?;
        if options.themed && index.known_language().is_none() {
            return Err(Error::BadOption(message!(
                "themed-needs-english",
                "{--themed} needs words in one of the languages {languages}; give your own related ends to {--pairs}",
                languages = listed(Language::all().iter().map(|language| language.code), ", ")
            )));
        }
        let (end_length, steps, preferred_steps) = sizes(index, options);
        let mut criteria = Self {
            index: index.clone(),
            options: options.clone(),
            from: None,
            to: None,
            listed_ends: Vec::new(),
            end_length,
            steps,
            preferred_steps,
            clues: options.clues.then(|| Clues::new(index, options)),
            avoided: bits(options.avoid.iter().filter_map(|word| index.id(&index.normalize(word)))),
            is_widened: false,
            unchosen: Vec::new(),
            not_rungs: Vec::new(),
            excluded: HashSet::default(),
            notes: phonics.as_ref().map_or(Ok(Vec::new()), |phonics| phonics.notes(index))?,
            phonics: phonics.map(Arc::new),
        };
        criteria.find_fixed_ends()?;
        criteria.find_listed_ends()?;
        criteria.find_rungs()?;
        criteria.note_on_clues()?;
        criteria.find_excluded();
        Ok(criteria)
    }

    /// The same criteria with no words to avoid and no earlier pairs, or `None` if there are none anyway.
    pub fn without_exclusions(&self) -> Result<Option<Self>> {
        if self.avoided.is_empty() && self.excluded.is_empty() {
            return Ok(None);
        }
        let mut wider = Self { avoided: Vec::new(), excluded: HashSet::default(), ..self.clone() };
        wider.find_rungs()?;
        Ok(Some(wider))
    }

    /// The same criteria with the next wider vocabulary, if the present one comes from the language's data and
    /// not from the list. Such a list gives a puzzle in rarer words where it would otherwise give none.
    pub fn with_rarer_words(&self) -> Result<Option<Self>> {
        let vocabulary = match self.options.vocabulary {
            Vocabulary::Common => Vocabulary::Standard,
            Vocabulary::Standard if self.is_widened => Vocabulary::All,
            _ => return Ok(None),
        };
        let is_borrowed = self.index.annotations().is_some_and(|known| known.has_borrowed_vocabulary);
        if !is_borrowed || vocabulary > self.options.accept {
            return Ok(None);
        }
        let mut wider = Self { is_widened: true, ..self.clone() };
        wider.options.vocabulary = vocabulary;
        wider.find_rungs()?;
        Ok(Some(wider))
    }

    /// The user's whole list, of which [`Self::index`] may have only a part.
    pub fn list(&self) -> &Index {
        self.phonics.as_ref().map_or(&self.index, |phonics| &phonics.list)
    }

    /// The words that a solver might use.
    pub fn accepted(&self) -> Filter<'static> {
        let length = self.options.length.unwrap_or(Span::ANY);
        Filter { vocabulary: self.options.accept, length, ..Filter::EVERY_WORD }
    }

    /// The words that the program may put in a puzzle.
    pub fn chosen(&self) -> Filter<'_> {
        let PuzzleOptions { vocabulary, spelling, allow_offensive, .. } = self.options;
        Filter {
            vocabulary,
            spelling,
            allow_offensive,
            allow_sensitive: allow_offensive,
            avoided: &self.unchosen,
            ..self.accepted()
        }
    }

    /// The words that may stand between the ends.
    pub fn rungs(&self) -> Filter<'_> {
        Filter { avoided: &self.not_rungs, ..Filter::EVERY_WORD }
    }

    /// The words that the program may choose as an end.
    pub fn ends(&self) -> Filter<'_> {
        let (chosen, of_ends) = (self.chosen(), self.end_length);
        let length = chosen.length.least.max(of_ends.least)..=chosen.length.most.min(of_ends.most);
        // The ends of a shuffled puzzle may need clues, as its rungs do.
        let avoided = if self.options.shuffled { &self.not_rungs } else { chosen.avoided };
        Filter { length: length.into(), avoided, ..chosen }
    }

    /// A hash of a word's text, which unlike its id is the same in every list.
    pub fn hash(&self, id: u32) -> u64 {
        crate::util::random::hash(self.index.raw_text(id).unwrap_or_default())
    }

    /// Whether two words may be the ends of a puzzle, in this order.
    pub fn allows_ends(&self, pair @ [from, to]: Pair) -> Result<bool> {
        let is_listed = |id| self.listed_ends.contains(&id);
        let fits = |id, fixed: Option<u32>| match fixed {
            Some(fixed) => Ok(id == fixed),
            None => self.index.facts(id).map(|facts| is_listed(id) || self.ends().admits(id, facts)),
        };
        Ok(fits(from, self.from)?
            && fits(to, self.to)?
            && (self.options.ends_from.is_empty() || is_listed(from) || is_listed(to))
            && !self.is_excluded(pair))
    }

    pub fn is_excluded(&self, pair: Pair) -> bool {
        !self.excluded.is_empty() && self.excluded.contains(&unordered(pair))
    }

    /// The id of a word that the user typed.
    pub fn find(&self, typed: &str) -> Result<u32> {
        let word = self.index.normalize(typed);
        let PuzzleOptions { vocabulary, allow_offensive, .. } = self.options;
        let filter = Filter { vocabulary, allow_offensive, ..Filter::EVERY_WORD };
        self.index.id(&word).ok_or_else(|| {
            let refusal = self.phonics.as_ref().and_then(|phonics| phonics.refusal(&word));
            refusal.unwrap_or_else(|| self.index.unknown_word(&mut Clock::default(), &word, &filter))
        })
    }

    /// Why the options rule out an end that the user named, if they do. It need not be in the vocabulary.
    pub fn objection_to_end(&self, id: u32) -> Result<Option<Phrase>> {
        let facts = self.index.facts(id)?;
        if has_bit(&self.avoided, id) {
            return Ok(Some(phrase!("is among the words to avoid")));
        }
        let letters = usize::from(facts.letters);
        // Where a move can change the length, `end_length` is for the other end.
        let end_length = self.options.end_length.filter(|_| !self.index.rule().resizes);
        for (name, span) in [("length", self.options.length), ("end-length", end_length)] {
            if let Some(span) = span.filter(|span| !span.contains(letters)) {
                let limit = option(name).set_to(span);
                return Ok(Some(phrase!("has {letters:letter}, which {limit} leaves out", letters, limit)));
            }
        }
        Ok(None)
    }

    /// Loosens a default under which no puzzle exists, and says whether there was one to loosen. `longest` is
    /// the most steps of any fair pair that the search met.
    pub fn loosen_default(&mut self, longest: usize) -> Result<bool> {
        let PuzzleOptions { end_length, steps, detours, shuffled, .. } = self.options;
        let fewest = if shuffled { SHUFFLED_STEPS.least } else { FEWEST_STEPS };
        // Puzzles of one step are not offered if most of the list's words have no neighbour.
        let is_worthwhile = longest >= FEWEST_STEPS || longest == 1 && !self.is_unlinked();
        let can_shorten = steps.is_none() && !detours && longest < self.steps.least && is_worthwhile;
        if end_length.is_none() && self.end_length != Span::ANY && longest < FEWEST_STEPS {
            self.end_length = Span::ANY;
        } else if steps.is_none() && detours && self.steps.least > fewest {
            self.steps.least = fewest;
        } else if can_shorten && longest >= FEWEST_STEPS {
            // A short puzzle in common words is better than a long one in rare words.
            (self.steps, self.preferred_steps) = (longest.into(), longest);
        } else if let Some(wider) = self.with_rarer_words()? {
            *self = wider;
        } else if can_shorten {
            (self.steps, self.preferred_steps) = (longest.into(), longest);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Whether the ends are to come from a small list in which most words have no neighbour.
    pub fn is_unlinked(&self) -> bool {
        let is_aloof = |&id: &u32| self.index.neighbor_ids(id).is_ok_and(<[u32]>::is_empty);
        !self.options.names_ends()
            && self.index.len() < SMALL_LIST
            && 2 * self.index.ids().filter(is_aloof).count() > self.index.len()
    }

    fn find_fixed_ends(&mut self) -> Result<()> {
        self.from = self.find_fixed_end("from", self.options.from.as_deref())?;
        self.to = self.find_fixed_end("to", self.options.to.as_deref())?;
        if self.from.is_some() && self.from == self.to {
            return Err(Error::BadOption(message!("same-ends", "{--from} and {--to} are the same word")));
        }
        Ok(())
    }

    fn find_fixed_end(&self, name: &'static str, typed: Option<&str>) -> Result<Option<u32>> {
        let Some(typed) = typed else { return Ok(None) };
        let id = self.find(typed)?;
        match self.objection_to_end(id)? {
            Some(why) => {
                let end = option(name).set_to(self.index.text(id)?);
                Err(Error::BadOption(message!("end-ruled-out", "{end} {why}", end, why)))
            }
            None => Ok(Some(id)),
        }
    }

    fn find_listed_ends(&mut self) -> Result<()> {
        let mut words: Vec<_> =
            self.options.ends_from.iter().map(|word| self.index.normalize(word)).collect();
        words.sort_unstable();
        words.dedup();
        for word in words {
            let why = match self.index.id(&word) {
                None => self
                    .phonics
                    .as_ref()
                    .and_then(|phonics| phonics.objection(&word))
                    .unwrap_or_else(|| phrase!("is not in the word list")),
                Some(id) if [self.from, self.to].contains(&Some(id)) => phrase!("is the other end"),
                Some(id) => match self.objection_to_end(id)? {
                    Some(why) => why,
                    None => {
                        self.listed_ends.push(id);
                        continue;
                    }
                },
            };
            self.notes.push(message!("unusable-end", "\"{word}\" gives no puzzle: it {why}", word, why));
        }
        Ok(())
    }

    fn find_rungs(&mut self) -> Result<()> {
        self.unchosen = self.avoided.clone();
        // Everyone has the same daily, whatever their spelling.
        if self.options.first_day().is_some() && self.index.is_english() {
            self.unchosen.resize(self.index.len().div_ceil(64), 0);
            let is_regional = |facts: &Facts| facts.has(mark::AMERICAN | mark::BRITISH);
            for (bits, words) in self.unchosen.iter_mut().zip(self.index.tables().facts.chunks(64)) {
                *bits |= words.iter().rev().fold(0, |bits, facts| bits << 1 | u64::from(is_regional(facts)));
            }
        }
        let (index, chosen) = (&self.index, self.chosen());
        let mut not_rungs = vec![u64::MAX; index.len().div_ceil(64)];
        let mut offer = |id: u32, facts| {
            not_rungs[id as usize / 64] &= !(u64::from(chosen.admits(id, facts)) << (id % 64))
        };
        if let Some(clues) = &self.clues {
            let clued: Vec<u32> = clues.words().filter_map(|word| index.id(word)).collect();
            if clued.is_empty() && !clues.words().any(|word| self.list().id(word).is_some()) {
                return Err(Error::BadOption(message!(
                    "no-clues",
                    "no word of this list has a clue; give a table of word and clue to {--clues-file}"
                )));
            }
            for id in clued {
                offer(id, index.facts(id)?);
            }
        } else {
            for (&facts, id) in index.tables().facts.iter().zip(0..) {
                offer(id, facts);
            }
        }
        self.not_rungs = not_rungs;
        Ok(())
    }

    fn note_on_clues(&mut self) -> Result<()> {
        let PuzzleOptions { own_clues, clue_notes, clue_style, .. } = &self.options;
        if *clue_style == ClueStyle::Crossword {
            let has_any = self.index.known_language().is_some_and(|known| known.has_crossword_clues());
            let note = match (self.options.clues, has_any) {
                (false, _) => {
                    Some(message!("style-without-clues", "it gives no clues by itself; add {--clues}"))
                }
                (true, false) => Some(message!("no-crossword-clues", "only English has crossword clues")),
                (true, true) => None,
            };
            self.notes.extend(note.map(|note| note.at(option("clue-style"))));
        }
        let unlisted =
            self.list().notes_on_unlisted(own_clues.iter().map(|line| (line.number, line.word.as_str())))?;
        self.notes
            .extend(clue_notes.iter().cloned().chain(unlisted).map(|note| note.at(option("clues-file"))));
        Ok(())
    }

    fn find_excluded(&mut self) {
        for file in &self.options.excluded {
            let (rows, mut notes) = file.rows(self.list());
            for row in rows {
                let ids = |index: &Index| {
                    let [from, to] = row.ends.as_ref()?;
                    Some([index.id(from)?, index.id(to)?])
                };
                if let Some(pair) = ids(&self.index) {
                    self.excluded.insert(unordered(pair));
                } else if ids(self.list()).is_none() {
                    let text = row.words.join(" ");
                    let unused =
                        message!("excluded-line-unused", "\"{text}\" is not a pair of listed words", text);
                    notes.push(row.fault.unwrap_or(unused).at(phrase!("line {line}", line = row.line)));
                }
            }
            self.notes.extend(notes.into_iter().map(|note| note.at(option("exclude"))));
        }
    }
}

/// The letters of the ends, the steps, and the fewest steps that are preferred, with defaults that fit the list.
fn sizes(index: &Index, options: &PuzzleOptions) -> (Span, Span, usize) {
    let is_small = index.len() < SMALL_LIST || options.is_phonics();
    let is_themed_daily = options.themed && options.first_day().is_some();
    let end_length = match options.end_length {
        Some(given) => given,
        None if is_small || options.length.is_some() || options.names_ends() => Span::ANY,
        None if is_themed_daily => THEMED_DAILY_END_LENGTH,
        None => USUAL_END_LENGTH,
    };
    let is_graded = options.rising || options.difficulty.is_some();
    let usual = match options.detours {
        true if options.shuffled && is_graded => GRADED_SHUFFLED_STEPS,
        true if options.shuffled => USUAL_SHUFFLED_STEPS,
        true if is_graded => GRADED_DETOUR_STEPS,
        true => DETOUR_STEPS,
        false if is_themed_daily => THEMED_DAILY_STEPS,
        false => USUAL_STEPS,
    };
    let (steps, preferred_steps) = match options.steps {
        Some(given) => (given, given.least),
        None if options.detours && is_small => ((USUAL_STEPS.least..=usual.most).into(), USUAL_STEPS.most),
        None if options.detours => (usual, usual.least),
        None if options.from.is_some() && options.to.is_some() => ((1..=usize::MAX).into(), 1),
        None if is_small || !options.ends_from.is_empty() => {
            ((FEWEST_STEPS..=usual.most).into(), usual.least)
        }
        None => (usual, usual.least),
    };
    (end_length, steps, preferred_steps)
}
