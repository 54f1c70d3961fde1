//! Where a command's words come from: built-in English, an index, or a list.

use std::path::{Path, PathBuf};

use changeling::api::{Answer, Build, Options, QueryRequest, Request};
use changeling::{Error, Index, Rule};

use crate::files::{check_one_reader, is_standard_input};
use crate::flags::Flags;
use crate::lists::{BuildFlags, reported, source_of};
use crate::output::{Outcome, usage, warn};
use crate::progress::with_bar_after;
use crate::signals;

#[derive(clap::Args, Default)]
#[cfg_attr(test, derive(PartialEq))]
#[command(next_help_heading = "Source of words (default: built-in English)")]
pub struct SourceArgs {
    /// An index that build-index wrote
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    pub index: Option<PathBuf>,
    /// A word list, indexed in memory; - is standard input
    #[arg(long, value_name = "LIST")]
    words: Option<PathBuf>,
    #[command(flatten)]
    pub build: BuildFlags,
}

/// A source of words whose options have been checked.
pub struct Source {
    pub index: Option<PathBuf>,
    pub words: Option<PathBuf>,
    pub build: Request<Build>,
}

impl SourceArgs {
    /// The source, for a command with no flags of the library's.
    pub fn source(self) -> Outcome<Source> {
        self.checked(&[], None)
    }

    /// The request that some flags make, and its source. The command may also read a file of `questions`.
    pub fn request<Q: Options + Default>(
        self,
        flags: &Flags<Q>,
        questions: Option<&Path>,
    ) -> Outcome<(Request<Q>, Source)> {
        let source = self.checked(&flags.files().map(|(_, path)| path).collect::<Vec<_>>(), questions)?;
        Ok((flags.request(&source.build.question.list)?, source))
    }

    /// The request that some flags make, and the index to ask.
    pub fn open_for<Q: Options + Default>(self, flags: &Flags<Q>) -> Outcome<(Request<Q>, Index)> {
        let (request, source) = self.request(flags, None)?;
        let index = source.index()?;
        warn(request.warnings(&index));
        Ok((request, index))
    }

    fn checked(self, second_lists: &[&Path], questions: Option<&Path>) -> Outcome<Source> {
        let own = self.build.list_files().chain(self.words.as_deref());
        check_one_reader(own.chain(second_lists.iter().copied()).chain(questions))?;
        let applies = |name| name == "rule" || !second_lists.is_empty() && Build::describes_form(name);
        if self.words.is_none() && !self.build.names().all(applies) {
            return Err(usage(
                "the options for word lists go with --words or build-index; an index has them built in",
            ));
        }
        Ok(Source { build: self.build.build_request()?, index: self.index, words: self.words })
    }
}

impl Source {
    /// The index, for a command that soon ends. A file of the user's is mapped.
    pub fn index(&self) -> Outcome<Index> {
        self.open(|path| Index::map(path))
    }

    /// The index, for a command that may run for long, during which its file may be overwritten.
    pub fn index_in_memory(&self) -> Outcome<Index> {
        self.open(|path| Index::open(path))
    }

    /// Asks one question. Unless the caller `needs_full_check`, only the parts of the English cache that the answer
    /// depends on are checked, and where those are damaged the cache is rebuilt and asked again.
    pub fn ask<T>(
        &self,
        needs_full_check: bool,
        question: impl Fn(&Index) -> changeling::Result<T>,
    ) -> Outcome<(Index, changeling::Result<T>)> {
        if self.index.is_none()
            && self.words.is_none()
            && !needs_full_check
            && let Some(index) = Index::english_cached(self.build.rule().unwrap_or_default())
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
        needs_full_check: bool,
        request: &Request<QueryRequest>,
    ) -> Outcome<(Index, changeling::Result<Answer>)> {
        let Some(path) = self.words.as_deref().filter(|path| !is_standard_input(path)) else {
            return self.ask(needs_full_check, |index| request.question.answer(index));
        };
        let index = reported(|watcher| self.build.build_for_query(path, request, watcher))?.index;
        let answer = request.question.answer(&index);
        Ok((index, answer))
    }

    fn open(&self, open_file: fn(&Path) -> changeling::Result<Index>) -> Outcome<Index> {
        if let Some(words) = &self.words {
            let source = source_of(Some(words));
            return Ok(reported(|watcher| self.build.build(&source, watcher))?.index);
        }
        let Some(path) = &self.index else {
            return Ok(english(self.build.rule().unwrap_or_default())?);
        };
        let index = open_file(path)?;
        if let Some(rule) = self.build.rule().filter(|&rule| rule != index.rule()) {
            let (path, built) = (path.display(), index.rule());
            return Err(usage(format!(
                "{path} was built for {built}, not {rule}; build another with --rule {rule}"
            )));
        }
        Ok(index)
    }
}

fn english(rule: Rule) -> changeling::Result<Index> {
    // Defer signals from the first progress event until the cache is saved.
    let index = with_bar_after(signals::defer, |watcher| Index::english_watched(rule, &watcher));
    signals::resume();
    index
}
