//! The graph as compressed sparse rows, made by count, prefix sum and fill.

use prefetch_index::prefetch_index;

/// The neighbours of word `i` are `neighbors[offsets[i]..offsets[i + 1]]`.
pub(super) struct Csr {
    pub offsets: Vec<u32>,
    pub neighbors: Vec<u32>,
}

impl Csr {
    pub fn from_edges(words: usize, batches: Vec<Vec<[u32; 2]>>) -> Self {
        let mut degrees = vec![0; words + 1];
        batches.iter().flat_map(|batch| batch.as_flattened()).for_each(|&id| degrees[id as usize + 1] += 1);
        let mut graph = Self::unfilled(degrees);
        for batch in batches {
            for (place, &[a, b]) in batch.iter().enumerate() {
                graph.fetch_ends_ahead(batch[place..].as_flattened());
                graph.push(a, b);
                graph.push(b, a);
            }
        }
        graph
    }

    /// The same graph with word `order[i]` as word `i`, and each row in rising order.
    pub fn renumbered(self, order: &[u32], new_ids: &[u32]) -> Self {
        let degrees = std::iter::once(0).chain(order.iter().map(|&old| self.row(old).len() as u32)).collect();
        let mut graph = Self::unfilled(degrees);
        // Edges run both ways, so adding each word in turn to its neighbours' rows sorts them for free.
        for (&old, new) in order.iter().zip(0..) {
            self.fetch_ahead(&order[new as usize..]);
            self.row(old).iter().for_each(|&neighbor| graph.push(new_ids[neighbor as usize], new));
        }
        graph
    }

    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn row(&self, id: u32) -> &[u32] {
        &self.neighbors[self.offsets[id as usize] as usize..self.offsets[id as usize + 1] as usize]
    }

    /// Asks the processor for rows that are soon to be read. Each is two cache misses, one after the other.
    #[inline]
    pub fn fetch_ahead(&self, coming: &[u32]) {
        if let Some(ids) = coming.first_chunk::<12>() {
            prefetch_index(&self.offsets, ids[11] as usize);
            prefetch_index(&self.neighbors, self.offsets[ids[5] as usize] as usize);
        }
    }

    /// As [`Self::fetch_ahead`], for the places that two ends of an edge are soon to be pushed to.
    #[inline]
    fn fetch_ends_ahead(&self, coming: &[u32]) {
        if let Some(ids) = coming.first_chunk::<48>() {
            for end in 0..2 {
                prefetch_index(&self.offsets, ids[46 + end] as usize + 1);
                prefetch_index(&self.neighbors, self.offsets[ids[22 + end] as usize + 1] as usize);
            }
        }
    }

    /// Takes word `i`'s degree at `i + 1`, and leaves there the start of its row. Filling the row moves that
    /// on to the row's end, which is the offset that belongs there.
    fn unfilled(mut offsets: Vec<u32>) -> Self {
        let mut total = 0;
        for offset in &mut offsets {
            total += std::mem::replace(offset, total);
        }
        Self { offsets, neighbors: vec![0; total as usize] }
    }

    fn push(&mut self, id: u32, neighbor: u32) {
        let next = &mut self.offsets[id as usize + 1];
        self.neighbors[*next as usize] = neighbor;
        *next += 1;
    }
}
