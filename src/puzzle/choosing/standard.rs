//! How good a puzzle must be. Whoever chooses one tries a high standard first, and lower ones if that gives nothing.

use std::sync::Arc;

use foldhash::HashSet;

use super::standard::Tier::{BaseForms, BothListed, Familiar, Long};
use super::target::Target;
use crate::error::Result;
use crate::language::grammar::{is_function_word, is_inflected};
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::criteria::{Criteria, USUAL_STEPS};
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::{History, Pair};
use crate::puzzle::quality::{Difference, PLEASANT, is_familiar, is_regional};

/// The most answers of one length that are tried for a start, in search of a varied one.
const MOST_ANSWERS_TRIED: usize = 8;

/// What a pair must be. Each tier asks for less than the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Tier {
    /// Both ends are from the user's list. Only detours can be counted on to join two such words.
    BothListed,
    /// The ends are familiar too, and the answer is pleasant.
    Familiar,
    /// The ends are also base forms that look unlike, and no function words.
    BaseForms,
    /// It also has the preferred steps.
    Long,
    BothEndsNew,
    /// The start or the end is new. Among the user's words: none gets a turn ahead of the others.
    OneEndNew,
    PairNew,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Standard {
    pub tier: Tier,
    /// The answer overlaps no earlier one, and does not stall. Only a few answers are tried for that.
    pub is_varied: bool,
    /// It also keeps the run within its limits on repeated clues.
    pub has_fresh_clues: bool,
}

impl Tier {
    pub const fn fresh(self) -> Standard {
        Standard { has_fresh_clues: true, ..self.varied() }
    }

    pub const fn varied(self) -> Standard {
        Standard { is_varied: true, ..self.plain() }
    }

    pub const fn plain(self) -> Standard {
        Standard { tier: self, is_varied: false, has_fresh_clues: false }
    }

    /// Whether the tier is worth trying under these criteria.
    pub fn applies(self, criteria: &Criteria) -> bool {
        match self {
            BothListed => criteria.options.detours && !criteria.listed_ends.is_empty(),
            // Whoever widens the vocabulary wants the rarer words.
            Familiar => criteria.options.vocabulary <= Vocabulary::Common || criteria.is_widened,
            _ => true,
        }
    }

    /// Whether an answer is long and pleasant enough. A longer ladder is allowed more faults.
    fn accepts(self, criteria: &Criteria, answer: &Answer) -> bool {
        let most_awkward = match self {
            BothListed => 2 * PLEASANT,
            Familiar if criteria.options.detours => PLEASANT,
            Familiar => PLEASANT + answer.steps().saturating_sub(USUAL_STEPS.most),
            BaseForms if Familiar.applies(criteria) => PLEASANT + answer.steps(),
            _ => usize::MAX,
        };
        answer.awkwardness <= most_awkward && (self > Long || answer.steps() >= criteria.preferred_steps)
    }

    /// Whether a word is good enough to be an end.
    pub fn suits(self, criteria: &Criteria, word: u32) -> Result<bool> {
        let (index, facts) = (&criteria.index, criteria.index.facts(word)?);
        Ok(match self {
            Familiar if !is_familiar(facts) || is_regional(facts, criteria.options.spelling) => false,
            Familiar | BaseForms => !is_inflected(index, word)? && !is_function_word(index, word),
            _ => true,
        })
    }
}

impl Standard {
    /// Whether the standard is worth trying in this run.
    pub fn applies(self, criteria: &Criteria, history: &History) -> bool {
        self.tier.applies(criteria) && (history.counts_clues() || !self.has_fresh_clues)
    }

    /// The puzzle to the first of these ends, which lie `steps` from the start, that meets the standard as a whole.
    pub fn first_puzzle(
        self,
        pool: &mut Pool,
        (history, rerouter): (&History, &mut Rerouter),
        start: u32,
        (ends, steps): (impl IntoIterator<Item = u32>, usize),
        target: Target,
    ) -> Result<Option<Arc<Answer>>> {
        let (index, mut tried) = (pool.criteria.index.clone(), 0);
        let level = pool.criteria.options.difficulty.or(target.level);
        for end in ends {
            let pair = pool.pair(start, end);
            let looks_alike = self.tier <= BaseForms
                && !Difference::between(&index, index.text(start)?, index.text(end)?).is_wide(steps);
            if looks_alike || !pool.could_be(pair, steps, level)? {
                continue;
            }
            let is_good = |criteria: &Criteria, answer: &Answer| {
                target.is_met_by(answer)
                    && criteria.options.difficulty.is_none_or(|level| level == answer.difficulty())
                    && self.tier.accepts(criteria, answer)
            };
            let is_stale = |answer: &Answer| self.has_fresh_clues && !history.has_fresh_clues(&answer.ladder);
            let mut answer = pool.answer(pair)?.filter(|answer| is_good(&pool.criteria, answer));
            if let Some(rejected) =
                answer.take_if(|answer| self.is_varied && !is_varied(answer, history) || is_stale(answer))
            {
                answer = rerouter
                    .reroute(pool, &rejected, history)?
                    .filter(|other| is_good(&pool.criteria, other) && !is_stale(other));
            }
            if answer.is_some() {
                return Ok(answer);
            }
            tried += 1;
            if self.is_varied && tried == MOST_ANSWERS_TRIED {
                break;
            }
        }
        Ok(None)
    }
}

/// Finds another route for a detour that overlaps an earlier one. Late in a run nearly every best detour does, so that
/// is far quicker than looking for a pair whose best one does not.
#[derive(Default)]
pub(crate) struct Rerouter {
    /// The history only grows, so these would fail again.
    failed: HashSet<Pair>,
}

impl Rerouter {
    pub fn reroute(
        &mut self,
        pool: &mut Pool,
        answer: &Answer,
        history: &History,
    ) -> Result<Option<Arc<Answer>>> {
        if !pool.criteria.options.detours || answer.stalls || self.failed.contains(&answer.pair()) {
            return Ok(None);
        }
        let other = pool.solver.varied_detour(&pool.criteria, answer, history, &mut pool.clock)?;
        let other = other.filter(|other| !other.stalls);
        if other.is_none() {
            self.failed.insert(answer.pair());
        }
        Ok(other.map(Arc::new))
    }
}

pub(crate) fn is_varied(answer: &Answer, history: &History) -> bool {
    !answer.stalls && !history.overlaps(&answer.ladder)
}
