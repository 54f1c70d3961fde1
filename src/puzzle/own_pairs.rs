//! Puzzles whose ends, or whole ladders, the user gives.

use super::criteria::Criteria;
use super::files::{LadderLine, words_of};
use super::finding::points::points_of_detour;
use super::history::Pair;
use super::options::PuzzleOptions;
use crate::error::message::{Message, Phrase, message, option, phrase};
use crate::error::{Error, Result, unless_no};
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::{Answer, Solver};
use crate::search::checking::verify::repeated_word;

/// Words that people write between two ends.
const CONNECTIVES: [&str; 2] = ["to", "into"];

/// The answer for a line of the user's file, or an error that names the line.
pub(crate) fn answer(pool: &mut Pool, line: &LadderLine) -> Result<Answer> {
    read_and_solve(pool, line).map_err(|error| {
        if error.is_no() || matches!(error, Error::UnknownWord { .. } | Error::TooLarge { .. }) {
            Error::NoSuchPuzzle(error.message().at(phrase!("line {line}", line = line.number)))
        } else {
            error
        }
    })
}

fn read_and_solve(pool: &mut Pool, line: &LadderLine) -> Result<Answer> {
    let (index, text) = (&pool.criteria.index, line.text.as_str());
    if let Some(disagreement) = line.disagreement(index) {
        return refuse(disagreement);
    }
    let mut words = words_of(index, text);
    if let [first, middle, last] = words[..]
        && CONNECTIVES.iter().any(|word| word.eq_ignore_ascii_case(middle))
        && !(index.is_move(first, middle) && index.is_move(middle, last))
    {
        words.remove(1);
    }
    if words.len() < 2 {
        return refuse(message!("not-a-pair", "\"{text}\" is neither two ends nor a ladder", text));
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
        _ => check_ladder(pool, ids),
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
        let mut solver = Solver::new(&Criteria::new(&criteria.index, &options)?)?;
        if let Some(steps) = unless_no(solver.steps_by_rungs(pair))? {
            return Ok(phrase!("{change} gives one of {steps:step}", change, steps));
        }
    }
    Ok(phrase!("write out a whole ladder for {--pairs}, which may use any listed word"))
}

fn check_ladder(pool: &mut Pool, ladder: Vec<u32>) -> Result<Answer> {
    let Criteria { index, clues, .. } = &pool.criteria;
    let words: Vec<&str> = ladder.iter().map(|&id| index.text(id)).collect::<Result<_>>()?;
    let steps = words.len() - 1;
    if let Some(step) = words.windows(2).find(|step| !index.joins(step[0], step[1])) {
        return refuse(message!(
            "rung-not-a-move",
            "\"{from}\" to \"{to}\" is no move: {rule}",
            from = step[0],
            to = step[1],
            rule = index.rule().describe()
        ));
    }
    if let Some(clues) = clues
        && let Some(word) = words[1..steps].iter().find(|word| clues.get(word).is_none())
    {
        return refuse(message!("no-clue", "\"{word}\" has no clue; give it one in {--clues-file}", word));
    }
    // With words beyond the accepted ones, the user's ladder may be the shortest or the only one.
    let shortest = unless_no(pool.solver.shortest([ladder[0], ladder[steps]]))?;
    let shortest = shortest.filter(|&(fewest, _)| fewest <= steps).unwrap_or((steps, 1));
    let mut answer = pool.solver.assess(ladder, shortest)?;
    if pool.criteria.options.detours {
        answer.points = points_of_detour(steps);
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
