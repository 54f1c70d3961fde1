//! Small utilities that know nothing about word ladders.

pub(crate) mod bits;
#[cfg(any(feature = "graph", feature = "puzzles"))]
pub(crate) mod breadth_first;
#[cfg(feature = "build")]
pub(crate) mod buffer;
pub(crate) mod printable;
#[cfg(any(feature = "graph", feature = "puzzles"))]
pub(crate) mod random;
pub(crate) mod sort;
pub(crate) mod sorted_lines;
pub(crate) mod watch;
