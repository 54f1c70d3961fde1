//! One file a command: its arguments, and a thin layer over the library.
//!
//! Each `run` but the query's is `#[inline(never)]`, so that a query does not touch the stack pages of the others.

mod batch;
mod benchmark;
mod build_index;
mod chart;
mod check_index;
mod comment;
mod distances;
mod export;
mod generate;
mod groups;
mod manual;
mod neighbors;
mod play;
mod prompt;
pub mod query;
mod serve;
mod stats;
mod verify;

use crate::about;
use crate::output::{Outcome, Output, Status, usage};

// Deferred, so that a run builds the arguments of its own command alone.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find the best ladder between two words
    Query(query::Args),
    /// List the words one move from a word
    #[command(alias = "neighbours")]
    Neighbors(neighbors::Args),
    /// Check a ladder
    Verify(verify::Args),
    /// Make fair puzzles
    Generate(generate::Args),
    /// Play word golf
    Play(play::Args),
    /// Serve the browser games and the HTTP API
    Serve(serve::Args),
    /// List the steps from a word to every word that it reaches
    Distances(distances::Args),
    /// Describe the word graph
    Stats(stats::Args),
    /// List the groups of words that ladders join
    Groups(groups::Args),
    /// Write the word graph for other tools
    Export(export::Args),
    /// Time the search for ladders on random pairs of words
    Benchmark(benchmark::Args),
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
            Self::Neighbors(args) => neighbors::run(args, out),
            Self::Verify(args) => verify::run(args, out),
            Self::Generate(args) => generate::run(args, out),
            Self::Distances(args) => distances::run(args, out),
            Self::Export(args) => export::run(args, out),
            Self::Stats(args) => stats::run(args, out),
            Self::Groups(args) => groups::run(args, out),
            Self::Benchmark(args) => benchmark::run(args, out),
            Self::BuildIndex(args) => build_index::run(args, out),
            Self::CheckIndex(args) => check_index::run(args, out),
            _ if out.styling.json => Err(usage("this command has no --json form")),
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
