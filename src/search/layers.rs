//! All the shortest ladders at once, as a layered graph of the words between the ends.

use std::ops::Range;

use foldhash::HashMap;

use super::bfs::{BACKWARD, Bfs, FORWARD, Meeting, mark};
use crate::{Error, Index, Result};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub id: u32,
    /// 0 for a neighbour of the first word.
    pub layer: u32,
    rarity: u32,
    /// The least total rarity from this word on.
    pub cost: u32,
}

/// Kept from one search to the next, for its allocations.
#[derive(Default)]
pub(super) struct Layers {
    /// How many words each ladder has between its ends.
    pub depth: usize,
    pub nodes: Vec<Node>,
    /// Moves as pairs of places in `nodes`, those into the last layer first.
    pub arcs: Vec<[u32; 2]>,
    places: HashMap<u32, u32>,
}

impl Layers {
    /// For ends with no word between them.
    pub fn clear(&mut self) {
        self.depth = 0;
        self.nodes.clear();
        self.arcs.clear();
    }

    /// Walks back from the meeting place through the levels of both sides.
    pub fn trace(&mut self, index: &Index, bfs: &Bfs, Meeting { before, after }: Meeting) -> Result<()> {
        self.clear();
        self.depth = before + 1 + after;
        for &id in &bfs.met {
            self.nodes.push(Node::new(index, id, before)?);
        }
        let mut reached = 0..bfs.met.len();
        for level in (0..after).rev() {
            reached = self.step(index, &bfs.marks, reached, mark(BACKWARD, level), self.depth - 1 - level)?;
        }
        self.arcs.reverse();
        reached = 0..bfs.met.len();
        for level in (0..before).rev() {
            reached = self.step(index, &bfs.marks, reached, mark(FORWARD, level), level)?;
        }
        let last = self.depth as u32 - 1;
        self.nodes.iter_mut().filter(|node| node.layer == last).for_each(|node| node.cost = node.rarity);
        for &[tail, head] in &self.arcs {
            let onward = self.nodes[head as usize].cost;
            let tail = &mut self.nodes[tail as usize];
            tail.cost = tail.cost.min(onward.saturating_add(tail.rarity));
        }
        Ok(())
    }

    /// Adds, as `layer`, the neighbours of some nodes that bear the `wanted` mark, and gives their places.
    fn step(
        &mut self,
        index: &Index,
        marks: &[u8],
        from: Range<usize>,
        wanted: u8,
        layer: usize,
    ) -> Result<Range<usize>> {
        let start = self.nodes.len();
        self.places.clear();
        for place in from {
            for &id in index.neighbor_ids(self.nodes[place].id)? {
                if marks.get(id as usize) == Some(&wanted) {
                    let next = self.nodes.len() as u32;
                    let found = *self.places.entry(id).or_insert(next);
                    if found == next {
                        self.nodes.push(Node::new(index, id, layer)?);
                    }
                    self.arcs.push(if wanted & FORWARD != 0 {
                        [found, place as u32]
                    } else {
                        [place as u32, found]
                    });
                }
            }
        }
        if self.nodes.len() == start || self.arcs.len() > index.tables().neighbors.len() {
            return Err(index.bad_edge());
        }
        Ok(start..self.nodes.len())
    }

    /// The order of words that may stand at the same place: the cheapest way on, then code points.
    pub fn compare(&self, index: &Index, a: u32, b: u32) -> std::cmp::Ordering {
        let (a, b) = (self.nodes[a as usize], self.nodes[b as usize]);
        a.cost.cmp(&b.cost).then_with(|| index.raw_text(a.id).cmp(&index.raw_text(b.id)))
    }

    /// The places of the first layer's nodes.
    pub fn starts(&self) -> impl Iterator<Item = u32> {
        self.nodes.iter().zip(0..).filter(|(node, _)| node.layer == 0).map(|(_, place)| place)
    }

    /// Appends the words of the most ordinary ladder.
    pub fn best(&self, index: &Index, ids: &mut Vec<u32>) {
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

impl Node {
    fn new(index: &Index, id: u32, layer: usize) -> Result<Self> {
        Ok(Self { id, layer: layer as u32, rarity: index.facts(id)?.rarity.into(), cost: u32::MAX })
    }
}
