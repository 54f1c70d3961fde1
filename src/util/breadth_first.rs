//! A plain breadth-first search, for distances from one node. Ladders use the faster one in `search/kernels/bfs.rs`.

use std::collections::VecDeque;
use std::ops::Range;

/// The caller takes each node from [`Self::pop`], and gives its neighbours to [`Self::follow`] to search on from it.
pub(crate) struct BreadthFirst {
    first_node: u32,
    /// Each node's distance plus one, so that a search leaves the memory of the nodes that it does not reach untouched.
    marks: Vec<u32>,
    queue: VecDeque<(u32, u32)>,
}

impl BreadthFirst {
    pub fn new(nodes: Range<u32>) -> Self {
        Self { first_node: nodes.start, marks: vec![0; nodes.len()], queue: VecDeque::new() }
    }

    /// Queues each of these nodes that has not been reached, at this distance. A search starts with a distance of 0.
    /// It gives `None` if a node is outside the search's range, which only a damaged index can cause.
    #[inline]
    pub fn follow(&mut self, nodes: &[u32], distance: u32) -> Option<()> {
        for &node in nodes {
            let mark = self.marks.get_mut(node.wrapping_sub(self.first_node) as usize)?;
            if *mark == 0 {
                *mark = distance + 1;
                self.queue.push_back((node, distance));
            }
        }
        Some(())
    }

    /// The nearest queued node, and its distance.
    #[inline]
    pub fn pop(&mut self) -> Option<(u32, u32)> {
        self.queue.pop_front()
    }

    /// The distance of each node of the range, which is `u32::MAX` for one that was not reached.
    pub fn into_distances(self) -> Vec<u32> {
        self.marks.into_iter().map(|mark| mark.wrapping_sub(1)).collect()
    }
}
