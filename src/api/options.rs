//! The tables of a question's options, as one list for front ends to read.

use crate::error::{Error, Result};
use crate::message::{message, option};
use crate::setting::{self, Kind, Setter, Setting};

pub(super) const CHOOSING_WORDS: &str = "Choosing words";

/// One option, as a front end shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// With hyphens, as in `time-limit`.
    pub name: &'static str,
    /// The type of its value.
    pub kind: Kind,
    /// What it decides.
    pub role: Role,
    /// What stands for the value in help, such as `N`.
    pub value_name: &'static str,
    /// One line for people.
    pub help: &'static str,
    /// The heading that help shows it under.
    pub heading: &'static str,
}

/// What an option decides. A library's typed method takes only [`Role::Option`] as keywords, since its index, its
/// name and its own arguments decide the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A word that the question is about. The command line takes it by position.
    Argument,
    /// Which of several kinds of answer is wanted.
    AnswerKind,
    /// Which index answers.
    Rule,
    /// Anything else.
    Option,
}

impl Kind {
    /// Whether the option may be given several times, and then adds up.
    pub fn is_repeatable(self) -> bool {
        self == Self::Words || self.is_file()
    }

    /// Whether the option names a file.
    pub fn is_file(self) -> bool {
        matches!(self, Self::List | Self::File | Self::Source)
    }
}

/// An option's value, with any file read already.
pub enum Value<'a> {
    Text(&'a str),
    Words(&'a [String]),
}

/// Anything whose options are given by name.
pub trait Options: Send + Sync {
    /// Every option, in the order that help shows them.
    fn parameters(&self) -> Vec<Parameter>;

    /// Sets one. Front ends go through [`Request`](super::Request).
    fn assign(&mut self, name: &str, value: Value<'_>) -> Result<()>;
}

/// Options that are made of tables, each for one of their parts.
pub(super) trait Sections: Sized + 'static {
    const SECTIONS: &'static [&'static dyn AnySection<Self>];
}

/// The table for a `Part` of some `Whole`, such as the search options of a query.
pub(super) struct Section<Whole, Part: 'static> {
    heading: &'static str,
    role: Role,
    settings: &'static [Setting<Part>],
    part: fn(&mut Whole) -> &mut Part,
}

impl<Whole, Part> Section<Whole, Part> {
    pub const fn of_part(
        heading: &'static str,
        settings: &'static [Setting<Part>],
        part: fn(&mut Whole) -> &mut Part,
    ) -> Self {
        Self { heading, role: Role::Option, settings, part }
    }

    pub const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

impl<Whole> Section<Whole, Whole> {
    pub const fn new(heading: &'static str, settings: &'static [Setting<Whole>]) -> Self {
        Self::of_part(heading, settings, |whole| whole)
    }

    pub const fn arguments(settings: &'static [Setting<Whole>]) -> Self {
        Self::new("Arguments", settings).with_role(Role::Argument)
    }
}

/// A [`Section`], whatever its part.
pub(super) trait AnySection<Whole> {
    fn list(&self, parameters: &mut Vec<Parameter>);

    /// `None` if the option is not in this section.
    fn assign(&self, whole: &mut Whole, name: &str, value: &Value<'_>) -> Option<Result<()>>;
}

impl<Whole, Part> AnySection<Whole> for Section<Whole, Part> {
    fn list(&self, parameters: &mut Vec<Parameter>) {
        for &Setting { name, value_name, kind, help, .. } in self.settings {
            parameters.push(Parameter {
                name,
                kind,
                role: self.role,
                value_name,
                help,
                heading: self.heading,
            });
        }
    }

    fn assign(&self, whole: &mut Whole, name: &str, value: &Value<'_>) -> Option<Result<()>> {
        let (setting, part) =
            (self.settings.iter().find(|setting| setting.name == name)?, (self.part)(whole));
        Some(match (value, &setting.setter) {
            (Value::Text(text), _) => setting.set(part, text),
            (Value::Words(words), Setter::Words(field)) => {
                field(part).extend_from_slice(words);
                Ok(())
            }
            (Value::Words(_), Setter::Text(_)) => Err(Error::bad_option(message!(
                "one-value",
                "{name} takes one value",
                name = option(setting.name)
            ))),
        })
    }
}

/// All the sections of a part that has several of its own.
pub(super) struct Nested<Whole, Part>(pub fn(&mut Whole) -> &mut Part);

impl<Whole, Part: Sections> AnySection<Whole> for Nested<Whole, Part> {
    fn list(&self, parameters: &mut Vec<Parameter>) {
        Part::SECTIONS.iter().for_each(|section| section.list(parameters));
    }

    fn assign(&self, whole: &mut Whole, name: &str, value: &Value<'_>) -> Option<Result<()>> {
        Part::SECTIONS.iter().find_map(|section| section.assign(self.0(whole), name, value))
    }
}

impl<T: Sections + Send + Sync> Options for T {
    fn parameters(&self) -> Vec<Parameter> {
        let mut parameters = Vec::new();
        Nested::<T, T>(|whole| whole).list(&mut parameters);
        parameters
    }

    fn assign(&mut self, name: &str, value: Value<'_>) -> Result<()> {
        Nested::<T, T>(|whole| whole)
            .assign(self, name, &value)
            .unwrap_or_else(|| Err(setting::unknown(name)))
    }
}

/// The value of an option that must be given.
pub(super) fn required<'a, T>(name: &'static str, value: &'a Option<T>) -> Result<&'a T> {
    value.as_ref().ok_or_else(|| {
        Error::bad_option(message!("missing-option", "{name} is missing", name = option(name)))
    })
}
