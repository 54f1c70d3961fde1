//! The shortest ladders between two ends, however near those are.

use super::bfs::Bfs;
use super::layers::Layers;
use crate::error::Result;
use crate::search::ends::Ends;
use crate::search::filter::Filter;
use crate::search::options::Algorithm;

pub(crate) struct Shortest {
    algorithm: Algorithm,
    pub bfs: Bfs,
    /// What the last successful call of [`Self::layers`] found.
    pub found: Layers,
    /// The edges that have been read since [`Self::take_work`].
    work: u64,
}

impl Shortest {
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, bfs: Bfs::default(), found: Layers::default(), work: 0 }
    }

    /// The fewest steps between the ends, if the filter leaves a ladder.
    pub fn steps(&mut self, ends: &Ends<'_>, filter: &Filter<'_>) -> Result<Option<usize>> {
        if ends.direct.is_some() {
            return Ok(ends.direct);
        }
        let steps = self.bfs.meet(ends, filter, self.algorithm)?;
        self.work += self.bfs.edges_read();
        Ok(steps)
    }

    /// All the shortest ladders, if there are any.
    pub fn layers(&mut self, ends: &Ends<'_>, filter: &Filter<'_>) -> Result<Option<&Layers>> {
        if !self.trace(ends, filter)? {
            return Ok(None);
        }
        self.found.weigh(ends.index, |id| filter.weight(ends.index, id))?;
        Ok(Some(&self.found))
    }

    /// Sets `ids` to the words between the ends of the most ordinary shortest ladder, and says whether there is one.
    pub fn find(&mut self, ends: &Ends<'_>, filter: &Filter<'_>, ids: &mut Vec<u32>) -> Result<bool> {
        if !self.trace(ends, filter)? {
            return Ok(false);
        }
        // Telling whether a word is offensive means reading its text, so at first only the winner's words are read.
        let index = ends.index;
        self.found.weigh(index, |id| Ok(index.facts(id)?.rarity.into()))?;
        self.found.best(index, ids);
        if filter.demotes_any(index, ids)? {
            self.found.weigh(index, |id| filter.weight(index, id))?;
            self.found.best(index, ids);
        }
        Ok(true)
    }

    fn trace(&mut self, ends: &Ends<'_>, filter: &Filter<'_>) -> Result<bool> {
        match self.steps(ends, filter)? {
            None => return Ok(false),
            Some(0 | 1) => self.found.clear(),
            Some(steps) => self.found.trace(ends.index, &mut self.bfs, steps)?,
        }
        Ok(true)
    }

    /// The work since the last call, for a caller that runs many searches under one clock. One search reads each
    /// row once at most, so it does not watch the clock itself.
    pub fn take_work(&mut self) -> usize {
        usize::try_from(std::mem::take(&mut self.work)).unwrap_or(usize::MAX)
    }
}
