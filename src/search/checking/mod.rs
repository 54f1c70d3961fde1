//! Checking a ladder that someone else made.

pub(crate) mod options;
pub(crate) mod order;
pub(crate) mod verdict;
pub(crate) mod verify;
