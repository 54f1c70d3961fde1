//! The least rarity with which a word can lead to the end, for each set of slots that may be left.
//!
//! This is dynamic programming over sets (Bellman; Held and Karp, 1962), from the top and with a memo, so that it visits
//! only what a ladder can reach. It cannot know which words a ladder has used, so its figures are lower bounds. But it
//! keeps the two best ways on from each word, and so never counts on going straight back. That makes most bounds
//! exact, and shows at once that a word with one neighbour can only be an end.

use foldhash::HashMap;

use super::graph::SlotGraph;
use super::order::{Left, Slots};
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::search::clock::Clock;

/// The rarity of a word that leads nowhere, or the place of no word.
pub(super) const FAR: u32 = u32::MAX;

/// A memo of this many entries takes about 90 MB.
const MOST_ENTRIES: usize = 3_000_000;

/// The least rarity of the words after some word.
#[derive(Clone, Copy)]
struct Onward {
    least: u32,
    /// The next word on the way that has it.
    by: u32,
    /// The least by any other word.
    otherwise: u32,
}

#[derive(Default)]
pub(super) struct Bounds {
    /// By the slots that are empty before a word, and its place.
    to_any_end: HashMap<(Slots, u32), Onward>,
    /// If there are any, ladders must end at one of these places.
    goals: Vec<u32>,
    to_goals: HashMap<(Slots, u32), Onward>,
}

impl Bounds {
    /// Counts only the ladders that end at one of `goals`, or all if there are none. Their first word's bound for any
    /// end must have been found before, since this then skips whatever leads to no end at all.
    pub fn aim_at(&mut self, goals: &[u32]) {
        if self.goals != goals {
            self.goals = goals.to_vec();
            self.to_goals.clear();
        }
    }

    /// The least total rarity of `word` and those after it, where it follows `previous` and any of `lefts`.
    pub fn least(
        &mut self,
        graph: &SlotGraph,
        lefts: &[Left],
        [previous, word]: [u32; 2],
        clock: &mut Clock,
    ) -> Result<u32> {
        let (node, mut least) = (graph.node(word), FAR);
        for &left in lefts.iter().filter(|left| left.next & node.fits != 0) {
            if left.empty != graph.order.last() {
                let onward = self.onward(graph, left, word, clock)?;
                least = least.min(if onward.by == previous { onward.otherwise } else { onward.least });
            } else if self.goals.is_empty() || self.goals.contains(&word) {
                least = 0;
            }
        }
        Ok(least.saturating_add(node.rarity))
    }

    fn onward(&mut self, graph: &SlotGraph, left: Left, word: u32, clock: &mut Clock) -> Result<Onward> {
        let key = (left.empty, word);
        let known = match self.to_any_end.get(&key) {
            Some(onward) if !self.goals.is_empty() && onward.least != FAR => self.to_goals.get(&key),
            other => other,
        };
        if let Some(&onward) = known {
            return Ok(onward);
        }
        let node = graph.node(word);
        let lefts = graph.order.after(&[left], node.fits);
        clock.spend(1 + node.onward.len() * lefts.len())?;
        let mut onward = Onward { least: FAR, by: FAR, otherwise: FAR };
        for &next in &node.onward {
            let rarity = self.least(graph, &lefts, [word, next], clock)?;
            if rarity < onward.least {
                onward = Onward { least: rarity, by: next, otherwise: onward.least };
            } else {
                onward.otherwise = onward.otherwise.min(rarity);
            }
        }
        let memo = if self.goals.is_empty() { &mut self.to_any_end } else { &mut self.to_goals };
        if memo.len() == MOST_ENTRIES {
            return Err(Error::TooLarge(message!(
                "too-little-known",
                "too many words fit these rungs to search them all; give a whole word, or more letters"
            )));
        }
        memo.insert(key, onward);
        Ok(onward)
    }
}
