//! Ladders longer than the shortest that share no word. Finding the most is NP-hard, so this takes ladders
//! greedily, trades one for two while it can, and compares the result with a cut bound.

use super::flow::disjoint_paths;
use super::region::Region;
use super::walk::Walk;
use crate::error::Result;
use crate::search::clock::Clock;

/// The most work to spend on replacing one ladder with two.
const TRADING_WORK: u64 = 1 << 21;

/// A set to which no ladder can be added, and whether it is proved the largest.
pub(crate) fn pack(region: &Region, clock: &mut Clock) -> Result<(Vec<Vec<u32>>, bool)> {
    // Ladders of this length cannot outnumber disjoint paths of any length.
    let bound = disjoint_paths(region, clock)?.len();
    let mut paths: Vec<Vec<u32>> = Vec::new();
    while paths.len() < bound {
        let mut walk = Walk::new(region).without(&paths);
        if walk.advance(region, clock)? {
            paths.push(walk.path);
        } else if !trade_one_for_two(region, &mut paths, clock)? {
            break;
        }
    }
    let is_maximum = paths.len() == bound;
    Ok((paths, is_maximum))
}

/// Tries to swap one of the paths for two that share no word with each other or the rest.
fn trade_one_for_two(region: &Region, paths: &mut Vec<Vec<u32>>, clock: &mut Clock) -> Result<bool> {
    for dropped in 0..paths.len() {
        let give_up_at = clock.work + TRADING_WORK;
        let others =
            || Walk::new(region).without(&paths[..dropped]).without(&paths[dropped + 1..]).until(give_up_at);
        let mut first = others();
        while first.advance(region, clock)? {
            clock.spend(region.ids.len())?;
            let mut second = others().without([&first.path]);
            if second.advance(region, clock)? {
                paths[dropped] = first.path;
                paths.push(second.path);
                return Ok(true);
            }
        }
    }
    Ok(false)
}
