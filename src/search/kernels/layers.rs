//! All the shortest ladders at once, as a layered graph of the words between the ends.
//!
//! A search leaves its levels marked, and the moves where its sides met. A word is on a shortest ladder if it is
//! in one of those moves, or is one level nearer an end than such a word and next to it. So the layers are traced
//! outward from the middle. Their arcs are kept last layer first, so that one pass gives each word its least rarity
//! to the end, or its number of ways there. The most ordinary ladder then takes the best word at each step.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use prefetch_index::prefetch_index;

use super::bfs::Bfs;
use super::marks::{Marks, ON_LADDER, find_moves};
use super::side::Side;
use crate::error::{Error, Result};
use crate::index::Index;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub id: u32,
    /// 0 for a neighbour of the first word.
    pub layer: u32,
    pub rarity: u32,
    /// The least total rarity from this word on.
    pub cost: u32,
}

/// Kept from one search to the next, for its allocations.
#[derive(Default)]
pub(crate) struct Layers {
    /// How many words each ladder has between its ends.
    pub depth: usize,
    pub nodes: Vec<Node>,
    /// Moves as pairs of places in `nodes`, those into the last layer first.
    pub arcs: Vec<[u32; 2]>,
    /// From a word's id to its place in `nodes`. A random seed would read the clock, which is a page fault.
    places: HashMap<u32, u32, FixedState>,
    /// The ids in each layer.
    words: Vec<Vec<u32>>,
}

impl Layers {
    /// For ends with no word between them.
    pub fn clear(&mut self) {
        for layer in self.words.iter_mut().take(self.depth) {
            layer.clear();
        }
        self.depth = 0;
        self.nodes.clear();
        self.arcs.clear();
    }

    /// Walks back from the crossings of a search that found `steps`, through the levels of both sides.
    pub fn trace(&mut self, index: &Index, bfs: &mut Bfs, steps: usize) -> Result<()> {
        self.clear();
        self.depth = steps - 1;
        self.places.clear();
        self.words.resize_with(self.words.len().max(self.depth), Vec::new);
        let Bfs { marks, sides: [forward, backward], crossings, .. } = bfs;
        let middle = forward.depth();
        if self.depth == 1 {
            for &[id, _] in crossings.iter() {
                self.place(index, id, 0)?;
            }
        } else {
            self.link(index, crossings, middle)?;
            for layer in middle + 1..self.depth - 1 {
                self.moves_into(backward, self.depth - 2 - layer, layer, marks, index, crossings)?;
                self.link(index, crossings, layer)?;
            }
            self.arcs.reverse();
            for layer in (0..middle).rev() {
                self.moves_into(forward, layer, layer + 1, marks, index, crossings)?;
                for pair in crossings.iter_mut() {
                    pair.reverse();
                }
                self.link(index, crossings, layer)?;
            }
        }
        Ok(())
    }

    /// Gives each word its `rarity`, and then its least total on the way to the end.
    pub fn weigh(&mut self, index: &Index, rarity: impl Fn(u32) -> Result<u32>) -> Result<()> {
        let last = self.depth.saturating_sub(1) as u32;
        for node in &mut self.nodes {
            node.rarity = rarity(node.id)?;
            node.cost = if node.layer == last { node.rarity } else { u32::MAX };
            prefetch_index(index.tables().text, index.tables().text_offsets[node.id as usize] as usize);
        }
        for &[tail, head] in &self.arcs {
            let onward = self.nodes[head as usize].cost;
            let tail = &mut self.nodes[tail as usize];
            tail.cost = tail.cost.min(onward.saturating_add(tail.rarity));
        }
        Ok(())
    }

    /// Sets `moves` to those from the words of `layer` into a level of one side. They can be found from either
    /// end, so this reads whichever rows are shorter in all.
    fn moves_into(
        &self,
        side: &Side,
        level: usize,
        layer: usize,
        marks: &mut Marks,
        index: &Index,
        moves: &mut Vec<[u32; 2]>,
    ) -> Result<()> {
        let words = &self.words[layer];
        let edges = words.iter().map(|&id| Ok(index.neighbor_ids(id)?.len())).sum::<Result<usize>>()?;
        moves.clear();
        if edges <= side.levels[level].edges {
            return find_moves(words, marks, side.mark(level), index, moves);
        }
        marks.replace(words, ON_LADDER);
        find_moves(side.words(level), marks, ON_LADDER, index, moves)?;
        for pair in moves.iter_mut() {
            pair.reverse();
        }
        Ok(())
    }

    /// Adds moves from `layer` to the next, and their words.
    fn link(&mut self, index: &Index, moves: &[[u32; 2]], layer: usize) -> Result<()> {
        for &[tail, head] in moves {
            let arc = [self.place(index, tail, layer)?, self.place(index, head, layer + 1)?];
            self.arcs.push(arc);
        }
        if moves.is_empty() { Err(index.bad_edge()) } else { Ok(()) }
    }

    /// The place of a word in `nodes`, to which it is added if it is new.
    #[inline]
    fn place(&mut self, index: &Index, id: u32, layer: usize) -> Result<u32> {
        let next = self.nodes.len() as u32;
        let place = *self.places.entry(id).or_insert(next);
        if place == next {
            // These are wanted soon: the facts for the word's rarity, and the offsets to spell it or break a tie.
            prefetch_index(index.tables().facts, id as usize);
            prefetch_index(index.tables().text_offsets, id as usize);
            self.nodes.push(Node { id, layer: layer as u32, rarity: 0, cost: u32::MAX });
            self.words[layer].push(id);
        }
        // Only edges that run one way can bring a word into two layers.
        if self.nodes[place as usize].layer as usize == layer { Ok(place) } else { Err(index.bad_edge()) }
    }

    /// The order of words that may stand at the same place: by the least rarity from there on, then by code points.
    pub fn compare(&self, index: &Index, a: u32, b: u32) -> std::cmp::Ordering {
        let (a, b) = (self.nodes[a as usize], self.nodes[b as usize]);
        a.cost.cmp(&b.cost).then_with(|| index.raw_text(a.id).cmp(&index.raw_text(b.id)))
    }

    /// The places of the first layer's nodes.
    pub fn starts(&self) -> impl Iterator<Item = u32> {
        self.nodes.iter().zip(0..).filter(|(node, _)| node.layer == 0).map(|(_, place)| place)
    }

    /// Sets `ids` to the words of the most ordinary ladder.
    pub fn best(&self, index: &Index, ids: &mut Vec<u32>) {
        ids.clear();
        let order = |a: &u32, b: &u32| self.compare(index, *a, *b);
        let mut arcs = self.arcs.iter().rev().peekable();
        let mut choice = self.starts().min_by(order);
        while let Some(place) = choice {
            let Node { id, layer, .. } = self.nodes[place as usize];
            ids.push(id);
            let of_layer =
                std::iter::from_fn(|| arcs.next_if(|[tail, _]| self.nodes[*tail as usize].layer == layer));
            choice = of_layer.filter(|[tail, _]| *tail == place).map(|[_, head]| *head).min_by(order);
        }
    }

    /// The number of ladders.
    pub fn count(&self) -> Result<u64> {
        if self.depth == 0 {
            return Ok(1);
        }
        // Every node is on a ladder, so no sum overflows unless the total does.
        let mut ways: Vec<u64> =
            self.nodes.iter().map(|node| u64::from(node.layer as usize == self.depth - 1)).collect();
        for &[tail, head] in &self.arcs {
            ways[tail as usize] =
                ways[tail as usize].checked_add(ways[head as usize]).ok_or(Error::TooMany)?;
        }
        self.starts()
            .try_fold(0_u64, |total, place| total.checked_add(ways[place as usize]))
            .ok_or(Error::TooMany)
    }
}
