//! Every fair last word for a first word.
//!
//! An end is fair if one of the shortest ladders to it, among the accepted words, keeps to the words that may
//! be rungs. A breadth-first search over the accepted words finds that out for all ends at once, by carrying
//! three facts to each word at the level where it is first reached: that a shortest ladder arrives, that a
//! second one does, and that a fair one does. Each fact is a bit in a 64-bit word, with a lane for each first
//! word, so 64 searches share one pass over the edges (Then and others, "The more the merrier", 2014). A lane
//! stops as soon as none of its fair ladders goes on.
//!
//! Detours need not be fair, so for them the search keeps to the rungs, and gives every end within reach.

use bytemuck::{Pod, Zeroable};

use crate::error::Result;
use crate::index::Index;
use crate::puzzle::criteria::Criteria;
use crate::search::clock::Clock;
use crate::util::bits::ones;

/// The most first words in one search.
pub(crate) const LANES: usize = u64::BITS as usize;

/// The lanes in which shortest ladders reach a word at one level.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Arrivals {
    once: u64,
    twice: u64,
    /// By a ladder that could be the answer.
    fairly: u64,
}

/// The fair ends of one first word: a list for each number of steps, from the fewest asked for.
pub(crate) type Ends = Vec<Vec<u32>>;

pub(crate) struct FairEnds {
    /// The most steps of any fair pair met so far, whether or not they were in the range asked for.
    pub longest: usize,
    /// For each word, the lanes that have reached it.
    seen: Vec<u64>,
    /// For each word, what reaches it at the level being made. It is all zero between levels.
    arriving: Vec<Arrivals>,
    /// The words whose `seen` must be cleared before the next search.
    touched: Vec<u32>,
}

impl FairEnds {
    pub fn new(index: &Index) -> Self {
        let (seen, arriving) = (vec![0; index.len()], bytemuck::zeroed_vec(index.len()));
        Self { longest: 0, seen, arriving, touched: Vec::new() }
    }

    /// The ends of each of up to [`LANES`] first words; for detours, by their distance from 0 up. If `only` names a last word, no other counts.
    pub fn search(
        &mut self,
        criteria: &Criteria,
        starts: &[u32],
        only: Option<u32>,
        clock: &mut Clock,
    ) -> Result<Vec<Ends>> {
        let Criteria { index, steps, .. } = criteria;
        let (rungs, ends) = (criteria.rungs(), criteria.ends());
        let (accepted, least) =
            if criteria.options.detours { (rungs, 0) } else { (criteria.accepted(), steps.least) };
        let mut found = vec![Ends::new(); starts.len()];
        let mut frontier = self.begin(starts);
        for depth in 1..=steps.most {
            let live = frontier.iter().fold(0, |live, (_, arrivals)| live | arrivals.fairly);
            if live == 0 {
                break;
            }
            let reached = self.expand(index, &frontier, live, clock)?;
            frontier.clear();
            // A longer word could not shrink to an end in the steps that are left.
            let shrinkage = index.rule().most_resizing().saturating_mul(steps.most - depth);
            let most_letters =
                if only.is_some() { usize::MAX } else { ends.length.most.saturating_add(shrinkage) };
            for id in reached {
                let facts = index.facts(id)?;
                let arrivals = std::mem::take(&mut self.arriving[id as usize]);
                if self.seen[id as usize] == 0 {
                    self.touched.push(id);
                }
                self.seen[id as usize] |= arrivals.once;
                let lanes =
                    arrivals.fairly & if criteria.options.unique { !arrivals.twice } else { u64::MAX };
                if lanes != 0 && only.map_or_else(|| ends.admits(id, facts), |only| only == id) {
                    self.longest = self.longest.max(depth);
                    for lane in ones(if depth >= least { lanes } else { 0 }) {
                        found[lane].resize_with(depth - least + 1, Vec::new);
                        found[lane][depth - least].push(id);
                    }
                }
                if accepted.admits(id, facts) && usize::from(facts.letters) <= most_letters {
                    let fairly = if rungs.admits(id, facts) { arrivals.fairly } else { 0 };
                    frontier.push((id, Arrivals { fairly, ..arrivals }));
                } else if only != Some(id) && !ends.admits(id, facts) {
                    // No lane need come here again.
                    self.seen[id as usize] = u64::MAX;
                }
            }
        }
        Ok(found)
    }

    /// Clears the last search, and gives the first frontier.
    fn begin(&mut self, starts: &[u32]) -> Vec<(u32, Arrivals)> {
        for id in self.touched.drain(..) {
            self.seen[id as usize] = 0;
        }
        let mut frontier = Vec::new();
        for (lane, &id) in starts.iter().enumerate() {
            self.seen[id as usize] |= 1 << lane;
            self.touched.push(id);
            frontier.push((id, Arrivals { once: 1 << lane, twice: 0, fairly: 1 << lane }));
        }
        frontier
    }

    /// Carries the live lanes of the frontier one move on, into `arriving`, and lists the words that they reach.
    fn expand(
        &mut self,
        index: &Index,
        frontier: &[(u32, Arrivals)],
        live: u64,
        clock: &mut Clock,
    ) -> Result<Vec<u32>> {
        let mut reached = Vec::new();
        for &(id, from) in frontier.iter().filter(|(_, from)| from.once & live != 0) {
            let neighbors = index.neighbor_ids(id)?;
            clock.spend(neighbors.len())?;
            for &next in neighbors {
                let fresh =
                    from.once & live & !self.seen.get(next as usize).ok_or_else(|| index.bad_edge())?;
                if fresh != 0 {
                    let to = &mut self.arriving[next as usize];
                    if to.once == 0 {
                        reached.push(next);
                    }
                    to.twice |= fresh & (to.once | from.twice);
                    to.once |= fresh;
                    to.fairly |= fresh & from.fairly;
                }
            }
        }
        Ok(reached)
    }
}
