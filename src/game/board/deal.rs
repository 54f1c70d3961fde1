//! Dealing a board.

use super::{Board, BoardState};
use crate::error::message::{Message, message, option};
use crate::error::{Error, Result, unless_no};
use crate::game::deal::Deal;
use crate::game::interface::Game;
use crate::game::search::{inner_words, least_faulty, searcher, word_sets};
use crate::game::site_words::avoiding;
use crate::game::sizes::{RUNGS, check_rungs};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::clues::Clues;

impl Board {
    /// Starts a random board, a day's board, one from a first word, or one between two words.
    ///
    /// Between two words it has the rungs that everyday words need, unless [`Deal::rungs`] says otherwise.
    /// Where no puzzle of a size is fair against all words, the board takes only everyday ones.
    pub fn deal(index: &Index, deal: &Deal) -> Result<Self> {
        let index = index.annotated()?;
        if let Some(rungs) = deal.rungs {
            check_rungs(rungs, RUNGS)?;
        }
        if let Some((from, to)) = deal.ends(index)? {
            return Self::between(index, from, to, deal);
        }
        let dealt = deal.puzzle(index, Self::variant(deal))?;
        let (puzzle, everyday) = (dealt.puzzle, dealt.accept <= Vocabulary::Common);
        // Given ends lead here too, so a link that names the ends gives the same board.
        Self::between(
            index,
            &puzzle.from,
            &puzzle.to,
            &Deal { rungs: Some(puzzle.steps + 1), everyday, ..deal.clone() },
        )
    }

    fn between(index: &Index, from: &str, to: &str, deal: &Deal) -> Result<Self> {
        let (top, bottom) = (index.normalize(from), index.normalize(to));
        index.listed_id(&index.normalize_typed(from)?)?;
        index.listed_id(&index.normalize_typed(to)?)?;
        let filtered = avoiding(&deal.site.filtered(index)?, &deal.avoid)?;
        let answer = match (deal.clues, deal.ladder.is_empty()) {
            (false, _) => None,
            (true, false) => Some(given_answer(index, deal)?),
            (true, true) => Some(clued_answer(&filtered, &top, &bottom, deal)?),
        };
        let size = match &answer {
            Some(answer) => answer.len(),
            None if deal.ladder.is_empty() => rungs_between(&filtered, &top, &bottom, deal)?,
            None => deal.ladder.len(),
        };
        check_rungs(size, RUNGS)?;
        let mut rungs = vec![String::new(); size];
        (rungs[0], rungs[size - 1]) = (top.into_owned(), bottom.into_owned());
        let Deal { everyday, spelling, clue_style, .. } = *deal;
        let mut own_clues = deal.own_clues.clone();
        if let Some(answer) = &answer {
            // The game keeps its clues, whatever the site's owner edits later.
            let clues = deal.site.clues(index, &own_clues);
            let built_in = Clues::built_in(index);
            let own_clue = |word: &String| {
                let clue = clues.get(word).filter(|&clue| built_in.get(word) != Some(clue))?;
                Some((word.clone(), clue.to_owned()))
            };
            own_clues = answer[1..size - 1].iter().filter_map(own_clue).collect();
        }
        let avoid = deal.avoid.clone();
        let state = BoardState {
            rungs,
            everyday,
            spelling,
            answer,
            own_clues,
            clue_style,
            link: deal.link.clone(),
            avoid,
            ..BoardState::default()
        };
        let mut board = Self::resume_on_site(index, &state, &deal.site)?;
        if board.state.answer.is_none() {
            board.state.solution.clone_from(&board.solution);
        }
        Ok(board)
    }
}

/// The rungs of the shortest ladders between two words.
pub(super) struct Fewest {
    /// In `common` words, which are those that no front end marks as rare.
    everyday: Option<usize>,
    /// In all the words that the board takes.
    any: usize,
}

impl Fewest {
    pub fn between(index: &Index, top: &str, bottom: &str, deal: &Deal) -> Result<Self> {
        let widest = if deal.everyday { Vocabulary::Common } else { Vocabulary::All };
        let any =
            searcher(index, widest, deal.spelling)?.allow_sensitive(true).ladder(top, bottom)?.steps() + 1;
        Ok(Self { everyday: rungs_in(index, Vocabulary::Common, [top, bottom], deal)?, any })
    }

    /// What a player should know about a board of so many rungs.
    pub fn note(&self, rungs: usize) -> Option<Message> {
        let fewest = self.any;
        match self.everyday {
            None => Some(message!(
                "needs-rare-words",
                "everyday words cannot fill this board, so it needs a rare word"
            )),
            Some(everyday) if everyday > rungs => Some(message!(
                "too-short-for-everyday-words",
                "everyday words need {everyday} rungs, so this board needs a rare word",
                everyday
            )),
            Some(everyday) if everyday > fewest => Some(message!(
                "rare-words-are-shorter",
                "it needs {everyday} rungs in everyday words, and {fewest} with rare ones",
                everyday,
                fewest
            )),
            Some(_) => {
                (fewest < rungs).then(|| message!("spare-rungs", "it needs only {fewest} rungs", fewest))
            }
        }
    }
}

fn rungs_in(
    index: &Index,
    vocabulary: Vocabulary,
    [top, bottom]: [&str; 2],
    deal: &Deal,
) -> Result<Option<usize>> {
    let ladder = unless_no(searcher(index, vocabulary, deal.spelling)?.ladder(top, bottom))?;
    Ok(ladder.map(|ladder| ladder.steps() + 1))
}

/// The rungs that were asked for, or else those that the commonest words with a ladder short enough need.
fn rungs_between(index: &Index, from: &str, to: &str, deal: &Deal) -> Result<usize> {
    let Fewest { everyday, any: fewest } = Fewest::between(index, from, to, deal)?;
    if fewest < *RUNGS.start() {
        return Err(Error::BadOption(message!(
            "ends-too-close",
            "\"{from}\" and \"{to}\" leave no rung to fill; choose words further apart",
            from,
            to
        )));
    }
    if !RUNGS.contains(&fewest) {
        return Err(Error::NoSuchPuzzle(message!(
            "ends-too-far",
            "a ladder from \"{from}\" to \"{to}\" needs {fewest} rungs, and a board has at most {most}",
            from,
            to,
            fewest,
            most = RUNGS.end()
        )));
    }
    let standard = rungs_in(index, Vocabulary::Standard, [from, to], deal)?;
    let usual = everyday.into_iter().chain(standard).find(|rungs| (fewest..=*RUNGS.end()).contains(rungs));
    let usual = usual.unwrap_or(fewest);
    match deal.rungs {
        Some(rungs) if rungs < fewest => Err(Error::NoSuchPuzzle(message!(
            "too-few-rungs",
            "a ladder from \"{from}\" to \"{to}\" needs at least {fewest} rungs; try {remedy}",
            from,
            to,
            fewest,
            remedy = option("rungs").set_to(usual)
        ))),
        rungs => Ok(rungs.unwrap_or(usual)),
    }
}

/// The deal's own ladder, which needs a clue for every rung.
fn given_answer(index: &Index, deal: &Deal) -> Result<Vec<String>> {
    let clues = deal.site.clues(index, &deal.own_clues);
    let answer: Vec<String> = deal.ladder.iter().map(|word| index.normalize(word).into_owned()).collect();
    match answer.iter().take(answer.len() - 1).skip(1).find(|word| clues.get(word).is_none()) {
        Some(word) => Err(Error::BadOption(message!("missing-clue", "\"{word}\" has no clue", word))),
        None => Ok(answer),
    }
}

/// The shortest ladder with a clue for every rung, in the most ordinary words that have one of the right size.
fn clued_answer(index: &Index, top: &str, bottom: &str, deal: &Deal) -> Result<Vec<String>> {
    let clues = deal.site.clues(index, &deal.own_clues);
    let sizes = *RUNGS.start()..=deal.rungs.unwrap_or(*RUNGS.end());
    for (vocabulary, sensitive) in word_sets(&[Vocabulary::Basic, Vocabulary::Common, Vocabulary::All]) {
        let mut searcher = searcher(index, vocabulary, deal.spelling)?.allow_sensitive(sensitive);
        let found = least_faulty(&mut searcher, [top, bottom], |ladder| {
            [inner_words(ladder).any(|word| clues.get(word).is_none())]
        })?;
        if let Some((ladder, [false])) = found
            && sizes.contains(&(ladder.steps() + 1))
        {
            return Ok(ladder.words().map(String::from).collect());
        }
    }
    Err(Error::NoSuchPuzzle(message!(
        "no-clued-ladder",
        "no ladder from \"{from}\" to \"{to}\" has a clue for every rung",
        from = top,
        to = bottom
    )))
}
