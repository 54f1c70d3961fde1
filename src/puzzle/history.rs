//! What a run has given so far.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use crate::util::sort::sort_by_key;

/// The ids of a first word and a last word.
pub(crate) type Pair = [u32; 2];

/// The same for a pair either way round.
pub(crate) fn unordered([a, b]: Pair) -> Pair {
    [a.min(b), a.max(b)]
}

/// Two ladders with at least this many words in common feel like one puzzle.
const WORDS_OF_AN_OVERLAP: usize = 3;

pub(crate) fn overlap(one: &[u32], other: &[u32]) -> bool {
    one.iter().filter(|word| other.contains(word)).count() >= WORDS_OF_AN_OVERLAP
}

/// Solvers notice repeated clues, so these limit both the uses of one clue and the share of clues that are repeats.
const MOST_USES_OF_A_CLUE: usize = 2;
const CLUES_PER_REPEAT: usize = 20;

/// How often the word of each clue has been a rung.
#[derive(Default)]
struct ClueUses {
    of_words: HashMap<u32, usize>,
    total: usize,
}

#[derive(Default)]
pub(crate) struct History {
    /// Only a run of clued puzzles has these. A calendar does not, since its days are not read together.
    clues: Option<ClueUses>,
    uses: HashMap<u32, usize>,
    pairs: HashSet<Pair>,
    /// For each word, the numbers of the ladders that hold it, in rising order.
    holders: HashMap<u32, Vec<usize>>,
    ladders: Vec<Vec<u32>>,
}

impl History {
    pub fn counting_clues() -> Self {
        Self { clues: Some(ClueUses::default()), ..Self::default() }
    }

    pub fn counts_clues(&self) -> bool {
        self.clues.is_some()
    }

    /// How often a word has had its clue given.
    pub fn uses_of_clue(&self, word: u32) -> usize {
        self.clues.as_ref().and_then(|clues| clues.of_words.get(&word)).copied().unwrap_or(0)
    }

    /// Whether the run would keep within the limits on repeated clues, as far as this ladder affects that.
    pub fn has_fresh_clues(&self, ladder: &[u32]) -> bool {
        let Some(ClueUses { of_words, total }) = &self.clues else { return true };
        let uses = || ladder[1..ladder.len() - 1].iter().map(|&word| self.uses_of_clue(word));
        let repeats = uses().filter(|&uses| uses > 0).count();
        repeats == 0
            || uses().all(|uses| uses < MOST_USES_OF_A_CLUE)
                && CLUES_PER_REPEAT * (total - of_words.len() + repeats) <= total + uses().len()
    }

    pub fn add(&mut self, ladder: &[u32]) {
        if let Some(clues) = &mut self.clues {
            for &word in &ladder[1..ladder.len() - 1] {
                *clues.of_words.entry(word).or_default() += 1;
                clues.total += 1;
            }
        }
        self.add_ends([ladder[0], ladder[ladder.len() - 1]]);
        self.add_words(ladder);
    }

    /// Records a pair, but leaves other ladders free to overlap with its answer.
    pub fn add_ends(&mut self, pair: Pair) {
        self.add_pair(pair);
        for word in pair {
            *self.uses.entry(word).or_default() += 1;
        }
    }

    /// Keeps a pair from coming, and nothing else.
    pub fn add_pair(&mut self, pair: Pair) {
        self.pairs.insert(unordered(pair));
    }

    pub fn add_words(&mut self, ladder: &[u32]) {
        for &word in ladder {
            self.holders.entry(word).or_default().push(self.ladders.len());
        }
        self.ladders.push(ladder.to_vec());
    }

    pub fn forget_words(&mut self) {
        self.holders.clear();
        self.ladders.clear();
    }

    /// The same pairs, with every word new again.
    pub fn into_pairs_only(self) -> Self {
        Self { pairs: self.pairs, ..Self::default() }
    }

    /// Whether a ladder [overlaps](overlap) an earlier one.
    pub fn overlaps(&self, ladder: &[u32]) -> bool {
        let mut lists: Vec<&Vec<usize>> = ladder.iter().filter_map(|word| self.holders.get(word)).collect();
        // The longest lists, such as that of a fixed end, need not be gone through.
        sort_by_key(&mut lists, |list| Reverse(list.len()));
        let shared = |number| lists.iter().filter(|list| list.binary_search(number).is_ok()).count();
        lists
            .iter()
            .skip(WORDS_OF_AN_OVERLAP - 1)
            .copied()
            .flatten()
            .any(|number| shared(number) >= WORDS_OF_AN_OVERLAP)
    }

    /// Whether some words overlap one of the earlier ladders that hold `word`, which is among them.
    pub fn overlaps_at(&self, words: &[u32], word: u32) -> bool {
        self.holders.get(&word).into_iter().flatten().any(|&number| overlap(words, &self.ladders[number]))
    }

    pub fn has(&self, pair: Pair) -> bool {
        self.pairs.contains(&unordered(pair))
    }

    /// How often a word has been an end.
    pub fn uses(&self, word: u32) -> usize {
        self.uses.get(&word).copied().unwrap_or(0)
    }

    pub fn is_new(&self, word: u32) -> bool {
        !self.uses.contains_key(&word)
    }
}
