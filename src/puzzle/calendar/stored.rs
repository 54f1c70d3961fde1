//! The dailies that are kept as data. Players have solved and shared them, so no line of the files may ever change.

use std::sync::Arc;

use foldhash::HashMap;
use jiff::civil::Date;

use super::cycle::{CYCLE, GAMES, NEARBY_DAYS, day_of_cycle, lead};
use crate::error::{Result, unless_no};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::criteria::{Criteria, EASY_STEPS};
use crate::puzzle::dates::day_number;
use crate::puzzle::finding::pool::Pool;
use crate::puzzle::finding::solver::Answer;
use crate::puzzle::history::{Pair, unordered};
use crate::puzzle::options::PuzzleOptions;
use crate::rule::Rule;

/// A ladder for each day of the cycle.
static USUAL: &str = include_str!("../../../data/dailies.txt");
/// The same for the games' easy words.
static EASY: &str = include_str!("../../../data/dailies-easy.txt");
/// The same for Shuffle, from [`FIRST_STORED_SHUFFLE`]. Its earlier days are generated.
static SHUFFLED: &str = include_str!("../../../data/dailies-shuffle.txt");
pub(crate) const FIRST_STORED_SHUFFLE: Date = Date::constant(2027, 1, 4);

pub(super) struct Stored(Vec<&'static str>);

impl Stored {
    /// The calendar that has a date, if the criteria ask for no other kind of puzzle than one of the files holds.
    pub fn for_criteria(criteria: &Criteria, date: Date) -> Option<Self> {
        let options @ &PuzzleOptions { length, end_length, difficulty, themed, rising, unique, .. } =
            &criteria.options;
        let is_special =
            length.or(end_length).is_some() || difficulty.is_some() || themed || rising || unique;
        let is_classic = criteria.index.is_english() && criteria.index.rule() == Rule::CHANGE1;
        let (file, first_day) = match (options.vocabulary, options.steps) {
            _ if is_special || !is_classic || options.names_ends() || criteria.phonics.is_some() => {
                return None;
            }
            (Vocabulary::Common, None) if options.shuffled && date >= FIRST_STORED_SHUFFLE => {
                (SHUFFLED, day_of_cycle(options, FIRST_STORED_SHUFFLE))
            }
            _ if options.detours => return None,
            (Vocabulary::Common, None) => (USUAL, 0),
            (Vocabulary::Basic, Some(EASY_STEPS)) => (EASY, 0),
            _ => return None,
        };
        let mut days = Vec::from_iter(file.lines());
        days.rotate_right(first_day);
        Some(Self(days))
    }

    /// The ladder of a day, if the list has its words.
    pub fn ladder(&self, index: &Index, day: usize) -> Option<Vec<u32>> {
        self.0[day].split(' ').map(|word| index.id(word)).collect()
    }

    /// The puzzle of a day, unless the list or the options rule it out. The default sizes do not apply to it.
    pub fn puzzle(&self, pool: &mut Pool, day: usize) -> Result<Option<Arc<Answer>>> {
        let (criteria, index) = (&pool.criteria, &pool.criteria.index);
        let Some(ladder) = self.ladder(index, day) else { return Ok(None) };
        let steps = ladder.len() - 1;
        for (place, &id) in ladder.iter().enumerate() {
            let words = if place == 0 || place == steps { criteria.chosen() } else { criteria.rungs() };
            let is_joined = place == 0 || index.neighbor_ids(ladder[place - 1])?.contains(&id);
            if !is_joined || !words.admits(id, index.facts(id)?) {
                return Ok(None);
            }
        }
        let pair = [ladder[0], ladder[steps]];
        let shortest = unless_no(pool.solver.shortest(pair))?.filter(|_| !criteria.is_excluded(pair));
        // If a later edition of built-in English gains a shortcut, the day stays, and is reported as not fair.
        let need_not_be_fair = criteria.options.detours || index.header().edition != 0;
        let Some(shortest) = shortest.filter(|&(fewest, _)| fewest == steps || need_not_be_fair) else {
            return Ok(None);
        };
        Ok(Some(Arc::new(pool.solver.assess(&pool.criteria, ladder, shortest)?)))
    }
}

/// When the stored calendars have each pair, so that a generated day of Shuffle does not give one of them away.
#[derive(Default)]
pub(super) struct StoredPairs(HashMap<Pair, Vec<usize>>);

impl StoredPairs {
    /// The end words of the stored dailies, with their days in the cycle. Empty except for English shuffled ladders.
    pub fn beside(criteria: &Criteria) -> Self {
        let (index, mut pairs) = (&criteria.index, Self::default());
        if !criteria.options.shuffled || !index.is_english() {
            return pairs;
        }
        let of_games = (0..GAMES).flat_map(|game| [USUAL, EASY].map(|file| (file, game * CYCLE / GAMES)));
        for (file, first_day) in of_games.chain([(SHUFFLED, day_number(FIRST_STORED_SHUFFLE) as usize)]) {
            for (ladder, day) in file.lines().zip(first_day + lead(&criteria.options)..) {
                let ends = [ladder.split(' ').next(), ladder.rsplit(' ').next()];
                if let [Some(from), Some(to)] = ends.map(|word| index.id(word?)) {
                    pairs.0.entry(unordered([from, to])).or_default().push(day % CYCLE);
                }
            }
        }
        pairs
    }

    pub fn is_near(&self, pair: Pair, day: usize) -> bool {
        let mut days = self.0.get(&unordered(pair)).into_iter().flatten();
        days.any(|other| !(NEARBY_DAYS..CYCLE - NEARBY_DAYS).contains(&other.abs_diff(day)))
    }
}
