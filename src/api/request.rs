//! A question while its options are being given, and what all questions share: the rule, warnings and failures.

use std::io::Read;
use std::path::Path;

use super::indexes::Indexes;
use super::question::Question;
use super::reply::Reply;
use crate::error::message::{Message, Wording, message, option};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::form::{self, Form, Input, Kind, Options, Parameter, Role};
use crate::rule::Rule;
use crate::util::watch::Watcher;
use crate::word::split_words;
use crate::wordlist::{self, ListOptions, WordList};

/// A question, with a record of what was given for it.
#[derive(Default)]
pub struct Request<Q: ?Sized> {
    /// The rule that was asked for.
    pub rule: Option<Rule>,
    /// Each option that was given, with the words in its value.
    given: Vec<(Parameter, Vec<String>)>,
    /// What reading files skipped or assumed.
    notes: Vec<Message>,
    /// The question itself.
    pub question: Q,
}

impl<Q: Options + ?Sized> Options for Request<Q> {
    fn describe(&mut self, form: &mut Form<'_>) {
        self.question.describe(form);
        form.section_for(Role::Rule, "Moves");
        form.option("rule RULE", &mut self.rule).help("What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1]");
    }
}

impl<Q> Request<Q> {
    pub(super) fn new(question: Q) -> Self {
        Self { rule: None, given: Vec::new(), notes: Vec::new(), question }
    }
}

impl<Q: Options + ?Sized> Request<Q> {
    /// The option of this name.
    pub fn parameter(&mut self, name: &str) -> Result<Parameter> {
        let found = self.parameters().into_iter().find(|parameter| parameter.name == name);
        found.ok_or_else(|| form::unknown(name))
    }

    /// Whether an option was given.
    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(parameter, _)| parameter.name == name)
    }

    /// Gives long work a watcher.
    pub fn watch(&mut self, watcher: &Watcher) {
        self.describe(&mut Form::with(Input::Watcher(watcher)));
    }

    /// Sets an option that names no file.
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let parameter = self.parameter(name)?;
        let name = option(parameter.name);
        if parameter.kind.is_file() {
            return Err(Error::BadOption(message!(
                "file-option",
                "{name} names a file, so it is not offered here",
                name
            )));
        }
        if parameter.kind != Kind::Words && self.has(parameter.name) {
            return Err(Error::BadOption(message!("repeated-option", "{name} is given twice", name)));
        }
        let words = match parameter.kind {
            Kind::Words | Kind::Sequence => split_words(text).map(String::from).collect(),
            Kind::Text => vec![text.to_owned()],
            _ => Vec::new(),
        };
        self.given.push((parameter, words));
        Form::fill(self, Input::Text(parameter.name, text))
    }

    /// Gives words to an option that takes several, or a list of them.
    pub fn add_words(&mut self, name: &str, words: Vec<String>) -> Result<()> {
        let parameter = self.parameter(name)?;
        Form::fill(self, Input::Words(name, &words))?;
        self.given.push((parameter, words));
        Ok(())
    }

    /// Gives a file to an option. `form` is that of the main list, whose encoding and columns it may share.
    pub fn read_file(
        &mut self,
        name: &str,
        path: Option<&Path>,
        file: impl Read,
        form: &ListOptions,
    ) -> Result<()> {
        let parameter = self.parameter(name)?;
        let located = |error: Error| match path {
            Some(path) => error.in_file(path),
            None => error,
        };
        let place = |note: Message| match path {
            Some(path) => note.at(path.to_string_lossy()),
            None => note.at(option(parameter.name)),
        };
        if parameter.kind != Kind::List {
            let (text, notes) = wordlist::read_text(file, form.encoding.as_deref()).map_err(located)?;
            self.notes.extend(notes.into_iter().map(place));
            self.given.push((parameter, Vec::new()));
            return Form::fill(self, Input::Text(name, &text)).map_err(located);
        }
        let list = WordList::read_auxiliary(file, form).map_err(located)?;
        self.notes.extend(list.report().messages().map(place));
        self.add_words(name, list.words().map(String::from).collect())
    }

    /// What reading the files skipped or assumed, and then the [words that the index lacks](Self::unlisted_words).
    pub fn warnings(&self, index: &Index) -> Vec<Message> {
        self.notes.iter().cloned().chain(self.unlisted_words(index)).collect()
    }

    /// A warning for each word to avoid that the index lacks, and for each list that shares no word with it. Any
    /// other unlisted word is an error when the question is answered.
    pub(super) fn unlisted_words(&self, index: &Index) -> Vec<Message> {
        let mut warnings = Vec::new();
        for (Parameter { name, kind, .. }, words) in &self.given {
            if *kind == Kind::List {
                warnings.extend(unrelated(name, words.iter().map(String::as_str), index));
            } else if *name == "avoid" {
                let unlisted = words.iter().filter(|word| matches!(index.try_word(word), Ok(None)));
                warnings.extend(unlisted.map(|word| {
                    message!(
                        "unlisted-avoid",
                        "\"{word}\", given to {--avoid}, is not in the word list",
                        word
                    )
                }));
            }
        }
        warnings
    }
}

impl<Q: Question + ?Sized> Request<Q> {
    /// Whether the same request gets the same answer on another day.
    pub fn is_repeatable(&self) -> bool {
        !self.question.is_random() || self.has("seed") || self.has("date")
    }

    /// The reply, where a definite "no" is its JSON object.
    pub fn reply_or_no(&self, indexes: &Indexes, wording: Wording) -> Result<Reply> {
        match self.question.reply(indexes) {
            Err(error) if error.is_no() => Ok(self.failure(indexes.main(), &error, wording)),
            other => other,
        }
    }

    /// The JSON object for an error. For an unknown word, it names the option that held the word.
    pub fn failure(&self, index: &Index, error: &Error, wording: Wording) -> Reply {
        let mut failure = error.failure(wording);
        if let Error::UnknownWord { word, .. } = error {
            let given = self.given.iter().filter(|(parameter, _)| parameter.name != "avoid");
            let mut places = given.filter_map(|(parameter, words)| {
                Some((parameter.name, words.iter().position(|typed| index.normalize(typed) == *word)?))
            });
            (failure.argument, failure.position) = places.next().unzip();
        }
        self.question.failure_reply(index, failure)
    }
}

/// A warning, if a second list shares no word with the index.
pub(super) fn unrelated<'a>(
    name: &'static str,
    mut words: impl Iterator<Item = &'a str>,
    index: &Index,
) -> Option<Message> {
    let is_related = words.any(|word| !matches!(index.try_word(word), Ok(None)));
    (!is_related).then(|| {
        message!("unrelated-list", "no word given to {name} is in the word list", name = option(name))
    })
}
