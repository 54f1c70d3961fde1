//! Choosing good and varied puzzles from those that were found, in an order that the seed decides.

pub(crate) mod picker;
pub(crate) mod related;
pub(crate) mod sequence;
pub(crate) mod standard;
pub(crate) mod target;
