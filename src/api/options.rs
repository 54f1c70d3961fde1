//! The tables of a question's options, as one list for front ends to read.

use crate::error::{Error, Result};
use crate::message::{legacy, option};
use crate::setting::{self, Kind, Setter, Setting};

/// The heading of the words that a question is about. The command line and Python take them by position.
pub const ARGUMENTS: &str = "Arguments";

/// One option, as a front end shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// With hyphens, as in `time-limit`.
    pub name: &'static str,
    /// What its value is.
    pub kind: Kind,
    /// What stands for the value in help, such as `N`.
    pub value_name: &'static str,
    /// One line for people.
    pub help: &'static str,
    /// The group of options that it belongs to.
    pub heading: &'static str,
}

impl Kind {
    /// Whether the option may be given several times, and then adds up.
    pub fn is_repeatable(self) -> bool {
        self == Self::Words || self.is_file()
    }

    /// Whether the option names a file.
    pub fn is_file(self) -> bool {
        matches!(self, Self::List | Self::File)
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
    pub heading: &'static str,
    pub settings: &'static [Setting<Part>],
    pub part: fn(&mut Whole) -> &mut Part,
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
            parameters.push(Parameter { name, kind, value_name, help, heading: self.heading });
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
            (Value::Words(_), _) => Err(Error::bad_option(legacy![option(setting.name), " takes one value"])),
        })
    }
}

impl<T: Sections + Send + Sync> Options for T {
    fn parameters(&self) -> Vec<Parameter> {
        let mut parameters = Vec::new();
        for section in T::SECTIONS {
            section.list(&mut parameters);
        }
        parameters
    }

    fn assign(&mut self, name: &str, value: Value<'_>) -> Result<()> {
        let outcome = T::SECTIONS.iter().find_map(|section| section.assign(self, name, &value));
        outcome.unwrap_or_else(|| Err(setting::unknown(name)))
    }
}

/// The value of one of the [`ARGUMENTS`].
pub(super) fn required<'a>(name: &'static str, value: &'a Option<String>) -> Result<&'a str> {
    value.as_deref().ok_or_else(|| Error::bad_option(legacy![option(name), " is missing"]))
}
