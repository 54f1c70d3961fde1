//! The options, worked out for one index: which words may stand where, and defaults that fit the list.

use foldhash::HashSet;

use super::clues::Clues;
use super::files::words_of;
use super::history::{Pair, unordered};
use super::options::PuzzleOptions;
use crate::bits::bits;
use crate::error::{Error, Result};
use crate::format::Facts;
use crate::index::Index;
use crate::message::{Message, counted, legacy, option};
use crate::search::filter::Filter;
use crate::span::Span;
use crate::vocabulary::Vocabulary;

pub(super) const USUAL_STEPS: Span = Span { least: 4, most: 6 };
const USUAL_END_LENGTH: Span = Span { least: 4, most: 5 };
/// With fewer steps there is no rung to fill in.
pub(super) const FEWEST_STEPS: usize = 2;
/// A list with fewer words cannot spare its short puzzles, or its ends of any length.
const SMALL_LIST: usize = 1000;

pub(super) struct Criteria {
    pub index: Index,
    pub options: PuzzleOptions,
    pub from: Option<u32>,
    pub to: Option<u32>,
    /// The usable words of `ends_from`, in code-point order.
    pub listed_ends: Vec<u32>,
    pub end_length: Span,
    pub steps: Span,
    /// Puzzles with fewer steps come only when the others run short.
    pub preferred_steps: usize,
    pub clues: Option<Clues>,
    /// Bits in the form of [`Filter::avoided`]: the user's words, and all that may not stand between the ends.
    avoided: Vec<u64>,
    pub not_rungs: Vec<u64>,
    excluded: HashSet<Pair>,
    /// About the words and lines of the user's files that are of no use.
    pub notes: Vec<Message>,
}

impl Criteria {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Self> {
        options.validate()?;
        if options.themed && !index.is_english() {
            return Err(Error::bad_option(legacy![
                option("themed"), " needs English words";
                "give your own related ends to ", option("pairs")
            ]));
        }
        let is_small = index.len() < SMALL_LIST;
        let has_any_ends = is_small || options.length.is_some() || options.names_ends();
        let (steps, preferred_steps) = match options.steps {
            Some(steps) => (steps, steps.least),
            None if options.from.is_some() && options.to.is_some() => ((1..=usize::MAX).into(), 1),
            None if is_small || !options.ends_from.is_empty() => {
                ((FEWEST_STEPS..=USUAL_STEPS.most).into(), USUAL_STEPS.least)
            }
            None => (USUAL_STEPS, USUAL_STEPS.least),
        };
        let mut criteria = Self {
            index: index.clone(),
            options: options.clone(),
            from: None,
            to: None,
            listed_ends: Vec::new(),
            end_length: options.end_length.unwrap_or(if has_any_ends { Span::ANY } else { USUAL_END_LENGTH }),
            steps,
            preferred_steps,
            clues: options.clues.then(|| Clues::new(index, options)),
            avoided: bits(options.avoid.iter().filter_map(|word| index.id(&index.normalize(word)))),
            not_rungs: Vec::new(),
            excluded: HashSet::default(),
            notes: Vec::new(),
        };
        criteria.find_fixed_ends()?;
        criteria.find_listed_ends()?;
        criteria.find_rungs()?;
        criteria.find_excluded();
        Ok(criteria)
    }

    /// The words that a solver might use.
    pub fn accepted(&self) -> Filter<'static> {
        let length = self.options.length.unwrap_or(Span::ANY);
        Filter { vocabulary: self.options.accept, length, ..Filter::EVERY_WORD }
    }

    /// The words that the program may put in a puzzle.
    fn chosen(&self) -> Filter<'_> {
        let PuzzleOptions { vocabulary, spelling, allow_offensive, .. } = self.options;
        Filter {
            vocabulary,
            spelling,
            allow_offensive,
            allow_sensitive: allow_offensive,
            avoided: &self.avoided,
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
        Filter { length: length.into(), ..chosen }
    }

    pub fn is_avoided(&self, id: u32, facts: Facts) -> bool {
        !Filter { avoided: &self.avoided, ..Filter::EVERY_WORD }.admits(id, facts)
    }

    pub fn is_excluded(&self, pair: Pair) -> bool {
        !self.excluded.is_empty() && self.excluded.contains(&unordered(pair))
    }

    /// The id of a word that the user typed.
    pub fn find(&self, typed: &str) -> Result<u32> {
        let word = self.index.normalize(typed);
        let PuzzleOptions { vocabulary, allow_offensive, .. } = self.options;
        self.index.id(&word).ok_or_else(|| self.index.unknown_word(&word, vocabulary, allow_offensive))
    }

    /// Why the options rule out an end that the user named, if they do. It need not be in the vocabulary.
    pub fn objection_to_end(&self, id: u32) -> Result<Option<Message>> {
        let facts = self.index.facts(id)?;
        if self.is_avoided(id, facts) {
            return Ok(Some("is among the words to avoid".into()));
        }
        let letters = usize::from(facts.letters);
        // Where a move can change the length, `end_length` is for the other end.
        let end_length = self.options.end_length.filter(|_| !self.index.rule().resizes);
        for (name, span) in [("length", self.options.length), ("end-length", end_length)] {
            if let Some(span) = span.filter(|span| !span.contains(letters)) {
                let has = format!("has {}, which ", counted(letters, "letter"));
                return Ok(Some(legacy![has, option(name).set_to(span), " leaves out"]));
            }
        }
        Ok(None)
    }

    /// Loosens a default under which no puzzle exists, and says whether there was one to loosen. `longest` is
    /// the most steps of any fair pair that the search met.
    pub fn loosen_default(&mut self, longest: usize) -> bool {
        if self.options.end_length.is_none() && self.end_length != Span::ANY && longest < FEWEST_STEPS {
            self.end_length = Span::ANY;
            return true;
        }
        let is_borrowed = self.index.annotations().is_some_and(|known| known.has_borrowed_vocabulary);
        if is_borrowed
            && self.options.vocabulary == Vocabulary::Common
            && self.options.accept == Vocabulary::All
        {
            self.options.vocabulary = Vocabulary::All;
            return self.find_rungs().is_ok();
        }
        // A few chance neighbours among loose words are no puzzles.
        let is_worthwhile = longest >= FEWEST_STEPS || longest == 1 && !self.is_unlinked();
        if self.options.steps.is_none() && longest < self.steps.least && is_worthwhile {
            (self.steps, self.preferred_steps) = (longest.into(), longest);
            return true;
        }
        false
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
            return Err(Error::bad_option(legacy![
                option("from"),
                " and ",
                option("to"),
                " are the same word"
            ]));
        }
        Ok(())
    }

    fn find_fixed_end(&self, name: &'static str, typed: Option<&str>) -> Result<Option<u32>> {
        let Some(typed) = typed else { return Ok(None) };
        let id = self.find(typed)?;
        match self.objection_to_end(id)? {
            Some(why) => Err(Error::bad_option(legacy![option(name).set_to(self.index.text(id)?), " ", why])),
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
                None => "is not in the word list".into(),
                Some(id) if [self.from, self.to].contains(&Some(id)) => "is the other end".into(),
                Some(id) => match self.objection_to_end(id)? {
                    Some(why) => why,
                    None => {
                        self.listed_ends.push(id);
                        continue;
                    }
                },
            };
            self.notes.push(legacy![format!("\"{word}\" gives no puzzle: it "), why]);
        }
        Ok(())
    }

    fn find_rungs(&mut self) -> Result<()> {
        let (index, chosen) = (&self.index, self.chosen());
        let mut not_rungs = vec![u64::MAX; index.len().div_ceil(64)];
        let mut offer = |id: u32, facts| {
            not_rungs[id as usize / 64] &= !(u64::from(chosen.admits(id, facts)) << (id % 64))
        };
        if let Some(clues) = &self.clues {
            let clued: Vec<u32> = clues.words().filter_map(|word| index.id(word)).collect();
            if clued.is_empty() {
                return Err(Error::bad_option(
                    legacy!["no word of this list has a clue"; "give a table of word and clue to ", option("clues-file")],
                ));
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
        for line in &self.options.own_clues {
            if index.word(&line.word).is_none() {
                let cause = format!(", line {}: \"{}\" is not in the word list", line.number, line.word);
                self.notes.push(legacy![option("clues-file"), cause]);
            }
        }
        Ok(())
    }

    fn find_excluded(&mut self) {
        let index = &self.index;
        for line in &self.options.excluded {
            let ids = match words_of(index, &line.text)[..] {
                [first, .., last] => [first, last].map(|word| index.id(&index.normalize(word))),
                _ => [None; 2],
            };
            if let [Some(from), Some(to)] = ids {
                self.excluded.insert(unordered([from, to]));
            } else {
                let cause =
                    format!(", line {}: \"{}\" is not a pair of listed words", line.number, line.text);
                self.notes.push(legacy![option("exclude"), cause]);
            }
        }
    }
}
