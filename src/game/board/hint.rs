//! Hints on a board. A hint never removes a word: where words stand in its way, it names them.

use std::collections::BTreeMap;

use super::chain::longest_chain;
use super::{Board, no_ladder_fits};
use crate::error::message::{listed, message};
use crate::error::{Result, unless_no};
use crate::game::outcome::Outcome;
use crate::game::search::searcher;
use crate::options::vocabulary::Vocabulary;

/// A way to finish the board.
struct Plan {
    /// The filled rungs that it has no use for.
    dropped: Vec<usize>,
    /// The highest rung that it fills, and the word for that.
    next: (usize, String),
}

impl Board {
    pub(super) fn hint(&mut self, wanted: Option<usize>) -> Result<Outcome> {
        let (rung, word) = if self.state.answer.is_some() {
            let is_empty = |rung: &usize| self.state.rungs.get(*rung).is_some_and(String::is_empty);
            let rung = wanted.into_iter().chain(0..self.solution.len()).find(is_empty);
            let Some(rung) = rung else {
                return Ok(Outcome::refused(message!("board-full", "every rung is filled")));
            };
            (rung, self.solution[rung].clone())
        } else {
            match self.most_ordinary_plan()? {
                Some(plan) if plan.dropped.is_empty() => plan.next,
                Some(plan) => return self.dead_end(plan.dropped),
                None => return Ok(Outcome::refused(no_ladder_fits())),
            }
        };
        let hint = (rung, word);
        let is_first_hint = !self.state.hinted.contains(&hint);
        if !is_first_hint || self.state.answer.is_some() || self.clues.get(&hint.1).is_none() {
            self.state.rungs[rung].clone_from(&hint.1);
        }
        self.state.hinted.retain(|earlier| *earlier != hint);
        self.state.hinted.push(hint);
        Ok(Outcome::Accepted)
    }

    /// A plan in everyday words if there is one, even if it drops some of the player's.
    fn most_ordinary_plan(&self) -> Result<Option<Plan>> {
        for &vocabulary in self.vocabularies() {
            match self.plan(vocabulary)? {
                // Basic words are a preference, and no reason to take a word back.
                Some(plan) if vocabulary == Vocabulary::Basic && !plan.dropped.is_empty() => {}
                None => {}
                plan => return Ok(plan),
            }
        }
        Ok(None)
    }

    /// The plan that keeps most of the player's words, and fills the gaps between them from a vocabulary.
    fn plan(&self, vocabulary: Vocabulary) -> Result<Option<Plan>> {
        let (filled, words) = (self.filled(), &self.state.rungs);
        let mut searcher = searcher(&self.index, vocabulary, self.state.spelling)?;
        let mut ladders = BTreeMap::new();
        for &upper in &filled {
            for &lower in filled.iter().filter(|&&lower| lower > upper) {
                let found = unless_no(searcher.ladder(&words[upper], &words[lower]))?;
                if let Some(ladder) = found.filter(|ladder| (1..=lower - upper).contains(&ladder.steps())) {
                    ladders.insert((upper, lower), ladder);
                }
            }
        }
        let Some(kept) = longest_chain(&filled, |upper, lower| ladders.contains_key(&(upper, lower))) else {
            return Ok(None);
        };
        let next = kept.windows(2).find_map(|pair| {
            let ladder = ladders.get(&(pair[0], pair[1])).filter(|ladder| ladder.steps() > 1)?;
            Some((pair[0] + 1, ladder.words().nth(1)?.to_owned()))
        });
        let dropped = filled.into_iter().filter(|rung| !kept.contains(rung)).collect();
        Ok(next.map(|next| Plan { dropped, next }))
    }

    fn dead_end(&self, rungs: Vec<usize>) -> Result<Outcome> {
        let words = listed(rungs.iter().map(|&rung| &self.state.rungs[rung]), "\" and \"");
        let has_rare_way =
            !self.state.everyday && self.plan(Vocabulary::All)?.is_some_and(|plan| plan.dropped.is_empty());
        let message = if has_rare_way {
            message!(
                "only-rare-words-finish",
                "with \"{words}\", only rare words can finish this ladder",
                words
            )
        } else {
            message!("dead-end", "with \"{words}\", this ladder cannot be finished", words)
        };
        Ok(Outcome::DeadEnd { message, rungs })
    }
}
