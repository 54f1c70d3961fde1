//! How hard a puzzle is, in points.

use std::ops::RangeInclusive;

use crate::error::Result;
use crate::format::Facts;
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::criteria::Criteria;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::history::Pair;
use crate::puzzle::quality::{Difference, is_familiar};

/// A puzzle gets one point for each step, and these points in addition.
const EXTRA_STEP: usize = 2;
const UNFAMILIAR_WORD: usize = 2;
const RARE_WORD: usize = 3;
const ONLY_SOLUTION: usize = 1;

/// The ends are given, so it does not matter how familiar they are.
pub(crate) fn points(index: &Index, ladder: &[u32], solutions: u64) -> Result<usize> {
    let steps = ladder.len() - 1;
    let mut points = points_of_steps(index, [ladder[0], ladder[steps]], steps)?;
    for &id in &ladder[1..steps] {
        points += points_of_word(index.facts(id)?);
    }
    Ok(points + if solutions == 1 { ONLY_SOLUTION } else { 0 })
}

/// Clues lead the solver through a detour, so only its length counts: up to 8 steps is easy, and from 12 hard.
pub(crate) fn points_of_detour(steps: usize) -> usize {
    steps.saturating_sub(2)
}

/// The levels that a pair could have, whatever its answer. It takes no search.
pub(crate) fn possible_levels(
    criteria: &Criteria,
    pair: Pair,
    steps: usize,
) -> Result<RangeInclusive<Difficulty>> {
    if criteria.options.detours {
        let level = Difficulty::of(points_of_detour(steps));
        return Ok(level..=level);
    }
    let least = points_of_steps(&criteria.index, pair, steps)?;
    let most_for_a_rung = match criteria.options.vocabulary {
        Vocabulary::Basic => 0,
        Vocabulary::Common => UNFAMILIAR_WORD,
        Vocabulary::Standard | Vocabulary::All => RARE_WORD,
    };
    Ok(Difficulty::of(least)..=Difficulty::of(least + most_for_a_rung * (steps - 1) + ONLY_SOLUTION))
}

/// An extra step is one beyond those that the differing letters need.
fn points_of_steps(index: &Index, [from, to]: Pair, steps: usize) -> Result<usize> {
    let edits = Difference::between(index, index.text(from)?, index.text(to)?).edits;
    let extra = steps.saturating_sub(edits.div_ceil(index.rule().most_edits()));
    Ok(steps + EXTRA_STEP * extra)
}

fn points_of_word(facts: Facts) -> usize {
    match facts.vocabulary() {
        _ if is_familiar(facts) => 0,
        Vocabulary::Common => UNFAMILIAR_WORD,
        _ => RARE_WORD,
    }
}
