//! Every puzzle of a pool, in an order that a seed decides: related pairs where they are wanted, then the others.

use std::sync::Arc;

use super::picker::Picker;
use super::related;
use super::standard::Rerouter;
use super::target::Target;
use crate::error::Result;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::{History, Pair};
use crate::util::random::Random;

pub(crate) struct Sequence {
    /// The caller adds each puzzle that it takes.
    pub history: History,
    /// Begin with related pairs even without `themed`.
    pub prefers_related: bool,
    seed: u64,
    /// Each is made on first use.
    related: Option<Vec<Pair>>,
    picker: Option<Picker>,
    rerouter: Rerouter,
}

impl Sequence {
    pub fn new(seed: u64) -> Self {
        Self {
            history: History::default(),
            prefers_related: false,
            seed,
            related: None,
            picker: None,
            rerouter: Rerouter::default(),
        }
    }

    /// Resets the quality standard to the highest, and lets every word be an end again. Pairs are still not repeated.
    pub fn restarted(self) -> Self {
        Self {
            history: self.history.into_pairs_only(),
            prefers_related: self.prefers_related,
            ..Self::new(self.seed + 1)
        }
    }

    /// The next puzzle, if any is left. It is as near to the target as can be found quickly.
    pub fn next(&mut self, pool: &mut Pool, target: Target) -> Result<Option<Arc<Answer>>> {
        for target in target.with_fallbacks(&pool.criteria) {
            if let Some(answer) = self.next_exactly(pool, target)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    fn next_exactly(&mut self, pool: &mut Pool, target: Target) -> Result<Option<Arc<Answer>>> {
        let is_themed = pool.criteria.options.themed;
        if is_themed || self.prefers_related || pool.criteria.options.shuffled {
            let pairs = match &mut self.related {
                Some(pairs) => pairs,
                none => none.insert(Random::new(self.seed).shuffled(related::candidates(pool)?).collect()),
            };
            let answer = related::take(pairs, pool, (&self.history, &mut self.rerouter), target)?;
            if answer.is_some() || is_themed {
                return Ok(answer);
            }
        }
        let picker = self.picker.get_or_insert_with(|| Picker::new(pool, self.seed));
        if target == Target::ANY {
            picker.next(pool, &self.history)
        } else {
            picker.next_for(pool, &self.history, target)
        }
    }
}
