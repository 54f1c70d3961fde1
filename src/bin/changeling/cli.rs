//! The commands, and the options that all of them take.

use std::ffi::OsString;

use changeling::{Index, printable};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::about;
use crate::commands::{Command, query};
use crate::output::{Outcome, Output};
use crate::source::Ask;

/// Word ladders: turn one word into another, a letter at a time
#[derive(Parser)]
#[command(name = "changeling", bin_name = "changeling", version, after_help = about::EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line (not for play, serve or export)
    #[arg(long, global = true, help_heading = "Output")]
    pub json: bool,
    /// Use at most this many threads [default: one a core]
    #[arg(long, global = true, value_name = "N", help_heading = "Output", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub fn parse(arguments: Vec<OsString>) -> Cli {
    parse_plain_query(&arguments).unwrap_or_else(|| parse_with_clap(arguments))
}

/// Reads `query FROM TO` with its options. Building clap's tables would take longer than the search.
/// Anything else, and any mistake, is left to clap.
fn parse_plain_query(arguments: &[OsString]) -> Option<Cli> {
    let mut arguments = arguments.iter().skip(1).map(|argument| argument.to_str().unwrap_or("-"));
    let is_value = |argument: &&str| !argument.starts_with('-') && !argument.is_empty();
    arguments.next().filter(|&command| command == "query")?;
    let (mut args, mut json) = (query::Args::default(), false);
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().filter(is_value);
        let Ask { flags, source } = &mut args.ask;
        match argument.strip_prefix("--") {
            Some("json") if !json => json = true,
            Some("index") if source.index.is_none() => source.index = Some(value()?.into()),
            Some("rule") => source.build.take(Some("rule"), value)?,
            Some(name) => flags.take(Some(name), value)?,
            None => flags.take(None, || Some(argument).filter(is_value))?,
        }
    }
    args.ask.flags.has("to").then_some(Cli { command: Command::Query(args), json, threads: None })
}

fn parse_with_clap(arguments: Vec<OsString>) -> Cli {
    let mut command = Cli::command();
    if arguments.iter().any(|argument| argument == "--help" || argument == "help") {
        let folder = Index::cache_folder()
            .map_or("memory".into(), |folder| printable(&folder.to_string_lossy()).into_owned());
        command = command.after_long_help(about::long_ending(&folder));
    }
    let matches = command.try_get_matches_from_mut(&arguments).unwrap_or_else(|error| {
        // clap prints a bad argument unescaped, so it parses an escaped copy to make the error.
        let escaped = arguments.iter().map(|argument| printable(&argument.to_string_lossy()).into_owned());
        let mut error = command.try_get_matches_from_mut(escaped).err().unwrap_or(error);
        if error.kind() == ErrorKind::InvalidSubcommand
            && error.get(ContextKind::SuggestedSubcommand).is_none()
        {
            let tip = "'changeling FROM TO' finds a ladder, and 'changeling verify WORD...' checks one";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    });
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

impl Cli {
    pub fn run(self, out: &mut Output) -> Outcome {
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads.into())
                .build_global()
                .map_err(std::io::Error::other)?;
        }
        self.command.run(Self::command, out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definitions_are_consistent() {
        Cli::command().debug_assert();
        let summaries = |program: &clap::Command| {
            Vec::from_iter(
                program.get_subcommands().filter_map(|command| Some(command.get_about()?.to_string())),
            )
        };
        // Building adds each command's arguments, which must not replace its summary, and then the command `help`.
        let mut built = Cli::command();
        built.build();
        assert!(summaries(&built).starts_with(&summaries(&Cli::command())));
    }

    #[test]
    fn the_short_cut_agrees_with_clap() {
        let pieces =
            ["cat", "dog", "--json", "--index", "--rule", "edit1", "--vocabulary", "--free-ends", "-"];
        let mut taken = 0;
        for code in 0..10_usize.pow(5) {
            let chosen = (0..5).filter_map(|place| pieces.get(code / 10_usize.pow(place) % 10));
            let arguments: Vec<OsString> =
                ["changeling", "query"].iter().chain(chosen).map(Into::into).collect();
            if let Some(Cli { command: Command::Query(quick), json, .. }) = parse_plain_query(&arguments) {
                let full =
                    Cli::try_parse_from(&arguments).unwrap_or_else(|error| panic!("{arguments:?}: {error}"));
                let Command::Query(query::Args { ask, .. }) = full.command else { panic!("{arguments:?}") };
                let is_same = ask.flags == quick.ask.flags && ask.source == quick.ask.source;
                assert!(is_same && full.json == json, "{arguments:?}");
                taken += 1;
            }
        }
        assert!(taken > 300);
    }
}
