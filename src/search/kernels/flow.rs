//! The most paths across a region that share no word: a maximum flow (Ford and Fulkerson, 1956) in which each
//! word is an entrance and an exit, with room for one path between them.
//!
//! The network is never built. The flow is just the word before each word on its path, and that gives the moves of
//! the residual graph: from an exit, to any onward entrance or back to its own; from the entrance of a free word, to
//! its exit; and from that of a used word, back to the exit of the word before. Each breadth-first search of those
//! moves adds one path.

use super::region::Region;
use crate::error::Result;
use crate::search::clock::Clock;

/// A word on no path, or a node that has not been reached.
const NOWHERE: u32 = u32::MAX;
/// The first word of the ladders, as a word and as a node.
const SOURCE: u32 = u32::MAX - 1;

fn entrance(place: u32) -> u32 {
    2 * place
}

fn exit(place: u32) -> u32 {
    2 * place + 1
}

/// The paths, which in a region of shortest ladders all have the region's depth, and otherwise need not.
pub(crate) fn disjoint_paths(region: &Region, clock: &mut Clock) -> Result<Vec<Vec<u32>>> {
    // The word before each word on its path.
    let mut before = vec![NOWHERE; region.ids.len()];
    let mut last_words = Vec::new();
    while let Some(last) = augment(region, &mut before, clock)? {
        last_words.push(last);
    }
    let path_to = |last| {
        let earlier = |&place: &u32| Some(before[place as usize]).filter(|&place| place != SOURCE);
        let mut path: Vec<u32> = std::iter::successors(Some(last), earlier).collect();
        path.reverse();
        path
    };
    Ok(last_words.into_iter().map(path_to).collect())
}

/// Fits in one more path, re-routing others if need be, and gives its last word.
fn augment(region: &Region, before: &mut [u32], clock: &mut Clock) -> Result<Option<u32>> {
    let mut came_from = vec![NOWHERE; 2 * before.len()];
    let mut queue = std::collections::VecDeque::from([SOURCE]);
    while let Some(node) = queue.pop_front() {
        let place = node / 2;
        if node != SOURCE && node == exit(place) && region.is_goal(place) {
            reroute(node, &came_from, before);
            return Ok(Some(place));
        }
        let (onward, other_node): (&[u32], _) = match node {
            SOURCE => (&region.starts, None),
            _ if node == exit(place) => (&region.onward[place as usize], Some(entrance(place))),
            _ => match before[place as usize] {
                NOWHERE => (&[], Some(exit(place))),
                SOURCE => (&[], None),
                earlier => (&[], Some(exit(earlier))),
            },
        };
        clock.spend(1 + onward.len())?;
        for next in onward.iter().copied().map(entrance).chain(other_node) {
            if came_from[next as usize] == NOWHERE {
                came_from[next as usize] = node;
                queue.push_back(next);
            }
        }
    }
    Ok(None)
}

/// Follows a search back from its last node, and makes its moves part of the flow.
fn reroute(mut node: u32, came_from: &[u32], before: &mut [u32]) {
    while node != SOURCE {
        let (place, previous) = (node / 2, came_from[node as usize]);
        if node == entrance(place) {
            before[place as usize] = match previous {
                SOURCE => SOURCE,
                _ if previous == exit(place) => NOWHERE,
                _ => previous / 2,
            };
        }
        node = previous;
    }
}
