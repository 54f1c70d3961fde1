//! Rows of different lengths in one array, and two ways to make them in parallel.
//!
//! Both work in two passes over chunks of their input. The first counts what each chunk will write. That says
//! where its output lies, so in the second each thread fills slices of its own, with no lock or atomic.

use std::ops::Range;

use bytemuck::Pod;
use prefetch_index::prefetch_index;
use rayon::prelude::*;

use crate::util::buffer::Buffer;

/// A thread takes at least this many items at a time.
const MIN_CHUNK: usize = 1 << 12;
/// Enough to keep many threads busy, and few enough that work for each chunk costs nothing.
const MAX_CHUNKS: usize = 256;

/// Row `i` is `items[offsets[i]..offsets[i + 1]]`.
pub(super) struct Rows<T> {
    pub offsets: Buffer<u32>,
    pub items: Buffer<T>,
}

/// Borrowed [`Rows`].
#[derive(Clone, Copy)]
pub(super) struct RowsRef<'a, T> {
    pub offsets: &'a [u32],
    pub items: &'a [T],
}

impl<T: Pod + Send + Sync> Rows<T> {
    pub fn as_ref(&self) -> RowsRef<'_, T> {
        RowsRef { offsets: &self.offsets, items: &self.items }
    }

    /// A stable counting sort: the item of each number below `count` goes into that number's row.
    pub fn distribute(
        count: usize,
        rows: usize,
        row_of: impl Fn(usize) -> usize + Sync,
        item_of: impl Fn(usize) -> T + Sync,
    ) -> Self {
        let count_chunk = |numbers: Range<usize>| {
            let mut sizes = vec![0_u32; rows];
            for number in numbers {
                sizes[row_of(number)] += 1;
            }
            sizes
        };
        let sizes: Vec<Vec<u32>> = chunks(count).map(count_chunk).collect();

        let (mut offsets, mut items) = (Buffer::zeroed(rows + 1), Buffer::zeroed(count));
        let mut outputs: Vec<_> = sizes.iter().map(|_| Vec::with_capacity(rows)).collect();
        let mut rest: &mut [T] = &mut items;
        for row in 0..rows {
            for (output, sizes) in outputs.iter_mut().zip(&sizes) {
                output.push(take_front(&mut rest, sizes[row] as usize).iter_mut());
            }
            offsets[row + 1] = (count - rest.len()) as u32;
        }
        chunks(count).zip(outputs).for_each(|(numbers, mut output)| {
            for number in numbers {
                *output[row_of(number)].next().expect("it was counted") = item_of(number);
            }
        });
        Self { offsets, items }
    }

    /// Each row, to be changed.
    pub fn rows_mut(&mut self) -> Vec<&mut [T]> {
        split(&mut self.items, self.offsets.windows(2).map(|ends| (ends[1] - ends[0]) as usize))
    }
}

impl<'a, T: Pod + Send + Sync> RowsRef<'a, T> {
    pub fn len(self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn span(self, row: usize) -> Range<usize> {
        self.offsets[row] as usize..self.offsets[row + 1] as usize
    }

    #[inline]
    pub fn row(self, row: usize) -> &'a [T] {
        &self.items[self.span(row)]
    }

    /// Some neighbouring rows, end to end.
    pub fn joined(self, rows: Range<usize>) -> &'a [T] {
        &self.items[self.offsets[rows.start] as usize..self.offsets[rows.end] as usize]
    }

    /// Prefetches rows that are soon to be read. Each is two cache misses, one after the other.
    #[inline]
    pub fn fetch_ahead(self, coming: &[u32]) {
        if let Some(rows @ [.., last]) = coming.first_chunk::<16>() {
            prefetch_index(self.offsets, *last as usize);
            prefetch_index(self.items, self.offsets[rows[rows.len() / 2] as usize] as usize);
        }
    }

    /// These rows, in this order. `copy` writes the items in a span to the start of a slice, and may overwrite the rest.
    pub fn gather(self, order: &[u32], copy: impl Fn(Range<usize>, &mut [T]) + Sync) -> Rows<T> {
        let chunk = chunk_size(order.len());
        let size_of_chunk = |rows: &[u32]| rows.iter().map(|&row| self.span(row as usize).len()).sum();
        let sizes: Vec<usize> = order.par_chunks(chunk).map(size_of_chunk).collect();

        let (mut offsets, mut items) = (Buffer::zeroed(order.len() + 1), Buffer::zeroed(sizes.iter().sum()));
        let outputs = (offsets[1..].par_chunks_mut(chunk), split(&mut items, sizes.iter().copied()));
        (order.par_chunks(chunk), starts(&sizes), outputs).into_par_iter().for_each(
            |(rows, start, (ends, items))| {
                let mut filled = 0;
                for (place, (&row, end)) in rows.iter().zip(ends).enumerate() {
                    self.fetch_ahead(&rows[place..]);
                    let span = self.span(row as usize);
                    copy(span.clone(), &mut items[filled..]);
                    filled += span.len();
                    *end = (start + filled) as u32;
                }
            },
        );
        Rows { offsets, items }
    }
}

impl RowsRef<'_, u8> {
    /// These rows of text, in this order.
    pub fn select(self, order: &[u32]) -> Rows<u8> {
        // A copy of a fixed size has no branch on the word's length, and nearly every word is shorter than this.
        const FIXED: usize = 32;
        self.gather(order, |span, onward| {
            match (self.items[span.start..].first_chunk::<FIXED>(), onward.first_chunk_mut()) {
                (Some(from), Some(to)) if span.len() <= FIXED => *to = *from,
                _ => onward[..span.len()].copy_from_slice(&self.items[span]),
            }
        })
    }
}

/// How many of `count` items a thread takes at a time.
pub(super) fn chunk_size(count: usize) -> usize {
    count.div_ceil(MAX_CHUNKS).max(MIN_CHUNK)
}

/// The numbers below `count`, in ranges of [`chunk_size`].
pub(super) fn chunks(count: usize) -> impl IndexedParallelIterator<Item = Range<usize>> {
    let size = chunk_size(count);
    (0..count).into_par_iter().step_by(size).map(move |start| start..count.min(start + size))
}

/// Cuts a slice into parts of these sizes.
pub(super) fn split<T>(mut items: &mut [T], sizes: impl IntoIterator<Item = usize>) -> Vec<&mut [T]> {
    sizes.into_iter().map(|size| take_front(&mut items, size)).collect()
}

/// Where each of some parts starts, if they lie end to end.
pub(super) fn starts(sizes: &[usize]) -> Vec<usize> {
    sizes.iter().scan(0, |total, size| Some(std::mem::replace(total, *total + size))).collect()
}

fn take_front<'a, T>(items: &mut &'a mut [T], size: usize) -> &'a mut [T] {
    items.split_off_mut(..size).expect("the parts fit")
}
