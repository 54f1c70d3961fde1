//! The rules of the ladder game: a board of rungs, filled from either end.

use changeling::{Error, Index, Ladder, SearchOptions, Searcher, Verdict, Vocabulary, tiles};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::web::rejection::{Rejection, Reply};

#[derive(Clone, Deserialize, Serialize)]
pub struct Board {
    /// An empty rung is an empty string.
    pub rungs: Vec<String>,
    /// Only common words count, because no puzzle of this size is fair against all words.
    everyday: bool,
}

fn searcher(index: &Index, vocabulary: Option<Vocabulary>) -> Result<Searcher, Error> {
    let mut options = SearchOptions::default();
    options.vocabulary = vocabulary;
    Searcher::new(index, &options)
}

impl Board {
    pub fn empty(top: &str, bottom: &str, rungs: usize, everyday: bool) -> Self {
        let mut words = vec![String::new(); rungs];
        (words[0], words[rungs - 1]) = (top.to_owned(), bottom.to_owned());
        Self { rungs: words, everyday }
    }

    pub fn neighbors(&self, index: &Index, rung: usize) -> Reply<Vec<String>> {
        let word = self.rungs.get(rung).ok_or_else(|| Rejection::bad("there is no such rung"))?;
        Ok(searcher(index, self.everyday.then_some(Vocabulary::Common))?.neighbors(word)?.neighbors)
    }

    /// The filled rungs just above and below a rung between the ends.
    fn beside(&self, rung: usize) -> impl Iterator<Item = &String> {
        let is_inside = (1..self.rungs.len() - 1).contains(&rung);
        let sides = is_inside.then(|| [&self.rungs[rung - 1], &self.rungs[rung + 1]]);
        sides.into_iter().flatten().filter(|word| !word.is_empty())
    }

    /// A word need fit only one side, or no filled stretch could ever be reworked.
    pub fn place(&mut self, index: &Index, rung: usize, typed: &str) -> Reply<()> {
        let word = index.normalize(typed).into_owned();
        if word.is_empty() && (1..self.rungs.len() - 1).contains(&rung) {
            self.rungs[rung].clear();
            return Ok(());
        }
        let fitting = self.beside(rung).find(|other| index.rule().is_move(other, &word));
        let other = fitting
            .or(self.beside(rung).next())
            .ok_or_else(|| Rejection::bad("fill a rung next to a filled one"))?;
        if let Verdict::Invalid { message, .. } = index.verify(&[other, &word])? {
            return Err(Rejection::bad(message));
        }
        if self.everyday && index.word(&word).is_some_and(|word| word.vocabulary() != Vocabulary::Common) {
            return Err(Rejection::bad(format!(
                "\"{word}\" is a word, but this puzzle takes everyday words only"
            )));
        }
        self.rungs[rung] = word;
        Ok(())
    }

    fn joins(&self, index: &Index, upper: usize, lower: usize) -> bool {
        let [upper, lower] = [&self.rungs[upper], &self.rungs[lower]];
        !upper.is_empty() && !lower.is_empty() && index.rule().is_move(upper, lower)
    }

    /// Pairs of a rung joined to the top and a lower rung joined to the bottom, the closest first.
    fn gaps(&self, index: &Index) -> Vec<(usize, usize)> {
        let last = self.rungs.len() - 1;
        let from_top = (0..last).take_while(|&rung| self.joins(index, rung, rung + 1)).count();
        let from_bottom =
            last - (0..last).rev().take_while(|&rung| self.joins(index, rung, rung + 1)).count();
        let mut gaps: Vec<_> = (0..=from_top)
            .flat_map(|upper| (from_bottom.max(upper + 1)..=last).map(move |lower| (upper, lower)))
            .collect();
        gaps.sort_by_key(|(upper, lower)| lower - upper);
        gaps
    }

    /// Says whether the board is solved. Any valid ladder wins, so if the two halves meet early, the rungs
    /// between them go.
    pub fn close_gap(&mut self, index: &Index) -> Result<bool, Error> {
        let Some((upper, lower)) =
            self.gaps(index).into_iter().find(|&(upper, lower)| self.joins(index, upper, lower))
        else {
            return Ok(false);
        };
        self.rungs.drain(upper + 1..lower);
        Ok(index.verify(&self.rungs)?.is_valid())
    }

    /// A ladder that fits between two filled rungs, in common words if it can be.
    pub fn way(&self, index: &Index, upper: usize, lower: usize) -> Result<Option<Ladder>, Error> {
        let wider = [None, Some(Vocabulary::All)].into_iter().filter(|_| !self.everyday);
        for vocabulary in std::iter::once(Some(Vocabulary::Common)).chain(wider) {
            match searcher(index, vocabulary)?.ladder(&self.rungs[upper], &self.rungs[lower]) {
                Ok(ladder) if (1..=lower - upper).contains(&ladder.steps()) => return Ok(Some(ladder)),
                Err(error) if !error.is_no() => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Fills one rung, keeping as many of the player's words as can still be finished, and says which.
    pub fn hint(&mut self, index: &Index) -> Result<Option<usize>, Error> {
        for (upper, lower) in self.gaps(index) {
            if let Some(ladder) = self.way(index, upper, lower)? {
                let Some(word) = ladder.words().nth(1).filter(|_| ladder.steps() > 1) else { break };
                self.rungs[upper + 1..lower].fill(String::new());
                self.rungs[upper + 1] = word.to_owned();
                return Ok(Some(upper + 1));
            }
        }
        Ok(None)
    }

    pub fn rows(&self, index: &Index) -> Vec<Value> {
        let row = |(rung, word): (usize, &String)| {
            let joins_above = rung > 0 && self.joins(index, rung - 1, rung);
            let joins_below = rung + 1 < self.rungs.len() && self.joins(index, rung, rung + 1);
            let grown_from =
                if joins_above { Some(rung - 1) } else { (joins_below && rung > 0).then_some(rung + 1) };
            json!({
                "word": word,
                "tiles": tiles(grown_from.map(|other| self.rungs[other].as_str()), word),
                "open": self.beside(rung).next().is_some() || !word.is_empty() && (1..self.rungs.len() - 1).contains(&rung),
                "broken": rung > 0 && !joins_above && !word.is_empty() && !self.rungs[rung - 1].is_empty(),
            })
        };
        self.rungs.iter().enumerate().map(row).collect()
    }
}
