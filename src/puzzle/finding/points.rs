//! How hard a puzzle is, in points.

use std::ops::RangeInclusive;

use crate::error::Result;
use crate::format::Facts;
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::clue_style::ClueStyle;
use crate::puzzle::clues::{Clues, HARDEST_CLUE};
use crate::puzzle::criteria::Criteria;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::history::Pair;
use crate::puzzle::quality::{Difference, is_familiar};

/// A puzzle gets one point for each step, and these points in addition.
const EXTRA_STEP: usize = 2;
const UNFAMILIAR_WORD: usize = 2;
const RARE_WORD: usize = 3;
const ONLY_SOLUTION: usize = 1;
/// With clues, a word must be called to mind, so any but the very commonest counts for something.
const FAMILIAR_WORD_WITH_CLUE: usize = 1;
/// A detour has many rungs, so the sum of their points is divided by this number, and then capped by the next.
const RUNG_POINTS_PER_DETOUR_POINT: usize = 3;
const MOST_FOR_DETOUR_RUNGS: usize = 3;

/// The ends are given, so it does not matter how familiar they are.
pub(crate) fn points(criteria: &Criteria, ladder: &[u32], solutions: u64) -> Result<usize> {
    let (index, steps) = (&criteria.index, ladder.len() - 1);
    // Clues show the way, so it does not matter how roundabout it is, or how many others there are.
    if let Some(clues) = &criteria.clues {
        return Ok(steps - 1 + points_of_clued_rungs(index, clues, ladder)?);
    }
    let mut points = points_of_steps(index, [ladder[0], ladder[steps]], steps)?;
    for &id in &ladder[1..steps] {
        points += points_of_word(index.facts(id)?);
    }
    Ok(points + if solutions == 1 { ONLY_SOLUTION } else { 0 })
}

/// With no clues, only its length counts: up to 8 steps is easy, and from 12 hard. Clues move those limits a little.
pub(crate) fn points_of_detour(criteria: &Criteria, ladder: &[u32]) -> Result<usize> {
    if criteria.options.shuffled {
        return points(criteria, ladder, 1);
    }
    let clues = criteria.clues.as_ref();
    let of_rungs = clues.map(|clues| points_of_clued_rungs(&criteria.index, clues, ladder)).transpose()?;
    Ok(detour_points(ladder.len() - 1, of_rungs))
}

fn detour_points(steps: usize, of_rungs: Option<usize>) -> usize {
    let added = of_rungs.map_or(1, |points| MOST_FOR_DETOUR_RUNGS.min(points / RUNG_POINTS_PER_DETOUR_POINT));
    (steps + added).saturating_sub(3)
}

fn points_of_clued_rungs(index: &Index, clues: &Clues, ladder: &[u32]) -> Result<usize> {
    let of_rung = |&id: &u32| {
        let facts = index.facts(id)?;
        let is_commonest = facts.is_within(Vocabulary::Basic, true) && facts.rarity <= 1;
        let of_word = if is_commonest { 0 } else { points_of_word(facts).max(FAMILIAR_WORD_WITH_CLUE) };
        Ok(of_word + clues.hardness(index.text(id)?))
    };
    ladder[1..ladder.len() - 1].iter().map(of_rung).sum()
}

/// The levels that a pair could have, whatever its answer. It takes no search.
pub(crate) fn possible_levels(
    criteria: &Criteria,
    pair: Pair,
    steps: usize,
) -> Result<RangeInclusive<Difficulty>> {
    let most_for_a_rung = match criteria.options.vocabulary {
        Vocabulary::Basic => 0,
        Vocabulary::Common => UNFAMILIAR_WORD,
        Vocabulary::Standard | Vocabulary::All => RARE_WORD,
    };
    let most_for_clued_rungs = criteria.clues.as_ref().map(|clues| {
        let of_clue = if clues.style == ClueStyle::Crossword { HARDEST_CLUE } else { 0 };
        (most_for_a_rung.max(FAMILIAR_WORD_WITH_CLUE) + of_clue) * (steps - 1)
    });
    let [least, most] = match most_for_clued_rungs {
        most if criteria.options.is_graded_by_steps() => {
            [most.and(Some(0)), most].map(|points| detour_points(steps, points))
        }
        Some(most) => [steps - 1, steps - 1 + most],
        None => {
            let least = points_of_steps(&criteria.index, pair, steps)?;
            [least, least + most_for_a_rung * (steps - 1) + ONLY_SOLUTION]
        }
    };
    Ok(Difficulty::of(least)..=Difficulty::of(most))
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
