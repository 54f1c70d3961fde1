//! Putting shuffled words in an order that makes a ladder: the Hamiltonian paths of a small graph.
//!
//! They are counted by dynamic programming over sets of words (Bellman; Held and Karp, 1962). For each set, and each
//! word in it, it keeps the number of ladders that use just that set and end at that word. Only sets that make a
//! ladder are stored, and only two sizes of set at a time, so real puzzles take microseconds and the worst case
//! about 100 MB.
//!
//! `tests/library/searches/rungs.rs` compares this with trying every order.

use foldhash::{HashMap, HashSet};

use crate::error::Result;
use crate::search::clock::Clock;
use crate::util::bits::ones;

/// 20! is the last factorial that fits in 64 bits, and the work doubles with each word.
pub(crate) const MOST_WORDS: usize = 20;

/// A bit for each word.
type Set = u32;

/// Which of up to [`MOST_WORDS`] words are one move apart.
pub(crate) struct Moves {
    neighbors: Vec<Set>,
    all: Set,
}

impl Moves {
    pub fn new(words: usize, joins: impl Fn(usize, usize) -> bool) -> Self {
        let neighbors_of =
            |word| (0..words).filter(|&other| joins(word, other)).fold(0, |set, other| set | 1 << other);
        Self { neighbors: (0..words).map(neighbors_of).collect(), all: (1 << words) - 1 }
    }

    /// The first word that is one move from no other.
    pub fn isolated_word(&self) -> Option<usize> {
        self.neighbors.iter().position(|&set| set == 0)
    }

    /// The number of orders that make a ladder, where an order and its reverse count once.
    pub fn count_orders(&self, clock: &mut Clock) -> Result<u64> {
        let mut ladders: HashMap<Set, [u64; MOST_WORDS]> = HashMap::default();
        for word in ones(self.all.into()) {
            ladders.entry(1 << word).or_default()[word] = 1;
        }
        for _ in 1..self.neighbors.len() {
            for (set, by_last_word) in std::mem::take(&mut ladders) {
                clock.spend(self.neighbors.len())?;
                for next in ones((self.all & !set).into()) {
                    let count =
                        ones((set & self.neighbors[next]).into()).map(|last| by_last_word[last]).sum();
                    if count > 0 {
                        ladders.entry(set | 1 << next).or_default()[next] = count;
                    }
                }
            }
        }
        Ok(ladders.values().flatten().sum::<u64>().div_ceil(2))
    }

    /// The first such order by the words' numbers, so words that are in order already stay as they are.
    pub fn first_order(&self, clock: &mut Clock) -> Result<Option<Vec<usize>>> {
        let mut order = Vec::new();
        Ok(self.extend(&mut order, 0, self.all, &mut HashSet::default(), clock)?.then_some(order))
    }

    /// `dead_ends` holds the sets of used words, each with the choices after it, from which no order was found.
    fn extend(
        &self,
        order: &mut Vec<usize>,
        used: Set,
        choices: Set,
        dead_ends: &mut HashSet<[Set; 2]>,
        clock: &mut Clock,
    ) -> Result<bool> {
        if used == self.all {
            return Ok(true);
        }
        if !dead_ends.insert([used, choices]) {
            return Ok(false);
        }
        clock.spend(self.neighbors.len())?;
        for next in ones(choices.into()) {
            let used = used | 1 << next;
            order.push(next);
            if self.extend(order, used, self.neighbors[next] & !used, dead_ends, clock)? {
                return Ok(true);
            }
            order.pop();
        }
        Ok(false)
    }
}
