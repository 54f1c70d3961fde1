//! The shortest ladders between two ends, however near those are.

use super::bfs::Bfs;
use super::ends::Ends;
use super::filter::Filter;
use super::layers::Layers;
use super::options::Algorithm;
use crate::error::Result;

pub(super) struct Shortest {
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
        match self.steps(ends, filter)? {
            None => return Ok(None),
            Some(0 | 1) => self.found.clear(),
            Some(steps) => self.found.trace(ends.index, &mut self.bfs, steps)?,
        }
        Ok(Some(&self.found))
    }

    /// Appends the words between the ends of the most ordinary shortest ladder, and says whether there is one.
    pub fn find(&mut self, ends: &Ends<'_>, filter: &Filter<'_>, ids: &mut Vec<u32>) -> Result<bool> {
        let Some(layers) = self.layers(ends, filter)? else { return Ok(false) };
        layers.best(ends.index, ids);
        Ok(true)
    }

    /// The work since the last call, for a caller that runs many searches under one clock. One search reads each
    /// row once at most, so it does not watch the clock itself.
    pub fn take_work(&mut self) -> usize {
        usize::try_from(std::mem::take(&mut self.work)).unwrap_or(usize::MAX)
    }
}
