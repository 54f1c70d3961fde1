//! The order of words in the file: group by group, largest first, and breadth-first within a group.
//!
//! Neighbours then have close ids, so a search touches few cache lines and few pages.

use std::cmp::Reverse;

use super::csr::Csr;
use crate::format::groups::Run;

pub(super) struct Numbering {
    /// The alphabetical id of each word, in the file's order.
    pub order: Vec<u32>,
    /// The id in the file of each word, in alphabetical order.
    pub new_ids: Vec<u32>,
    pub runs: Vec<Run>,
}

impl Numbering {
    pub fn by_groups(graph: &Csr) -> Self {
        let mut seen = vec![false; graph.len()];
        // One spare place lets a neighbour be written first and counted only if it is new.
        let mut visited = vec![0; graph.len() + 1];
        let (mut groups, mut count) = (Vec::new(), 0);
        for first in 0..graph.len() as u32 {
            if graph.row(first).is_empty() || std::mem::replace(&mut seen[first as usize], true) {
                continue;
            }
            let start = count;
            visited[count] = first;
            count += 1;
            let mut next = start;
            while next < count {
                graph.fetch_ahead(&visited[next..count]);
                for &neighbor in graph.row(visited[next]) {
                    visited[count] = neighbor;
                    count += usize::from(!std::mem::replace(&mut seen[neighbor as usize], true));
                }
                next += 1;
            }
            groups.push(start as u32..count as u32);
        }
        groups.sort_by_key(|group| Reverse(group.len()));

        let mut numbering =
            Self { order: Vec::with_capacity(graph.len()), new_ids: vec![0; graph.len()], runs: Vec::new() };
        for alike in groups.chunk_by(|a, b| a.len() == b.len()) {
            let members = alike.iter().flat_map(|group| &visited[group.start as usize..group.end as usize]);
            numbering.add_run(alike[0].len(), members.copied());
        }
        numbering.add_run(1, (0..graph.len() as u32).filter(|&id| !seen[id as usize]));
        numbering
    }

    fn add_run(&mut self, size: usize, members: impl Iterator<Item = u32>) {
        let start = self.order.len() as u32;
        members.for_each(|id| {
            self.new_ids[id as usize] = self.order.len() as u32;
            self.order.push(id);
        });
        let end = self.order.len() as u32;
        if start < end {
            self.runs.push(Run { start, end, size: size as u32 });
        }
    }
}
