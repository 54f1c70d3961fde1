//! One group as a graph of its own, for searches that start from many of its words.

use std::cmp::Reverse;

use crate::util::breadth_first::BreadthFirst;

/// A connected graph in compressed sparse rows, whose nodes are numbered from 0 by falling degree.
///
/// Rows of one length then follow each other, so the processor predicts where each loop over a row ends. And
/// the nodes that are read most often lie together in the cache.
pub(super) struct Component {
    /// The id of each node's word.
    pub ids: Vec<u32>,
    /// The nodes in the order that their words were given.
    pub in_given_order: Vec<u32>,
    offsets: Vec<u32>,
    neighbors: Vec<u32>,
}

impl Component {
    /// `neighbors_of` gives the neighbours of a word's id, as places in `members`.
    pub fn new<I: Iterator<Item = u32>>(members: &[u32], neighbors_of: impl Fn(u32) -> I) -> Self {
        let mut places: Vec<usize> = (0..members.len()).collect();
        places.sort_by_cached_key(|&place| Reverse(neighbors_of(members[place]).count()));
        let mut nodes = vec![0; members.len()];
        for (node, &place) in (0..).zip(&places) {
            nodes[place] = node;
        }
        let ids: Vec<u32> = places.iter().map(|&place| members[place]).collect();
        let (mut offsets, mut neighbors) = (vec![0], Vec::new());
        for &id in &ids {
            neighbors.extend(neighbors_of(id).map(|place| nodes[place as usize]));
            offsets.push(neighbors.len() as u32);
        }
        Self { ids, in_given_order: nodes, offsets, neighbors }
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    #[inline]
    pub fn row(&self, node: usize) -> &[u32] {
        &self.neighbors[self.offsets[node] as usize..self.offsets[node + 1] as usize]
    }

    /// The distance to every node, by a plain breadth-first search.
    pub fn distances_from(&self, source: usize) -> Vec<u32> {
        const INSIDE: &str = "the source and every neighbour are nodes of the component";
        let mut search = BreadthFirst::new(0..self.len() as u32);
        search.follow(&[source as u32], 0).expect(INSIDE);
        while let Some((node, distance)) = search.pop() {
            search.follow(self.row(node as usize), distance + 1).expect(INSIDE);
        }
        search.into_distances()
    }
}
