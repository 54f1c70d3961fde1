//! The options for reading word lists, and building an index from one.

use std::path::{Path, PathBuf};

use changeling::api::{Build, WORD_LISTS};
use changeling::{BuildOptions, Index, ListOptions, ListReport, Rule, WordList, printable};

use crate::files::{self, is_standard_input};
use crate::flags::Flags;
use crate::output::{Outcome, remark, usage, warn};
use crate::progress::with_bar;

/// Stands for the built-in list in place of a file.
const ENGLISH: &str = "english";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = WORD_LISTS)]
pub struct ListArgs {
    /// A second list that says how common words are, by its counts or its order; or "english"
    #[arg(long, value_name = "FILE|english")]
    frequencies: Option<PathBuf>,
    /// Words to flag as offensive; or "english" for the built-in flags
    #[arg(long, value_name = "FILE|english")]
    offensive: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<Build>,
}

impl ListArgs {
    /// Indexes a list, or with none, built-in English.
    pub fn build(&self, list: Option<&Path>, rule: Rule) -> Outcome<(Index, ListReport)> {
        let mut build = self.read()?;
        if list.is_none() && build.list != ListOptions::default() {
            return Err(usage(
                "options for reading a list need a list; built-in English takes only --frequencies, --common-words and --offensive",
            ));
        }
        build.options.rule = rule;
        if let Some(path) = &self.frequencies {
            build.options.frequencies = Some(read_second(path, &build.list, WordList::english)?);
        }
        if let Some(path) = &self.offensive {
            build.options.offensive = Some(read_second(path, &build.list, WordList::english_offensive)?);
        }
        let words = match list {
            Some(path) if is_standard_input(path) => {
                reported(path, WordList::read(files::open_whole(path)?, &build.list)?)
            }
            Some(path) => reported(path, open(path, &build.list)?),
            None => WordList::english(),
        };
        let report = words.report().clone();
        let index = index(words, &mut build.options)?;
        warn(build.warnings(&index));
        Ok((index, report))
    }

    /// Indexes a list for ladders through some `stops`: only the words of their lengths, if the index of those
    /// `is_enough` to say all that the whole list's would.
    pub fn build_same_length(
        &self,
        path: &Path,
        rule: Rule,
        stops: &[&str],
        is_enough: impl Fn(&Index) -> bool,
    ) -> Outcome<Index> {
        // A second list is matched against all the words.
        if is_standard_input(path) || self.frequencies.is_some() || self.offensive.is_some() {
            return Ok(self.build(Some(path), rule)?.0);
        }
        let Build { list, mut options } = self.read()?;
        options.rule = rule;
        let words = with_bar(|watcher| WordList::open_same_length(path, stops, rule, &list, &watcher))?;
        let is_whole = words.is_whole();
        let part = index(reported(path, words), &mut options)?;
        if is_whole || is_enough(&part) {
            return Ok(part);
        }
        Ok(index(open(path, &list)?, &mut options)?)
    }

    /// The options that name no file.
    pub fn read(&self) -> Outcome<Build> {
        Ok(self.flags.request(&ListOptions::default())?.question)
    }

    /// The files that these options name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let paths = [&self.frequencies, &self.offensive].into_iter().flatten();
        paths.map(PathBuf::as_path).filter(|path| *path != ENGLISH)
    }

    /// Whether no option is given but those that a second list can take.
    pub fn suits_second_list_alone(&self) -> bool {
        self.frequencies.is_none()
            && self.offensive.is_none()
            && self.flags.names().all(Build::describes_form)
    }
}

fn open(path: &Path, options: &ListOptions) -> changeling::Result<WordList> {
    with_bar(|watcher| WordList::open_watched(path, options, &watcher))
}

fn index(words: WordList, options: &mut BuildOptions) -> changeling::Result<Index> {
    with_bar(|watcher| {
        options.watcher = watcher;
        Index::build(words, options)
    })
}

fn read_second(path: &Path, main: &ListOptions, built_in: fn() -> WordList) -> Outcome<WordList> {
    let list = match path {
        _ if path == ENGLISH => return Ok(built_in()),
        _ if is_standard_input(path) => WordList::read_second(files::open_whole(path)?, main)?,
        _ => WordList::open_second(path, main)?,
    };
    Ok(reported(path, list))
}

fn reported(path: &Path, list: WordList) -> WordList {
    for line in list.report().lines() {
        remark(format_args!("{}: {line}", printable(&files::name_of(path).to_string_lossy())));
    }
    list
}
