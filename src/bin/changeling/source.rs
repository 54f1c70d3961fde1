//! Where a command's words come from: built-in English, an index, or a list.

use std::path::{Path, PathBuf};

use changeling::{Index, Rule};

use crate::lists::{ListArgs, check_one_reader};
use crate::output::{Outcome, usage};
use crate::progress::with_bar;

pub const RULE_HELP: &str =
    "What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1]";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Source of words (default: built-in English)")]
pub struct Source {
    /// An index that build-index wrote
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    pub index: Option<PathBuf>,
    /// A word list, indexed in memory; - is standard input
    #[arg(long, value_name = "LIST")]
    words: Option<PathBuf>,
    #[arg(long, help = RULE_HELP)]
    pub rule: Option<Rule>,
    #[command(flatten)]
    pub list: ListArgs,
}

impl Source {
    pub fn is_built_in(&self) -> bool {
        self.index.is_none() && self.words.is_none()
    }

    pub fn open(&self) -> Outcome<Index> {
        self.open_beside(None, None)
    }

    /// For a command that also reads a `second_list` of words, or a file of `questions`.
    pub fn open_beside(&self, second_list: Option<&Path>, questions: Option<&Path>) -> Outcome<Index> {
        check_one_reader(self.list.files().chain(self.words.as_deref()).chain(second_list).chain(questions))?;
        let rule = self.rule.unwrap_or_default();
        if let Some(words) = &self.words {
            return Ok(self.list.build(Some(words), rule)?.0);
        }
        if self.list != ListArgs::default() && !(second_list.is_some() && self.list.suits_second_list_alone())
        {
            return Err(usage(
                "the options for word lists go with --words or build-index; an index has them built in",
            ));
        }
        let Some(path) = &self.index else {
            return Ok(english(rule)?);
        };
        let index = Index::open(path)?;
        if self.rule.is_some_and(|rule| rule != index.rule()) {
            let (path, built) = (path.display(), index.rule());
            return Err(usage(format!(
                "{path} was built for {built}, not {rule}; build another with --rule {rule}"
            )));
        }
        Ok(index)
    }
}

pub fn english(rule: Rule) -> changeling::Result<Index> {
    with_bar(|watcher| Index::english_watched(rule, &watcher))
}
