//! The options for reading word lists, and building an index from one.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use changeling::{BuildOptions, Column, Index, ListOptions, ListReport, Rule, WordList, printable};

use crate::output::{Outcome, remark, usage};
use crate::progress::with_bar;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Word lists")]
pub struct ListArgs {
    /// A second list that says how common words are, by its counts or its order; or "english"
    #[arg(long, value_name = "FILE|english")]
    frequencies: Option<PathBuf>,
    /// How many of the commonest words are "common" [default: a quarter of the list]
    #[arg(long, value_name = "N")]
    common_words: Option<usize>,
    /// Words to flag as offensive; or "english" for the built-in flags
    #[arg(long, value_name = "FILE|english")]
    offensive: Option<PathBuf>,
    /// The encoding of text that is neither UTF-8 nor marked by a BOM, such as latin1
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    /// Which column holds the word, from 1 or by its heading
    #[arg(long, value_name = "N|NAME")]
    column: Option<Column>,
    /// Which column holds the count; or "none" to ignore counts
    #[arg(long, value_name = "N|NAME")]
    count_column: Option<String>,
    /// Take every field of every line as a word
    #[arg(long)]
    split: bool,
    /// Leave out entries that hold a capital letter, such as proper names
    #[arg(long)]
    skip_capitalized: bool,
    /// Keep entries with punctuation or digits, each counted as a letter
    #[arg(long)]
    keep_punctuation: bool,
    /// Treat é as e, apart from the letters given, as in --fold-accents=ñ
    #[arg(long, value_name = "EXCEPT", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    fold_accents: Option<String>,
}

pub fn is_standard_input(path: &Path) -> bool {
    path == "-"
}

impl ListArgs {
    /// Indexes a list, or with none, built-in English.
    pub fn build(&self, list: Option<&Path>, rule: Rule) -> Outcome<(Index, ListReport)> {
        if list.is_none() && self.options()? != ListOptions::default() {
            return Err(usage(
                "options for reading a list need a list; built-in English takes only --frequencies, --common-words and --offensive",
            ));
        }
        let english = Path::new("english");
        let second = |path: Option<&Path>, built_in: fn() -> WordList| {
            path.map(|path| if path == english { Ok(built_in()) } else { self.read_second(path) }).transpose()
        };
        let mut options = BuildOptions::default();
        options.rule = rule;
        options.common_words = self.common_words;
        options.frequencies = second(self.frequencies.as_deref(), WordList::english)?;
        options.offensive = second(self.offensive.as_deref(), WordList::english_offensive)?;
        let words = match list {
            Some(path) if is_standard_input(path) => {
                reported(path, WordList::read(typed_words(), &self.options()?)?)
            }
            Some(path) => reported(path, WordList::open(path, &self.options()?)?),
            None => WordList::english(),
        };
        let report = words.report().clone();
        let index = with_bar(|watcher| {
            options.watcher = watcher;
            Index::build(words, &options)
        })?;
        for (list, option) in [(&options.frequencies, "--frequencies"), (&options.offensive, "--offensive")] {
            list.iter().for_each(|list| warn_if_unrelated(list, &index, option));
        }
        Ok((index, report))
    }

    /// Reads a list that stands beside the main one.
    pub fn read_second(&self, path: &Path) -> Outcome<WordList> {
        let options = self.options()?;
        let list = if is_standard_input(path) {
            WordList::read_second(typed_words(), &options)
        } else {
            WordList::open_second(path, &options)
        };
        Ok(reported(path, list?))
    }

    /// The files that these options name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.frequencies, &self.offensive]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .filter(|path| *path != "english")
    }

    /// Whether no option is given but those that a second list can take.
    pub fn suits_second_list_alone(&self) -> bool {
        let Self { encoding, column, count_column, split, .. } = self;
        *self
            == Self {
                encoding: encoding.clone(),
                column: column.clone(),
                count_column: count_column.clone(),
                split: *split,
                ..Self::default()
            }
    }

    fn options(&self) -> changeling::Result<ListOptions> {
        let mut options = ListOptions::default();
        options.encoding.clone_from(&self.encoding);
        options.column.clone_from(&self.column);
        self.count_column.iter().try_for_each(|column| options.set("count-column", column))?;
        options.split = self.split;
        options.skip_capitalized = self.skip_capitalized;
        options.keep_punctuation = self.keep_punctuation;
        options.fold_accents.clone_from(&self.fold_accents);
        Ok(options)
    }
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Outcome<Box<dyn io::Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file = std::fs::File::open(path).and_then(|file| match file.metadata()?.is_dir() {
        true => Err(io::ErrorKind::IsADirectory.into()),
        false => Ok(file),
    });
    Ok(Box::new(file.map_err(|error| usage(format!("{}: {error}", path.display())))?))
}

/// Refuses to share standard input between several files.
pub fn check_one_reader<'a>(paths: impl Iterator<Item = &'a Path>) -> Outcome<()> {
    if paths.filter(|path| is_standard_input(path)).count() > 1 {
        return Err(usage("only one input can come from standard input"));
    }
    Ok(())
}

pub fn warn_if_unrelated(list: &WordList, index: &Index, option: &str) {
    if !list.words().any(|word| index.word(word).is_some()) {
        remark(format_args!("warning: no word given to {option} is in the word list"));
    }
}

fn typed_words() -> impl io::Read {
    if io::stdin().is_terminal() {
        remark("reading words from standard input; Ctrl-D ends them");
    }
    io::stdin().lock()
}

fn reported(path: &Path, list: WordList) -> WordList {
    let name = if is_standard_input(path) { "standard input".into() } else { path.to_string_lossy() };
    for line in list.report().lines() {
        remark(format_args!("{}: {line}", printable(&name)));
    }
    list
}
