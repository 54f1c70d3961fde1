//! Puzzles whose ends, or whole ladders, the user gives.

use super::clues::Clues;
use super::criteria::Criteria;
use super::difficulty::Difficulty;
use super::files::{ClueLine, PuzzleRow, dates_of};
use super::finding::points::points_of_detour;
use super::history::Pair;
use super::options::PuzzleOptions;
use super::shuffled;
use crate::error::message::{Message, Phrase, message, option, phrase};
use crate::error::{Error, Result, unless_no};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::{Answer, Solver};
use crate::search::checking::verify::repeated_word;

/// The puzzles of the user's files, with their dates as `YYYY-MM-DD`, and notes on how the files were read.
///
/// A row's clues are its own. For a word that has no usual clue, they also serve the other rows, so they are added to
/// the options.
pub(crate) fn read(index: &Index, options: &mut PuzzleOptions) -> Result<(Vec<PuzzleRow>, Vec<Message>)> {
    let (mut all, mut notes) = (Vec::new(), Vec::new());
    for file in &options.own_pairs {
        let (mut rows, about_top) = file.rows(index);
        notes.extend(about_top.into_iter().chain(file.notes.iter().cloned()));
        let written = Vec::from_iter(rows.iter().filter_map(|row| Some((row.line, row.date.as_deref()?))));
        let dates = dates_of(&written, None, &mut notes)
            .map_err(|problem| Error::BadOption(problem.at(option("pairs"))))?;
        rows.iter_mut()
            .filter_map(|row| row.date.as_mut())
            .zip(dates)
            .for_each(|(text, date)| *text = date.to_string());
        all.extend(rows);
    }
    if options.clues && !all.is_empty() {
        let usual = Clues::new(index, options);
        let clued = all.iter().flat_map(PuzzleRow::clued_words);
        let added = clued.filter(|(word, _)| usual.get(word).is_none() && index.id(word).is_some());
        options.own_clues.extend(added.map(|(word, clue)| ClueLine {
            number: 0,
            word: word.clone(),
            clue: clue.clone(),
        }));
    }
    Ok((all, notes.into_iter().map(|note| note.at(option("pairs"))).collect()))
}

/// The answer for a row of the user's file, or an error that names its line.
pub(crate) fn answer(pool: &mut Pool, row: &PuzzleRow) -> Result<Answer> {
    solve_row(pool, row).map_err(|error| at_line(error, row.line))
}

/// An error that concerns only one row, as a "no" that names its line. Any other stays as it is.
pub(crate) fn at_line(error: Error, line: usize) -> Error {
    if error.is_no() || matches!(error, Error::UnknownWord { .. } | Error::TooLarge { .. }) {
        Error::NoSuchPuzzle(error.message().at(phrase!("line {line}", line)))
    } else {
        error
    }
}

fn solve_row(pool: &mut Pool, row: &PuzzleRow) -> Result<Answer> {
    let (index, words) = (&pool.criteria.index, &row.words);
    if let Some(fault) = &row.fault {
        return refuse(fault.clone());
    }
    let ids: Vec<u32> = words.iter().map(|word| pool.criteria.find(word)).collect::<Result<_>>()?;
    for (place, &id) in ids.iter().enumerate() {
        let word = index.text(id)?;
        if ids[..place].contains(&id) {
            return refuse(repeated_word(word));
        }
        if let Some(why) = pool.criteria.objection_to_end(id)? {
            return refuse(message!("word-ruled-out", "\"{word}\" {why}", word, why));
        }
    }
    match ids[..] {
        [from, to] => solve_pair(pool, [from, to]),
        _ => check_ladder(pool, ids, row.difficulty),
    }
}

/// The best answer for two ends, which need not be fair, or why the options allow none.
pub(crate) fn solve_pair(pool: &mut Pool, pair: Pair) -> Result<Answer> {
    let (mut solved, mut wider) = (pool.solver.solve(&pool.criteria, pair, &mut pool.clock), None);
    while matches!(solved, Err(Error::Blocked { .. }))
        && let Some(criteria) = wider.as_ref().unwrap_or(&pool.criteria).with_rarer_words()?
    {
        solved = Solver::new(&criteria)?.solve(&criteria, pair, &mut pool.clock);
        wider = Some(criteria);
    }
    match solved {
        Ok(answer) => check_options(&pool.criteria, answer),
        Err(Error::Blocked { .. }) => Err(Error::Blocked(message!(
            "pair-blocked",
            "every ladder needs words that were left out; {remedy}",
            remedy = remedy_for_blocked(&pool.criteria, pair)?
        ))),
        Err(error) => Err(error),
    }
}

/// The least change to the options that gives a ladder.
fn remedy_for_blocked(criteria: &Criteria, pair: Pair) -> Result<Phrase> {
    let given = &criteria.options;
    let mut changes = Vec::new();
    if given.clues {
        changes.push((phrase!("leaving out the clues"), PuzzleOptions { clues: false, ..given.clone() }));
    }
    for vocabulary in [Vocabulary::Common, Vocabulary::Standard, Vocabulary::All] {
        if given.vocabulary < vocabulary && vocabulary <= given.accept {
            let wider = PuzzleOptions { vocabulary, ..given.clone() };
            changes.push((phrase!("{wider}", wider = option("vocabulary").set_to(vocabulary)), wider));
        }
    }
    for (change, options) in changes {
        let mut solver = Solver::new(&Criteria::new(criteria.list(), &options)?)?;
        if let Some(steps) = unless_no(solver.steps_by_rungs(pair))? {
            return Ok(phrase!("{change} gives one of {steps:step}", change, steps));
        }
    }
    Ok(phrase!("write out a whole ladder for {--pairs}, which may use any listed word"))
}

fn check_ladder(pool: &mut Pool, ladder: Vec<u32>, grade: Option<Difficulty>) -> Result<Answer> {
    let Criteria { index, clues, options, .. } = &pool.criteria;
    let words: Vec<&str> = ladder.iter().map(|&id| index.text(id)).collect::<Result<_>>()?;
    let steps = words.len() - 1;
    if let Some(step) = words.windows(2).find(|step| !options.any_moves && !index.joins(step[0], step[1])) {
        return refuse(message!(
            "rung-not-a-move",
            "\"{from}\" to \"{to}\" is no move: {rule}; {--any-moves} takes a ladder as it is written",
            from = step[0],
            to = step[1],
            rule = index.rule().describe()
        ));
    }
    if options.shuffled
        && let Some(why) = shuffled::objection(index, &words)?
    {
        return refuse(why);
    }
    if let Some(clues) = clues
        && let Some(word) = words[1..steps].iter().find(|word| clues.get(word).is_none())
    {
        return refuse(message!("no-clue", "\"{word}\" has no clue; give it one in {--clues-file}", word));
    }
    // With words beyond the accepted ones, the user's ladder may be the shortest or the only one.
    let shortest = unless_no(pool.solver.shortest([ladder[0], ladder[steps]]))?;
    let shortest = shortest.filter(|&(fewest, _)| fewest <= steps).unwrap_or((steps, 1));
    let mut answer = pool.solver.assess(&pool.criteria, ladder, shortest)?;
    if pool.criteria.options.detours || pool.criteria.options.any_moves {
        answer.points = points_of_detour(&pool.criteria, &answer.ladder)?;
    }
    if let Some(grade) = grade.filter(|&grade| grade != answer.difficulty()) {
        answer.points = (0..).find(|&points| Difficulty::of(points) == grade).unwrap_or_default();
    }
    check_options(&pool.criteria, answer)
}

/// Refuses an answer that an option rules out. The defaults do not apply to the user's own puzzles.
fn check_options(criteria: &Criteria, answer: Answer) -> Result<Answer> {
    let (options, steps, difficulty) = (&criteria.options, answer.steps(), answer.difficulty());
    let pair = answer.pair();
    let (fact, given) = if criteria.is_excluded(pair) {
        (phrase!("has come before"), option("exclude"))
    } else if let Some(wanted) = options.steps.filter(|wanted| !wanted.contains(steps)) {
        (phrase!("takes {steps:step}", steps), option("steps").set_to(wanted))
    } else if options.unique && (answer.solutions > 1 || answer.fewest_steps < steps) {
        (phrase!("has several solutions"), option("unique"))
    } else if let Some(wanted) = options.difficulty.filter(|&wanted| wanted != difficulty) {
        (phrase!("is {difficulty}", difficulty), option("difficulty").set_to(wanted))
    } else {
        return Ok(answer);
    };
    let (from, to) = (criteria.index.text(pair[0])?, criteria.index.text(pair[1])?);
    refuse(message!(
        "pair-ruled-out",
        "\"{from}\" to \"{to}\" {fact}, so {given} leaves it out",
        from,
        to,
        fact,
        given
    ))
}

fn refuse(why: Message) -> Result<Answer> {
    Err(Error::NoSuchPuzzle(why))
}
