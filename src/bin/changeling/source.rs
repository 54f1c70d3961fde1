//! Where a command's words come from: built-in English, an index, or a list.

use std::path::{Path, PathBuf};

use changeling::api::{Answer, Build, Options, QueryRequest, Question, Request, bad_usage};
use changeling::{Error, Index, Rule};

use crate::files::{check_one_reader, is_standard_input};
use crate::flags::Flags;
use crate::lists::{BuildFlags, reported, source_of};
use crate::output::{Outcome, Output, warn};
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
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub build: BuildFlags,
}

/// A source of words whose options have been checked.
pub struct Source {
    pub index: Option<PathBuf>,
    pub words: Option<PathBuf>,
    pub build: Request<Build>,
}

// A request's own arguments and flags, and its source of words. Clap would show a doc comment in each command's help.
#[derive(clap::Args, Default)]
pub struct Ask<Q: Options + Default> {
    #[command(flatten)]
    pub flags: Flags<Q>,
    #[command(flatten)]
    pub source: SourceArgs,
}

impl<Q: Options + Default> Ask<Q> {
    /// The request and its source. The command may also read a file of `questions`.
    pub fn request(self, questions: Option<&Path>) -> Outcome<(Request<Q>, Source)> {
        let source =
            self.source.checked(&Vec::from_iter(self.flags.files().map(|(_, path)| path)), questions)?;
        Ok((self.flags.request(&source.build.question.list)?, source))
    }
}

impl<Q: Question + Default> Ask<Q> {
    /// Opens the index, has `answer` print the answer, and reports a failure.
    #[inline(never)]
    pub fn run(
        self,
        answer: impl FnOnce(&mut Request<Q>, &Index, &mut Output) -> Outcome,
        out: &mut Output,
    ) -> Outcome {
        let (mut request, source) = self.request(None)?;
        let index = source.index()?;
        warn(request.warnings(&index));
        answer(&mut request, &index, out).or_else(|error| out.refuse_request(&request, &index, error))
    }
}

impl SourceArgs {
    pub fn checked(self, second_lists: &[&Path], questions: Option<&Path>) -> Outcome<Source> {
        let own = self.build.list_files().chain(self.words.as_deref());
        check_one_reader(own.chain(second_lists.iter().copied()).chain(questions))?;
        let applies = |name| {
            matches!(name, "rule" | "encoding") || !second_lists.is_empty() && Build::is_about_layout(name)
        };
        if self.words.is_none() && !self.build.names().all(applies) {
            return Err(bad_usage(
                "the options for word lists go with --words or build-index; an index has them built in",
            ));
        }
        Ok(Source { build: self.build.build_request()?, index: self.index, words: self.words })
    }
}

impl Source {
    /// The label of `--encoding`, which applies to every text file that the command reads.
    pub fn encoding(&self) -> Option<&str> {
        self.build.question.list.encoding.as_deref()
    }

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
        question: impl Fn(&Index) -> Outcome<T>,
    ) -> Outcome<(Index, Outcome<T>)> {
        if self.index.is_none()
            && self.words.is_none()
            && !needs_full_check
            && let Some(index) = Index::english_cached(self.build.rule.unwrap_or_default())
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
    ) -> Outcome<(Index, Outcome<Answer>)> {
        let Some(path) = self.words.as_deref().filter(|path| !is_standard_input(path)) else {
            return self.ask(needs_full_check, |index| request.question.answer(index));
        };
        let index = reported(|watcher| self.build.build_for_query(path, request, watcher))?.index;
        let answer = request.question.answer(&index);
        Ok((index, answer))
    }

    fn open(&self, open_file: fn(&Path) -> Outcome<Index>) -> Outcome<Index> {
        if let Some(words) = &self.words {
            let source = source_of(Some(words));
            return Ok(reported(|watcher| self.build.build(&source, watcher))?.index);
        }
        let Some(path) = &self.index else {
            return english(self.build.rule.unwrap_or_default());
        };
        let index = open_file(path)?;
        if let Some(rule) = self.build.rule.filter(|&rule| rule != index.rule()) {
            let (path, built) = (path.display(), index.rule());
            return Err(bad_usage(format!(
                "{path} was built for {built}, not {rule}; build another with --rule {rule}"
            )));
        }
        Ok(index)
    }
}

fn english(rule: Rule) -> Outcome<Index> {
    // Defer signals from the first progress event until the cache is saved.
    let index = with_bar_after(signals::defer, |watcher| Index::english_watched(rule, &watcher));
    signals::resume();
    index
}
