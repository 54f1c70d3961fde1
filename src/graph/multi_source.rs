//! Breadth-first search from 512 sources at once (after Then and others, "The more the merrier: efficient
//! multi-source graph traversal", 2014).
//!
//! Each source is one bit, and each node has the set of sources that are at most `level` steps from it: one
//! cache line, and with AVX-512 one register. A node's set for the next level is the union of its own and its
//! neighbours' sets. So a level only reads from scattered places, and writes in order. The growth of a set
//! counts the sources at exactly that distance, and since distance is symmetric, nothing need be kept by source.
//!
//! A node is *active* from the level at which its nearest source arrives to the one at which its set is full, and
//! only active nodes are visited. The closer the sources lie to each other, the fewer levels that takes.
//!
//! Two arrays of sets are used alternately. A node that is full is left stale in one of them, which does no harm: its
//! neighbours are full one level later, and nothing reads it after that.

use multiversion::multiversion;

use super::component::Component;
use crate::error::Result;
use crate::util::bits::ones;

/// The most sources in one search.
pub(super) const BATCH: usize = 512;
/// The bits in one block of a bit set.
const BLOCK: usize = u64::BITS as usize;

/// A bit for each source.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Sources([u64; BATCH / BLOCK]);

/// A node's distances from the sources of all searches so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub sum: u64,
    pub farthest: u32,
    /// How many sources of the current search have arrived.
    arrived: u32,
}

/// The state of 64 consecutive nodes, a bit each.
#[derive(Clone, Copy, Default)]
struct Block {
    /// A source has arrived, or will at the next level.
    touched: u64,
    /// The node's neighbours have been touched.
    expanded: u64,
    /// Every source has arrived.
    full: u64,
    /// The last of them arrived at the current level.
    just_filled: u64,
}

/// The memory for searches in one component, and their totals.
pub(super) struct MultiSourceSearch<'a> {
    component: &'a Component,
    source_count: u32,
    level: u32,
    /// The nodes that some source has yet to reach.
    unfinished: usize,
    sets: Vec<Sources>,
    /// The sets of the level before, which the next level overwrites.
    earlier_sets: Vec<Sources>,
    blocks: Vec<Block>,
    /// The nodes that their nearest source has just reached.
    fringe: Vec<u32>,
    /// For each node.
    pub totals: Vec<Totals>,
    /// How many pairs of a source and a node were 1, 2 and more steps apart, in all searches so far.
    pub pairs_by_steps: Vec<u64>,
}

impl<'a> MultiSourceSearch<'a> {
    pub fn new(component: &'a Component) -> Self {
        let size = component.len();
        Self {
            component,
            source_count: 0,
            level: 0,
            unfinished: 0,
            sets: vec![Sources::default(); size],
            earlier_sets: vec![Sources::default(); size],
            blocks: vec![Block::default(); size.div_ceil(BLOCK)],
            fringe: Vec::new(),
            totals: vec![Totals::default(); size],
            pairs_by_steps: Vec::new(),
        }
    }

    /// Searches from at most [`BATCH`] different nodes. `check` is called before each level, and may stop it.
    pub fn run(&mut self, sources: &[u32], check: impl Fn() -> Result<()>) -> Result<()> {
        self.start(sources);
        while self.unfinished > 0 {
            check()?;
            self.level += 1;
            std::mem::swap(&mut self.sets, &mut self.earlier_sets);
            self.touch_next_nodes();
            let pairs = unite_sets(self);
            match self.pairs_by_steps.get_mut(self.level as usize - 1) {
                Some(total) => *total += pairs,
                None => self.pairs_by_steps.push(pairs),
            }
        }
        Ok(())
    }

    /// The greatest distance that the last search found.
    pub fn greatest_distance(&self) -> u32 {
        self.level
    }

    /// Each source of the last search, by its place among them, and each node that is that far from it.
    pub fn farthest_pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        members(self.blocks.iter().map(|block| block.just_filled)).flat_map(|node| {
            let (now, before) = (self.sets[node].0, self.earlier_sets[node].0);
            members(now.into_iter().zip(before).map(|(now, before)| now & !before))
                .map(move |source| (source, node))
        })
    }

    fn start(&mut self, sources: &[u32]) {
        self.sets.fill(Sources::default());
        self.earlier_sets.fill(Sources::default());
        self.blocks.fill(Block::default());
        for totals in &mut self.totals {
            totals.arrived = 0;
        }
        (self.source_count, self.level, self.unfinished) = (sources.len() as u32, 0, self.component.len());
        for (bit, &source) in sources.iter().enumerate() {
            let source = source as usize;
            self.sets[source].0[bit / BLOCK] = 1 << (bit % BLOCK);
            self.totals[source].arrived = 1;
            self.blocks[source / BLOCK].touched |= 1 << (source % BLOCK);
        }
    }

    /// One level of a plain search from all the sources together.
    fn touch_next_nodes(&mut self) {
        self.fringe.clear();
        for (first, block) in (0..).step_by(BLOCK).zip(&mut self.blocks) {
            self.fringe.extend(ones(block.touched & !block.expanded).map(|bit| (first + bit) as u32));
            block.expanded = block.touched;
        }
        let blocks = self.blocks.as_mut_slice();
        for &node in &self.fringe {
            for &other in self.component.row(node as usize) {
                blocks[other as usize / BLOCK].touched |= 1 << (other as usize % BLOCK);
            }
        }
    }
}

/// Brings the set of each active node up to the search's level, and counts the sources that arrive.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512bw+avx512vpopcntdq+popcnt+bmi1+bmi2",
    "x86_64+avx2+popcnt+bmi1+bmi2",
    "x86_64+popcnt",
))]
fn unite_sets(search: &mut MultiSourceSearch<'_>) -> u64 {
    let MultiSourceSearch { component, source_count, level, .. } = *search;
    let size = component.len();
    let (earlier, sets) = (&search.earlier_sets[..size], &mut search.sets[..size]);
    let totals = &mut search.totals[..size];
    let mut pairs = 0;
    for (first, block) in (0..).step_by(BLOCK).zip(&mut search.blocks) {
        let mut filled = 0_u64;
        for bit in ones(block.touched & !block.full) {
            let node = first + bit;
            let mut set = earlier[node];
            for &other in component.row(node) {
                set.add(&earlier[other as usize]);
            }
            sets[node] = set;
            let (totals, count) = (&mut totals[node], set.len());
            let newcomers = u64::from(count - totals.arrived);
            totals.arrived = count;
            totals.sum += newcomers * u64::from(level);
            totals.farthest = totals.farthest.max(level);
            pairs += newcomers;
            filled |= u64::from(count == source_count) << bit;
        }
        block.full |= filled;
        block.just_filled = filled;
        search.unfinished -= filled.count_ones() as usize;
    }
    pairs
}

// These are inlined so that they use the instructions that were chosen for their caller.
impl Sources {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own |= other;
        }
    }

    #[inline(always)]
    fn len(&self) -> u32 {
        self.0.iter().map(|block| u64::from(block.count_ones())).sum::<u64>() as u32
    }
}

/// The members of a bit set, in rising order.
fn members(blocks: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    (0..).step_by(BLOCK).zip(blocks).flat_map(|(first, block)| ones(block).map(move |bit| first + bit))
}
