//! The graph as compressed sparse rows, made by count, prefix sum and fill.
//!
//! Each thread owns a range of words of one length, and reads just the batches whose edges can touch that length.
//! So no two threads write to one row, and a row has its neighbours in the order of the batches, however the
//! ranges are cut.

use std::ops::Range;

use rayon::prelude::*;

use super::moves::Batch;
use super::rows::{Rows, RowsRef, split, starts};
use super::words::Words;
use crate::rule::Rule;
use crate::util::buffer::Buffer;

/// A thread filters this many edges at a time for the ends that it owns.
const EDGES_AT_ONCE: usize = 256;

/// One thread's words, and the batches that can hold their edges.
struct Part<'a> {
    ids: Range<usize>,
    batches: &'a [Batch],
}

/// The neighbours of each word. The batches must come in order of length.
pub(super) fn from_edges(words: &Words, rule: Rule, batches: &[Batch]) -> Rows<u32> {
    let parts = parts(words, rule, batches);
    let mut offsets = Buffer::<u32>::zeroed(words.len() + 1);
    let mut ends = split(&mut offsets[1..], parts.iter().map(|part| part.ids.len()));
    let count = |(part, degrees): (&Part<'_>, &mut &mut [u32])| {
        part.for_each_end(|row, _| degrees[row] += 1);
        degrees.iter().map(|&degree| degree as usize).sum()
    };
    let sizes: Vec<usize> = parts.par_iter().zip(&mut ends).with_max_len(1).map(count).collect();

    let mut items = Buffer::zeroed(sizes.iter().sum());
    let outputs = (&parts, ends, split(&mut items, sizes.iter().copied()), starts(&sizes));
    outputs.into_par_iter().with_max_len(1).for_each(|(part, ends, neighbors, start)| {
        // Each degree becomes the start of its row. Filling the row moves that on to the row's end.
        let mut total = start as u32;
        for end in &mut *ends {
            total += std::mem::replace(end, total);
        }
        part.for_each_end(|row, neighbor| {
            neighbors[ends[row] as usize - start] = neighbor;
            ends[row] += 1;
        });
    });
    Rows { offsets, items }
}

/// The same graph with word `order[i]` as word `i`, and each row in rising order.
pub(super) fn renumber(graph: RowsRef<'_, u32>, order: &[u32], new_ids: &[u32]) -> Rows<u32> {
    graph.gather(order, |span, onward| {
        let row = &mut onward[..span.len()];
        for (new, &old) in row.iter_mut().zip(&graph.items[span]) {
            *new = new_ids[old as usize];
        }
        row.sort_unstable();
    })
}

/// A part for each length, or several where one would keep the other threads waiting.
fn parts<'a>(words: &Words, rule: Rule, batches: &'a [Batch]) -> Vec<Part<'a>> {
    let edges_in = |batches: &[Batch]| batches.iter().map(|batch| batch.edges.len()).sum::<usize>();
    let first_of = |length: usize| batches.partition_point(|batch| batch.length < length);
    let share = edges_in(batches) / rayon::current_num_threads() + 1;
    let mut parts = Vec::new();
    for length in words.lengths() {
        let (ids, first) = (words.of_length(length), first_of(length));
        let size = ids.len().div_ceil(edges_in(&batches[first..first_of(length + 1)]) / share + 1);
        let batches = &batches[first..first_of(length + rule.most_resizing() + 1)];
        for start in ids.clone().step_by(size) {
            parts.push(Part { ids: start..ids.end.min(start + size), batches });
        }
    }
    parts
}

impl Part<'_> {
    /// Calls `visit` for each end of an edge among these words, with its place among them and the other end.
    #[inline]
    fn for_each_end(&self, mut visit: impl FnMut(usize, u32)) {
        let (first, rows) = (self.ids.start as u32, self.ids.len() as u32);
        let mut owned = [[0; 2]; 2 * EDGES_AT_ONCE];
        for edges in self.batches.iter().flat_map(|batch| batch.edges.chunks(EDGES_AT_ONCE)) {
            // Each end is written first and counted only if it is owned, which needs no branch.
            let mut count = 0;
            for &[a, b] in edges {
                for [row, neighbor] in [[a.wrapping_sub(first), b], [b.wrapping_sub(first), a]] {
                    owned[count] = [row, neighbor];
                    count += usize::from(row < rows);
                }
            }
            for &[row, neighbor] in &owned[..count] {
                visit(row as usize, neighbor);
            }
        }
    }
}
