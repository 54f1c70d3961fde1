//! Searches that the games share. A player may type any listed word, but a game volunteers a sensitive one only where
//! no other will do.

use crate::error::{Result, unless_no};
use crate::format::mark;
use crate::index::Index;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::search::{Ladder, SearchOptions, Searcher};

/// The shortest ladders that are looked through for one that suits a game.
const MOST_LADDERS: usize = 1000;

/// A searcher that chooses no sensitive word. Its ends are free, since a saved game may have words that have left the list.
pub(super) fn searcher(index: &Index, vocabulary: Vocabulary, spelling: Option<Dialect>) -> Result<Searcher> {
    let options =
        SearchOptions { vocabulary: Some(vocabulary), spelling, free_ends: true, ..SearchOptions::default() };
    Ok(Searcher::new(index, &options)?.allow_sensitive(false))
}

/// The words to search in turn: each of these vocabularies, and then the last one with its sensitive words too.
pub(super) fn word_sets(vocabularies: &[Vocabulary]) -> impl Iterator<Item = (Vocabulary, bool)> {
    let plain = vocabularies.iter().map(|&vocabulary| (vocabulary, false));
    plain.chain(vocabularies.last().map(|&widest| (widest, true)))
}

pub(super) fn is_sensitive(index: &Index, word: &str) -> bool {
    index.id(word).is_some_and(|id| index.facts(id).is_ok_and(|facts| facts.has(mark::SENSITIVE)))
}

/// The words of a ladder without its two ends.
pub(super) fn inner_words(ladder: &Ladder) -> impl Iterator<Item = &str> {
    ladder.words().take(ladder.steps()).skip(1)
}

/// The most ordinary of the shortest ladders that have the least faults. `faults` lists them, the worst first.
pub(super) fn least_faulty<const N: usize>(
    searcher: &mut Searcher,
    [from, to]: [&str; 2],
    faults: impl Fn(&Ladder) -> [bool; N],
) -> Result<Option<(Ladder, [bool; N])>> {
    let Some(ladders) = unless_no(searcher.ladders(from, to))? else { return Ok(None) };
    let mut best: Option<(Ladder, [bool; N])> = None;
    for ladder in ladders.take(MOST_LADDERS) {
        let ladder = ladder?;
        let found = faults(&ladder);
        if best.as_ref().is_none_or(|(_, least)| found < *least) {
            best = Some((ladder, found));
        }
        if found == [false; N] {
            break;
        }
    }
    Ok(best)
}

/// A searcher whose shortest ladders between two words have `par` steps, for the picture at the end of a game.
/// It prefers the vocabulary of the options. There is none if the game's own ladder is not a shortest one in any.
#[cfg(feature = "api")]
pub(crate) fn par_searcher(
    index: &Index,
    site: &super::site_words::SiteWords,
    options: &SearchOptions,
    [from, to]: [&str; 2],
    par: usize,
) -> Result<Option<Searcher>> {
    use Vocabulary::{All, Basic, Common, Standard};

    let index = site.filtered(index)?;
    for allow_sensitive in [false, true] {
        for vocabulary in [options.vocabulary.unwrap_or(Standard), Common, Standard, Basic, All] {
            let options = SearchOptions { vocabulary: Some(vocabulary), free_ends: true, ..options.clone() };
            let mut searcher = Searcher::new(&index, &options)?.allow_sensitive(allow_sensitive);
            if unless_no(searcher.ladder(from, to))?.is_some_and(|ladder| ladder.steps() == par) {
                return Ok(Some(searcher));
            }
        }
    }
    Ok(None)
}
