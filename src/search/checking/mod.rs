//! Checking a ladder that someone else made.

pub(crate) mod order;
pub(crate) mod verify;
