//! Dealing a board.

use jiff::civil::Date;

use super::{Board, BoardState, check_size};
use crate::error::{Error, Result};
use crate::game::deal::Deal;
use crate::game::search::{clued_way, searcher, way};
use crate::game::sizes::RUNGS;
use crate::index::Index;
use crate::message::{legacy, option};
use crate::puzzle::clues::Clues;
use crate::vocabulary::Vocabulary;

/// Golf has the generator's daily puzzle. So that no game spoils another, the boards run this many days ahead.
const DAYS_AHEAD: i64 = 122;
const DAYS_AHEAD_WITH_CLUES: i64 = 244;

impl Board {
    /// Starts a random board, a day's board, one from a first word, or one between two words.
    ///
    /// Between two words it has the rungs that ordinary words need, unless [`Deal::rungs`] says otherwise.
    /// Where no puzzle of a size is fair against all words, the board takes only everyday ones.
    pub fn deal(index: &Index, deal: &Deal) -> Result<Self> {
        let index = index.annotated()?;
        if let Some(rungs) = deal.rungs {
            check_size(rungs)?;
        }
        if let Some((from, to)) = deal.ends()? {
            return Self::between(index, from, to, deal);
        }
        let days = if deal.clues { DAYS_AHEAD_WITH_CLUES } else { DAYS_AHEAD };
        let ahead = Deal { date: deal.date.as_deref().map(|date| days_later(date, days)), ..deal.clone() };
        let dealt = ahead.puzzle(index)?;
        let (puzzle, everyday) = (dealt.puzzle, dealt.accept <= Vocabulary::Common);
        // Given ends lead here too, so a link that names the ends gives the same board.
        Self::between(
            index,
            &puzzle.from,
            &puzzle.to,
            &Deal { rungs: Some(puzzle.steps + 1), everyday, ..ahead },
        )
    }

    fn between(index: &Index, from: &str, to: &str, deal: &Deal) -> Result<Self> {
        let (top, bottom) = (index.normalize(from), index.normalize(to));
        let answer = if deal.clues { Some(clued_answer(index, &top, &bottom, deal)?) } else { None };
        let size = match &answer {
            Some(answer) => answer.len(),
            None => rungs_between(index, &top, &bottom, deal)?,
        };
        let mut rungs = vec![String::new(); size];
        (rungs[0], rungs[size - 1]) = (top.into_owned(), bottom.into_owned());
        let Deal { everyday, spelling, .. } = *deal;
        Self::resume(index, &BoardState { rungs, everyday, spelling, answer, ..BoardState::default() })
    }
}

/// The rungs of the shortest ladders between two words.
pub(super) struct Fewest {
    /// In `standard` words, or in `common` ones on a board that takes no others.
    pub ordinary: Option<usize>,
    /// In all the words that the board takes.
    pub any: usize,
}

impl Fewest {
    pub fn between(index: &Index, top: &str, bottom: &str, deal: &Deal) -> Result<Self> {
        let widest = if deal.everyday { Vocabulary::Common } else { Vocabulary::All };
        let any = searcher(index, widest, deal.spelling)?.ladder(top, bottom)?.steps() + 1;
        let ordinary =
            way(&mut searcher(index, widest.min(Vocabulary::Standard), deal.spelling)?, top, bottom)?;
        Ok(Self { ordinary: ordinary.map(|ladder| ladder.steps() + 1), any })
    }

    /// Both numbers in words, if rare words make a difference.
    pub fn difference(&self) -> Option<String> {
        match self.ordinary {
            Some(ordinary) if ordinary == self.any => None,
            Some(ordinary) => {
                Some(format!("{ordinary} rungs in ordinary words, {} with rare ones", self.any))
            }
            None => Some(format!("{} rungs, and at least one rare word", self.any)),
        }
    }
}

fn rungs_between(index: &Index, top: &str, bottom: &str, deal: &Deal) -> Result<usize> {
    let fewest = Fewest::between(index, top, bottom, deal)?;
    if fewest.any < *RUNGS.start() {
        let cause = format!("\"{top}\" and \"{bottom}\" leave no rung to fill");
        return Err(Error::bad_option(legacy![cause; "choose words further apart"]));
    }
    let usual = fewest.ordinary.unwrap_or(fewest.any);
    let rungs = deal.rungs.unwrap_or(usual.min(*RUNGS.end()));
    if fewest.any <= rungs {
        return Ok(rungs);
    }
    let needs = fewest.difference().unwrap_or_else(|| format!("{usual} rungs"));
    let cause = format!("a ladder from \"{top}\" to \"{bottom}\" needs {needs}");
    Err(Error::no_such_puzzle(if RUNGS.contains(&fewest.any) {
        legacy![cause; "try ", option("rungs").set_to(usual.min(*RUNGS.end()))]
    } else {
        format!("{cause}, and a board has at most {}", RUNGS.end()).into()
    }))
}

/// The shortest ladder with a clue for every rung, in the most ordinary words that have one of the right size.
fn clued_answer(index: &Index, top: &str, bottom: &str, deal: &Deal) -> Result<Vec<String>> {
    let clues = Clues::built_in(index);
    for vocabulary in [Vocabulary::Basic, Vocabulary::Common, Vocabulary::All] {
        let found =
            clued_way(&mut searcher(index, vocabulary, deal.spelling)?, &clues, [top, bottom], usize::MAX)?;
        let sizes = *RUNGS.start()..=deal.rungs.unwrap_or(*RUNGS.end());
        if let Some(ladder) = found.filter(|ladder| sizes.contains(&(ladder.steps() + 1))) {
            return Ok(ladder.words().map(String::from).collect());
        }
    }
    Err(Error::no_such_puzzle(format!("no ladder from \"{top}\" to \"{bottom}\" has a clue for every rung")))
}

/// Text that is no date is left as it is, for the generator to refuse.
fn days_later(date: &str, days: i64) -> String {
    let later =
        Date::strptime("%Y-%m-%d", date).and_then(|date| date.checked_add(jiff::Span::new().days(days)));
    later.map_or_else(|_| date.to_owned(), |later| later.to_string())
}
