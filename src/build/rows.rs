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
        row_of: impl Fn(usize) -> usize + Copy + Sync,
        item_of: impl Fn(usize) -> T + Copy + Sync,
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
            // Through a reference, the compiler would load the closures' slices again after every write.
            let (row_of, item_of) = (row_of, item_of);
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
        let ends = &self.offsets[row..row + 2];
        ends[0] as usize..ends[1] as usize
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

    /// These rows, in this order.
    pub fn select(self, order: &[u32]) -> Rows<T> {
        self.select_then(order, |_, _| {})
    }

    /// As [`Self::select`]. While each chunk of rows is in the cache, `change` gets its items, and where in them
    /// each row ends.
    pub fn select_then(self, order: &[u32], change: impl Fn(&mut [T], &[u32]) + Sync) -> Rows<T> {
        let chunk = chunk_size(order.len());
        let size_of_chunk = |rows: &[u32]| rows.iter().map(|&row| self.span(row as usize).len()).sum();
        let sizes: Vec<usize> = order.par_chunks(chunk).map(size_of_chunk).collect();

        let (mut offsets, mut items) = (Buffer::zeroed(order.len() + 1), Buffer::zeroed(sizes.iter().sum()));
        let outputs = (offsets[1..].par_chunks_mut(chunk), split(&mut items, sizes.iter().copied()));
        (order.par_chunks(chunk), starts(&sizes), outputs).into_par_iter().for_each(
            |(rows, start, (ends, items))| {
                self.copy_rows(rows, items, ends);
                change(items, ends);
                ends.iter_mut().for_each(|end| *end += start as u32);
            },
        );
        Rows { offsets, items }
    }

    #[inline(never)]
    fn copy_rows(self, rows: &[u32], items: &mut [T], ends: &mut [u32]) {
        // A copy of a fixed size has no branch on the row's length, and most rows are shorter than this.
        let fixed = 32 / size_of::<T>();
        let mut filled = 0;
        for (place, (&row, end)) in rows.iter().zip(ends).enumerate() {
            self.fetch_ahead(&rows[place..]);
            let Range { start, end: row_end } = self.span(row as usize);
            let size = row_end - start;
            match (self.items.get(start..start + fixed), items.get_mut(filled..filled + fixed)) {
                (Some(from), Some(to)) if size <= fixed => to.copy_from_slice(from),
                _ => items[filled..filled + size].copy_from_slice(&self.items[start..row_end]),
            }
            filled += size;
            *end = filled as u32;
        }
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
