//! The documented requests, one for each command of the program that asks about an index.

pub(crate) mod benchmark;
pub(crate) mod distances;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod groups;
pub(crate) mod neighbors;
pub(crate) mod query;
pub(crate) mod stats;
pub(crate) mod verify;
