//! The sizes of board that a word list has.
//!
//! Two sweeps of breadth-first search, the second from the farthest word that the first found, come close to the
//! longest ladder of a group. Every size reported exists, though a longer one may be missed. The work for each
//! length of word is bounded, so a list of millions takes little longer than a small one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::RangeInclusive;

use foldhash::HashMap;
use serde::Serialize;

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::clues::Clues;
use crate::search::filter::Filter;

/// The rungs of a board, with its two ends.
pub(super) const RUNGS: RangeInclusive<usize> = 3..=12;
const USUAL_LETTERS: usize = 4;
const USUAL_RUNGS: usize = 5;
/// No new group is tried once the sweeps for one length have read this many edges, and no sweep reads more.
const MOST_EDGES: usize = 200_000;

/// Refuses a number of rungs that a game does not allow.
pub(super) fn check_rungs(rungs: usize, allowed: RangeInclusive<usize>) -> Result<()> {
    if allowed.contains(&rungs) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    Err(Error::BadOption(message!("board-size", "a board has {least} to {most} rungs", least, most)))
}

/// A length of word, and the boards that have ends of that length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BoardSize {
    /// The letters of each end.
    pub letters: usize,
    /// The numbers of rungs on offer, ends included, in rising order. It is never empty.
    pub rungs: Vec<usize>,
}

impl BoardSize {
    /// The sizes that can be dealt from a vocabulary, by rising length. There are none if its words do not link up.
    pub fn all(index: &Index, vocabulary: Vocabulary) -> Result<Vec<Self>> {
        Self::among(index.annotated()?, vocabulary, &|_| true)
    }

    /// As [`Self::all`], for ladders whose words have clues, apart from the two ends.
    pub(crate) fn with_clues(index: &Index, vocabulary: Vocabulary, clues: &Clues) -> Result<Vec<Self>> {
        if clues.words().next().is_none() {
            return Ok(Vec::new());
        }
        Self::among(index, vocabulary, &|id| index.text(id).is_ok_and(|word| clues.get(word).is_some()))
    }

    fn among(index: &Index, vocabulary: Vocabulary, is_rung: &dyn Fn(u32) -> bool) -> Result<Vec<Self>> {
        let answer =
            Filter { vocabulary, allow_offensive: false, allow_sensitive: false, ..Filter::EVERY_WORD };
        // Every board takes everyday words, so an easy ladder counts only if those have no shorter one.
        let accepted = Filter { vocabulary: vocabulary.max(Vocabulary::Common), ..answer };
        let words = Words { index, answer, accepted, is_rung };
        let mut by_length = BTreeMap::<u8, Sweeps>::new();
        let mut is_reached = vec![false; index.len()];
        for (&facts, id) in index.tables().facts.iter().zip(0..) {
            if is_reached[id as usize] || index.neighbor_ids(id)?.is_empty() {
                continue;
            }
            let sweeps = by_length.entry(facts.letters).or_default();
            if sweeps.edges < MOST_EDGES
                && !sweeps.rungs.contains(RUNGS.end())
                && words.can_be_in_answer(id)?
                && index.neighbor_ids(id)?.iter().any(|&next| is_rung(next))
            {
                let farthest = sweeps.sweep(&words, id, &mut is_reached)?;
                sweeps.sweep(&words, farthest, &mut is_reached)?;
            }
        }
        let sizes = by_length.into_iter().filter(|(_, sweeps)| !sweeps.rungs.is_empty());
        Ok(sizes
            .map(|(letters, sweeps)| Self { letters: letters.into(), rungs: Vec::from_iter(sweeps.rungs) })
            .collect())
    }

    /// The letters and rungs of each board.
    pub(super) fn pairs(sizes: &[Self]) -> impl Iterator<Item = (usize, usize)> {
        sizes.iter().flat_map(|size| size.rungs.iter().map(|&rungs| (size.letters, rungs)))
    }

    /// A key that sorts boards by how far they are from the rungs that were wanted, or from a usual board.
    pub(super) fn distance((letters, rungs): (usize, usize), wanted_rungs: Option<usize>) -> (usize, usize) {
        (rungs.abs_diff(wanted_rungs.unwrap_or(USUAL_RUNGS)), letters.abs_diff(USUAL_LETTERS))
    }
}

/// The words that an answer may use, and the wider set among which it must be a shortest ladder.
struct Words<'a> {
    index: &'a Index,
    answer: Filter<'a>,
    accepted: Filter<'a>,
    /// Whether a word may stand between the ends.
    is_rung: &'a dyn Fn(u32) -> bool,
}

impl Words<'_> {
    fn can_be_in_answer(&self, id: u32) -> Result<bool> {
        Ok(self.answer.admits(id, self.index.facts(id)?))
    }
}

/// What the sweeps from words of one length have found, and have cost.
#[derive(Default)]
struct Sweeps {
    rungs: BTreeSet<usize>,
    edges: usize,
}

impl Sweeps {
    /// Marks the words of the same length that end an answer from `start`, and returns the farthest.
    fn sweep(&mut self, words: &Words<'_>, start: u32, is_reached: &mut [bool]) -> Result<u32> {
        let index = words.index;
        let letters = index.facts(start)?.letters;
        // For each word, `rungs` counts the words of a shortest ladder to it. `follows_answer` is true if, in one such
        // ladder, all the earlier words may be in an answer.
        let (mut seen, mut queue) = (HashMap::from_iter([(start, (1, true))]), VecDeque::from([start]));
        let (mut farthest, most_edges) = (start, self.edges + MOST_EDGES);
        while let Some(id) = queue.pop_front() {
            let (rungs, follows_answer) = seen[&id];
            let is_answer = follows_answer && words.can_be_in_answer(id)?;
            if is_answer && index.facts(id)?.letters == letters {
                is_reached[id as usize] = true;
                farthest = id;
                if RUNGS.contains(&rungs) {
                    self.rungs.insert(rungs);
                }
            }
            if self.edges >= most_edges {
                continue;
            }
            let leads_on = is_answer && (id == start || (words.is_rung)(id));
            let neighbors = index.neighbor_ids(id)?;
            self.edges += neighbors.len();
            for &next in neighbors {
                if words.accepted.admits(next, index.facts(next)?) {
                    let (next_rungs, follows_answer) = seen.entry(next).or_insert_with(|| {
                        queue.push_back(next);
                        (rungs + 1, false)
                    });
                    *follows_answer |= leads_on && *next_rungs == rungs + 1;
                }
            }
        }
        Ok(farthest)
    }
}
