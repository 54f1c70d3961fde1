//! The commands, and the options that all of them take.

use std::ffi::OsString;

use changeling::{Index, printable};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::about;
use crate::commands::{
    build_index, check_index, export, generate, groups, neighbors, play, query, serve, stats, verify,
};
use crate::output::{Outcome, Output, Status, usage};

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

// Deferred, so that a run builds the arguments of its own command alone.
#[derive(Subcommand)]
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
    /// Describe the word graph
    Stats(stats::Args),
    /// List the groups of words that ladders join
    Groups(groups::Args),
    /// Write the word graph for other tools
    Export(export::Args),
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

pub fn parse(arguments: Vec<OsString>) -> Cli {
    parse_plain_query(&arguments).unwrap_or_else(|| parse_with_clap(arguments))
}

/// Reads `query FROM TO` with its commonest options. Building clap's tables would take longer than the search.
/// Anything else, and any mistake, is left to clap.
fn parse_plain_query(arguments: &[OsString]) -> Option<Cli> {
    let mut arguments = arguments.iter().skip(1).map(|argument| argument.to_str().unwrap_or("-"));
    let is_value = |argument: &&str| !argument.starts_with('-') && !argument.is_empty();
    arguments.next().filter(|&command| command == "query")?;
    let (mut args, mut json) = (query::Args::default(), false);
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().filter(is_value);
        let is_repeat = match argument {
            "--json" => std::mem::replace(&mut json, true),
            "--index" => args.source.index.replace(value()?.into()).is_some(),
            "--rule" => args.source.rule.replace(value()?.parse().ok()?).is_some(),
            "--vocabulary" => args.choice.vocabulary.replace(value()?.parse().ok()?).is_some(),
            _ if !is_value(&argument) => return None,
            word if args.from.is_none() => args.from.replace(word.into()).is_some(),
            word => args.to.replace(word.into()).is_some(),
        };
        if is_repeat {
            return None;
        }
    }
    args.to.is_some().then_some(Cli { command: Command::Query(args), json, threads: None })
}

fn parse_with_clap(arguments: Vec<OsString>) -> Cli {
    let mut command = Cli::command();
    if arguments.iter().any(|argument| argument == "--help" || argument == "help") {
        let folder = Index::cache_folder()
            .map_or("memory".into(), |folder| printable(&folder.to_string_lossy()).into_owned());
        command = command.after_long_help(about::long_ending(&folder));
    }
    let matches = command.try_get_matches_from_mut(&arguments).unwrap_or_else(|error| {
        // clap quotes what it could not parse as it stands, so have it complain of an escaped copy.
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
        match self.command {
            Command::Query(args) => query::run(args, out),
            Command::Neighbors(args) => neighbors::run(args, out),
            Command::Verify(args) => verify::run(args, out),
            Command::Generate(args) => generate::run(args, out),
            Command::Stats(args) => stats::run(args, out),
            Command::Groups(args) => groups::run(args, out),
            Command::BuildIndex(args) => build_index::run(args, out),
            Command::CheckIndex(args) => check_index::run(args, out),
            _ if self.json => Err(usage("this command has no --json form")),
            Command::Play(args) => play::run(args, out),
            Command::Serve(args) => serve::run(args, out),
            Command::Export(args) => export::run(args, out),
            Command::Completions { shell } => {
                // The generator panics on a failed write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "changeling", &mut script);
                print(out, String::from_utf8_lossy(&script).trim_end())
            }
            Command::Man => print(out, manual_page()?.trim_end()),
            Command::Notices => print(out, about::all_notices().trim_end()),
        }
    }
}

fn print(out: &mut Output, text: &str) -> Outcome {
    out.line(text)?;
    Ok(Status::Answer)
}

/// One page, with a section for each command.
fn manual_page() -> std::io::Result<String> {
    let ending = about::long_ending("changeling in the user's cache folder");
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let render =
        |command: &clap::Command,
         part: fn(&clap_mangen::Man, &mut dyn std::io::Write) -> std::io::Result<()>| {
            let mut text = Vec::new();
            part(&clap_mangen::Man::new(command.clone()), &mut text)
                .map(|()| String::from_utf8_lossy(&text).into_owned())
        };
    let mut page = render(&command, clap_mangen::Man::render_title)?;
    page += &render(&command, clap_mangen::Man::render_name_section)?;
    page += &render(&command, clap_mangen::Man::render_synopsis_section)?;
    for subcommand in command.get_subcommands() {
        page += &format!(".SH \"CHANGELING {}\"\n", subcommand.get_name().to_uppercase());
        for part in [
            clap_mangen::Man::render_synopsis_section,
            clap_mangen::Man::render_description_section,
            clap_mangen::Man::render_options_section,
        ] {
            page += &render(subcommand, part)?.replace(".SH ", ".SS ");
        }
    }
    page += &render(&command.after_long_help(ending), clap_mangen::Man::render_extra_section)?
        .replace(".SH EXTRA", ".SH NOTES");
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definitions_are_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn the_short_cut_agrees_with_clap() {
        let pieces = ["cat", "dog", "--json", "--index", "--rule", "edit1", "--vocabulary", "all", "-"];
        let mut taken = 0;
        for code in 0..10_usize.pow(5) {
            let chosen = (0..5).filter_map(|place| pieces.get(code / 10_usize.pow(place) % 10));
            let arguments: Vec<OsString> =
                ["changeling", "query"].iter().chain(chosen).map(Into::into).collect();
            if let Some(Cli { command: Command::Query(quick), json, .. }) = parse_plain_query(&arguments) {
                let full =
                    Cli::try_parse_from(&arguments).unwrap_or_else(|error| panic!("{arguments:?}: {error}"));
                assert!(
                    full.json == json && matches!(full.command, Command::Query(args) if args == quick),
                    "{arguments:?}"
                );
                taken += 1;
            }
        }
        assert!(taken > 1000);
    }
}
