//! Listing the ladders through a region, depth first, in memory that does not grow with their number.

use super::clock::Clock;
use super::region::Region;
use crate::Result;

/// After its first ladder, the search for a more ordinary one may do this much work.
const POLISHING_WORK: u64 = 1 << 20;

pub(super) struct Walk {
    /// The places of the words between the ends.
    pub path: Vec<u32>,
    /// For each word of the path and the one after, how many of its choices have been tried.
    tried: Vec<usize>,
    /// Words on the path, and any that the caller has ruled out.
    taken: Vec<bool>,
    rarity: usize,
    /// Only ladders of less total rarity are wanted.
    ceiling: usize,
    /// The search ends, as if there were no more ladders, when the clock's work reaches this.
    give_up_at: u64,
    /// Work that finds nothing, between looks for a dead end. A look costs about a pass over the region.
    patience: u64,
}

impl Walk {
    pub fn new(region: &Region) -> Self {
        Self {
            path: Vec::new(),
            tried: vec![0],
            taken: vec![false; region.ids.len()],
            rarity: 0,
            ceiling: usize::MAX,
            give_up_at: u64::MAX,
            patience: 1024 + 4 * region.onward.iter().map(Vec::len).sum::<usize>() as u64,
        }
    }

    /// A walk that keeps off some ladders.
    pub fn without<'a>(mut self, paths: impl IntoIterator<Item = &'a Vec<u32>>) -> Self {
        paths.into_iter().flatten().for_each(|&place| self.taken[place as usize] = true);
        self
    }

    /// A walk that gives up when the clock's work reaches `work`.
    pub fn until(self, work: u64) -> Self {
        Self { give_up_at: work, ..self }
    }

    /// Moves `path` on to the next ladder, if there is one.
    pub fn advance(&mut self, region: &Region, clock: &mut Clock) -> Result<bool> {
        if region.depth == 0 {
            return Ok(self.tried.pop().is_some());
        }
        if self.path.len() == region.depth {
            self.step_back(region);
        }
        let mut next_look = clock.work.saturating_add(self.patience);
        while let Some(tried) = self.tried.last_mut().filter(|_| clock.work < self.give_up_at) {
            let choices = self.path.last().map_or(&region.starts, |&place| &region.onward[place as usize]);
            let moves_left = region.depth - 1 - self.path.len();
            let found = choices[*tried..].iter().position(|&place| {
                // No word has a rarity below 1.
                let least_rarity = self.rarity + usize::from(region.rarities[place as usize]) + moves_left;
                !self.taken[place as usize]
                    && region.can_finish(place, moves_left)
                    && least_rarity < self.ceiling
            });
            clock.spend(1 + found.unwrap_or(choices.len() - *tried))?;
            match found {
                Some(skipped) => {
                    let place = choices[*tried + skipped];
                    *tried += skipped + 1;
                    self.step_to(place, region);
                    if moves_left == 0 {
                        return Ok(true);
                    }
                }
                None => self.step_back(region),
            }
            if clock.work >= next_look {
                self.leave_dead_end(region);
                next_look = clock.work.saturating_add(self.patience);
            }
        }
        Ok(false)
    }

    /// The most ordinary ladder that a fixed amount of work finds. On a small region it is the best there is.
    pub fn polished(region: &Region, clock: &mut Clock) -> Result<Option<Vec<u32>>> {
        let (mut walk, mut best) = (Self::new(region), None);
        while walk.advance(region, clock)? {
            walk.give_up_at = walk.give_up_at.min(clock.work.saturating_add(POLISHING_WORK));
            walk.ceiling = walk.rarity;
            best = Some(walk.path.clone());
        }
        Ok(best)
    }

    fn step_to(&mut self, place: u32, region: &Region) {
        self.path.push(place);
        self.tried.push(0);
        self.taken[place as usize] = true;
        self.rarity += usize::from(region.rarities[place as usize]);
    }

    fn step_back(&mut self, region: &Region) {
        self.tried.pop();
        if let Some(place) = self.path.pop() {
            self.taken[place as usize] = false;
            self.rarity -= usize::from(region.rarities[place as usize]);
        }
    }

    /// A path may wall itself off from the end early on, and trying all that follows would take for ever.
    /// This finds the earliest such word by bisection, and steps back past it.
    fn leave_dead_end(&mut self, region: &Region) {
        let lengths: Vec<usize> = (0..=self.path.len()).collect();
        let first_dead = lengths.partition_point(|&length| self.has_way_out(region, length));
        while self.tried.len() > first_dead {
            self.step_back(region);
        }
    }

    /// Whether the first `length` words of the path leave the end in reach, and enough words to get there by.
    fn has_way_out(&self, region: &Region, length: usize) -> bool {
        let mut seen = self.taken.clone();
        self.path[length..].iter().for_each(|&place| seen[place as usize] = false);
        let words_needed = region.depth - length;
        let mut rows =
            vec![self.path[..length].last().map_or(&region.starts, |&place| &region.onward[place as usize])];
        let (mut words, mut reaches_goal) = (0, false);
        for moves_left in (0..words_needed).rev() {
            for &place in std::mem::take(&mut rows).into_iter().flatten() {
                let is_near = region.can_finish(place, moves_left)
                    || moves_left > 0 && region.can_finish(place, moves_left - 1);
                if is_near && !std::mem::replace(&mut seen[place as usize], true) {
                    words += 1;
                    reaches_goal |= region.is_goal(place);
                    rows.push(&region.onward[place as usize]);
                }
            }
        }
        reaches_goal && words >= words_needed
    }
}
