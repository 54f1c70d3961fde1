//! The requests that only the browser page and the games of the JavaScript package make.

pub(crate) mod about;
pub(crate) mod game;
mod rungs;
pub(crate) mod solver;
pub(crate) mod ways;
