//! How hard a puzzle is, in points.

use std::ops::RangeInclusive;

use super::history::Pair;
use super::quality::{Difference, is_familiar};
use crate::error::Result;
use crate::format::Facts;
use crate::index::Index;
use crate::named::named;
use crate::vocabulary::Vocabulary;

/// Each step is a point, and these add to that.
const DETOUR: usize = 2;
const UNFAMILIAR_WORD: usize = 2;
const RARE_WORD: usize = 3;
const ONLY_SOLUTION: usize = 1;

/// How hard a puzzle is, from its steps, its detours, its solutions and how familiar its words are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 6 points.
    Easy,
    /// 7 to 9 points.
    Medium,
    /// 10 points or more.
    Hard,
}

named!(Difficulty, "difficulty", { Easy => "easy", Medium => "medium", Hard => "hard" });

impl Difficulty {
    pub(super) const LEVELS: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn of(points: usize) -> Self {
        match points {
            ..=6 => Self::Easy,
            7..=9 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

pub(super) fn points(index: &Index, ladder: &[u32], solutions: u64) -> Result<usize> {
    let steps = ladder.len() - 1;
    let mut points = points_of_ends(index, [ladder[0], ladder[steps]], steps)?;
    for &id in &ladder[1..steps] {
        points += points_of_word(index.facts(id)?);
    }
    Ok(points + if solutions == 1 { ONLY_SOLUTION } else { 0 })
}

/// The levels that a pair could have, whatever its answer in this vocabulary. It takes no search.
pub(super) fn possible_levels(
    index: &Index,
    pair: Pair,
    steps: usize,
    vocabulary: Vocabulary,
) -> Result<RangeInclusive<Difficulty>> {
    let least = points_of_ends(index, pair, steps)?;
    let most_for_a_rung = match vocabulary {
        Vocabulary::Basic => 0,
        Vocabulary::Common => UNFAMILIAR_WORD,
        Vocabulary::Standard | Vocabulary::All => RARE_WORD,
    };
    Ok(Difficulty::of(least)..=Difficulty::of(least + most_for_a_rung * (steps - 1) + ONLY_SOLUTION))
}

/// A detour is a step beyond those that the differing letters need.
fn points_of_ends(index: &Index, [from, to]: Pair, steps: usize) -> Result<usize> {
    let edits = Difference::between(index, index.text(from)?, index.text(to)?).edits;
    let detours = steps.saturating_sub(edits.div_ceil(index.rule().most_edits()));
    Ok(steps + DETOUR * detours + points_of_word(index.facts(from)?) + points_of_word(index.facts(to)?))
}

fn points_of_word(facts: Facts) -> usize {
    match facts.vocabulary() {
        _ if is_familiar(facts) => 0,
        Vocabulary::Common => UNFAMILIAR_WORD,
        _ => RARE_WORD,
    }
}
