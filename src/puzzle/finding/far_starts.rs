//! The few words from which a long puzzle could be found.
//!
//! Take a hub in each group of the accepted words, and measure how far every end is from it. A ladder between
//! two ends is no longer than the way through the hub, so one end of a puzzle of `s` steps is at least `s / 2`
//! from the hub. A puzzle is as fair backwards as forwards, so searching from those far ends alone finds every
//! such puzzle, or proves that there is none. This is the bound by which iFUB finds a graph's diameter.

use std::cmp::Reverse;

use crate::error::Result;
use crate::puzzle::criteria::Criteria;
use crate::search::clock::Clock;
use crate::util::breadth_first::BreadthFirst;
use crate::util::sort::sort_by_key;

/// Each end with its steps from the hub of its group, the farthest first. Ties keep their order.
pub(crate) fn by_distance_from_hub(
    criteria: &Criteria,
    ends: &[u32],
    clock: &mut Clock,
) -> Result<Vec<(u32, usize)>> {
    let (index, accepted) = (&criteria.index, criteria.accepted());
    let mut hubs = ends.to_vec();
    sort_by_key(&mut hubs, |&id| Reverse(index.neighbor_ids(id).map_or(0, <[u32]>::len)));
    let mut search = BreadthFirst::new(0..index.len() as u32);
    for hub in hubs {
        search.follow(&[hub], 0).ok_or_else(|| index.bad_edge())?;
        while let Some((id, steps)) = search.pop() {
            if accepted.admits(id, index.facts(id)?) {
                let neighbors = index.neighbor_ids(id)?;
                clock.spend(neighbors.len())?;
                search.follow(neighbors, steps + 1).ok_or_else(|| index.bad_edge())?;
            }
        }
    }
    let distances = search.into_distances();
    let mut measured: Vec<_> = ends.iter().map(|&id| (id, distances[id as usize] as usize)).collect();
    sort_by_key(&mut measured, |&(_, distance)| Reverse(distance));
    Ok(measured)
}
