//! The target steps and difficulty of each puzzle in a rising run.

use crate::puzzle::criteria::Criteria;
use crate::puzzle::difficulty::Difficulty;
use crate::puzzle::finding::solver::Answer;

/// If the range of steps is very wide, a rising run uses only this many of them, from the lowest.
const WIDEST_RISE: usize = 16;
/// In a series of at least this many puzzles, some get one step more or fewer than their position would give them,
/// so that the levels overlap.
const FEWEST_TO_OVERLAP: usize = 12;
const LEVELS: usize = Difficulty::LEVELS.len();

/// Steps and a difficulty to aim for. Unlike an option, it is relaxed if no such puzzle is found quickly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Target {
    pub steps: Option<usize>,
    pub level: Option<Difficulty>,
}

impl Target {
    pub const ANY: Self = Self { steps: None, level: None };

    /// For the puzzle that is chosen after `chosen` others, in a run of `size`. The thirds of the run take turns,
    /// so that each has its share even if the puzzles run out.
    pub fn in_run(criteria: &Criteria, chosen: usize, size: usize) -> Self {
        let (turn, third) = (chosen % size / LEVELS, chosen % size % LEVELS);
        let in_third = |third: usize| (size - third).div_ceil(LEVELS);
        Self::at(criteria, (0..third).map(in_third).sum::<usize>() + turn, size)
    }

    /// For a day's only puzzle, which rises from Monday, day 0, to Sunday.
    pub fn on_weekday(criteria: &Criteria, weekday: usize) -> Self {
        use Difficulty::{Easy, Hard, Medium};

        let target = Self::at(criteria, weekday, 7);
        Self {
            level: target.level.map(|_| [Easy, Easy, Medium, Medium, Hard, Hard, Hard][weekday]),
            ..target
        }
    }

    /// For one of `size` places, which are spread evenly over the steps and the levels.
    fn at(criteria: &Criteria, place: usize, size: usize) -> Self {
        if !criteria.options.rising {
            return Self::ANY;
        }
        let scaled = |range: usize| ((2 * place as u128 + 1) * range as u128 / (2 * size as u128)) as usize;
        let range = (criteria.steps.most - criteria.preferred_steps).min(WIDEST_RISE - 1) + 1;
        let overlaps = size >= FEWEST_TO_OVERLAP && !criteria.options.is_graded_by_steps();
        let shift = if overlaps { [0, 1, -1][place % 3] } else { 0 };
        Self {
            steps: Some(criteria.preferred_steps + scaled(range).saturating_add_signed(shift).min(range - 1)),
            level: (!criteria.options.is_graded_by_steps()).then(|| Difficulty::LEVELS[scaled(LEVELS)]),
        }
    }

    /// The target itself, then ever looser ones, and last [`Self::ANY`].
    pub fn with_fallbacks(self, criteria: &Criteria) -> Vec<Self> {
        let mut targets = vec![self];
        if let Some(steps) = self.steps {
            // A level that is rare at these steps may be plentiful at one more or one fewer.
            let nearer = match self.level {
                Some(Difficulty::Easy) => Some(steps - 1).filter(|&steps| steps >= criteria.preferred_steps),
                Some(Difficulty::Hard) => Some(steps + 1).filter(|&steps| steps <= criteria.steps.most),
                _ => None,
            };
            targets.extend(nearer.map(|steps| Self { steps: Some(steps), ..self }));
            targets.extend(self.level.map(|_| Self { level: Some(Difficulty::Medium), ..self }));
            let fewer = (criteria.preferred_steps..=steps).rev();
            targets.extend(fewer.map(|steps| Self { steps: Some(steps), level: None }));
            targets.push(Self::ANY);
        }
        targets.dedup();
        targets
    }

    pub fn is_met_by(self, answer: &Answer) -> bool {
        self.steps.is_none_or(|steps| steps == answer.steps())
            && self.level.is_none_or(|level| level == answer.difficulty())
    }
}
