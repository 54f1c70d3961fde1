//! The rules of Shuffle: clued rungs to fill and put in order, and then the two ends.

mod hint;
mod state;
mod view;

use super::deal::{Deal, most_letters};
use super::interface::Game;
use super::outcome::{GameStatus, Outcome, misspelt, not_a_move, wrong_clue};
use super::site_words::{ClueTable, SiteWords};
use super::sizes::check_rungs;
use super::variant::Variant;
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::puzzle::clues::Clues;
use crate::puzzle::shuffled::{SHUFFLED_STEPS, is_in_order, is_middle_of, objection, shuffle};
use state::{ShuffleAction, ShuffleState, Step};
use view::ShuffleView;

const VARIANT: Variant =
    Variant { name: "shuffle", series: 0, is_shuffled: true, needs_clues: true, uses_only_ends: false };

pub(super) struct Shuffle {
    index: Index,
    state: ShuffleState,
    /// For the meanings of the words, once the game is over. The state has the clues that it is played by.
    meanings: Clues,
}

impl Game for Shuffle {
    const DEAL_REQUEST: &str = "deal-shuffle";
    const TURN_REQUEST: &str = "shuffle";
    const ACTIONS_TYPE: &str = "replies.ShuffleAction[]";
    const VARIANTS: &[Variant] = &[VARIANT];

    type State = ShuffleState;
    type Action = ShuffleAction;
    type View = ShuffleView;

    fn deal(index: &Index, deal: &Deal) -> Result<Self> {
        let (index, deal) = (index.annotated()?, &Deal { clues: true, ..deal.clone() });
        if let Some(rungs) = deal.rungs {
            check_rungs(rungs, SHUFFLED_STEPS.least + 1..=SHUFFLED_STEPS.most + 1)?;
        }
        let answer = match deal.ends(index)? {
            None => deal.puzzle(index, VARIANT)?.puzzle.ladder,
            Some(_) if deal.ladder.is_empty() => deal.between_ends(index, VARIANT)?.ladder,
            Some(_) => deal.ladder.iter().map(|word| index.normalize(word).into_owned()).collect(),
        };
        if let Some(why) = objection(index, &answer)? {
            return Err(Error::BadOption(why));
        }
        let ends = [&answer[0], &answer[answer.len() - 1]];
        let has_own_end_clues = ends.iter().all(|&end| deal.own_clues.contains_key(end));
        let usual_link = index.link(ends[0], ends[1]).filter(|_| !has_own_end_clues);
        let link = deal.link.as_deref().or(usual_link).map(String::from);
        let known = deal.site.clues(index, &deal.own_clues).in_style(deal.clue_style);
        let clue = |word: &String| match known.get(word) {
            Some(clue) => Ok((word.clone(), clue.to_owned())),
            None => Err(Error::BadOption(message!("missing-clue", "\"{word}\" has no clue", word))),
        };
        let clued = answer.iter().filter(|word| link.is_none() || !ends.contains(word));
        let (clues, dealt) = (clued.map(clue).collect::<Result<ClueTable>>()?, shuffle(&answer));
        let state = ShuffleState { answer, order: dealt.clone(), dealt, clues, link, ..Default::default() };
        Self::resume_on_site(index, &state, &deal.site)
    }

    fn words(state: &ShuffleState) -> impl Iterator<Item = &str> {
        state.answer.iter().map(String::as_str)
    }

    fn resume_on_site(index: &Index, state: &ShuffleState, site: &SiteWords) -> Result<Self> {
        let (index, answer) = (index.annotated()?, &state.answer);
        let is_sound = SHUFFLED_STEPS.contains(answer.len().saturating_sub(1))
            && (1..answer.len()).all(|place| !answer[..place].contains(&answer[place]))
            && answer.iter().all(|word| index.normalize(word) == word.as_str())
            && answer.windows(2).all(|step| index.joins(&step[0], &step[1]))
            && [&state.dealt, &state.order].iter().all(|words| is_middle_of(answer, words));
        if !is_sound {
            return Err(Error::BadOption(message!("damaged-game", "the saved game is damaged")));
        }
        let meanings = site.clues(index, &ClueTable::new());
        Ok(Self { index: index.clone(), state: state.clone(), meanings })
    }

    fn apply(&mut self, ShuffleAction { step, seconds }: &ShuffleAction) -> Result<Outcome> {
        let is_over = self.status() != GameStatus::Playing;
        let done = match step {
            Step::Restart => {
                self.restart(is_over);
                return Ok(Outcome::Accepted);
            }
            _ if is_over => return Ok(Outcome::game_over()),
            Step::Place { rung, word } => self.place(*rung, word),
            Step::Arrange { order } => self.arrange(order),
            Step::Hint { reveal, rung } => self.hint(*reveal, *rung),
            Step::GiveUp => {
                self.state.gave_up = true;
                Ok(())
            }
        };
        Ok(done.map_or_else(Outcome::refused, |()| {
            self.state.seconds = self.state.seconds.max(*seconds);
            Outcome::Accepted
        }))
    }

    fn longest_word_of_deal(index: &Index, deal: &Deal) -> Option<usize> {
        deal.longest_word(index, VARIANT)
    }

    /// A word of another length than its rung's is refused before it is looked up.
    fn longest_word_of_turn(
        index: &Index,
        state: &ShuffleState,
        _actions: &[ShuffleAction],
    ) -> Option<usize> {
        most_letters(index, &state.answer)
    }

    fn into_parts(self) -> Result<(ShuffleState, ShuffleView)> {
        let view = self.view();
        Ok((self.state, view))
    }
}

impl Shuffle {
    fn status(&self) -> GameStatus {
        if self.state.gave_up {
            GameStatus::GaveUp
        } else if self.state.answer.iter().all(|word| self.is_found(word)) {
            GameStatus::Solved
        } else {
            GameStatus::Playing
        }
    }

    fn is_found(&self, word: &str) -> bool {
        self.state.found.contains(word)
    }

    /// Whether the middle is filled and in order, which fixes it and unlocks the ends.
    fn are_ends_open(&self) -> bool {
        let ShuffleState { answer, order, .. } = &self.state;
        order.iter().all(|word| self.is_found(word)) && is_in_order(answer, order)
    }

    /// The answers of the rungs, from the top. The ends follow the direction in which the player built the middle.
    fn rungs(&self) -> Vec<&str> {
        let ShuffleState { answer, order, .. } = &self.state;
        let mut ends = [&answer[0], &answer[answer.len() - 1]];
        if self.are_ends_open() && order[0] != answer[1] {
            ends.reverse();
        }
        [ends[0]].into_iter().chain(order).chain([ends[1]]).map(String::as_str).collect()
    }

    /// The answer of the rung that has this number, unless there is none or it is locked.
    fn answer_of(&self, rung: usize) -> Option<&str> {
        let dealt = &self.state.dealt;
        if (1..=dealt.len()).contains(&rung) {
            return Some(&dealt[rung - 1]);
        }
        self.rungs().get(rung).copied().filter(|_| self.are_ends_open())
    }

    fn place(&mut self, rung: usize, typed: &str) -> Result<(), Message> {
        let locked =
            || message!("ends-locked", "the ends unlock once the other rungs are filled and in order");
        let answer = self.answer_of(rung).ok_or_else(locked)?;
        let word = self.index.normalize_typed(typed).map_err(|error| error.message())?;
        let rungs = self.rungs();
        // With one clue for both ends, a player need not work out which is which.
        let is_end = |word: &str| word == rungs[0] || word == rungs[rungs.len() - 1];
        if word == answer || is_end(answer) && is_end(&word) {
            self.state.found.insert(word.into_owned());
            return Ok(());
        }
        let letters = self.index.normalizer().letter_count(answer);
        if let Some(why) = misspelt(&self.index, &word, Some(letters), false) {
            return Err(why);
        }
        if !is_end(answer) {
            return Err(wrong_clue(&word, false));
        }
        let beside = rungs[if rung == 0 { 1 } else { rung - 1 }];
        Err(if self.index.joins(beside, &word) {
            wrong_clue(&word, true)
        } else {
            not_a_move(&word, &[beside], self.index.rule())
        })
    }

    fn arrange(&mut self, numbers: &[usize]) -> Result<(), Message> {
        if self.are_ends_open() {
            return Err(in_order_already());
        }
        let word_of = |number: &usize| self.state.dealt.get(number.checked_sub(1)?).cloned();
        let order = numbers.iter().map(word_of).collect::<Option<Vec<_>>>();
        self.state.order = order
            .filter(|order| is_middle_of(&self.state.answer, order))
            .ok_or_else(|| message!("not-an-order", "an order names each rung between the ends once"))?;
        Ok(())
    }

    fn restart(&mut self, is_over: bool) {
        let state = &mut self.state;
        state.found.clear();
        (state.order, state.gave_up) = (state.dealt.clone(), false);
        if is_over {
            (state.hints, state.seconds) = (Vec::new(), 0);
        }
    }
}

fn in_order_already() -> Message {
    message!("rungs-in-order", "the rungs are in order already")
}
