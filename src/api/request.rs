//! A question while its options are being given.

use std::io::Read;
use std::path::Path;

use super::options::{Options, Parameter, Value};
use super::question::Question;
use crate::error::Result;
use crate::index::Index;
use crate::message::{Message, legacy, option};
use crate::setting::{self, Kind};
use crate::word::split_words;
use crate::wordlist::{self, ListOptions, WordList};

/// A question, with a record of what was given for it.
#[derive(Default)]
pub struct Request<Q: ?Sized> {
    given: Vec<&'static str>,
    /// What reading files skipped or assumed.
    notes: Vec<Message>,
    /// Words that ought to be in the index, by their option.
    named_words: Vec<(Parameter, Vec<String>)>,
    /// The question itself.
    pub question: Q,
}

impl<Q: Options + ?Sized> Request<Q> {
    /// The option of this name.
    pub fn parameter(&self, name: &str) -> Result<Parameter> {
        let mut parameters = self.question.parameters().into_iter();
        parameters.find(|parameter| parameter.name == name).ok_or_else(|| setting::unknown(name))
    }

    /// The names of the options that were given, in order.
    pub fn given(&self) -> &[&'static str] {
        &self.given
    }

    /// Sets an option from text. For an option that names a file, the text is the file's content.
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let parameter = self.parameter(name)?;
        match parameter.kind {
            Kind::Words => self.add_words(name, split_words(text).map(String::from).collect()),
            Kind::List | Kind::File => self.read_file(name, None, text.as_bytes(), &ListOptions::default()),
            _ => self.assign(parameter, Value::Text(text)),
        }
    }

    /// Gives words to an option that takes several, or a list of them.
    pub fn add_words(&mut self, name: &str, words: Vec<String>) -> Result<()> {
        let parameter = self.parameter(name)?;
        self.assign(parameter, Value::Words(&words))?;
        // An unknown word in `via` is an error, which needs no warning before it.
        if name != "via" {
            self.named_words.push((parameter, words));
        }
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
        let located = |error: crate::error::Error| match path {
            Some(path) => error.in_file(path),
            None => error,
        };
        if parameter.kind != Kind::List {
            let text = wordlist::read_text(file, form).map_err(located)?;
            return self.assign(parameter, Value::Text(&text)).map_err(located);
        }
        let list = WordList::read_second(file, form).map_err(located)?;
        let source =
            path.map_or_else(|| legacy![option(parameter.name)], |path| path.display().to_string().into());
        self.notes.extend(list.report().messages().map(|note| legacy![source.clone(), ": ", note]));
        self.add_words(name, list.words().map(String::from).collect())
    }

    fn assign(&mut self, parameter: Parameter, value: Value<'_>) -> Result<()> {
        self.given.push(parameter.name);
        self.question.assign(parameter.name, value)
    }

    /// What reading the files skipped or assumed.
    pub fn notes(&self) -> Vec<Message> {
        self.notes.clone()
    }

    /// The [notes](Self::notes), and the asker's words that the index lacks.
    pub fn warnings(&self, index: &Index) -> Vec<Message> {
        let mut warnings = self.notes.clone();
        for (parameter, words) in &self.named_words {
            if parameter.kind == Kind::List {
                warnings.extend(unrelated(parameter.name, words.iter().map(String::as_str), index));
                continue;
            }
            for word in words.iter().filter(|word| matches!(index.try_word(word), Ok(None))) {
                warnings.push(legacy![
                    format!("\"{word}\", given to "),
                    option(parameter.name),
                    ", is not in the word list"
                ]);
            }
        }
        warnings
    }
}

impl<Q: Question + ?Sized> Request<Q> {
    /// Whether the same request gets the same answer on another day.
    pub fn is_repeatable(&self) -> bool {
        !self.question.is_random() || self.given.iter().any(|name| ["seed", "date"].contains(name))
    }
}

/// A warning, if a second list shares no word with the index.
pub(super) fn unrelated<'a>(
    name: &'static str,
    mut words: impl Iterator<Item = &'a str>,
    index: &Index,
) -> Option<Message> {
    let is_related = words.any(|word| !matches!(index.try_word(word), Ok(None)));
    (!is_related).then(|| legacy!["no word given to ", option(name), " is in the word list"])
}
