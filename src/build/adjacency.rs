//! The graph as compressed sparse rows, made by count, prefix sum and fill.
//!
//! Each thread owns a range of words of one length, and reads just the edges that touch that length.
//! So no two threads write to one row, and a row has its neighbours in the order of the batches, however the
//! ranges are cut.

use std::ops::Range;

use rayon::prelude::*;

use super::moves::Batch;
use super::rows::{Rows, RowsRef, split, starts};
use super::words::Words;
use crate::rule::Rule;
use crate::util::buffer::Buffer;

/// One thread's words, and the batches that can hold their edges.
struct Part<'a> {
    ids: Range<usize>,
    length: usize,
    batches: &'a [Batch],
}

/// The neighbours of each word. The batches must come in order of length.
pub(super) fn from_edges(words: &Words, rule: Rule, batches: &[Batch]) -> Rows<u32> {
    let parts = parts(words, rule, batches);
    let mut offsets = Buffer::<u32>::zeroed(words.len() + 1);
    let mut ends = split(&mut offsets[1..], parts.iter().map(|part| part.ids.len()));
    let count = |(part, degrees): (&Part<'_>, &mut &mut [u32])| {
        let degrees: &mut [u32] = degrees;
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
    // Each step has a loop of its own, so that no cache miss waits for the sorting of the row before.
    graph.select_then(order, |ids, ends| {
        for id in &mut *ids {
            *id = new_ids[*id as usize];
        }
        let mut start = 0;
        for &end in ends {
            let (onward, size) = (&mut ids[start..], end as usize - start);
            match (size, onward.len()) {
                (0 | 1, _) => {}
                (..=8, 8..) => sort_by_ranks::<8>(onward, size),
                (..=32, 32..) => sort_by_ranks::<32>(onward, size),
                _ => onward[..size].sort_unstable(),
            }
            start += size;
        }
    })
}

/// Sorts the first `size` of at least `N` ids, which must be distinct, by putting each after as many as are less.
///
/// That takes more comparisons than a usual sort, but they are made a vector at a time and with no branch.
#[inline]
fn sort_by_ranks<const N: usize>(onward: &mut [u32], size: usize) {
    let ids: [u32; N] = *onward.first_chunk().expect("there are enough ids");
    let mut ranks = [0_u32; N];
    for &other in &ids[..size] {
        // Ids are below 2³¹, and SSE2 compares only numbers with a sign.
        ranks = std::array::from_fn(|place| ranks[place] + u32::from((other as i32) < ids[place] as i32));
    }
    for (&id, &rank) in ids[..size].iter().zip(&ranks) {
        onward[rank as usize] = id;
    }
}

/// A part for each length, or several where one would keep the other threads waiting.
fn parts<'a>(words: &Words, rule: Rule, batches: &'a [Batch]) -> Vec<Part<'a>> {
    let edges_in =
        |batches: &[Batch]| batches.iter().flat_map(|batch| &batch.edges).map(Vec::len).sum::<usize>();
    let first_of = |length: usize| batches.partition_point(|batch| batch.length < length);
    let share = edges_in(batches) / rayon::current_num_threads() + 1;
    let mut parts = Vec::new();
    for length in words.lengths() {
        let (ids, first) = (words.of_length(length), first_of(length));
        let size = ids.len().div_ceil(edges_in(&batches[first..first_of(length + 1)]) / share + 1);
        let batches = &batches[first..first_of(length + rule.most_resizing() + 1)];
        for start in ids.clone().step_by(size) {
            parts.push(Part { ids: start..ids.end.min(start + size), length, batches });
        }
    }
    parts
}

impl Part<'_> {
    /// Calls `visit` for each end of an edge among these words, with its place among them and the other end.
    #[inline]
    fn for_each_end(&self, mut visit: impl FnMut(usize, u32)) {
        let (first, rows) = (self.ids.start as u32, self.ids.len() as u32);
        let mut visit_if_owned = |word: u32, neighbor: u32| {
            if word.wrapping_sub(first) < rows {
                visit((word - first) as usize, neighbor);
            }
        };
        for Batch { length, edges } in self.batches {
            if *length > self.length {
                edges[length - self.length].iter().for_each(|&[a, b]| visit_if_owned(b, a));
                continue;
            }
            let [same_length, to_shorter @ ..] = edges;
            for &[a, b] in same_length {
                visit_if_owned(a, b);
                visit_if_owned(b, a);
            }
            to_shorter.iter().flatten().for_each(|&[a, b]| visit_if_owned(a, b));
        }
    }
}
