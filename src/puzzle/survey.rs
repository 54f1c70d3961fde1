//! Every fair end for a first word.
//!
//! One breadth-first search over the accepted words carries two more facts to each word: whether several
//! shortest ladders reach it, and whether one of those keeps to the answer's vocabulary. Each fact is a bit,
//! so up to 64 first words share a search (Then and others, "The more the merrier", 2014).

use bytemuck::{Pod, Zeroable};

use crate::search::clock::Clock;
use crate::search::filter::Filter;
use crate::{Index, Result, Span};

pub(super) const MOST_AT_ONCE: usize = u64::BITS as usize;

/// What reaches a word at one level, with a bit for each first word.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Arrivals {
    once: u64,
    twice: u64,
    /// By a ladder that could be the answer.
    fairly: u64,
}

/// The fair ends for one first word: a list for each number of steps, from the fewest asked for.
pub(super) type Ends = Vec<Vec<u32>>;

pub(super) struct Survey {
    index: Index,
    pub accepted: Filter<'static>,
    pub answer: Filter<'static>,
    pub end: Filter<'static>,
    unique: bool,
    /// The most steps of any fair pair met so far, whether or not they were in the range asked for.
    pub longest: usize,
    seen: Vec<u64>,
    arriving: Vec<Arrivals>,
    touched: Vec<u32>,
}

impl Survey {
    pub fn new(index: &Index, [accepted, answer, end]: [Filter<'static>; 3], unique: bool) -> Self {
        let (seen, arriving) = (vec![0; index.len()], bytemuck::zeroed_vec(index.len()));
        Self {
            index: index.clone(),
            accepted,
            answer,
            end,
            unique,
            longest: 0,
            seen,
            arriving,
            touched: Vec::new(),
        }
    }

    pub fn ends_from(&mut self, starts: &[u32], steps: Span, clock: &mut Clock) -> Result<Vec<Ends>> {
        self.touched.drain(..).for_each(|id| self.seen[id as usize] = 0);
        let mut ends = vec![Ends::new(); starts.len()];
        let mut frontier = Vec::new();
        for (lane, &id) in starts.iter().enumerate() {
            self.seen[id as usize] |= 1 << lane;
            self.touched.push(id);
            frontier.push((id, Arrivals { once: 1 << lane, twice: 0, fairly: 1 << lane }));
        }
        for depth in 1..=steps.most {
            // A first word whose fair ladders have all ended needs no more searching.
            let live = frontier.iter().fold(0, |live, (_, arrivals)| live | arrivals.fairly);
            if live == 0 {
                break;
            }
            let reached = self.spread(&frontier, live, clock)?;
            frontier.clear();
            for id in reached {
                let facts = self.index.facts(id)?;
                let mut arrivals = std::mem::take(&mut self.arriving[id as usize]);
                self.touched.extend((self.seen[id as usize] == 0).then_some(id));
                if !self.accepted.admits(id, facts) {
                    self.seen[id as usize] = u64::MAX;
                    continue;
                }
                self.seen[id as usize] |= arrivals.once;
                arrivals.fairly &= if self.answer.admits(id, facts) { u64::MAX } else { 0 };
                frontier.push((id, arrivals));
                let mut lanes = arrivals.fairly & if self.unique { !arrivals.twice } else { u64::MAX };
                if lanes != 0 && self.end.admits(id, facts) {
                    self.longest = self.longest.max(depth);
                    while let Some(list) = depth.checked_sub(steps.least).filter(|_| lanes != 0) {
                        let lists = &mut ends[lanes.trailing_zeros() as usize];
                        lists.resize_with(list + 1, Vec::new);
                        lists[list].push(id);
                        lanes &= lanes - 1;
                    }
                }
            }
        }
        Ok(ends)
    }

    /// Carries the frontier one move on, into `arriving`, and lists the words that it reaches.
    fn spread(&mut self, frontier: &[(u32, Arrivals)], live: u64, clock: &mut Clock) -> Result<Vec<u32>> {
        let mut reached = Vec::new();
        for &(id, from) in frontier.iter().filter(|(_, from)| from.once & live != 0) {
            let neighbors = self.index.neighbor_ids(id)?;
            clock.spend(neighbors.len())?;
            for &next in neighbors {
                let fresh =
                    from.once & live & !self.seen.get(next as usize).ok_or_else(|| self.index.bad_edge())?;
                if fresh != 0 {
                    let to = &mut self.arriving[next as usize];
                    reached.extend((to.once == 0).then_some(next));
                    to.twice |= fresh & (to.once | from.twice);
                    to.once |= fresh;
                    to.fairly |= fresh & from.fairly;
                }
            }
        }
        Ok(reached)
    }
}
