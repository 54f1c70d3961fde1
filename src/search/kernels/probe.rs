//! Ruling out words that fit a rung, but from which every way on has some word twice.
//!
//! A [`Region`] allows for words that repeat, and a [`Walk`] goes from the top. So if the only ways through some later
//! rungs repeat a word, as where a written word has one neighbour, the walk would find that out again for every way of
//! filling the rungs above. Here the rungs are fitted from the bottom, and where few words fit one, a walk from each
//! of those tests it alone. The rungs above never count on a word that fails.

use super::region::Region;
use super::walk::Walk;
use crate::error::Result;
use crate::search::clock::Clock;

/// A rung that more words fit is unlikely to be an obstacle, and would take long to test.
const MOST_WORDS_PROBED: usize = 64;

/// Narrows a region to the ladders in which each word, by its id, `fits` its rung, counted from 0.
pub(crate) fn keep_fitting(
    region: &mut Region,
    clock: &mut Clock,
    fits: impl Fn(usize, u32) -> Result<bool>,
) -> Result<()> {
    let (depth, starts) = (region.depth, std::mem::take(&mut region.starts));
    for rung in (0..depth).rev() {
        region.fit_next_rung(clock, |id| fits(rung, id))?;
        region.depth = depth - rung;
        probe_top_rung(region, clock)?;
    }
    region.starts = starts;
    Ok(())
}

/// Tests the words that fit the first rung of the region, if they are few, for a bounded amount of work in all.
fn probe_top_rung(region: &mut Region, clock: &mut Clock) -> Result<()> {
    let moves = region.depth - 1;
    let fitting: Vec<u32> =
        (0..region.ids.len() as u32).filter(|&place| region.can_finish(place, moves)).collect();
    if fitting.len() > MOST_WORDS_PROBED {
        return Ok(());
    }
    let mut walk = Walk::new(region).briefly(clock);
    for place in fitting {
        region.starts = vec![place];
        walk.restart(region);
        if !walk.advance(region, clock)? && !walk.has_given_up(clock) {
            region.rule_out(place, moves);
        }
    }
    Ok(())
}
