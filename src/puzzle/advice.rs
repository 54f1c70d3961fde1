//! Why there is no puzzle, and which option to loosen.

use super::criteria::{Criteria, FEWEST_STEPS};
use super::history::Pair;
use super::options::PuzzleOptions;
use super::own_pairs::solve_pair;
use crate::error::message::{Message, Phrase, Remedy, listed, message, option, phrase};
use crate::error::{Error, Result};
use crate::options::span::Span;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::finding::fair_ends::LANES;
use crate::puzzle::finding::pool::Pool;
use crate::search::filter::Filter;

/// The work, in edges, that may go into checking a list of ends before its first puzzle.
const MOST_WORK_FOR_NOTES: u64 = 200_000_000;

/// The error for a run that has run out of puzzles.
pub(crate) fn no_such_puzzle(pool: &mut Pool, given: usize) -> Result<Error> {
    if let (Some(from), Some(to), 0, false) =
        (pool.criteria.from, pool.criteria.to, given, pool.criteria.options.themed)
    {
        return why_not(pool, [from, to]);
    }
    let finding = match (given, pool.criteria.options.detours) {
        (0, false) => phrase!("no fair puzzle fits these options"),
        (0, true) => phrase!("no puzzle fits these options"),
        (_, false) => phrase!("these options allow only {given:fair puzzle}", given),
        (_, true) => phrase!("these options allow only {given:puzzle}", given),
    };
    if let Some(message) = too_few_words(pool, &finding)? {
        return Ok(Error::NoSuchPuzzle(message));
    }
    let is_loose = pool.longest < FEWEST_STEPS || pool.criteria.options.steps.is_none();
    if is_loose && pool.criteria.is_unlinked() {
        return Ok(Error::NoSuchPuzzle(message!(
            "list-unlinked",
            "{finding}, since the words of this list do not link up; give it to {--ends-from} instead, and the rungs will come from a larger list",
            finding
        )));
    }
    let remedies = listed(remedies(pool), ", or ");
    Ok(Error::NoSuchPuzzle(match given {
        0 => message!("no-puzzle", "{finding}; try {remedies}", finding, remedies),
        _ => message!("no-more-puzzles", "{finding}; try {remedies}", finding, remedies),
    }))
}

/// Says how many words the letters and shapes allow, and what would add the most.
fn too_few_words(pool: &mut Pool, finding: &Phrase) -> Result<Option<Message>> {
    let Some(phonics) = pool.criteria.phonics.clone() else { return Ok(None) };
    let PuzzleOptions { vocabulary, spelling, allow_offensive, .. } = pool.criteria.options;
    let filter = Filter {
        vocabulary,
        spelling,
        allow_offensive,
        allow_sensitive: allow_offensive,
        ..Filter::EVERY_WORD
    };
    let (count, best) = phonics.advice(|facts| filter.admits(0, facts))?;
    let letter = best.map(|(further, gain)| {
        phrase!("adding {further} to {--using}, which gives {gain:word} more", further, gain)
    });
    let shape = (!pool.criteria.options.shape.is_empty()).then(|| phrase!("more patterns in {--shape}"));
    let others = if count == 0 { Vec::new() } else { remedies(pool) };
    let mut remedies = Vec::from_iter(letter.into_iter().chain(shape).chain(others));
    if remedies.is_empty() {
        remedies.push(phrase!("more letters in {--using}"));
    }
    Ok(Some(message!(
        "too-few-words",
        "{finding}, with {count:word} to choose from; try {remedies}",
        finding = finding.clone(),
        count,
        remedies = listed(remedies, ", or ")
    )))
}

/// Why two fixed ends are no puzzle.
fn why_not(pool: &mut Pool, pair: Pair) -> Result<Error> {
    let answer = match solve_pair(pool, pair) {
        Ok(answer) => answer,
        Err(error) if error.is_no() => return Ok(Error::NoSuchPuzzle(error.message())),
        Err(error) => return Err(error),
    };
    let Criteria { index, options, .. } = &pool.criteria;
    let mut remedies = Vec::new();
    let accept = options.vocabulary.max(Vocabulary::Common);
    if accept < options.accept {
        remedies.push(giving(option("accept").set_to(accept)));
    }
    remedies.push(phrase!("{--detours} or {--pairs}, which set a puzzle even so"));
    Ok(Error::NoSuchPuzzle(message!(
        "not-fair",
        "\"{from}\" to \"{to}\" is not fair: it takes {steps:step} in the words for an answer, but {fewest} with others; try {remedies}",
        from = index.text(pair[0])?,
        to = index.text(pair[1])?,
        steps = answer.steps(),
        fewest = answer.fewest_steps,
        remedies = listed(remedies, ", or ")
    )))
}

fn giving(remedy: Remedy) -> Phrase {
    phrase!("{remedy}", remedy)
}

fn remedies(pool: &mut Pool) -> Vec<Phrase> {
    let (has_starts, longest) = (!pool.starts().is_empty(), pool.longest);
    let criteria = &pool.criteria;
    let PuzzleOptions { vocabulary, accept, steps, .. } = criteria.options;
    let (index, options) = (&criteria.index, &criteria.options);
    let has_more_words = index.tables().facts.iter().any(|facts| !facts.is_within(vocabulary, true));
    let is_too_long = !options.detours && steps.is_some_and(|steps| (1..steps.least).contains(&longest));
    let is_aloof = |id| index.neighbor_ids(id).is_ok_and(<[u32]>::is_empty);
    let has_aloof_end = criteria.from.is_some_and(is_aloof) || criteria.to.is_some_and(is_aloof);
    let has_choice = has_starts && !has_aloof_end;
    let leaving_out = |name| phrase!("leaving out {given}", given = option(name));
    let another = |name| phrase!("another {given}", given = option(name));
    let narrower = vocabulary.max(Vocabulary::Common);
    let wider = if vocabulary == Vocabulary::Basic { Vocabulary::Common } else { accept };
    let candidates = [
        (has_choice && is_too_long, giving(option("steps").set_to(longest))),
        (has_choice && is_too_long && !options.unique, phrase!("{--detours}")),
        (has_choice && !is_too_long && longest > 0, phrase!("a wider range of {--steps}")),
        (has_choice && options.difficulty.is_some() && !is_too_long, another("difficulty")),
        (has_choice && options.unique, leaving_out("unique")),
        (has_choice && options.themed, leaving_out("themed")),
        (has_choice && options.clues, phrase!("more clues in {--clues-file}")),
        (has_choice && !options.excluded.is_empty() && !is_too_long, leaving_out("exclude")),
        (!has_aloof_end && !options.avoid.is_empty(), phrase!("fewer words to {--avoid}")),
        (
            !options.detours && accept > narrower && has_more_words && longest > 0,
            giving(option("accept").set_to(narrower)),
        ),
        (options.from.is_some(), another("from")),
        (options.to.is_some(), another("to")),
        (!options.ends_from.is_empty(), phrase!("more words in {--ends-from}")),
        (
            criteria.end_length != Span::ANY,
            phrase!("an {--end-length} other than {letters}", letters = criteria.end_length),
        ),
        (
            criteria.end_length == Span::ANY && options.length.is_some() && !options.names_ends(),
            another("length"),
        ),
        // Rarer words give more ends, but seldom a longer fair ladder.
        (
            vocabulary < accept && has_more_words && !options.themed && !is_too_long && !has_aloof_end,
            giving(option("vocabulary").set_to(wider)),
        ),
    ];
    let mut remedies: Vec<Phrase> =
        candidates.into_iter().filter(|(applies, _)| *applies).map(|(_, remedy)| remedy).collect();
    if remedies.is_empty() && !options.is_phonics() {
        remedies.push(phrase!("a list with more words, or giving this one to {--ends-from}"));
    }
    remedies
}

/// Adds a note for each word of the user's list of ends that gives no puzzle.
pub(crate) fn note_barren_words(pool: &mut Pool) -> Result<()> {
    loop {
        let (notes, has_any_puzzle) = check_listed_ends(pool)?;
        // The notes must hold for the criteria that the run will use.
        if has_any_puzzle || notes.is_empty() || !pool.loosen_default()? {
            pool.criteria.notes.extend(notes);
            return Ok(());
        }
    }
}

/// The notes, and whether some word may give a puzzle.
fn check_listed_ends(pool: &mut Pool) -> Result<(Vec<Message>, bool)> {
    let (index, words) = (pool.criteria.index.clone(), pool.criteria.listed_ends.clone());
    let mut notes = Vec::new();
    for (number, batch) in words.chunks(LANES).enumerate() {
        if pool.clock.work > MOST_WORK_FOR_NOTES {
            notes.push(message!(
                "ends-unchecked",
                "{--ends-from} has {count:word} more, and some may give no puzzle",
                count = words.len() - number * LANES
            ));
            return Ok((notes, true));
        }
        pool.search_together(batch)?;
        for &id in batch {
            let word = index.text(id)?;
            if index.neighbor_ids(id)?.is_empty() {
                notes.push(message!(
                    "aloof-end",
                    "\"{word}\" gives no puzzle: no word is one move from it",
                    word
                ));
            } else if !has_puzzle(pool, id)? {
                let ladder =
                    if pool.criteria.options.detours { phrase!("ladder") } else { phrase!("fair ladder") };
                notes.push(message!(
                    "barren-end",
                    "\"{word}\" gives no puzzle: no {ladder} from it fits these options",
                    word,
                    ladder
                ));
            }
        }
    }
    let has_any_puzzle = notes.len() < words.len();
    Ok((notes, has_any_puzzle))
}

fn has_puzzle(pool: &mut Pool, start: u32) -> Result<bool> {
    let PuzzleOptions { difficulty, detours, .. } = pool.criteria.options;
    let is_certain = difficulty.is_none() && !detours;
    for (ends, steps) in pool.ends_of(start, &[])?.iter().zip(pool.criteria.steps.least..) {
        for &end in ends {
            let pair = pool.pair(start, end);
            if !pool.criteria.is_excluded(pair)
                && (is_certain || pool.could_be(pair, steps, difficulty)? && pool.answer(pair)?.is_some())
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
