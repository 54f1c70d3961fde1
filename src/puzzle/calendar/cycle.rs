//! The cycle of days that every calendar goes round.

use jiff::civil::Date;

use crate::puzzle::dates::day_number;
use crate::puzzle::options::PuzzleOptions;

/// The days of the cycle. Golf, Ladder and Clues start a third of it apart, which is a whole number of weeks.
pub(super) const CYCLE: usize = 756;
pub(super) const GAMES: usize = 3;
/// Puzzles so many days apart or fewer should not overlap.
pub(super) const NEARBY_DAYS: usize = 29;

/// The days by which a calendar is ahead of that of `generate`. Shuffled puzzles lie halfway between two games.
pub(super) fn lead(options: &PuzzleOptions) -> usize {
    (2 * options.series + usize::from(options.shuffled)) * CYCLE / (2 * GAMES) % CYCLE
}

pub(super) fn day_of_cycle(options: &PuzzleOptions, date: Date) -> usize {
    (day_number(date).rem_euclid(CYCLE as i64) as usize + lead(options)) % CYCLE
}

/// The other places within `reach` of one, on a circle of `size` places.
pub(super) fn around(place: usize, reach: usize, size: usize) -> impl Iterator<Item = usize> {
    (1..=reach.min(size / 2)).flat_map(move |apart| [(place + apart) % size, (place + size - apart) % size])
}
