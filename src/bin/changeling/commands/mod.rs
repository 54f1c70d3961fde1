//! One file a command: its arguments, and a thin layer over the library.

mod batch;
pub mod build_index;
pub mod check_index;
pub mod choices;
pub mod export;
pub mod generate;
pub mod groups;
pub mod neighbors;
pub mod play;
mod prompt;
pub mod query;
pub mod serve;
pub mod stats;
pub mod verify;
