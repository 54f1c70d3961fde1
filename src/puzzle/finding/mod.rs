//! Finding the puzzles that meet the criteria: fair pairs of ends, their answers and their difficulty.

pub(crate) mod detours;
pub(crate) mod fair_ends;
pub(crate) mod far_starts;
mod plain_moves;
pub(crate) mod points;
pub(crate) mod pool;
pub(crate) mod solver;
