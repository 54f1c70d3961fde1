//! Searching from any number of sources: dividing them into batches, and the batches among threads.
//!
//! A batch is quick when each node is about equally far from all its sources. So every source is given a
//! position, its distances from a few landmarks, and the sources are halved again and again across the direction
//! in which their positions differ most, as in a k-d tree. That changes only the time, and never the result.

use std::sync::Mutex;

use rayon::prelude::*;

use super::component::Component;
use super::meter::{Meter, lock};
use super::multi_source::{BATCH, MultiSourceSearch};
use crate::error::Result;

const LANDMARKS: usize = 8;
/// With fewer batches, the searches from landmarks would cost more than they save.
const FEWEST_BATCHES_TO_CLUSTER: usize = 6;
/// A direction is estimated from about this many of the sources.
const DIRECTION_SAMPLE: usize = 256;
const DIRECTION_ROUNDS: usize = 3;

type Position = [f32; LANDMARKS];

/// The work of searching from some sources, for a [`Meter`].
pub(super) fn work(sources: usize, component_size: usize) -> u64 {
    sources as u64 * component_size as u64
}

/// Searches from every source, and gives each thread's totals. `inspect` sees each search and its sources.
pub(super) fn search<'a>(
    component: &'a Component,
    sources: &mut [u32],
    meter: &Meter<'_>,
    inspect: impl Fn(&MultiSourceSearch<'_>, &[u32]) + Sync,
) -> Result<Vec<MultiSourceSearch<'a>>> {
    if sources.len() >= FEWEST_BATCHES_TO_CLUSTER * BATCH {
        cluster(sources, &positions(component));
    }
    // Batches far from the centre take longer. Mixing them in keeps the estimate of the time left accurate.
    let mut batches: Vec<_> = sources.chunks(BATCH).enumerate().collect();
    batches.sort_by_key(|(number, _)| number.reverse_bits());
    let threads = rayon::current_num_threads().min(batches.len());
    let batches = Mutex::new(batches);
    let next_batch = || lock(&batches).pop();
    // Reporting progress would take longer than searching a small group.
    let check = || if component.len() > BATCH { meter.check() } else { Ok(()) };

    let take_batches = |_thread| {
        let mut search = MultiSourceSearch::new(component);
        while let Some((_, batch)) = next_batch() {
            search.run(batch, check)?;
            inspect(&search, batch);
            meter.add(work(batch.len(), component.len()));
        }
        Ok(search)
    };
    (0..threads).into_par_iter().map(take_batches).collect()
}

/// Each node's distances from the landmarks, which are hubs that lie far from each other.
fn positions(component: &Component) -> Vec<Position> {
    let mut positions = vec![Position::default(); component.len()];
    let mut to_nearest = vec![u32::MAX; component.len()];
    for axis in 0..LANDMARKS {
        let merit = |&node: &usize| u64::from(to_nearest[node]) * component.row(node).len() as u64;
        let landmark = (0..component.len()).max_by_key(merit).unwrap_or(0);
        let distances = component.distances_from(landmark);
        for ((position, nearest), distance) in positions.iter_mut().zip(&mut to_nearest).zip(distances) {
            position[axis] = distance as f32;
            *nearest = distance.min(*nearest);
        }
    }
    positions
}

/// Orders the sources so that each batch holds similar positions.
fn cluster(sources: &mut [u32], positions: &[Position]) {
    if sources.len() <= BATCH {
        return;
    }
    let sample =
        sources.iter().step_by(sources.len() / DIRECTION_SAMPLE).map(|&node| positions[node as usize]);
    let direction = widest_direction(sample.collect());
    let mut along: Vec<_> =
        sources.iter().map(|&node| (dot(&positions[node as usize], &direction), node)).collect();
    let middle = sources.len().div_ceil(BATCH) / 2 * BATCH;
    along.select_nth_unstable_by(middle, |a, b| a.0.total_cmp(&b.0));
    for (source, (_, node)) in sources.iter_mut().zip(along) {
        *source = node;
    }
    let (near, far) = sources.split_at_mut(middle);
    cluster(near, positions);
    cluster(far, positions);
}

/// Roughly the first principal component, by power iteration from the point farthest from the mean.
fn widest_direction(mut points: Vec<Position>) -> Position {
    for axis in 0..LANDMARKS {
        let mean = points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32;
        for point in &mut points {
            point[axis] -= mean;
        }
    }
    let mut direction =
        points.iter().copied().max_by(|a, b| dot(a, a).total_cmp(&dot(b, b))).unwrap_or_default();
    for _ in 0..DIRECTION_ROUNDS {
        let mut next = Position::default();
        for point in &points {
            let side = dot(point, &direction).signum();
            next = std::array::from_fn(|axis| next[axis] + side * point[axis]);
        }
        direction = next;
    }
    direction
}

fn dot(a: &Position, b: &Position) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
