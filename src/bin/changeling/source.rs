//! Where a command's words come from: built-in English, an index, or a list.

use std::path::{Path, PathBuf};

use changeling::api::{Answer, Options, Query, Request};
use changeling::{Error, Index, Rule};

use crate::files::check_one_reader;
use crate::flags::Flags;
use crate::lists::ListArgs;
use crate::output::{Outcome, usage, warn};
use crate::progress::with_bar_after;
use crate::signals;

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

    /// The index, for a command with no options of the library's.
    pub fn open(&self) -> Outcome<Index> {
        self.check_files(&[], None)?;
        self.index()
    }

    /// The request that some flags make, and the index to ask.
    pub fn open_for<Q: Options + Default>(&self, flags: &Flags<Q>) -> Outcome<(Request<Q>, Index)> {
        let request = self.request(flags, None)?;
        let index = self.index()?;
        warn(request.warnings(&index));
        Ok((request, index))
    }

    /// The request that some flags make, for a command that may also read a file of `questions`.
    pub fn request<Q: Options + Default>(
        &self,
        flags: &Flags<Q>,
        questions: Option<&Path>,
    ) -> Outcome<Request<Q>> {
        self.check_files(&flags.files().collect::<Vec<_>>(), questions)?;
        flags.request(&self.list.read()?.list)
    }

    fn check_files(&self, second_lists: &[&Path], questions: Option<&Path>) -> Outcome<()> {
        let own = self.list.files().chain(self.words.as_deref());
        check_one_reader(own.chain(second_lists.iter().copied()).chain(questions))?;
        let is_for_second_list = !second_lists.is_empty() && self.list.suits_second_list_alone();
        if self.words.is_none() && self.list != ListArgs::default() && !is_for_second_list {
            return Err(usage(
                "the options for word lists go with --words or build-index; an index has them built in",
            ));
        }
        Ok(())
    }

    /// Asks one question. Unless the caller `reads_on` afterwards, only the parts of the English cache that the
    /// answer rests on are checked, and where those are damaged the cache is mended and asked again.
    pub fn ask<T>(
        &self,
        reads_on: bool,
        question: impl Fn(&Index) -> changeling::Result<T>,
    ) -> Outcome<(Index, changeling::Result<T>)> {
        if self.is_built_in()
            && !reads_on
            && let Some(index) = Index::english_cached(self.rule.unwrap_or_default())
        {
            let answer = question(&index);
            if !matches!(answer, Err(Error::BadIndex { .. })) {
                return Ok((index, answer));
            }
        }
        let index = self.index()?;
        let answer = question(&index);
        Ok((index, answer))
    }

    /// As [`Self::ask`], for one query. Of a list, only the words that it can use are indexed.
    pub fn ask_query(
        &self,
        reads_on: bool,
        request: &Request<Query>,
    ) -> Outcome<(Index, changeling::Result<Answer>)> {
        let query = &request.question;
        let Some(path) = &self.words else { return self.ask(reads_on, |index| query.answer(index)) };
        let stops: Vec<&str> =
            query.from.iter().chain(&query.to).chain(&query.search.via).map(String::as_str).collect();
        // Only the whole list can say that a word is unknown, and what may have been meant.
        let knows_every_word = |index: &Index| {
            stops.iter().all(|word| index.word(word).is_some())
                && request.warnings(index).len() == request.notes().len()
        };
        let index =
            self.list.build_same_length(path, self.rule.unwrap_or_default(), &stops, knows_every_word)?;
        let answer = query.answer(&index);
        Ok((index, answer))
    }

    /// The index, once [`Self::request`] has checked the options.
    pub fn index(&self) -> Outcome<Index> {
        let rule = self.rule.unwrap_or_default();
        if let Some(words) = &self.words {
            return Ok(self.list.build(Some(words), rule)?.0);
        }
        let Some(path) = &self.index else {
            return Ok(english(rule)?);
        };
        let index = Index::map(path)?;
        if self.rule.is_some_and(|rule| rule != index.rule()) {
            let (path, built) = (path.display(), index.rule());
            return Err(usage(format!(
                "{path} was built for {built}, not {rule}; build another with --rule {rule}"
            )));
        }
        Ok(index)
    }
}

fn english(rule: Rule) -> changeling::Result<Index> {
    // A report means that the cache is being built, which is soon over and ends in a save.
    let index = with_bar_after(signals::defer, |watcher| Index::english_watched(rule, &watcher));
    signals::resume();
    index
}
