//! The words that can stand on a ladder of some exact length, copied out as a small graph of their own.
//!
//! A word belongs if its distances from the two ends add up to no more than that length. Each also knows its
//! fewest even and odd number of moves to the end, by which a walk drops most steps that cannot finish in time.

use std::collections::VecDeque;

use super::layers::Layers;
use crate::error::Result;
use crate::format::Facts;
use crate::index::Index;
use crate::search::clock::Clock;
use crate::search::ends::Ends;
use crate::search::filter::Filter;
use crate::util::bits::has_bit;

/// A distance that is out of reach, or the place of a word that is not in the region.
const FAR: u32 = u32::MAX;

/// Words are numbered by their place here. Every list of places has the more ordinary words first.
#[derive(Default)]
pub(crate) struct Region {
    /// How many words each ladder has between its ends.
    pub depth: usize,
    pub ids: Vec<u32>,
    pub rarities: Vec<u32>,
    /// The neighbours of the first word.
    pub starts: Vec<u32>,
    /// The words that may follow each word.
    pub onward: Vec<Vec<u32>>,
    /// The fewest moves to a neighbour of the last word: an even number of them, and an odd number.
    to_goal: Vec<[u32; 2]>,
    /// If only some words fit each rung: by the moves that are left and then by place, the least rarity from there
    /// on, where words may repeat. It is [`FAR`] for a word that does not fit or leads nowhere.
    least_rarities: Vec<Vec<u32>>,
}

impl Region {
    /// The shortest ladders. No walk through this region meets a dead end.
    pub fn of_layers(index: &Index, layers: &Layers) -> Self {
        let mut region = Self::of_words(layers.nodes.iter().map(|node| (node.rarity, node.id)), layers.depth);
        region.starts.extend(layers.starts());
        for &[tail, head] in &layers.arcs {
            region.onward[tail as usize].push(head);
        }
        for places in region.onward.iter_mut().chain([&mut region.starts]) {
            places.sort_unstable_by(|&a, &b| layers.compare(index, a, b));
        }
        region.to_goal = layers.nodes.iter().map(|node| [layers.depth as u32 - 1 - node.layer; 2]).collect();
        region
    }

    /// The words near enough to both ends to be among `depth` words between them. Those with a bit in `exempt`
    /// need not pass the filter.
    pub fn around(
        ends: &Ends<'_>,
        filter: &Filter<'_>,
        exempt: &[u64],
        depth: usize,
        clock: &mut Clock,
    ) -> Result<Self> {
        let index = ends.index;
        let admits = |id, facts| filter.admits(id, facts) || has_bit(exempt, id);
        let from_start = distances(ends, admits, &ends.from.neighbors, depth, clock)?;
        let from_goal = distances(ends, admits, &ends.to.neighbors, depth, clock)?;
        let is_near = |&id: &u32| match (from_start[id as usize], from_goal[id as usize]) {
            (FAR, _) | (_, FAR) => false,
            (start, goal) => (start as usize + goal as usize) < depth,
        };
        let near = (0..ends.id_limit as u32).filter(is_near);
        let mut words: Vec<(u32, u32)> =
            near.map(|id| Ok((filter.weight(index, id)?, id))).collect::<Result<_>>()?;
        if words.len() < depth {
            words.clear();
        }
        words.sort_by_cached_key(|&(weight, id)| (weight, index.raw_text(id)));
        let mut places = vec![FAR; ends.id_limit];
        for (&(_, id), place) in words.iter().zip(0..) {
            places[id as usize] = place;
        }
        let places_of = |ids: &[u32]| {
            let mut found: Vec<u32> = ids
                .iter()
                .filter_map(|&id| places.get(id as usize).copied())
                .filter(|&place| place != FAR)
                .collect();
            found.sort_unstable();
            found
        };

        let mut region = Self::of_words(words.into_iter(), depth);
        region.starts = places_of(&ends.from.neighbors);
        let mut edges_left = index.tables().neighbors.len();
        for (&id, onward) in region.ids.iter().zip(&mut region.onward) {
            let neighbors = index.neighbor_ids(id)?;
            edges_left = edges_left.checked_sub(neighbors.len()).ok_or_else(|| index.bad_edge())?;
            clock.spend(neighbors.len())?;
            *onward = places_of(neighbors);
        }
        region.measure_to_goal(&places_of(&ends.to.neighbors));
        Ok(region)
    }

    /// Takes each word's rarity and its id.
    fn of_words(words: impl Iterator<Item = (u32, u32)>, depth: usize) -> Self {
        let (rarities, ids): (Vec<u32>, Vec<u32>) = words.unzip();
        Self { depth, rarities, onward: vec![Vec::new(); ids.len()], ids, ..Self::default() }
    }

    /// Each word's place among them all in code-point order.
    pub fn alphabetical_ranks(&self, index: &Index) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.ids.len()).collect();
        places.sort_by_cached_key(|&place| index.raw_text(self.ids[place]));
        let mut ranks = vec![0; places.len()];
        for (rank, place) in places.into_iter().enumerate() {
            ranks[place] = rank;
        }
        ranks
    }

    /// Parity matters: where all cycles are even, it rules out half of all lengths at once.
    fn measure_to_goal(&mut self, goals: &[u32]) {
        self.to_goal = vec![[FAR; 2]; self.ids.len()];
        for &goal in goals {
            self.to_goal[goal as usize][0] = 0;
        }
        let mut queue: VecDeque<(u32, u32)> = goals.iter().map(|&goal| (goal, 1)).collect();
        while let Some((place, moves)) = queue.pop_front() {
            for &next in &self.onward[place as usize] {
                let known = &mut self.to_goal[next as usize][moves as usize % 2];
                if *known == FAR {
                    *known = moves;
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }

    /// Says which words, by their ids, fit one more rung. The last rung comes first.
    pub fn fit_next_rung(&mut self, clock: &mut Clock, fits: impl Fn(u32) -> Result<bool>) -> Result<()> {
        let mut least = vec![FAR; self.ids.len()];
        for (place, onward) in self.onward.iter().enumerate() {
            let rest = match self.least_rarities.last() {
                Some(below) => onward.iter().map(|&next| below[next as usize]).min().unwrap_or(FAR),
                None if self.to_goal[place][0] == 0 => 0,
                None => FAR,
            };
            clock.spend(1 + onward.len())?;
            if rest != FAR && fits(self.ids[place])? {
                least[place] = rest.saturating_add(self.rarities[place]).min(FAR - 1);
            }
        }
        self.least_rarities.push(least);
        Ok(())
    }

    /// Keeps a word off the rung that has `moves` rungs after it.
    pub fn rule_out(&mut self, place: u32, moves: usize) {
        self.least_rarities[moves][place as usize] = FAR;
    }

    /// Whether only some words fit each rung.
    pub fn has_pattern(&self) -> bool {
        !self.least_rarities.is_empty()
    }

    /// A lower bound on the rarity of a word that [can finish](Self::can_finish) and the `moves` words after it.
    #[inline]
    pub fn least_rarity(&self, place: u32, moves: usize) -> usize {
        match self.least_rarities.get(moves) {
            Some(least) => least[place as usize] as usize,
            // No word has a rarity below 1.
            None => self.rarities[place as usize] as usize + moves,
        }
    }

    /// Whether a walk of exactly `moves`, if it may repeat words, leads from here to a neighbour of the last word.
    #[inline]
    pub fn can_finish(&self, place: u32, moves: usize) -> bool {
        match self.least_rarities.get(moves) {
            Some(least) => least[place as usize] != FAR,
            None => self.to_goal[place as usize][moves % 2] as usize <= moves,
        }
    }

    pub fn is_goal(&self, place: u32) -> bool {
        self.can_finish(place, 0)
    }

    pub fn rarity_of(&self, path: &[u32]) -> usize {
        path.iter().map(|&place| self.rarities[place as usize] as usize).sum()
    }

    pub fn ids_of(&self, path: &[u32]) -> impl Iterator<Item = u32> {
        path.iter().map(|&place| self.ids[place as usize])
    }
}

/// The moves from the nearest of `sources` to each word between the ends, where they are below `limit`.
fn distances(
    ends: &Ends<'_>,
    admits: impl Fn(u32, Facts) -> bool,
    sources: &[u32],
    limit: usize,
    clock: &mut Clock,
) -> Result<Vec<u32>> {
    let mut distances = vec![FAR; ends.id_limit];
    let mut rows = VecDeque::from([(sources, 0)]);
    while let Some((row, moves)) = rows.pop_front().filter(|&(_, moves)| (moves as usize) < limit) {
        clock.spend(row.len())?;
        for &id in row {
            let distance = distances.get_mut(id as usize).ok_or_else(|| ends.index.bad_edge())?;
            if *distance == FAR && !ends.is_end(id) && admits(id, ends.index.facts(id)?) {
                *distance = moves;
                rows.push_back((ends.index.neighbor_ids(id)?, moves + 1));
            }
        }
    }
    Ok(distances)
}
