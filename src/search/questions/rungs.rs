//! Ladders whose rungs are partly known: words, patterns of letters, and blanks.
//!
//! The words near enough to both ends make a [`Region`]. One pass from the last rung to the first then gives each
//! word, at each rung that it fits, the least rarity with which a ladder can go on from there. A walk steps only to
//! words that have such a figure, so it backtracks only to avoid using a word twice. `kernels/probe.rs` finds
//! the rungs at which that cannot be avoided.
//!
//! `tests/library/searches/rungs.rs` compares this with brute force.

use crate::error::message::{Message, Phrase, message, option, phrase};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::search::checking::verify::repeated_word;
use crate::search::clock::Clock;
use crate::search::config::Config;
use crate::search::ends::Ends;
use crate::search::filter::Filter;
use crate::search::kernels::probe::keep_fitting;
use crate::search::kernels::region::Region;
use crate::search::kernels::walk::Walk;
use crate::search::options::{is_unknown, is_written_word};
use crate::util::bits::{bits, has_bit};

/// What is known of one rung.
#[derive(Clone, PartialEq)]
pub(super) enum Rung {
    Blank,
    /// Each letter as it is compared, or `None` where it is unknown.
    Letters(Vec<Option<String>>),
    Word(u32),
}

impl Rung {
    pub fn parse(config: &Config, typed: &str, clock: &mut Clock) -> Result<Self> {
        let (text, normalizer) = (config.index.normalize_typed(typed)?, config.index.normalizer());
        Ok(if is_written_word(&text) {
            Self::Word(config.listed_id(&text, clock)?)
        } else if text.is_empty() || is_unknown(&text) {
            Self::Blank
        } else {
            let comparable = normalizer.comparable(&text);
            let letters = normalizer.letters(&comparable);
            Self::Letters(letters.map(|letter| (!is_unknown(letter)).then(|| letter.to_owned())).collect())
        })
    }

    /// The word, if it is written in full.
    pub fn id(&self) -> Option<u32> {
        if let Self::Word(id) = *self { Some(id) } else { None }
    }

    /// How many letters of a pattern are known, if even its length is.
    pub fn known_letters(&self) -> Option<usize> {
        if let Self::Letters(known) = self { Some(known.iter().flatten().count()) } else { None }
    }

    pub fn fits(&self, index: &Index, id: u32) -> Result<bool> {
        match self {
            Self::Word(written) => Ok(id == *written),
            Self::Blank => Ok(true),
            Self::Letters(known) => has_letters(index, id, known),
        }
    }
}

/// What is known of every rung between the ends.
pub(crate) struct Pattern<'a> {
    config: &'a Config,
    ends: &'a Ends<'a>,
    rungs: Vec<Rung>,
    /// A bit for each word that is written on some rung. No filter leaves it out, and no other rung may have it.
    written: Vec<u64>,
}

impl<'a> Pattern<'a> {
    pub fn new(config: &'a Config, ends: &'a Ends<'a>, clock: &mut Clock) -> Result<Self> {
        let (mut rungs, mut written) = (Vec::new(), Vec::new());
        for typed in &config.options.rungs {
            let rung = Rung::parse(config, typed, clock)?;
            if rung.id().is_some_and(|id| ends.is_end(id) || written.contains(&id)) {
                return Err(Error::NoSuchPattern(repeated_word(&config.index.normalize(typed))));
            }
            written.extend(rung.id());
            rungs.push(rung);
        }
        if ends.direct == Some(0) {
            return Err(Error::NoSuchPattern(repeated_word(&ends.to.text)));
        }
        Ok(Self { config, ends, rungs, written: bits(written.into_iter()) })
    }

    /// The region of the first of the options' filters that leaves a ladder, and that filter's vocabulary.
    pub fn region(&self, clock: &mut Clock) -> Result<(Region, Vocabulary)> {
        let mut widest = self.config.first_filter();
        for filter in self.config.filters() {
            if let Some(region) = self.region_with(&filter, clock)? {
                return Ok((region, filter.vocabulary));
            }
            widest = filter;
        }
        let cause = self.first_obstacle(&widest, clock)?;
        let advice = wider_vocabulary(&widest, |filter| Ok(self.region_with(filter, clock)?.is_some()))?;
        Err(Error::NoSuchPattern(advice.into_iter().fold(cause, Message::with_advice)))
    }

    fn region_with(&self, filter: &Filter<'_>, clock: &mut Clock) -> Result<Option<Region>> {
        let mut region = Region::around(self.ends, filter, &self.written, self.rungs.len(), clock)?;
        keep_fitting(&mut region, clock, |rung, id| self.fits(rung, id))?;
        Ok(Walk::new(&region).advance(&region, clock)?.then_some(region))
    }

    fn fits(&self, rung: usize, id: u32) -> Result<bool> {
        let rung = &self.rungs[rung];
        Ok((rung.id().is_some() || !has_bit(&self.written, id)) && rung.fits(&self.config.index, id)?)
    }

    /// Fills the rungs from the top, and says where that first fails.
    fn first_obstacle(&self, filter: &Filter<'_>, clock: &mut Clock) -> Result<Message> {
        let Ends { index, from, to, .. } = *self.ends;
        let mut reachable = from.neighbors.to_vec();
        for (place, typed) in self.config.options.rungs.iter().enumerate() {
            let (rung, is_last) = (place + 1, place + 1 == self.rungs.len());
            let mut fitting = Vec::new();
            for id in reachable {
                let is_admitted = has_bit(&self.written, id) || filter.admits(id, index.facts(id)?);
                if is_admitted && !self.ends.is_end(id) && self.fits(place, id)? {
                    fitting.push(id);
                }
            }
            if fitting.is_empty() {
                let pattern = index.normalize(typed);
                return Ok(message!(
                    "rung-unreachable",
                    "rung {rung} cannot be filled: nothing that fits \"{pattern}\" follows from the rungs above it",
                    rung,
                    pattern
                ));
            }
            if is_last && !fitting.iter().any(|id| to.neighbors.binary_search(id).is_ok()) {
                return Ok(message!(
                    "rung-misses-end",
                    "rung {rung} cannot be filled: nothing that follows from the rungs above it is one move from \"{to}\"",
                    rung,
                    to = to.text
                ));
            }
            reachable = Vec::new();
            for id in fitting {
                reachable.extend(index.neighbor_ids(id)?);
            }
            clock.spend(reachable.len())?;
            reachable.sort_unstable();
            reachable.dedup();
        }
        Ok(message!("rungs-repeat", "every ladder that fits these rungs has some word twice"))
    }
}

/// Advice to use the narrowest vocabulary beyond the filter's that `has_ladder`.
pub(super) fn wider_vocabulary(
    filter: &Filter<'_>,
    mut has_ladder: impl FnMut(&Filter<'_>) -> Result<bool>,
) -> Result<Option<Phrase>> {
    for vocabulary in [Vocabulary::Common, Vocabulary::Standard, Vocabulary::All] {
        if vocabulary > filter.vocabulary && has_ladder(&Filter { vocabulary, ..*filter })? {
            let wider = option("vocabulary").set_to(vocabulary);
            return Ok(Some(phrase!("{wider} has a ladder that fits", wider)));
        }
    }
    Ok(None)
}

fn has_letters(index: &Index, id: u32, known: &[Option<String>]) -> Result<bool> {
    if usize::from(index.facts(id)?.letters) != known.len() {
        return Ok(false);
    }
    let word = index.normalizer().comparable(index.text(id)?);
    let mut places = index.normalizer().letters(&word).zip(known);
    Ok(places.all(|(letter, known)| known.as_deref().is_none_or(|known| known == letter)))
}
