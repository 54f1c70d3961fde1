//! The dailies that are kept as data. Players have solved and shared them, so no line of the files may ever change.

use std::sync::Arc;

use crate::error::{Result, unless_no};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::criteria::{Criteria, EASY_STEPS};
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::options::PuzzleOptions;
use crate::rule::Rule;

/// A ladder for each day of the cycle.
static USUAL: &str = include_str!("../../../data/dailies.txt");
/// The same for the games' easy words.
static EASY: &str = include_str!("../../../data/dailies-easy.txt");

pub(super) struct Stored(Vec<&'static str>);

impl Stored {
    /// The calendar for these criteria, if they ask for no other kind of puzzle than one of the files holds.
    pub fn for_criteria(criteria: &Criteria) -> Option<Self> {
        let PuzzleOptions { length, end_length, difficulty, themed, rising, unique, detours, .. } =
            criteria.options;
        let is_special =
            length.or(end_length).is_some() || difficulty.is_some() || themed || rising || unique || detours;
        let is_classic = criteria.index.is_english() && criteria.index.rule() == Rule::CHANGE1;
        let file = match (criteria.options.vocabulary, criteria.options.steps) {
            _ if is_special || !is_classic || criteria.options.names_ends() || criteria.phonics.is_some() => {
                return None;
            }
            (Vocabulary::Common, None) => USUAL,
            (Vocabulary::Basic, Some(EASY_STEPS)) => EASY,
            _ => return None,
        };
        Some(Self(file.lines().collect()))
    }

    /// The ladder of a day, if the list has its words.
    pub fn ladder(&self, index: &Index, day: usize) -> Option<Vec<u32>> {
        self.0[day].split(' ').map(|word| index.id(word)).collect()
    }

    /// The puzzle of a day, unless the list or the options rule it out. The default sizes do not apply to it.
    pub fn puzzle(&self, pool: &mut Pool, day: usize) -> Result<Option<Arc<Answer>>> {
        let (criteria, index) = (&pool.criteria, &pool.criteria.index);
        let Some(ladder) = self.ladder(index, day) else { return Ok(None) };
        let steps = ladder.len() - 1;
        for (place, &id) in ladder.iter().enumerate() {
            let words = if place == 0 || place == steps { criteria.chosen() } else { criteria.rungs() };
            let is_joined = place == 0 || index.neighbor_ids(ladder[place - 1])?.contains(&id);
            if !is_joined || !words.admits(id, index.facts(id)?) {
                return Ok(None);
            }
        }
        let pair = [ladder[0], ladder[steps]];
        let shortest = unless_no(pool.solver.shortest(pair))?.filter(|_| !criteria.is_excluded(pair));
        // If a later edition of built-in English gains a shortcut, the day stays, and is reported as not fair.
        let Some(shortest) = shortest.filter(|&(fewest, _)| fewest == steps || index.header().edition != 0)
        else {
            return Ok(None);
        };
        Ok(Some(Arc::new(pool.solver.assess(&pool.criteria, ladder, shortest)?)))
    }
}
