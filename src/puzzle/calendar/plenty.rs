//! Whether there are enough puzzles to give each day its own.

use super::cycle::CYCLE;
use super::division::fixed_end;
use crate::error::Result;
use crate::puzzle::finding::pool::Pool;
use crate::util::bits::{bits, has_bit};
use crate::util::random::mix;

/// With fewer puzzles, in all or for each place in the cycle, too many shares would be empty.
const FEWEST_PUZZLES: usize = 4500;
const FEWEST_PUZZLES_PER_PLACE: usize = 3;
/// Where only solving a pair tells whether it is a puzzle, one pair stands for so many.
const PAIRS_PER_SAMPLE: usize = 32;

/// Whether the options allow enough puzzles for a calendar of shares. It counts only as far as it must.
///
/// It begins with the starts in `first`, which does not change the answer, so that the caller can reuse those searches.
pub(super) fn has_plenty(pool: &mut Pool, per_day: usize, first: &[u32]) -> Result<bool> {
    let options = &pool.criteria.options;
    // Related pairs are few, and the user's own ends must take turns.
    if options.themed || !options.ends_from.is_empty() {
        return Ok(false);
    }
    let (level, must_solve) = (options.difficulty, options.difficulty.is_some() || options.detours);
    // Unless an end is fixed, each pair is met from both its ends.
    let times_met = if fixed_end(&pool.criteria).is_some() { 1 } else { 2 };
    let enough = times_met * FEWEST_PUZZLES.max(FEWEST_PUZZLES_PER_PLACE * CYCLE * per_day);
    let (is_first, mut starts, mut count) = (bits(first.iter().copied()), first.to_vec(), 0);
    starts.extend(pool.starts().iter().filter(|&&start| !has_bit(&is_first, start)));
    for (place, &start) in starts.iter().enumerate() {
        let lists = pool.ends_of(start, &starts[place..])?;
        for (ends, steps) in lists.iter().zip(pool.criteria.steps.least..) {
            for &end in ends {
                if must_solve {
                    let pair = pool.pair(start, end);
                    let hash = mix(mix(pool.criteria.hash(start)) ^ pool.criteria.hash(end));
                    if hash.is_multiple_of(PAIRS_PER_SAMPLE as u64)
                        && pool.could_be(pair, steps, level)?
                        && pool.answer(pair)?.is_some()
                    {
                        count += PAIRS_PER_SAMPLE;
                    }
                } else {
                    count += 1;
                }
                if count >= enough {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}
