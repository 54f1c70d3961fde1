//! The steps of a build: read the lists, index the words, and gather the warnings.

use std::path::{Path, PathBuf};

use super::request::{Request, unrelated};
use crate::api::requests::query::QueryRequest;
use crate::build::BuildOptions;
use crate::error::message::{Message, message, option};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::form::{Form, Kind, Options};
use crate::util::watch::Watcher;
use crate::wordlist::{ListOptions, ListReport, WordList};

/// Where the words of a list come from.
#[derive(Clone, Debug, PartialEq)]
pub enum ListSource {
    /// A file.
    Path(PathBuf),
    /// The process's standard input.
    StandardInput,
    /// The content of a file.
    Bytes(Vec<u8>),
    /// The content of a Hunspell dictionary's `.dic` and `.aff` files.
    Hunspell(Vec<u8>, Vec<u8>),
    /// Words, each with its count, or 0 where that is unknown.
    Entries(Vec<(String, f64)>),
    /// Built-in English, or its offensive words where those are wanted.
    #[cfg(feature = "english")]
    English,
}

/// How to read a list, and how to index it.
#[derive(Default)]
pub struct Build {
    /// For reading.
    pub list: ListOptions,
    common_words: Option<usize>,
    frequencies: Option<ListSource>,
    offensive: Vec<ListSource>,
}

/// An index, and what there is to say about its lists.
pub struct Built {
    /// The index.
    pub index: Index,
    /// What reading the main list skipped or assumed.
    pub report: ListReport,
    /// The same for every list, each with its file's name.
    pub notes: Vec<Message>,
    /// For each second list that shares no word with the main one.
    pub warnings: Vec<Message>,
}

impl Options for Build {
    fn describe(&mut self, form: &mut Form<'_>) {
        let by_add_list = |_: &str| unreachable!("Request::set refuses files");
        form.section("Word lists");
        form.custom("frequencies FILE|english", Kind::Source, by_add_list)
            .help("A second list that says how common words are, by its counts or its order; or \"english\"");
        form.custom("offensive FILE|english", Kind::Source, by_add_list)
            .help("More words to flag as offensive, or \"english\" for the built-in flags; may be repeated");
        form.option("common-words N", &mut self.common_words)
            .help("How many of the commonest words are \"common\" [default: a quarter of the list]");
        self.list.describe(form);
    }
}

impl Build {
    /// Whether an option says how a file is laid out, and so can apply to a second list alone.
    pub fn is_about_layout(name: &str) -> bool {
        let mut form = Form::default();
        ListOptions::default().describe_layout(&mut form);
        form.parameters.iter().any(|parameter| parameter.name == name)
    }

    /// Gives a list to an option of [`Kind::Source`].
    pub fn add_list(&mut self, name: &str, source: ListSource) -> Result<()> {
        if name == "offensive" {
            self.offensive.push(source);
        } else if self.frequencies.replace(source).is_some() {
            return Err(Error::BadOption(message!(
                "repeated-option",
                "{name} is given twice",
                name = option("frequencies")
            )));
        }
        Ok(())
    }

    fn read_main(&self, source: &ListSource, watcher: &Watcher) -> Result<WordList> {
        #[cfg(feature = "english")]
        if *source == ListSource::English && self.list != ListOptions::default() {
            return Err(Error::BadOption(message!(
                "list-options-without-list",
                "options for reading a list need a list; built-in English takes only {--frequencies}, {--common-words} and {--offensive}"
            )));
        }
        source.read(&self.list, watcher)
    }

    fn read_auxiliary(&self, source: &ListSource, watcher: &Watcher) -> Result<WordList> {
        match source {
            ListSource::Path(path) => WordList::open_auxiliary(path, &self.list),
            ListSource::StandardInput => WordList::read_auxiliary(std::io::stdin(), &self.list),
            ListSource::Bytes(bytes) => WordList::read_auxiliary(bytes.as_slice(), &self.list),
            _ => source.read(&ListOptions { keep_punctuation: true, ..ListOptions::default() }, watcher),
        }
    }

    fn read_offensive(&self, source: &ListSource, watcher: &Watcher) -> Result<WordList> {
        match source {
            #[cfg(feature = "english")]
            ListSource::English => Ok(WordList::english_offensive()),
            _ => self.read_auxiliary(source, watcher),
        }
    }
}

impl ListSource {
    fn read(&self, options: &ListOptions, watcher: &Watcher) -> Result<WordList> {
        match self {
            Self::Path(path) => WordList::open_watched(path, options, watcher),
            Self::StandardInput => WordList::read(std::io::stdin(), options),
            Self::Bytes(bytes) => WordList::read(bytes.as_slice(), options),
            Self::Hunspell(dic, aff) => WordList::read_hunspell(dic.as_slice(), aff.as_slice(), options),
            Self::Entries(entries) => {
                WordList::from_counts(entries.iter().map(|(word, count)| (word, *count)), options)
            }
            #[cfg(feature = "english")]
            Self::English => Ok(WordList::english()),
        }
    }

    fn notes(&self, list: &WordList) -> Vec<Message> {
        let located = |note: Message| match self {
            Self::Path(path) => note.at(path.to_string_lossy()),
            Self::StandardInput => note.at("standard input"),
            _ => note,
        };
        list.report().messages().map(located).collect()
    }
}

impl Request<Build> {
    /// Reads the lists, and indexes the main one.
    pub fn build(&self, source: &ListSource, watcher: &Watcher) -> Result<Built> {
        self.index(source, self.question.read_main(source, watcher)?, watcher)
    }

    /// As [`Self::build`], but quicker, for one query: it indexes only the words that the query can use, unless the
    /// whole list is needed to say that a word is unknown and what may have been meant.
    pub fn build_for_query(
        &self,
        path: &Path,
        query: &Request<QueryRequest>,
        watcher: &Watcher,
    ) -> Result<Built> {
        let (Build { list, frequencies, offensive, .. }, source) =
            (&self.question, ListSource::Path(path.into()));
        // A second list is matched against all the words, and an end that is a pattern may have any length.
        if frequencies.is_some() || !offensive.is_empty() || query.question.has_open_end() {
            return self.build(&source, watcher);
        }
        let stops = query.question.stops();
        let words = WordList::open_same_length(path, &stops, self.rule.unwrap_or_default(), list, watcher)?;
        let is_whole = words.is_whole();
        let part = self.index(&source, words, watcher)?;
        let has_every_word = stops.iter().all(|word| part.index.word(word).is_some())
            && query.unlisted_words(&part.index).is_empty();
        if is_whole || has_every_word { Ok(part) } else { self.build(&source, watcher) }
    }

    fn index(&self, source: &ListSource, words: WordList, watcher: &Watcher) -> Result<Built> {
        let build = &self.question;
        let (mut notes, report) = (source.notes(&words), words.report().clone());
        let mut options = BuildOptions {
            rule: self.rule.unwrap_or_default(),
            common_words: build.common_words,
            watcher: watcher.clone(),
            ..BuildOptions::default()
        };
        if let Some(source) = &build.frequencies {
            notes.extend(source.notes(options.frequencies.insert(build.read_auxiliary(source, watcher)?)));
        }
        let mut offensive = Vec::new();
        for source in &build.offensive {
            let list = build.read_offensive(source, watcher)?;
            notes.extend(source.notes(&list));
            match &mut options.offensive {
                Some(all) => all.append_entries(&list),
                none => *none = Some(list.clone()),
            }
            offensive.push(("offensive", list));
        }
        let index = Index::build(words, &options)?;
        let second_lists = options.frequencies.map(|list| ("frequencies", list)).into_iter().chain(offensive);
        let warnings =
            second_lists.filter_map(|(name, list)| unrelated(name, list.words(), &index)).collect();
        Ok(Built { index, report, notes, warnings })
    }
}
