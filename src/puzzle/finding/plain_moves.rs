//! How far each rung is from the last word by plain moves, under a rule that also allows mixed ones.
//!
//! With two edits a move, nearly any word is a few moves from any other. A detour that went by those distances would
//! wander, and then need mixed moves to arrive in time. These distances tell it sooner when to turn for the end.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::error::Result;
use crate::puzzle::criteria::Criteria;
use crate::puzzle::moves::Move;
use crate::search::clock::Clock;
use crate::util::bits::has_bit;
use crate::util::random::hash;

/// A hash of each letter of a word.
pub(super) type Letters = SmallVec<[u32; 8]>;

pub(super) fn letters_of(criteria: &Criteria, id: u32) -> Result<Letters> {
    let normalizer = criteria.index.normalizer();
    let comparable = normalizer.comparable(criteria.index.text(id)?);
    Ok(normalizer.letters(&comparable).map(|letter| hash(letter.as_bytes()) as u32).collect())
}

#[derive(Default)]
pub(super) struct PlainMoves {
    letters: HashMap<u32, Letters>,
    /// The rungs that are a plain move from a word, and whether that move is of two letters. It serves every pair.
    moves: HashMap<u32, Vec<(u32, bool)>>,
    /// The steps from each word within reach: by any plain moves, and by those that are not of two letters.
    distances: [HashMap<u32, usize>; 2],
}

impl PlainMoves {
    pub fn measure(&mut self, criteria: &Criteria, to: u32, clock: &mut Clock) -> Result<()> {
        for (kind, allows_two) in [true, false].into_iter().enumerate() {
            let mut distances = std::mem::take(&mut self.distances[kind]);
            distances.clear();
            distances.insert(to, 0);
            let mut level = vec![to];
            for distance in 1..criteria.steps.most {
                for id in std::mem::take(&mut level) {
                    let moves = self.moves_from(criteria, id, clock)?;
                    for &(next, _) in moves.iter().filter(|&&(_, is_of_two)| allows_two || !is_of_two) {
                        distances.entry(next).or_insert_with(|| {
                            level.push(next);
                            distance
                        });
                    }
                }
            }
            self.distances[kind] = distances;
        }
        Ok(())
    }

    /// Whether plain moves lead from a word to the last one within so many steps.
    pub fn can_arrive(&self, id: u32, steps: usize) -> bool {
        self.distances[0].get(&id).is_some_and(|&distance| distance <= steps)
    }

    /// How many steps too many it would take with no move of two letters. It is `usize::MAX` if there is no such way.
    pub fn excess_by_single_letters(&self, id: u32, steps: usize) -> usize {
        self.distances[1].get(&id).map_or(usize::MAX, |distance| distance.saturating_sub(steps))
    }

    fn moves_from(&mut self, criteria: &Criteria, id: u32, clock: &mut Clock) -> Result<&[(u32, bool)]> {
        if !self.moves.contains_key(&id) {
            let (index, own, mut moves) = (&criteria.index, letters_of(criteria, id)?, Vec::new());
            let neighbors = index.neighbor_ids(id)?;
            clock.spend(neighbors.len())?;
            for &next in neighbors.iter().filter(|&&next| !has_bit(&criteria.not_rungs, next)) {
                let letters = match self.letters.entry(next) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(entry) => entry.insert(letters_of(criteria, next)?),
                };
                let kind = Move::between(&own, letters, index.rule().anagrams);
                moves.extend((kind != Move::Mixed).then_some((next, kind.is_of_two_letters())));
            }
            self.moves.insert(id, moves);
        }
        Ok(&self.moves[&id])
    }
}
