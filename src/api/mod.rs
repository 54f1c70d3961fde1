//! The requests that the command line, HTTP, the page, Python, JavaScript and C share. A front end only translates
//! its input into a [`Request`], and the reply into its output.
//!
//! Each request is a [`Question`] in a file of its own, with its options, limits and reply, and a row in the table
//! below. The requests of the games come from the table in `game/table.rs`.
//!
//! This layer serves the project's own front ends, and may change in any release.

mod build;
mod indexes;
mod json;
#[cfg(feature = "schema")]
mod openapi;
mod page;
mod question;
mod reply;
mod request;
mod requests;
#[cfg(feature = "schema")]
mod schema;
mod short_words;

pub use build::{Build, Built, ListSource};
pub use indexes::Indexes;
pub use json::object as json_object;
use page::solver::SolverRequest;
use page::{about, game, solver, ways};
pub use question::{Cost, Question};
pub use reply::Reply;
pub use request::Request;
pub use requests::benchmark::BenchmarkRequest;
pub use requests::distances::DistancesRequest;
pub use requests::export::ExportRequest;
pub use requests::generate::{GenerateRequest, WhichPuzzles};
pub use requests::groups::GroupsRequest;
pub use requests::neighbors::NeighborsRequest;
pub use requests::query::{Alternatives, Answer, AnswerKind, Explained, PairTable, QueryRequest};
pub use requests::stats::StatsRequest;
pub use requests::verify::VerifyRequest;
#[cfg(feature = "schema")]
pub use schema::schema;
pub use short_words::ShortWords;

use crate::error::message::message;
pub use crate::error::unless_no;
use crate::error::{Error, Result};
pub use crate::options::form::{Kind, Options, Parameter, Role};
pub use crate::puzzle::printing::SheetFormat;
pub use crate::site::{PageFile, Site};
pub use crate::wordlist::encoding_of;

/// The command line, Python, JavaScript and C, as a bit in a set of front ends.
pub const LIBRARY: u8 = 1 << 0;
/// The routes under `/api/v1/`. Requests that read the whole graph are too costly to offer there.
pub const HTTP: u8 = 1 << 1;
/// The browser page, and the games of the JavaScript package.
pub const PAGE: u8 = 1 << 2;

/// An option's name as a keyword argument in Python, which reserves `from`.
pub fn python_keyword(option: &str) -> String {
    match option {
        "from" => "start".into(),
        "to" => "end".into(),
        _ => option.replace('-', "_"),
    }
}

/// An option's name as a property in JavaScript: `time-limit` is `timeLimit`.
pub fn camel_case(option: &str) -> String {
    let (first, rest) = option.split_once('-').unwrap_or((option, ""));
    let later = rest.split('-').filter_map(|word| word.split_at_checked(1));
    later.fold(first.to_owned(), |name, (initial, rest)| name + &initial.to_ascii_uppercase() + rest)
}

/// The error for a mistake in how a front end was called, in its own words.
pub fn bad_usage(text: impl AsRef<str>) -> Error {
    Error::BadOption(message!("bad-option", "{text}", text = text.as_ref()))
}

macro_rules! requests {
    ($($name:literal: $question:expr => $reply:ty, $front_ends:expr;)+) => {
        /// The names of the requests that a front end offers.
        pub fn names(front_end: u8) -> impl Iterator<Item = &'static str> {
            let of_games = game::requests().map(|request| (request.name, PAGE));
            let rows = [$(($name, $front_ends)),+].into_iter().chain(of_games);
            rows.filter(move |row| row.1 & front_end != 0).map(|row| row.0)
        }

        /// The request of this name, with no option set. The front end is a constant so that a program links only
        /// the requests that it offers, which keeps the static site small.
        pub fn by_name<const FRONT_END: u8>(name: &str) -> Result<Box<Request<dyn Question>>> {
            $(if const { FRONT_END & $front_ends != 0 } && name == $name {
                return Ok(Box::new(Request::new($question)));
            })+
            if const { FRONT_END & PAGE != 0 } && let Some(request) = game::requests().find(|row| row.name == name) {
                return Ok((request.new)());
            }
            Err(Error::BadOption(message!("unknown-request", "there is no request \"{name}\"", name)))
        }

        #[cfg(feature = "schema")]
        fn reply_schema(name: &str, generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            $(if name == $name {
                return generator.subschema_for::<$reply>();
            })+
            (game::requests().find(|row| row.name == name).expect("it is in a table").reply_schema)(generator)
        }
    };
}

requests! {
    "query": QueryRequest::default() => requests::query::QueryReply, LIBRARY | HTTP;
    "neighbors": NeighborsRequest::default() => crate::Neighbors, LIBRARY | HTTP;
    "verify": VerifyRequest::default() => crate::Verdict, LIBRARY | HTTP;
    "generate": GenerateRequest::default() => Vec<requests::generate::Entry>, LIBRARY | HTTP;
    "distances": DistancesRequest::default() => crate::Distances, LIBRARY | HTTP;
    "stats": StatsRequest::default() => crate::Stats, LIBRARY;
    "groups": GroupsRequest::default() => requests::groups::Groups, LIBRARY;
    "export": ExportRequest::default() => crate::graph::ExportedGraph, LIBRARY;
    "benchmark": BenchmarkRequest::default() => requests::benchmark::Timings, LIBRARY;
    "about": about::AboutRequest => about::About, PAGE;
    "solve": SolverRequest::new(solver::solve, Cost::Moderate) => solver::Solution, PAGE;
    "count": SolverRequest::new(solver::count, Cost::Moderate) => crate::Count, PAGE;
    "picture": SolverRequest::new(solver::draw, Cost::Moderate) => solver::Drawing, PAGE;
    "ways": SolverRequest::new(ways::find, Cost::Costly) => Vec<ways::Way>, PAGE;
}
