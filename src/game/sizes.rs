//! The sizes of board that a word list has.
//!
//! Two sweeps of breadth-first search, the second from the farthest word that the first found, come close to the
//! longest ladder of a group. Every size reported exists, though a longer one may be missed. The work for each
//! length of word is bounded, so a list of millions takes little longer than a small one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::RangeInclusive;

use foldhash::HashSet;
use serde::Serialize;

use crate::error::Result;
use crate::index::Index;
use crate::search::filter::Filter;
use crate::vocabulary::Vocabulary;

/// The rungs of a board, with its two ends.
pub(super) const RUNGS: RangeInclusive<usize> = 3..=12;
const USUAL_LETTERS: usize = 4;
const USUAL_RUNGS: usize = 5;
/// No new group is tried once the sweeps for one length have read this many edges, and no sweep reads more.
const MOST_EDGES: usize = 200_000;

/// A length of word, and the boards that have ends of that length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BoardSize {
    /// The letters of each end.
    pub letters: usize,
    /// The numbers of rungs on offer, ends included, in rising order. It is never empty.
    pub rungs: Vec<usize>,
}

impl BoardSize {
    /// The sizes that can be dealt from a vocabulary, by rising length. There are none if its words do not link up.
    pub fn all(index: &Index, vocabulary: Vocabulary) -> Result<Vec<Self>> {
        let index = index.annotated()?;
        let filter =
            Filter { vocabulary, allow_offensive: false, allow_sensitive: false, ..Filter::EVERY_WORD };
        let mut by_length = BTreeMap::<u8, Sweeps>::new();
        let mut is_reached = vec![false; index.len()];
        for (&facts, id) in index.tables().facts.iter().zip(0..) {
            if is_reached[id as usize] || !filter.admits(id, facts) || index.neighbor_ids(id)?.is_empty() {
                continue;
            }
            let sweeps = by_length.entry(facts.letters).or_default();
            if sweeps.edges < MOST_EDGES && !sweeps.rungs.contains(RUNGS.end()) {
                let farthest = sweeps.sweep(index, &filter, id, &mut is_reached)?;
                sweeps.sweep(index, &filter, farthest, &mut is_reached)?;
            }
        }
        let sizes = by_length.into_iter().filter(|(_, sweeps)| !sweeps.rungs.is_empty());
        Ok(sizes
            .map(|(letters, sweeps)| Self { letters: letters.into(), rungs: Vec::from_iter(sweeps.rungs) })
            .collect())
    }

    /// The letters and rungs that come nearest to a usual board.
    pub(crate) fn usual(sizes: &[Self]) -> Option<(usize, usize)> {
        let boards = sizes.iter().flat_map(|size| size.rungs.iter().map(|&rungs| (size.letters, rungs)));
        boards.min_by_key(|&(letters, rungs)| (rungs.abs_diff(USUAL_RUNGS), letters.abs_diff(USUAL_LETTERS)))
    }
}

/// What the sweeps from words of one length have found, and have cost.
#[derive(Default)]
struct Sweeps {
    rungs: BTreeSet<usize>,
    edges: usize,
}

impl Sweeps {
    /// Marks the words of the same length that `start` reaches, and returns the farthest.
    fn sweep(
        &mut self,
        index: &Index,
        filter: &Filter<'_>,
        start: u32,
        is_reached: &mut [bool],
    ) -> Result<u32> {
        let letters = index.facts(start)?.letters;
        let (mut seen, mut queue) = (HashSet::from_iter([start]), VecDeque::from([(start, 1)]));
        let (mut farthest, most_edges) = (start, self.edges + MOST_EDGES);
        while let Some((id, rungs)) = queue.pop_front() {
            if index.facts(id)?.letters == letters {
                is_reached[id as usize] = true;
                farthest = id;
                if RUNGS.contains(&rungs) {
                    self.rungs.insert(rungs);
                }
            }
            if self.edges < most_edges {
                let neighbors = index.neighbor_ids(id)?;
                self.edges += neighbors.len();
                for &next in neighbors {
                    if filter.admits(next, index.facts(next)?) && seen.insert(next) {
                        queue.push_back((next, rungs + 1));
                    }
                }
            }
        }
        Ok(farthest)
    }
}
