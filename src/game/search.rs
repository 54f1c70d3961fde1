//! Searches that the games share.

use crate::error::{Result, unless_no};
use crate::index::Index;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::puzzle::clues::Clues;
use crate::search::{Ladder, SearchOptions, Searcher};

/// The shortest ladders that are looked through for one with clues.
const MOST_LADDERS: usize = 1000;

pub(super) fn searcher(index: &Index, vocabulary: Vocabulary, spelling: Option<Dialect>) -> Result<Searcher> {
    Searcher::new(
        index,
        &SearchOptions { vocabulary: Some(vocabulary), spelling, ..SearchOptions::default() },
    )
}

/// The most ordinary of the shortest ladders in which the first `rungs` words between the ends have clues.
pub(super) fn clued_ladder(
    searcher: &mut Searcher,
    clues: &Clues,
    [from, to]: [&str; 2],
    rungs: usize,
) -> Result<Option<Ladder>> {
    let Some(ladders) = unless_no(searcher.ladders(from, to))? else { return Ok(None) };
    for ladder in ladders.take(MOST_LADDERS) {
        let ladder = ladder?;
        if ladder.words().take(ladder.steps()).skip(1).take(rungs).all(|word| clues.get(word).is_some()) {
            return Ok(Some(ladder));
        }
    }
    Ok(None)
}
