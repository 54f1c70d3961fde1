//! What the command line, HTTP, Python, JavaScript and C share: each question's options, conflicts, limits,
//! answer and JSON. A front end only translates into a [`Request`], and out of its answer.
//!
//! This layer serves the project's own front ends, which are released with it. It is outside the promise that
//! programs keep working.

mod build;
mod generate;
mod graph;
mod indexes;
mod json;
mod options;
pub mod page;
mod query;
mod question;
mod request;
mod word;

pub use build::{Build, WORD_LISTS};
pub use generate::{Generate, WhichPuzzles};
pub use graph::{Benchmark, Describe, DistancesFrom, Export, Groups};
pub use indexes::Indexes;
pub use options::{ARGUMENTS, Options, Parameter};
pub use query::{Answer, Explained, MANY_LADDERS, Query, Want};
pub use question::{Cost, Question, Reply};
pub use request::Request;
pub use word::{NeighborsOf, Verify, words_of};

use crate::error::{Error, Result};
pub use crate::puzzle::sheets::SheetFormat;
pub use crate::setting::Kind;

/// A request with no option set, for the question of this name: that of its command, and of its route.
pub fn by_name(name: &str) -> Result<Box<Request<dyn Question>>> {
    Ok(match name {
        "query" => Box::new(Request::<Query>::default()),
        "neighbors" => Box::new(Request::<NeighborsOf>::default()),
        "verify" => Box::new(Request::<Verify>::default()),
        "generate" => Box::new(Request::<Generate>::default()),
        _ => graph::by_name(name)
            .ok_or_else(|| Error::bad_option(format!("there is no question \"{name}\"")))?,
    })
}
