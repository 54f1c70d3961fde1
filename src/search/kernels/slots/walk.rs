//! Listing the ladders that fill the slots: related ends first, then by total rarity, then by code points.
//!
//! The walk is depth first, and carries every set of slots that its words may have left. So it finds a ladder once,
//! however many ways its words fill the slots. The order comes from iterative deepening (Korf, 1985), which needs no
//! memory for the ladders. A pass lists those of one first word and one total rarity, and notes the least bound that it
//! had to refuse. That word then waits in a queue for its pass at that rarity.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;
use smallvec::smallvec;

use super::bounds::{Bounds, FAR};
use super::graph::SlotGraph;
use super::order::Lefts;
use crate::error::Result;
use crate::search::clock::Clock;

/// Passes are made in the order of these fields.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pass {
    is_unrelated: bool,
    rarity: u32,
    rank: u32,
    first: u32,
}

/// The choice of one word of the path.
struct Step {
    /// What the words above leave, and their total rarity.
    lefts: Lefts,
    rarity: u32,
    /// Where its choices start in [`SlotWalk::choices`].
    choices_from: usize,
}

pub(crate) struct SlotWalk {
    pub graph: SlotGraph,
    /// The places of the ladder's words, with its ends.
    pub path: Vec<u32>,
    /// If not, each first word has one pass, with all its ladders in no order.
    is_ranked: bool,
    bounds: Bounds,
    partners: HashMap<u32, Vec<u32>>,
    queue: BinaryHeap<Reverse<Pass>>,
    pass: Pass,
    /// The least bound that this pass has refused.
    next_rarity: u32,
    steps: Vec<Step>,
    /// The words that each step has yet to try, the next one last.
    choices: Vec<u32>,
}

impl SlotWalk {
    pub fn new(graph: SlotGraph, is_ranked: bool, clock: &mut Clock) -> Result<Self> {
        let partners = if is_ranked { graph.partners() } else { HashMap::default() };
        let (mut bounds, mut passes, start) = (Bounds::default(), Vec::new(), graph.order.start());
        for (node, first) in graph.nodes.iter().zip(0..) {
            let least = bounds.least(&graph, &[start], [FAR, first], clock)?;
            if least != FAR {
                let rarity = if is_ranked { least } else { FAR - 1 };
                let pass = Pass { is_unrelated: true, rarity, rank: node.rank, first };
                let related = partners.contains_key(&first).then_some(Pass { is_unrelated: false, ..pass });
                passes.extend(related.into_iter().chain([pass]).map(Reverse));
            }
        }
        Ok(Self {
            graph,
            path: Vec::new(),
            is_ranked,
            bounds,
            partners,
            queue: passes.into(),
            pass: Pass::default(),
            next_rarity: FAR,
            steps: Vec::new(),
            choices: Vec::new(),
        })
    }

    /// Moves `path` on to the next ladder, if there is one.
    pub fn advance(&mut self, clock: &mut Clock) -> Result<bool> {
        while !self.steps.is_empty() || self.begin_pass() {
            let depth = self.steps.len() - 1;
            let step = &self.steps[depth];
            let has_choice = self.choices.len() > step.choices_from;
            let Some(word) = self.choices.pop_if(|_| has_choice) else {
                self.steps.pop();
                continue;
            };
            self.path.truncate(depth);
            self.path.push(word);
            let node = self.graph.node(word);
            let rarity = step.rarity + node.rarity;
            if self.path.len() < self.graph.order.words() {
                let lefts = self.graph.order.after(&step.lefts, node.fits);
                self.choose_after(word, Step { lefts, rarity, choices_from: self.choices.len() }, clock)?;
            } else if self.belongs_to_pass(rarity) && !self.graph.yields_to_reverse(&self.path) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn begin_pass(&mut self) -> bool {
        let rarity = std::mem::replace(&mut self.next_rarity, FAR);
        self.queue.extend((rarity != FAR).then_some(Reverse(Pass { rarity, ..self.pass })));
        let Some(Reverse(pass)) = self.queue.pop() else { return false };
        self.pass = pass;
        self.bounds.aim_at(if pass.is_unrelated { &[] } else { &self.partners[&pass.first] });
        self.steps.push(Step { lefts: smallvec![self.graph.order.start()], rarity: 0, choices_from: 0 });
        self.choices.push(pass.first);
        true
    }

    /// Adds a step, with the words that may follow `word` in this pass.
    fn choose_after(&mut self, word: u32, step: Step, clock: &mut Clock) -> Result<()> {
        let onward = &self.graph.node(word).onward;
        clock.spend(1 + onward.len() * step.lefts.len())?;
        for &next in onward.iter().filter(|next| !self.path.contains(next)) {
            let rest = self.bounds.least(&self.graph, &step.lefts, [word, next], clock)?;
            match step.rarity.saturating_add(rest) {
                least if least <= self.pass.rarity => self.choices.push(next),
                least => self.next_rarity = self.next_rarity.min(least),
            }
        }
        if self.is_ranked {
            let choices = &mut self.choices[step.choices_from..];
            choices.sort_unstable_by_key(|&place| Reverse(self.graph.node(place).rank));
        }
        self.steps.push(step);
        Ok(())
    }

    /// Whether the path, of this total rarity, was not listed by an earlier pass.
    fn belongs_to_pass(&self, rarity: u32) -> bool {
        !self.is_ranked
            || rarity == self.pass.rarity && self.graph.has_related_ends(&self.path) != self.pass.is_unrelated
    }
}
