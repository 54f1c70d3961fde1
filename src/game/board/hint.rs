//! Hints on a board. A hint never removes a word: where words stand in its way, it names them.

use std::collections::BTreeSet;

use super::chain::longest_chain;
use super::{Board, no_ladder_fits};
use crate::error::message::{listed, message};
use crate::error::{Result, unless_no};
use crate::game::outcome::Outcome;
use crate::game::search::{inner_words, searcher, word_sets};
use crate::options::vocabulary::Vocabulary;
use crate::search::Searcher;
use crate::util::bits::bits;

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
        for (vocabulary, sensitive) in word_sets(self.vocabularies()) {
            match self.plan(vocabulary, sensitive)? {
                // Basic words are a preference, and no reason to take a word back.
                Some(plan) if vocabulary == Vocabulary::Basic && !plan.dropped.is_empty() => {}
                None => {}
                plan => return Ok(plan),
            }
        }
        Ok(self.plan_of_solution())
    }

    /// The plan that keeps most of the player's words, and fills the gaps between them from a vocabulary.
    fn plan(&self, vocabulary: Vocabulary, sensitive: bool) -> Result<Option<Plan>> {
        let filled = self.filled();
        let mut searcher = searcher(&self.index, vocabulary, self.state.spelling)?.allow_sensitive(sensitive);
        let mut links = BTreeSet::new();
        for &upper in &filled {
            for &lower in filled.iter().filter(|&&lower| lower > upper) {
                if self.bridge(&mut searcher, [upper, lower], &[])?.is_some() {
                    links.insert([upper, lower]);
                }
            }
        }
        // Each link was tested alone. One that needs a word from elsewhere in the chain is dropped, and the search repeated.
        'chains: while let Some(kept) = longest_chain(&filled, |upper, lower| links.contains(&[upper, lower]))
        {
            let mut used = Vec::from_iter(kept.iter().map(|&rung| self.state.rungs[rung].clone()));
            let mut next = None;
            for pair in kept.windows(2) {
                let link = [pair[0], pair[1]];
                let Some(words) = self.bridge(&mut searcher, link, &used)? else {
                    links.remove(&link);
                    continue 'chains;
                };
                next = next.or_else(|| Some((link[0] + 1, words.first()?.clone())));
                used.extend(words);
            }
            let dropped = filled.into_iter().filter(|rung| !kept.contains(rung)).collect();
            return Ok(next.map(|next| Plan { dropped, next }));
        }
        Ok(None)
    }

    /// The fewest words that join two filled rungs without any of the `used` ones, if there is room for them.
    fn bridge(
        &self,
        searcher: &mut Searcher,
        [upper, lower]: [usize; 2],
        used: &[String],
    ) -> Result<Option<Vec<String>>> {
        searcher.avoid_ids(bits(used.iter().filter_map(|word| self.index.id(word))));
        let found = unless_no(searcher.ladder(&self.state.rungs[upper], &self.state.rungs[lower]))?;
        let fitting = found.filter(|ladder| (1..=lower - upper).contains(&ladder.steps()));
        Ok(fitting.map(|ladder| inner_words(&ladder).map(String::from).collect()))
    }

    /// The plan that follows the solution, which may have words that have left the list and that no search finds.
    fn plan_of_solution(&self) -> Option<Plan> {
        let inner = &self.solution[..self.solution.len() - 1];
        let is_kept = |rung: usize| inner.get(rung) == Some(&self.state.rungs[rung]);
        let dropped =
            self.filled().into_iter().filter(|&rung| self.is_inside(rung) && !is_kept(rung)).collect();
        let rung = (1..inner.len()).find(|&rung| !is_kept(rung))?;
        Some(Plan { dropped, next: (rung, inner[rung].clone()) })
    }

    fn dead_end(&self, rungs: Vec<usize>) -> Result<Outcome> {
        let words = listed(rungs.iter().map(|&rung| &self.state.rungs[rung]), "\" and \"");
        let has_rare_way = !self.state.everyday
            && self.plan(Vocabulary::All, true)?.is_some_and(|plan| plan.dropped.is_empty());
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
