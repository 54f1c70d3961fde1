//! The built-in pairs of ends that are related in meaning.

use std::sync::Arc;

use super::standard::{Rerouter, is_varied};
use super::target::Target;
use crate::error::Result;
use crate::language::table::Language;
use crate::puzzle::criteria::Criteria;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::{History, Pair};
use crate::puzzle::quality::PLEASANT;
use crate::rule::Rule;

/// Related ends make up for a few more faults in the answer than other puzzles may have.
pub(crate) const MOST_AWKWARDNESS: usize = 2 * PLEASANT;
/// The most detours that are rerouted in search of one puzzle. Late in a run, none of them would succeed.
const MOST_REROUTED: usize = 16;

/// Whether a day's puzzle should have related ends where it can. The pairs were chosen for `change1`.
pub(crate) fn suit_dailies(criteria: &Criteria) -> bool {
    let Criteria { index, options, .. } = criteria;
    index.known_language().is_some()
        && (index.rule() == Rule::CHANGE1 || options.detours)
        && options.ends_from.is_empty()
}

/// Every related pair that the list has, with its line in the file.
pub(crate) fn listed(pool: &Pool) -> impl Iterator<Item = (usize, Pair)> {
    let index = &pool.criteria.index;
    let pairs = index.known_language().into_iter().flat_map(Language::related_pairs).enumerate();
    pairs.filter_map(|(line, [from, to])| {
        Some((line, pool.pair(index.id_of_known(from)?, index.id_of_known(to)?)))
    })
}

/// The related pairs whose words may be ends. Whether each is a puzzle is found out when it is wanted.
pub(crate) fn candidates(pool: &Pool) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    for (_, pair) in listed(pool) {
        if pool.criteria.allows_ends(pair)? {
            pairs.push(pair);
        }
    }
    Ok(pairs)
}

/// Of the pairs that repeat the fewest ends, the first that is varied and meets the target, with fresh clues if any has.
/// With `themed` and no
/// target, the first will do if none is varied. Without `themed`, no end may repeat, since other puzzles will do.
pub(crate) fn take(
    pairs: &mut Vec<Pair>,
    pool: &mut Pool,
    (history, rerouter): (&History, &mut Rerouter),
    target: Target,
) -> Result<Option<Arc<Answer>>> {
    let (is_themed, is_detour) = (pool.criteria.options.themed, pool.criteria.options.detours);
    let is_pleasant =
        |answer: &Arc<Answer>| is_themed || !is_detour || answer.awkwardness <= MOST_AWKWARDNESS;
    loop {
        let criteria = &pool.criteria;
        // Repeats of the user's words are compared first, so that each is used once before any is used twice.
        let repeats = |&pair: &Pair| {
            let free = pair.into_iter().filter(|&id| ![criteria.from, criteria.to].contains(&Some(id)));
            let listed = free.clone().filter(|id| criteria.listed_ends.contains(id));
            (listed.map(|id| history.uses(id)).max(), free.filter(|&id| !history.is_new(id)).count())
        };
        pairs.retain(|&pair| !history.has(pair) && (is_themed || repeats(&pair).1 == 0));
        let Some(fewest) = pairs.iter().map(repeats).min() else { return Ok(None) };
        let freshest: Vec<Pair> = pairs.iter().copied().filter(|pair| repeats(pair) == fewest).collect();
        let (mut first, mut varied, mut rerouted) = (None, None, 0);
        for pair in freshest {
            let mut answer = pool.answer(pair)?.filter(is_pleasant);
            if let Some(best) =
                answer.as_ref().filter(|best| rerouted < MOST_REROUTED && target.is_met_by(best))
                && !(is_varied(best, history) && history.has_fresh_clues(&best.ladder))
            {
                rerouted += 1;
                answer = rerouter.reroute(pool, best, history)?.filter(is_pleasant).or(answer);
            }
            match answer {
                Some(answer) if target.is_met_by(&answer) && is_varied(&answer, history) => {
                    if history.has_fresh_clues(&answer.ladder) {
                        return Ok(Some(answer));
                    }
                    varied = varied.or(Some(answer));
                }
                Some(answer) => first = first.or(Some(answer)),
                None => pairs.retain(|&other| other != pair),
            }
        }
        if varied.is_some() || first.is_some() {
            return Ok(varied.or(first.filter(|_| is_themed && target == Target::ANY)));
        }
    }
}
