//! One file a command: a thin layer over its request, which also gives it its arguments and flags.
//!
//! Each `run` but the query's is `#[inline(never)]`, so that a query does not touch the stack pages of the others.

mod benchmark;
mod build_index;
mod chart;
mod check_index;
mod distances;
mod export;
mod generate;
mod groups;
mod manual;
mod neighbors;
mod play;
pub mod query;
mod serve;
mod stats;
mod verify;

use changeling::api::{self, bad_usage};

use crate::about;
use crate::output::{Outcome, Output, Status};
use crate::source::Ask;

// Deferred, so that a run builds the arguments of its own command alone.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find the best ladder between two words
    Query(query::Args),
    /// List the words one move from a word
    #[command(alias = "neighbours")]
    Neighbors(Ask<api::NeighborsRequest>),
    /// Check a ladder, or with no words, each line of standard input
    Verify(Ask<api::VerifyRequest>),
    /// Make fair puzzles
    Generate(Ask<api::GenerateRequest>),
    /// Play word golf
    Play(play::Args),
    /// Serve the browser games and the HTTP API
    Serve(serve::Args),
    /// List the steps from a word to every word that it reaches
    Distances(Ask<api::DistancesRequest>),
    /// Describe the word graph
    Stats(Ask<api::StatsRequest>),
    /// List the groups of words that ladders join
    Groups(Ask<api::GroupsRequest>),
    /// Write the word graph for other tools
    Export(Ask<api::ExportRequest>),
    /// Time the search for ladders on random pairs of words
    Benchmark(Ask<api::BenchmarkRequest>),
    /// Find every move in a word list, and save them as an index
    BuildIndex(build_index::Args),
    /// Read a whole index, check it, and say what it holds
    CheckIndex(check_index::Args),
    /// Print shell completions
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
    /// Print the notices of the sources of built-in English
    Notices,
}

impl Command {
    /// `program` describes the whole command line, for the commands that document it.
    pub fn run(self, program: fn() -> clap::Command, out: &mut Output) -> Outcome {
        match self {
            Self::Query(args) => query::run(args, out),
            Self::Neighbors(ask) => neighbors::run(ask, out),
            Self::Verify(ask) => verify::run(ask, out),
            Self::Generate(ask) => ask.run(generate::print, out),
            Self::Distances(ask) => ask.run(distances::print, out),
            Self::Export(_) if out.styling.json => {
                Err(bad_usage("this command has no --json form; --format json writes the graph as JSON"))
            }
            Self::Export(ask) => ask.run(export::print, out),
            Self::Stats(ask) => stats::run(ask, out),
            Self::Groups(ask) => ask.run(groups::print, out),
            Self::Benchmark(ask) => benchmark::run(ask, out),
            Self::BuildIndex(args) => build_index::run(args, out),
            Self::CheckIndex(args) => check_index::run(args, out),
            _ if out.styling.json => Err(bad_usage("this command has no --json form")),
            Self::Play(args) => play::run(args, out),
            Self::Serve(args) => serve::run(args, out),
            Self::Completions { shell } => {
                // The generator panics on a failed write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut program(), "changeling", &mut script);
                print(out, String::from_utf8_lossy(&script).trim_end())
            }
            Self::Man => print(out, manual::page(program())?.trim_end()),
            Self::Notices => print(out, about::all_notices().trim_end()),
        }
    }
}

fn print(out: &mut Output, text: &str) -> Outcome {
    out.line(text)?;
    Ok(Status::Answer)
}
