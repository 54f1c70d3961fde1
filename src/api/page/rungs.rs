//! When no ladder fits the Solver's rungs: which of them is wrong, and how they could be changed.

use crate::api::requests::query::QueryRequest;
use crate::error::message::message;
use crate::error::{Error, Result, unless_no};
use crate::index::Index;
use crate::search::options::is_unknown;
use crate::search::{SearchOptions, Searcher};

const BLANK: &str = "_";
const MOST_RUNGS_ADDED: usize = 4;

/// The places of the rungs of which something is known.
pub(super) fn known(rungs: &[String]) -> impl Iterator<Item = usize> {
    (0..rungs.len()).filter(|&place| !is_unknown(&rungs[place]))
}

/// The same rungs, with those blank for which `is_kept` is false.
pub(super) fn keeping(rungs: &[String], is_kept: impl Fn(usize) -> bool) -> Vec<String> {
    let kept = |(place, rung): (usize, &String)| if is_kept(place) { rung.clone() } else { BLANK.to_owned() };
    rungs.iter().enumerate().map(kept).collect()
}

/// The same rungs with more blank ones in one of the gaps between the known ones. The shortest come first.
pub(super) fn lengthened(
    SearchOptions { rungs, any_order, .. }: &SearchOptions,
) -> impl Iterator<Item = Vec<String>> {
    // In any order, one gap is as good as another.
    let gaps = move || known(rungs).filter(move |_| !any_order).chain([rungs.len()]);
    (1..=MOST_RUNGS_ADDED).flat_map(move |added| {
        gaps().map(move |at| [&rungs[..at], &vec![BLANK.to_owned(); added], &rungs[at..]].concat())
    })
}

/// A search fills the rungs from the top, and so names the rung at which it got stuck. That may be far below the one
/// that is wrong. This names a known rung that no ladder has whatever the others are, or the number of rungs.
pub(super) fn with_better_cause(error: Error, query: &QueryRequest, index: &Index) -> Result<Error> {
    if !["rung-unreachable", "rung-misses-end"].contains(&error.message().code()) {
        return Ok(error);
    }
    let (given, [from, to]) = (&query.search.rungs, query.ends()?);
    let fits = |rungs| -> Result<bool> {
        let mut searcher = Searcher::new(index, &SearchOptions { rungs, ..query.search.clone() })?;
        Ok(unless_no(searcher.ladder(from, to))?.is_some())
    };
    if !fits(keeping(given, |_| false))? {
        return Ok(Error::NoSuchPattern(message!(
            "wrong-number-of-rungs",
            "no ladder has exactly {rungs:rung} between these ends",
            rungs = given.len()
        )));
    }
    for place in known(given) {
        if !fits(keeping(given, |other| other == place))? {
            return Ok(Error::NoSuchPattern(message!(
                "wrong-rung",
                "rung {rung} cannot be right: no ladder of this length has \"{pattern}\" there",
                rung = place + 1,
                pattern = index.normalize(&given[place])
            )));
        }
    }
    Ok(error)
}
