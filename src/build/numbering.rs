//! The order of words in the file: group by group, largest first, and breadth-first within a group.
//!
//! Neighbours then have close ids, so a search touches few cache lines and few pages. Ranges of words that no
//! edge leaves are searched in parallel. Each puts its groups of one size end to end, and those few lists are
//! then put in order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::rows::{RowsRef, split};
use crate::format::groups::Run;
use crate::util::buffer::Buffer;

pub(super) struct Numbering {
    /// The builder's id of each word, in the file's order.
    pub order: Buffer<u32>,
    /// The id in the file of each word, in the builder's order.
    pub new_ids: Buffer<u32>,
    pub runs: Vec<Run>,
}

impl Numbering {
    /// The ranges must cover the words in order, and no edge may join two of them.
    pub fn by_groups(graph: RowsRef<'_, u32>, ranges: &[Range<usize>]) -> Self {
        let found: Vec<_> = ranges.par_iter().with_max_len(1).map(|ids| groups_by_size(graph, ids)).collect();
        let mut lists = Vec::new();
        for (range, groups) in found.iter().enumerate() {
            lists.extend(groups.iter().map(|(&size, members)| (size, range, members)));
        }
        lists.sort_unstable_by_key(|&(size, range, _)| (Reverse(size), range));

        let (mut order, mut new_ids) = (Buffer::zeroed(graph.len()), Buffer::zeroed(graph.len()));
        let places = split(&mut order, lists.iter().map(|(.., members)| members.len()));
        let mut work: Vec<_> = ranges.iter().map(|_| Vec::new()).collect();
        let (mut runs, mut start) = (Vec::<Run>::new(), 0);
        for ((size, range, members), place) in lists.into_iter().zip(places) {
            work[range].push((start, members, place));
            let end = start + members.len() as u32;
            match runs.last_mut() {
                Some(run) if run.size == size => run.end = end,
                _ => runs.push(Run { start, end, size }),
            }
            start = end;
        }
        let outputs = (ranges, work, split(&mut new_ids, ranges.iter().map(Range::len)));
        outputs.into_par_iter().with_max_len(1).for_each(|(ids, lists, new_ids)| {
            for (start, members, place) in lists {
                place.copy_from_slice(members);
                for (&old, new) in members.iter().zip(start..) {
                    new_ids[old as usize - ids.start] = new;
                }
            }
        });
        Self { order, new_ids, runs }
    }
}

/// For each size, the members of the groups of that size among some words.
fn groups_by_size(graph: RowsRef<'_, u32>, ids: &Range<usize>) -> BTreeMap<u32, Vec<u32>> {
    let mut groups: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    let (mut seen, mut alone) = (vec![false; ids.len()], Vec::new());
    // One spare place lets a neighbour be written first and counted only if it is new.
    let mut queue = vec![0; ids.len() + 1];
    for first in ids.clone() {
        if std::mem::replace(&mut seen[first - ids.start], true) {
            continue;
        }
        if graph.span(first).is_empty() {
            alone.push(first as u32);
            continue;
        }
        queue[0] = first as u32;
        let (mut next, mut count) = (0, 1);
        while next < count {
            graph.fetch_ahead(&queue[next..count]);
            for &neighbor in graph.row(queue[next] as usize) {
                queue[count] = neighbor;
                count += usize::from(!std::mem::replace(&mut seen[neighbor as usize - ids.start], true));
            }
            next += 1;
        }
        groups.entry(count as u32).or_default().extend_from_slice(&queue[..count]);
    }
    if !alone.is_empty() {
        groups.insert(1, alone);
    }
    groups
}
