//! The ladder of least cost, by Dijkstra's algorithm (1959), run from the last word back to the first.
//!
//! Going backward settles each word's best path to the end first. A tie between two such paths is then decided by
//! their next words alone, which gives the ladder that is first by code points.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use crate::error::Result;
use crate::index::Index;
use crate::search::clock::Clock;
use crate::search::ends::Ends;
use crate::search::filter::Filter;
use crate::search::options::Minimize;
use crate::word::normal_forms::nfd;

/// Compared in this order, so fewer steps and then more ordinary words break ties.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// What is being minimised.
    total: u64,
    steps: u64,
    rarity: u64,
}

/// An edge takes about this many times as long here as in a breadth-first search.
const WORK_PER_EDGE: usize = 8;

/// These stand for the ends, which need not have ids.
const FROM: u32 = u32::MAX;
const TO: u32 = u32::MAX - 1;

/// Kept from one search to the next, for its allocations.
#[derive(Default)]
pub(crate) struct Cheapest {
    /// The least cost from each word to the end, and the next word on that path.
    best: HashMap<u32, (Cost, u32)>,
    heap: BinaryHeap<Reverse<(Cost, u32)>>,
}

impl Cheapest {
    /// Appends the words between ends that are at least two steps apart, and says whether there is a ladder.
    pub fn find(
        &mut self,
        ends: &Ends<'_>,
        filter: &Filter<'_>,
        minimize: Minimize,
        clock: &mut Clock,
        ids: &mut Vec<u32>,
    ) -> Result<bool> {
        let index = ends.index;
        let text = |id| match id {
            FROM => Ok(&*ends.from.text),
            TO => Ok(&*ends.to.text),
            _ => index.text(id),
        };
        self.best.clear();
        self.heap.clear();
        self.heap.push(Reverse((Cost::default(), TO)));
        while let Some(Reverse((cost, id))) = self.heap.pop() {
            if id == FROM {
                let next = |id: &u32| self.best.get(id).map(|&(_, next)| next).filter(|&next| next != TO);
                ids.extend(std::iter::successors(next(&FROM), next));
                return Ok(true);
            }
            if self.best.get(&id).is_some_and(|&(best, _)| best < cost) {
                continue;
            }
            let neighbors = if id == TO { &ends.to.neighbors } else { index.neighbor_ids(id)? };
            clock.spend(WORK_PER_EDGE * neighbors.len())?;
            let mut relax = |before: u32, rarity: u64, weight: u64| -> Result<()> {
                let step = if minimize == Minimize::Alphabet {
                    alphabet_distance(index, text(before)?, text(id)?)
                } else {
                    rarity
                };
                let offer =
                    Cost { total: cost.total + step, steps: cost.steps + 1, rarity: cost.rarity + weight };
                match self.best.get_mut(&before) {
                    Some((best, next)) if *best == offer && text(id)? < text(*next)? => *next = id,
                    Some((best, _)) if *best <= offer => {}
                    _ => {
                        self.best.insert(before, (offer, id));
                        self.heap.push(Reverse((offer, before)));
                    }
                }
                Ok(())
            };
            for &before in neighbors {
                let facts = index.facts(before)?;
                if filter.admits(before, facts) && !ends.is_end(before) {
                    relax(before, facts.rarity.into(), filter.weight(index, before)?.into())?;
                }
            }
            if ends.from.neighbors.binary_search(&id).is_ok() {
                relax(FROM, 0, 0)?;
            }
        }
        Ok(false)
    }
}

/// How far the letters of two words of one length are apart, by code point. `é` stands where `e` does.
pub(crate) fn alphabet_distance(index: &Index, a: &str, b: &str) -> u64 {
    let [a, b] = [a, b].map(|word| index.normalizer().comparable(word));
    let place = |letter: &str| nfd(letter).next().map_or(0, u64::from);
    index
        .normalizer()
        .letters(&a)
        .zip(index.normalizer().letters(&b))
        .filter(|(a, b)| a != b)
        .map(|(a, b)| place(a).abs_diff(place(b)))
        .sum()
}
