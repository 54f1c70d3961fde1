//! The pairs of one seed: the day's pair if the seed is a date, then related pairs, then all the others.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use jiff::civil::{Date, Weekday};

use super::calendar::Calendar;
use super::dates::date_of;
use super::difficulty::Difficulty;
use super::history::{History, Pair};
use super::picker::Picker;
use super::pool::Pool;
use super::related;
use crate::error::Result;
use crate::random::Random;

/// The calendar of each difficulty that has been needed. The runs of all days share them.
pub(super) type Calendars = HashMap<Option<Difficulty>, Calendar>;

pub(super) struct Run {
    pub seed: u64,
    pub date: Option<Date>,
    /// The pairs given so far.
    pub given: usize,
    history: History,
    /// Each is made on first use.
    related: Option<Vec<Pair>>,
    picker: Option<Picker>,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self { seed, date: date_of(seed), given: 0, history: History::default(), related: None, picker: None }
    }

    /// The next pair, if any is left. It has the difficulty wished for, if one like that is near at hand.
    pub fn next(
        &mut self,
        pool: &mut Pool,
        calendars: &mut Calendars,
        wish: Option<Difficulty>,
    ) -> Result<Option<Pair>> {
        loop {
            if let Some(pair) = self.choose(pool, calendars, wish)? {
                self.history.add(pair);
                self.given += 1;
                return Ok(Some(pair));
            }
            if self.given > 0 || !pool.loosen_default()? {
                return Ok(None);
            }
            calendars.clear();
            *self = Self::new(self.seed);
        }
    }

    fn choose(
        &mut self,
        pool: &mut Pool,
        calendars: &mut Calendars,
        wish: Option<Difficulty>,
    ) -> Result<Option<Pair>> {
        let level = pool.criteria.options.difficulty;
        if let Some(date) = self.date.filter(|_| self.given == 0) {
            let pair = calendar(calendars, pool, level.or(wish))?.pair(pool, date)?;
            if pair.is_some() {
                return Ok(pair);
            }
        }
        let related = match (&mut self.related, self.date) {
            (Some(pairs), _) => pairs,
            (none, Some(date)) => none.insert(calendar(calendars, pool, level)?.related_pairs(date)),
            (none, None) => {
                none.insert(Random::new(self.seed).shuffled(related::fitting(pool, false, level)?).collect())
            }
        };
        let pair = related::take(related, pool, &self.history, wish)?;
        if pair.is_some() || pool.criteria.options.themed {
            return Ok(pair);
        }
        let picker = self.picker.get_or_insert_with(|| Picker::new(pool, self.seed, level));
        if let Some(wish) = wish
            && let Some(pair) = picker.next_of_level(pool, &self.history, wish)?
        {
            return Ok(Some(pair));
        }
        picker.next(pool, &self.history)
    }

    /// The difficulty to wish for next, so that `count` puzzles rise. A day's only puzzle rises through the week.
    pub fn rising_level(&self, count: usize) -> Difficulty {
        match self.date.filter(|_| count == 1).map(Date::weekday) {
            Some(Weekday::Monday | Weekday::Tuesday) => Difficulty::Easy,
            Some(Weekday::Wednesday | Weekday::Thursday) => Difficulty::Medium,
            Some(_) => Difficulty::Hard,
            // The levels take turns and are sorted afterwards, so each has its share even if the puzzles run out.
            None => Difficulty::LEVELS[self.given % Difficulty::LEVELS.len()],
        }
    }
}

fn calendar<'a>(
    calendars: &'a mut Calendars,
    pool: &mut Pool,
    level: Option<Difficulty>,
) -> Result<&'a Calendar> {
    Ok(match calendars.entry(level) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(Calendar::new(pool, level)?),
    })
}
