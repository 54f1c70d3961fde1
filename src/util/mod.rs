//! Small utilities that know nothing about word ladders.

pub(crate) mod bits;
#[cfg(any(feature = "graph", feature = "puzzles"))]
pub(crate) mod breadth_first;
pub(crate) mod printable;
#[cfg(feature = "build")]
pub(crate) mod buffer;
#[cfg(any(feature = "graph", feature = "puzzles"))]
pub(crate) mod random;
pub(crate) mod sorted_lines;
pub(crate) mod watch;
