//! The ladder of least cost, by Dijkstra's algorithm (1959), run from the last word back to the first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::Minimize;
use super::clock::Clock;
use super::filter::Filter;
use super::trip::Trip;
use crate::Result;
use crate::word::letters;

/// Compared in this order, so fewer steps and then more ordinary words break ties.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Price {
    cost: u64,
    steps: u64,
    rarity: u64,
}

/// Stand for the ends, which need not have ids.
const FROM: u32 = u32::MAX;
const TO: u32 = u32::MAX - 1;

/// Kept from one search to the next, for its allocations.
#[derive(Default)]
pub(super) struct Cheapest {
    /// The least price from each word to the end, and the next word on that way.
    best: HashMap<u32, (Price, u32)>,
    heap: BinaryHeap<Reverse<(Price, u32)>>,
}

impl Cheapest {
    /// Appends the words between ends that are at least two steps apart, and says whether there is a ladder.
    pub fn find(
        &mut self,
        trip: &Trip<'_>,
        filter: &Filter<'_>,
        minimize: Minimize,
        clock: &mut Clock,
        ids: &mut Vec<u32>,
    ) -> Result<bool> {
        let index = trip.index;
        let text = |id| match id {
            FROM => Ok(&*trip.from.text),
            TO => Ok(&*trip.to.text),
            _ => index.text(id),
        };
        self.best.clear();
        self.heap.clear();
        self.heap.push(Reverse((Price::default(), TO)));
        while let Some(Reverse((price, id))) = self.heap.pop() {
            if id == FROM {
                let next = |id: &u32| self.best.get(id).map(|&(_, next)| next).filter(|&next| next != TO);
                ids.extend(std::iter::successors(next(&FROM), next));
                return Ok(true);
            }
            if self.best.get(&id).is_some_and(|&(best, _)| best < price) {
                continue;
            }
            let neighbors = if id == TO { &trip.to.neighbors } else { index.neighbor_ids(id)? };
            clock.spend(8 * neighbors.len())?;
            let mut offer = |before: u32, rarity: u64| -> Result<()> {
                let cost = if minimize == Minimize::Alphabet {
                    alphabet_distance(text(before)?, text(id)?)
                } else {
                    rarity
                };
                let offer =
                    Price { cost: price.cost + cost, steps: price.steps + 1, rarity: price.rarity + rarity };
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
                if filter.admits(before, facts) && !trip.is_end(before) {
                    offer(before, facts.rarity.into())?;
                }
            }
            if trip.from.neighbors.binary_search(&id).is_ok() {
                offer(FROM, 0)?;
            }
        }
        Ok(false)
    }
}

/// How far the letters of two words of one length are apart, by code point. `é` stands where `e` does.
pub(super) fn alphabet_distance(a: &str, b: &str) -> u64 {
    let place =
        |letter: &str| unicode_normalization::UnicodeNormalization::nfd(letter).next().map_or(0, u64::from);
    letters(a).zip(letters(b)).filter(|(a, b)| a != b).map(|(a, b)| place(a).abs_diff(place(b))).sum()
}
