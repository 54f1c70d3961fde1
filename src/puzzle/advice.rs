//! Why there is no puzzle, and which option to loosen.

use super::criteria::{Criteria, FEWEST_STEPS};
use super::fair_ends::LANES;
use super::history::Pair;
use super::options::PuzzleOptions;
use super::own_pairs::solve_pair;
use super::pool::Pool;
use crate::error::{Error, Result};
use crate::message::{Message, counted, legacy, option};
use crate::span::Span;
use crate::vocabulary::Vocabulary;

/// The work, in edges, that may go into checking a list of ends before its first puzzle.
const MOST_WORK_FOR_NOTES: u64 = 200_000_000;

/// The error for a run that has no more than the puzzles that it has given.
pub(super) fn no_such_puzzle(pool: &mut Pool, given: usize) -> Result<Error> {
    if let (Some(from), Some(to), 0, false) =
        (pool.criteria.from, pool.criteria.to, given, pool.criteria.options.themed)
    {
        return why_not(pool, [from, to]);
    }
    let finding = match given {
        0 => "no fair puzzle fits these options".into(),
        given => format!("these options allow only {}", counted(given, "fair puzzle")),
    };
    let is_loose = pool.longest < FEWEST_STEPS || pool.criteria.options.steps.is_none();
    if is_loose && pool.criteria.is_unlinked() {
        return Ok(Error::no_such_puzzle(legacy![
            finding, ", since the words of this list do not link up";
            "give it to ", option("ends-from"), " instead, and the rungs will come from a larger list"
        ]));
    }
    let remedies = remedies(pool);
    Ok(Error::no_such_puzzle(legacy![finding; "try ", Message::join(remedies, ", or ")]))
}

/// Why two fixed ends are no puzzle.
fn why_not(pool: &mut Pool, pair: Pair) -> Result<Error> {
    let answer = match solve_pair(pool, pair) {
        Ok(answer) => answer,
        Err(error) if error.is_no() => return Ok(Error::no_such_puzzle(error.message())),
        Err(error) => return Err(error),
    };
    let Criteria { index, options, .. } = &pool.criteria;
    let cause = format!(
        "\"{}\" to \"{}\" is not fair: it takes {} in the words for an answer, but {} with others",
        index.text(pair[0])?,
        index.text(pair[1])?,
        counted(answer.steps(), "step"),
        answer.fewest_steps
    );
    let mut remedies = Vec::new();
    let accept = options.vocabulary.max(Vocabulary::Common);
    if accept < options.accept {
        remedies.push(option("accept").set_to(accept).into());
    }
    remedies.push(legacy![option("pairs"), ", which sets a puzzle even so"]);
    Ok(Error::no_such_puzzle(legacy![cause; "try ", Message::join(remedies, ", or ")]))
}

fn remedies(pool: &mut Pool) -> Vec<Message> {
    let (has_starts, longest) = (!pool.starts().is_empty(), pool.longest);
    let criteria = &pool.criteria;
    let PuzzleOptions { vocabulary, accept, steps, .. } = criteria.options;
    let (index, options) = (&criteria.index, &criteria.options);
    let has_more_words = index.tables().facts.iter().any(|facts| !facts.is_within(vocabulary, true));
    let is_too_long = steps.is_some_and(|steps| (1..steps.least).contains(&longest));
    let is_aloof = |id| index.neighbor_ids(id).is_ok_and(<[u32]>::is_empty);
    let has_aloof_end = criteria.from.is_some_and(is_aloof) || criteria.to.is_some_and(is_aloof);
    let has_choice = has_starts && !has_aloof_end;
    let leaving_out = |name| legacy!["leaving out ", option(name)];
    let another = |name| legacy!["another ", option(name)];
    let narrower = vocabulary.max(Vocabulary::Common);
    let wider = if vocabulary == Vocabulary::Basic { Vocabulary::Common } else { accept };
    let candidates = [
        (has_choice && is_too_long, option("steps").set_to(longest).into()),
        (has_choice && !is_too_long && longest > 0, legacy!["a wider range of ", option("steps")]),
        (has_choice && options.difficulty.is_some() && !is_too_long, another("difficulty")),
        (has_choice && options.unique, leaving_out("unique")),
        (has_choice && options.themed, leaving_out("themed")),
        (has_choice && options.clues, legacy!["more clues in ", option("clues-file")]),
        (has_choice && !options.excluded.is_empty() && !is_too_long, leaving_out("exclude")),
        (!has_aloof_end && !options.avoid.is_empty(), legacy!["fewer words to ", option("avoid")]),
        (accept > narrower && has_more_words && longest > 0, option("accept").set_to(narrower).into()),
        (options.from.is_some(), another("from")),
        (options.to.is_some(), another("to")),
        (!options.ends_from.is_empty(), legacy!["more words in ", option("ends-from")]),
        (
            criteria.end_length != Span::ANY,
            legacy!["an ", option("end-length"), format!(" other than {}", criteria.end_length)],
        ),
        (
            criteria.end_length == Span::ANY && options.length.is_some() && !options.names_ends(),
            another("length"),
        ),
        // Rarer words give more ends, but seldom a longer fair ladder.
        (
            vocabulary < accept && has_more_words && !options.themed && !is_too_long && !has_aloof_end,
            option("vocabulary").set_to(wider).into(),
        ),
    ];
    let mut remedies: Vec<Message> =
        candidates.into_iter().filter(|(applies, _)| *applies).map(|(_, remedy)| remedy).collect();
    if remedies.is_empty() {
        remedies.push(legacy!["a list with more words, or giving this one to ", option("ends-from")]);
    }
    remedies
}

/// Adds a note for each word of the user's list of ends that gives no puzzle.
pub(super) fn note_barren_words(pool: &mut Pool) -> Result<()> {
    let (index, words) = (pool.criteria.index.clone(), pool.criteria.listed_ends.clone());
    for (number, batch) in words.chunks(LANES).enumerate() {
        if pool.clock.work > MOST_WORK_FOR_NOTES {
            let unchecked = format!(
                " has {} more, and some may give no puzzle",
                counted(words.len() - number * LANES, "word")
            );
            pool.criteria.notes.push(legacy![option("ends-from"), unchecked]);
            break;
        }
        pool.search_together(batch)?;
        for &word in batch {
            if !has_puzzle(pool, word)? {
                let why = if index.neighbor_ids(word)?.is_empty() {
                    "no word is one move from it"
                } else {
                    "no fair ladder from it fits these options"
                };
                pool.criteria.notes.push(format!("\"{}\" gives no puzzle: {why}", index.text(word)?).into());
            }
        }
    }
    Ok(())
}

fn has_puzzle(pool: &mut Pool, start: u32) -> Result<bool> {
    let level = pool.criteria.options.difficulty;
    for (ends, steps) in pool.ends_of(start, &[])?.iter().zip(pool.criteria.steps.least..) {
        for &end in ends {
            let pair = pool.pair(start, end);
            if !pool.criteria.is_excluded(pair) && pool.is_of_level(pair, steps, level)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
