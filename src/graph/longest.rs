//! The diameter and every pair of words that far apart, by eccentricity bounds (after Takes and Kosters,
//! "Determining the diameter of small world networks", 2011).
//!
//! A word stays *open* while it might end a longest pair whose other end is open too. A search from any word
//! `c` closes `c`, and bounds the distance from `w` to every open word by `d(w, c)` plus the distance from `c`
//! to the farthest open word. Searches from the rim raise the diameter, and those from the centre close many.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::Graph;
use crate::{Error, Result};

const MOST_PAIRS: usize = 5_000_000;
/// The distances from this many central words are kept, since their bounds tighten as other words close.
const CENTRES_KEPT: usize = 4;

pub(super) fn find(graph: &Graph) -> Result<(usize, Vec<[u32; 2]>)> {
    let mut places = vec![0; graph.kept.len()];
    let mut record = Record::default();
    let linked = graph.groups.iter().take_while(|group| group.len() > 1);
    let (mut done, total) = (0, linked.clone().map(ExactSizeIterator::len).sum());
    for group in linked {
        if group.len() > record.diameter as usize {
            let component = Component::new(graph, graph.members_of(group), &mut places);
            let report =
                |open| graph.options.watcher.report("measuring ladders", done + group.len() - open, total);
            component.explore(&mut record, report)?;
        }
        done += group.len();
    }
    if record.pairs.len() > MOST_PAIRS {
        let message = format!(
            "the diameter is {}, but more than {MOST_PAIRS} pairs are that far apart",
            record.diameter
        );
        return Err(Error::too_large(message));
    }
    Ok((record.diameter as usize, record.pairs))
}

#[derive(Default)]
struct Record {
    diameter: u32,
    pairs: Vec<[u32; 2]>,
}

/// One group, with its words numbered from 0.
struct Component<'a> {
    ids: &'a [u32],
    offsets: Vec<usize>,
    neighbors: Vec<u32>,
}

impl<'a> Component<'a> {
    fn new(graph: &Graph, ids: &'a [u32], places: &mut [u32]) -> Self {
        ids.iter().zip(0..).for_each(|(&id, place)| places[id as usize] = place);
        let (mut offsets, mut neighbors) = (vec![0], Vec::new());
        for &id in ids {
            neighbors.extend(graph.neighbors(id).map(|other| places[other as usize]));
            offsets.push(neighbors.len());
        }
        Self { ids, offsets, neighbors }
    }

    fn distances_from(&self, source: usize) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.ids.len()];
        distances[source] = 0;
        let (mut queue, mut next) = (vec![source as u32], 0);
        while let Some(&place) = queue.get(next) {
            let place = place as usize;
            for &other in &self.neighbors[self.offsets[place]..self.offsets[place + 1]] {
                if distances[other as usize] == u32::MAX {
                    distances[other as usize] = distances[place] + 1;
                    queue.push(other);
                }
            }
            next += 1;
        }
        distances
    }

    fn explore(&self, record: &mut Record, report: impl Fn(usize) -> Result<()>) -> Result<()> {
        let size = self.ids.len();
        let mut open: Vec<usize> = (0..size).collect();
        let (mut lower, mut upper) = (vec![0; size], vec![u32::MAX; size]);
        let mut searched = vec![false; size];
        let mut centres: Vec<(u32, Vec<u32>)> = Vec::new();
        // Threads would cost a small group more than they save.
        let width = if size < 1000 { 2 } else { rayon::current_num_threads().max(2) };
        while open.len() > 1 {
            report(open.len())?;
            let centre = (0..size).filter(|&place| !searched[place]).min_by_key(|&place| lower[place]);
            let rim = (width - 1).min(open.len());
            open.select_nth_unstable_by_key(rim - 1, |&place| Reverse((upper[place], lower[place])));
            let sources: Vec<usize> =
                open[..rim].iter().copied().filter(|&place| Some(place) != centre).chain(centre).collect();
            let searches = sources.par_iter().with_min_len(if size < 1000 { width } else { 1 });
            let found: Vec<Vec<u32>> = searches.map(|&source| self.distances_from(source)).collect();

            for (source, distances) in sources.into_iter().zip(found) {
                searched[source] = true;
                let eccentricity = distances.iter().copied().max().unwrap_or(0);
                if eccentricity > record.diameter {
                    *record = Record { diameter: eccentricity, pairs: Vec::new() };
                }
                if eccentricity == record.diameter && record.pairs.len() <= MOST_PAIRS {
                    // A pair with a word that was searched before has been recorded already.
                    let far = (0..size).filter(|&place| distances[place] == eccentricity && !searched[place]);
                    record.pairs.extend(far.map(|place| [self.ids[source], self.ids[place]]));
                }
                for (lower, &distance) in lower.iter_mut().zip(&distances) {
                    *lower = distance.max(eccentricity - distance).max(*lower);
                }
                centres.push((eccentricity, distances));
            }
            open.retain(|&place| !searched[place]);
            for (_, distances) in &centres {
                let farthest = open.iter().map(|&place| distances[place]).max().unwrap_or(0);
                open.iter().for_each(|&place| upper[place] = upper[place].min(distances[place] + farthest));
                open.retain(|&place| upper[place] >= record.diameter);
            }
            centres.sort_by_key(|&(eccentricity, _)| eccentricity);
            centres.truncate(CENTRES_KEPT);
        }
        Ok(())
    }
}
