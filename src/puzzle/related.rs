//! The built-in pairs of ends that are related in meaning.

use super::built_in::related_pairs;
use super::difficulty::Difficulty;
use super::history::{History, Pair};
use super::pool::{Pool, WORK_OF_SOLVING};
use super::quality::Difference;
use super::solver::unless_no;
use crate::error::Result;
use crate::rule::Rule;

/// The related pairs that are fair puzzles under the criteria, if the run is to have any.
pub(super) fn fitting(pool: &mut Pool, is_dated: bool, level: Option<Difficulty>) -> Result<Vec<Pair>> {
    let (index, options) = (pool.criteria.index.clone(), &pool.criteria.options);
    let suits_a_day = index.is_english() && index.rule() == Rule::CHANGE1 && options.ends_from.is_empty();
    if !(options.themed || is_dated && suits_a_day) {
        return Ok(Vec::new());
    }
    let mut pairs = Vec::new();
    for (first, last) in related_pairs() {
        let (Some(from), Some(to)) = (index.id(first), index.id(last)) else { continue };
        let pair = pool.pair(from, to);
        let fewest_moves = Difference::between(&index, first, last).edits.div_ceil(index.rule().most_edits());
        let is_in_reach = index.rule().anagrams || fewest_moves <= pool.criteria.steps.most;
        if is_in_reach && has_fitting_ends(pool, pair)? && is_fitting_puzzle(pool, pair, level)? {
            pairs.push(pair);
        }
    }
    Ok(pairs)
}

fn has_fitting_ends(pool: &Pool, pair @ [from, to]: Pair) -> Result<bool> {
    let criteria = &pool.criteria;
    let is_listed = |id| criteria.listed_ends.contains(&id);
    let fits = |id, fixed: Option<u32>| match fixed {
        Some(fixed) => Ok(id == fixed),
        None => criteria.index.facts(id).map(|facts| is_listed(id) || criteria.ends().admits(id, facts)),
    };
    Ok(fits(from, criteria.from)?
        && fits(to, criteria.to)?
        && (criteria.options.ends_from.is_empty() || is_listed(from) || is_listed(to))
        && !criteria.is_excluded(pair))
}

fn is_fitting_puzzle(pool: &mut Pool, pair: Pair, level: Option<Difficulty>) -> Result<bool> {
    pool.clock.spend(WORK_OF_SOLVING)?;
    let Some((steps, solutions)) = unless_no(pool.solver.shortest(pair))? else { return Ok(false) };
    if steps > pool.criteria.steps.most
        || pool.criteria.options.unique && solutions > 1
        || unless_no(pool.solver.steps_by_rungs(pair))? != Some(steps)
    {
        return Ok(false);
    }
    pool.longest = pool.longest.max(steps);
    Ok(steps >= pool.criteria.steps.least && pool.is_of_level(pair, steps, level)?)
}

/// Takes the first of the pairs that repeat the fewest ends, and of those one of the difficulty wished for.
/// Without `themed` it takes only a pair that repeats none, since other puzzles will then do.
pub(super) fn take(
    pairs: &mut Vec<Pair>,
    pool: &mut Pool,
    history: &History,
    wish: Option<Difficulty>,
) -> Result<Option<Pair>> {
    let criteria = &pool.criteria;
    // The uses of the user's words count first, so that each has a turn before any has two.
    let repeats = |&pair: &Pair| {
        let free = pair.into_iter().filter(|&id| ![criteria.from, criteria.to].contains(&Some(id)));
        let listed = free.clone().filter(|id| criteria.listed_ends.contains(id));
        (listed.map(|id| history.uses(id)).max(), free.filter(|&id| !history.is_new(id)).count())
    };
    pairs.retain(|&pair| !history.has(pair) && (criteria.options.themed || repeats(&pair).1 == 0));
    let fewest = pairs.iter().map(repeats).min();
    let freshest: Vec<Pair> = pairs.iter().copied().filter(|pair| Some(repeats(pair)) == fewest).collect();
    if let Some(wish) = wish {
        for &pair in &freshest {
            if pool.rate(pair)?.difficulty == wish {
                return Ok(Some(pair));
            }
        }
    }
    Ok(freshest.first().copied())
}
