//! Options that are given by name. Each options struct describes its own on a [`Form`], which every front end reads.

use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;

use super::span::Span;
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::util::watch::Watcher;
use crate::word::split_words;

/// The type of an option's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", content = "of")]
#[cfg_attr(not(feature = "api"), allow(dead_code))]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// A word, a name or a sentence.
    Text,
    /// A whole number.
    Integer,
    /// A number of seconds, which may have a fraction.
    Seconds,
    /// A whole number, or a range of them.
    Range,
    /// `YYYY-MM-DD`.
    Date,
    /// A whole number or a name.
    IntegerOrText,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A flag that may also have a value: one of these names, or any text if there are none.
    FlagOrValue(&'static [&'static str]),
    /// Several words, which add to those given before.
    Words,
    /// Several words, in order.
    Sequence,
    /// A JSON value, of this TypeScript type.
    Json(&'static str),
    /// A word list that a build reads beside the main one.
    Source,
    /// A file that is a word list, whose words add to those given before.
    List,
    /// Another file. It may be given several times.
    File,
}

impl Kind {
    /// Whether the option names a file.
    pub fn is_file(self) -> bool {
        matches!(self, Self::List | Self::File | Self::Source)
    }
}

/// What an option decides. A library's typed method takes only [`Role::Option`] as keywords, since its index, its
/// name and its own arguments decide the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(not(feature = "api"), allow(dead_code))]
pub enum Role {
    /// A word that the question is about. The command line takes it by position.
    Argument,
    /// Which of several kinds of answer is wanted.
    AnswerKind,
    /// Which index answers.
    Rule,
    /// Anything else.
    #[default]
    Option,
}

/// One option, as a front end shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// With hyphens, as in `time-limit`.
    pub name: &'static str,
    /// What stands for the value in help, such as `N`. A flag has none.
    pub value_name: &'static str,
    /// The type of its value.
    pub kind: Kind,
    /// What it decides.
    pub role: Role,
    /// The heading that help shows it under.
    pub heading: &'static str,
    /// One line for people.
    pub help: &'static str,
}

impl Parameter {
    pub(crate) fn help(&mut self, help: &'static str) {
        self.help = help;
    }

    /// For a field of text that front ends should know more about.
    #[cfg(feature = "build")]
    pub(crate) fn kind(&mut self, kind: Kind) -> &mut Self {
        self.kind = kind;
        self
    }
}

/// What a front end gives to a [`Form`].
#[cfg_attr(not(feature = "api"), allow(dead_code))]
pub(crate) enum Input<'a> {
    /// An option's name, and its value or the text of its file.
    Text(&'a str, &'a str),
    /// The name of an option that takes several words, and those words.
    Words(&'a str, &'a [String]),
    Watcher(&'a Watcher),
}

/// Anything whose options are given by name.
pub trait Options: Send + Sync {
    /// Adds each option to the form, in the order that help shows them.
    fn describe(&mut self, form: &mut Form<'_>);

    /// Every option.
    fn parameters(&mut self) -> Vec<Parameter> {
        let mut form = Form::default();
        self.describe(&mut form);
        form.parameters
    }
}

/// Lists the options that are described to it, and passes an [`Input`] to the one that it is for. Each is described
/// by its usage, which is its name and then what stands for its value: `"steps N"`.
#[derive(Default)]
pub struct Form<'a> {
    pub(crate) parameters: Vec<Parameter>,
    heading: &'static str,
    role: Role,
    input: Option<Input<'a>>,
    /// What came of the input, once its option has been described.
    outcome: Option<Result<()>>,
}

impl<'a> Form<'a> {
    pub(crate) fn with(input: Input<'a>) -> Self {
        Self { input: Some(input), ..Self::default() }
    }

    /// Sets an option. An error about its value names it.
    pub(crate) fn fill(options: &mut (impl Options + ?Sized), input: Input<'a>) -> Result<()> {
        let mut form = Self::with(input);
        options.describe(&mut form);
        match (form.outcome, form.input) {
            (None, Some(Input::Text(name, _) | Input::Words(name, _))) => Err(unknown(name)),
            (outcome, _) => outcome.unwrap_or(Ok(())),
        }
    }

    /// Starts a group of options.
    pub(crate) fn section(&mut self, heading: &'static str) {
        self.section_for(Role::Option, heading);
    }

    pub(crate) fn section_for(&mut self, role: Role, heading: &'static str) {
        (self.role, self.heading) = (role, heading);
    }

    /// A word that the question is about. Its usage has brackets if it may be left out: `"word [WORD]"`.
    #[cfg(feature = "api")]
    pub(crate) fn argument(&mut self, usage: &'static str, field: &mut Option<String>) -> &mut Parameter {
        self.section_for(Role::Argument, "Arguments");
        self.option(usage, field)
    }

    /// An option that sets a field, whose type gives the option's kind.
    pub(crate) fn option<V: OptionValue>(&mut self, usage: &'static str, field: &mut V) -> &mut Parameter {
        self.custom(usage, V::KIND, |text| V::from_text(text).map(|value| *field = value))
    }

    /// An option that sets a field, and has a parser of its own.
    #[cfg(feature = "build")]
    pub(crate) fn parsed<V: OptionValue>(
        &mut self,
        usage: &'static str,
        field: &mut Option<V>,
        parse: fn(&str) -> Result<V>,
    ) -> &mut Parameter {
        self.custom(usage, V::KIND, |text| parse(text).map(|value| *field = Some(value)))
    }

    /// An option of [`Kind::Words`] or [`Kind::List`].
    pub(crate) fn words(
        &mut self,
        usage: &'static str,
        kind: Kind,
        field: &mut Vec<String>,
    ) -> &mut Parameter {
        let input =
            self.input.take_if(|input| matches!(input, Input::Words(name, _) if *name == parts(usage).0));
        if let Some(Input::Words(_, words)) = input {
            field.extend_from_slice(words);
        }
        self.custom(usage, kind, |text| {
            field.extend(split_words(text).map(String::from));
            Ok(())
        })
    }

    /// An option that does more than set one field.
    pub(crate) fn custom(
        &mut self,
        usage: &'static str,
        kind: Kind,
        mut set: impl FnMut(&str) -> Result<()>,
    ) -> &mut Parameter {
        self.add(usage, kind, &mut set)
    }

    /// It is not generic, so that the program has one copy of it and not one for each option.
    fn add(
        &mut self,
        usage: &'static str,
        kind: Kind,
        set: &mut dyn FnMut(&str) -> Result<()>,
    ) -> &mut Parameter {
        let (name, value_name) = parts(usage);
        if let Some(Input::Text(given, text)) = self.input
            && given == name
        {
            self.outcome = Some(set(text).map_err(|error| match error {
                Error::BadOption(message) => Error::BadOption(message.at(option(name))),
                other => other,
            }));
        }
        let Self { role, heading, .. } = *self;
        self.parameters.push_mut(Parameter { name, value_name, kind, role, heading, help: "" })
    }

    /// The field that takes a front end's watcher.
    pub(crate) fn watcher(&self, field: &mut Watcher) {
        if let Some(Input::Watcher(watcher)) = self.input {
            field.clone_from(watcher);
        }
    }
}

fn parts(usage: &'static str) -> (&'static str, &'static str) {
    usage.split_once(' ').unwrap_or((usage, ""))
}

/// The type of a field that an option sets.
pub(crate) trait OptionValue: Sized {
    const KIND: Kind;

    fn from_text(text: &str) -> Result<Self>;
}

macro_rules! option_values {
    ($($type:ty: $kind:ident = $parse:expr;)+) => {
        $(impl OptionValue for $type {
            const KIND: Kind = Kind::$kind;

            fn from_text(text: &str) -> Result<Self> {
                $parse(text)
            }
        })+
    };
}

option_values! {
    bool: Flag = flag;
    String: Text = |text: &str| Ok(text.to_owned());
    usize: Integer = number;
    u64: Integer = number;
    Duration: Seconds = seconds;
    Span: Range = str::parse;
}

impl<V: OptionValue> OptionValue for Option<V> {
    const KIND: Kind = V::KIND;

    fn from_text(text: &str) -> Result<Self> {
        V::from_text(text).map(Some)
    }
}

/// Sets an option by the name of its flag, or of its field. Options that name a file are for front ends.
pub(crate) fn set_by_name(options: &mut impl Options, name: &str, value: &str) -> Result<()> {
    let flag_name = name.replace('_', "-");
    if !options.parameters().iter().any(|option| option.name == flag_name && !option.kind.is_file()) {
        return Err(unknown(name));
    }
    Form::fill(options, Input::Text(&flag_name, value))
}

pub(crate) fn unknown(name: &str) -> Error {
    Error::BadOption(message!("unknown-option", "there is no option \"{name}\"", name))
}

pub(crate) fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse()
        .map_err(|_| Error::BadOption(message!("not-a-number", "\"{text}\" is not a whole number", text)))
}

/// A number from 1 up.
#[cfg(feature = "api")]
pub(crate) fn positive(text: &str) -> Result<usize> {
    match number(text)? {
        0 => Err(Error::BadOption(message!("not-positive", "it must be at least 1"))),
        number => Ok(number),
    }
}

pub(crate) fn flag(text: &str) -> Result<bool> {
    text.parse()
        .map_err(|_| Error::BadOption(message!("not-a-flag", "\"{text}\" is neither true nor false", text)))
}

fn seconds(text: &str) -> Result<Duration> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(Error::BadOption(message!(
            "not-seconds",
            "\"{text}\" is not a number of seconds above 0",
            text
        ))),
    }
}
