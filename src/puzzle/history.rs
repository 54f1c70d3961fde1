//! What a run has given so far.

use foldhash::{HashMap, HashSet};

/// The ids of a first word and a last word.
pub(super) type Pair = [u32; 2];

/// The same for a pair either way round.
pub(super) fn unordered([a, b]: Pair) -> Pair {
    [a.min(b), a.max(b)]
}

#[derive(Default)]
pub(super) struct History {
    uses: HashMap<u32, usize>,
    pairs: HashSet<Pair>,
}

impl History {
    pub fn of(pairs: &[Pair]) -> Self {
        let mut history = Self::default();
        for &pair in pairs {
            history.add(pair);
        }
        history
    }

    pub fn add(&mut self, pair: Pair) {
        self.pairs.insert(unordered(pair));
        for word in pair {
            *self.uses.entry(word).or_default() += 1;
        }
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
