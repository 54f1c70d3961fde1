//! The diameter and every pair of words that far apart, by eccentricity bounds (after Takes and Kosters,
//! "Determining the diameter of small world networks", 2011).
//!
//! A node stays *open* while it might end a longest pair whose other end is open too. A search from any node
//! `c` closes `c`, and bounds the distance from `w` to every open node by `d(w, c)` plus the distance from `c`
//! to the farthest open node. Searches from the rim raise the diameter, and those from the centre close many.
//!
//! In a very regular graph the bounds close nothing. So once single searches have cost as much as a multi-source
//! search from all the open nodes would, that finishes the work.

use std::cmp::Reverse;
use std::sync::Mutex;

use rayon::prelude::*;

use super::component::Component;
use super::meter::{Meter, lock};
use super::multi_source::BATCH;
use super::{Graph, batches};
use crate::error::message::message;
use crate::error::{Error, Result};

const MOST_PAIRS: usize = 5_000_000;
/// The distances from this many central nodes are kept, since their bounds tighten as other nodes close.
const CENTRES_KEPT: usize = 4;
/// Threads would cost a smaller group more than they save.
const FEWEST_NODES_FOR_THREADS: usize = 1000;
/// A single search costs about as much as this many levels of a multi-source search.
const LEVELS_PER_SEARCH: usize = 2;

/// The diameter, and the ids of its pairs.
pub(super) fn find(graph: &Graph, meter: &mut Meter<'_>) -> Result<(usize, Vec<[u32; 2]>)> {
    let groups = graph.linked_groups();
    meter
        .begin("measuring ladders", groups.iter().map(|group| batches::work(group.len(), group.len())).sum());
    let mut longest = Longest::default();
    for group in groups {
        if group.len() > longest.steps as usize {
            search_group(&graph.component(group), &mut longest, meter)?;
        }
    }
    if longest.pairs.len() > MOST_PAIRS {
        return Err(Error::TooLarge(message!(
            "too-many-longest",
            "the diameter is {steps}, but more than {most} pairs are that far apart",
            steps = longest.steps,
            most = MOST_PAIRS
        )));
    }
    Ok((longest.steps as usize, longest.pairs))
}

/// The greatest distance so far, and the pairs of ids that have it.
#[derive(Default)]
struct Longest {
    steps: u32,
    /// At most one more than [`MOST_PAIRS`].
    pairs: Vec<[u32; 2]>,
}

impl Longest {
    fn offer(&mut self, steps: u32, pairs: impl Iterator<Item = [u32; 2]>) {
        if steps > self.steps {
            *self = Self { steps, pairs: Vec::new() };
        }
        if steps == self.steps {
            self.pairs.extend(pairs.take(MOST_PAIRS + 1 - self.pairs.len()));
        }
    }
}

fn search_group(component: &Component, longest: &mut Longest, meter: &Meter<'_>) -> Result<()> {
    let size = component.len();
    let threads = if size < FEWEST_NODES_FOR_THREADS { 1 } else { rayon::current_num_threads() };
    let mut bounds = Bounds::new(size);
    let mut searches = 0;
    while bounds.open.len() > 1 {
        meter.check()?;
        // At worst, a batch visits each node at as many levels as the diameter has steps.
        if searches * LEVELS_PER_SEARCH > bounds.open.len().div_ceil(BATCH) * longest.steps as usize {
            return search_from_all(component, &bounds.open, longest, meter);
        }
        let sources = bounds.choose_sources(threads.max(2));
        let tasks = sources.par_iter().with_min_len(sources.len().div_ceil(threads));
        let found: Vec<Vec<u32>> = tasks.map(|&source| component.distances_from(source)).collect();
        searches += sources.len();

        let were_open = bounds.open.len();
        for (source, distances) in sources.into_iter().zip(found) {
            let eccentricity = distances.iter().copied().max().unwrap_or(0);
            // A pair with a node that was searched before has been recorded already.
            let far = (0..size).filter(|&node| distances[node] == eccentricity && !bounds.searched[node]);
            longest.offer(eccentricity, far.map(|node| [component.ids[source], component.ids[node]]));
            bounds.add_search(source, eccentricity, distances);
        }
        bounds.close_nodes(longest.steps);
        meter.add(batches::work(were_open - bounds.open.len(), size));
    }
    meter.add(batches::work(bounds.open.len(), size));
    Ok(())
}

/// Records the farthest pairs of open nodes, from a multi-source search.
fn search_from_all(
    component: &Component,
    open: &[usize],
    longest: &mut Longest,
    meter: &Meter<'_>,
) -> Result<()> {
    let mut is_open = vec![false; component.len()];
    for &node in open {
        is_open[node] = true;
    }
    let mut sources = component.in_given_order.clone();
    sources.retain(|&node| is_open[node as usize]);
    let longest = Mutex::new(longest);
    batches::search(component, &mut sources, meter, |search, batch| {
        let pairs = search.farthest_pairs().map(|(source, node)| [batch[source] as usize, node]);
        let new_pairs = pairs.filter(|&[source, node]| source < node && is_open[node]);
        lock(&longest)
            .offer(search.greatest_distance(), new_pairs.map(|pair| pair.map(|node| component.ids[node])));
    })?;
    Ok(())
}

/// What single searches have shown about each node of a component.
struct Bounds {
    open: Vec<usize>,
    searched: Vec<bool>,
    /// The node's eccentricity is at least this.
    lower: Vec<u32>,
    /// No open node is farther from it than this.
    upper: Vec<u32>,
    /// The eccentricities of some searched nodes, and the distances from them.
    centres: Vec<(u32, Vec<u32>)>,
}

impl Bounds {
    fn new(size: usize) -> Self {
        Self {
            open: (0..size).collect(),
            searched: vec![false; size],
            lower: vec![0; size],
            upper: vec![u32::MAX; size],
            centres: Vec::new(),
        }
    }

    /// At most `count` nodes: those that seem to lie on the rim, and the one that seems most central.
    fn choose_sources(&mut self, count: usize) -> Vec<usize> {
        let Self { open, searched, lower, upper, .. } = self;
        let centre = (0..searched.len()).filter(|&node| !searched[node]).min_by_key(|&node| lower[node]);
        let rim = (count - 1).min(open.len());
        open.select_nth_unstable_by_key(rim - 1, |&node| Reverse((upper[node], lower[node])));
        open[..rim].iter().copied().filter(|&node| Some(node) != centre).chain(centre).collect()
    }

    fn add_search(&mut self, source: usize, eccentricity: u32, distances: Vec<u32>) {
        self.searched[source] = true;
        for (lower, &distance) in self.lower.iter_mut().zip(&distances) {
            *lower = distance.max(eccentricity - distance).max(*lower);
        }
        self.centres.push((eccentricity, distances));
    }

    /// Closes the nodes that were searched, and those that are nearer than `diameter` to every open node.
    fn close_nodes(&mut self, diameter: u32) {
        let Self { open, searched, upper, centres, .. } = self;
        open.retain(|&node| !searched[node]);
        for (_, distances) in centres.iter() {
            let farthest = open.iter().map(|&node| distances[node]).max().unwrap_or(0);
            for &node in open.iter() {
                upper[node] = upper[node].min(distances[node] + farthest);
            }
            open.retain(|&node| upper[node] >= diameter);
        }
        centres.sort_by_key(|&(eccentricity, _)| eccentricity);
        centres.truncate(CENTRES_KEPT);
    }
}
