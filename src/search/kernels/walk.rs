//! Listing the ladders through a region, depth first, in memory that does not grow with their number.
//!
//! The walk backtracks over paths with no word twice, and steps only to words from which the end is in reach in the
//! moves that are left. That test ignores the words already taken, so a path can block its own way to the end. After
//! much work with no ladder, the walk therefore looks for the first word at which that happened, and steps back past
//! it. To find the most ordinary ladder, it is also a branch and bound on total rarity.

use super::region::Region;
use crate::error::Result;
use crate::index::Index;
use crate::search::clock::Clock;

/// After its first ladder, the search for a more ordinary one may do this much work.
const IMPROVING_WORK: u64 = 1 << 20;

/// How far above the lower bound on rarity the search looks, in turn, before it looks at every ladder.
const RARITY_MARGINS: [usize; 5] = [0, 1, 3, 7, 15];

/// A check for a dead end takes about one pass over the region, so there are several passes of work between them.
const PASSES_BETWEEN_CHECKS: u64 = 4;
const LEAST_WORK_BETWEEN_CHECKS: u64 = 1 << 10;
const CHECKS_OF_A_BRIEF_TRY: u64 = 3;

/// The most ordinary ladder so far.
struct Best {
    path: Vec<u32>,
    rarity: usize,
    /// How many of its first words the walk's path still has.
    shared: usize,
    /// See [`Region::alphabetical_ranks`].
    ranks: Vec<usize>,
}

impl Best {
    /// Whether a ladder that goes on from `path` to `next`, with at least this rarity, could be better.
    fn may_lose_to(&self, path: &[u32], next: u32, least_rarity: usize) -> bool {
        let rank = |place: u32| self.ranks[place as usize];
        let is_earlier =
            || rank(path.get(self.shared).copied().unwrap_or(next)) < rank(self.path[self.shared]);
        least_rarity < self.rarity || least_rarity == self.rarity && is_earlier()
    }
}

pub(crate) struct Walk {
    /// The places of the words between the ends.
    pub path: Vec<u32>,
    /// For each word of the path and the one after, how many of its choices have been tried.
    tried: Vec<usize>,
    /// Words on the path, and any that the caller has ruled out.
    taken: Vec<bool>,
    rarity: usize,
    /// Rarer ladders are not wanted.
    most_rarity: usize,
    /// If there is one, only better ladders are wanted.
    best: Option<Best>,
    /// The search ends, as if there were no more ladders, when the clock's work reaches this.
    give_up_at: u64,
    /// How much work may find nothing before the walk checks for a dead end.
    work_between_checks: u64,
}

impl Walk {
    pub fn new(region: &Region) -> Self {
        Self {
            path: Vec::new(),
            tried: vec![0],
            taken: vec![false; region.ids.len()],
            rarity: 0,
            most_rarity: usize::MAX,
            best: None,
            give_up_at: u64::MAX,
            work_between_checks: LEAST_WORK_BETWEEN_CHECKS
                + PASSES_BETWEEN_CHECKS * region.onward.iter().map(Vec::len).sum::<usize>() as u64,
        }
    }

    /// A walk that keeps off some ladders.
    pub fn without<'a>(mut self, paths: impl IntoIterator<Item = &'a Vec<u32>>) -> Self {
        for &place in paths.into_iter().flatten() {
            self.taken[place as usize] = true;
        }
        self
    }

    /// A walk that gives up when the clock's work reaches `work`.
    pub fn until(self, work: u64) -> Self {
        Self { give_up_at: work, ..self }
    }

    /// A walk that gives up after a few checks for dead ends.
    pub fn briefly(self, clock: &Clock) -> Self {
        let work = CHECKS_OF_A_BRIEF_TRY * self.work_between_checks;
        self.until(clock.work + work)
    }

    pub fn has_given_up(&self, clock: &Clock) -> bool {
        clock.work >= self.give_up_at
    }

    /// Goes back to before the first ladder.
    pub fn restart(&mut self, region: &Region) {
        while !self.tried.is_empty() {
            self.step_back(region);
        }
        self.tried.push(0);
    }

    /// Moves `path` on to the next ladder, if there is one.
    pub fn advance(&mut self, region: &Region, clock: &mut Clock) -> Result<bool> {
        if region.depth == 0 {
            return Ok(self.tried.pop().is_some());
        }
        if self.path.len() == region.depth {
            self.step_back(region);
        }
        let mut next_check = clock.work + self.work_between_checks;
        while let Some(tried) = self.tried.last_mut().filter(|_| clock.work < self.give_up_at) {
            let choices = self.path.last().map_or(&region.starts, |&place| &region.onward[place as usize]);
            let moves_left = region.depth - 1 - self.path.len();
            let found = choices[*tried..].iter().position(|&place| {
                let least_rarity = self.rarity.saturating_add(region.least_rarity(place, moves_left));
                !self.taken[place as usize]
                    && region.can_finish(place, moves_left)
                    && least_rarity <= self.most_rarity
                    && self.best.as_ref().is_none_or(|best| best.may_lose_to(&self.path, place, least_rarity))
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
            if clock.work >= next_check {
                self.leave_dead_end(region);
                next_check = clock.work + self.work_between_checks;
            }
        }
        Ok(false)
    }

    /// The most ordinary ladder that a fixed amount of work finds. On a small region it is the best there is.
    pub fn most_ordinary(region: &Region, index: &Index, clock: &mut Clock) -> Result<Option<Vec<u32>>> {
        // A pattern gives a close lower bound, so the best ladder is found far sooner by looking just above that.
        let starts = region.starts.iter().filter(|_| region.has_pattern());
        if let Some(least) = starts.map(|&place| region.least_rarity(place, region.depth - 1)).min() {
            for margin in RARITY_MARGINS {
                let walk = Self { most_rarity: least.saturating_add(margin), ..Self::new(region) };
                if let Some(path) = walk.until(clock.work + IMPROVING_WORK).best_path(region, index, clock)? {
                    return Ok(Some(path));
                }
            }
        }
        Self::new(region).best_path(region, index, clock)
    }

    fn best_path(mut self, region: &Region, index: &Index, clock: &mut Clock) -> Result<Option<Vec<u32>>> {
        while self.advance(region, clock)? {
            if self.best.is_none() {
                self.give_up_at = clock.work + IMPROVING_WORK;
            }
            let ranks = self.best.take().map_or_else(|| region.alphabetical_ranks(index), |best| best.ranks);
            self.best =
                Some(Best { path: self.path.clone(), rarity: self.rarity, shared: region.depth, ranks });
        }
        Ok(self.best.map(|best| best.path))
    }

    fn step_to(&mut self, place: u32, region: &Region) {
        self.path.push(place);
        self.tried.push(0);
        self.taken[place as usize] = true;
        self.rarity += region.rarities[place as usize] as usize;
    }

    fn step_back(&mut self, region: &Region) {
        self.tried.pop();
        if let Some(place) = self.path.pop() {
            self.taken[place as usize] = false;
            self.rarity -= region.rarities[place as usize] as usize;
        }
        if let Some(best) = &mut self.best {
            best.shared = best.shared.min(self.path.len());
        }
    }

    /// An early word of the path may block every way to the end, and trying all its continuations takes exponential time.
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
        for &place in &self.path[length..] {
            seen[place as usize] = false;
        }
        let words_needed = region.depth - length;
        let mut rows =
            vec![self.path[..length].last().map_or(&region.starts, |&place| &region.onward[place as usize])];
        let (mut words, mut reaches_goal, off_limits) = (0, false, seen.clone());
        for moves_left in (0..words_needed).rev() {
            // Under a pattern a word may be of use only at a later rung, so each rung looks at it anew.
            let mut is_queued = if region.has_pattern() { off_limits.clone() } else { Vec::new() };
            for &place in std::mem::take(&mut rows).into_iter().flatten() {
                let is_near = region.can_finish(place, moves_left)
                    || !region.has_pattern() && moves_left > 0 && region.can_finish(place, moves_left - 1);
                if !is_near {
                    continue;
                }
                let is_new = !std::mem::replace(&mut seen[place as usize], true);
                if is_queued.get_mut(place as usize).map_or(is_new, |queued| !std::mem::replace(queued, true))
                {
                    words += usize::from(is_new);
                    reaches_goal |= region.is_goal(place) && (moves_left == 0 || !region.has_pattern());
                    rows.push(&region.onward[place as usize]);
                }
            }
        }
        reaches_goal && words >= words_needed
    }
}
