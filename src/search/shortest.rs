//! The shortest ladders between two ends, however near those are.

use super::Algorithm;
use super::bfs::Bfs;
use super::filter::Filter;
use super::layers::Layers;
use super::trip::Trip;
use crate::Result;

pub(super) struct Shortest {
    algorithm: Algorithm,
    pub bfs: Bfs,
    /// What the last successful call of [`Self::layers`] found.
    pub found: Layers,
}

impl Shortest {
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, bfs: Bfs::default(), found: Layers::default() }
    }

    pub fn steps(&mut self, trip: &Trip<'_>, filter: &Filter<'_>) -> Result<Option<usize>> {
        if trip.direct.is_some() {
            return Ok(trip.direct);
        }
        self.bfs.meet(trip, filter, self.algorithm)
    }

    pub fn layers(&mut self, trip: &Trip<'_>, filter: &Filter<'_>) -> Result<Option<&Layers>> {
        if trip.direct.is_some() {
            self.found.clear();
        } else {
            let Some(steps) = self.bfs.meet(trip, filter, self.algorithm)? else { return Ok(None) };
            self.found.trace(trip.index, &mut self.bfs, steps)?;
        }
        Ok(Some(&self.found))
    }
}
