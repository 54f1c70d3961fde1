//! Options that are given by name. Each options struct has one table of them, which every front end reads.

use std::str::FromStr;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::message::{message, option};
use crate::rule::Rule;
use crate::span::Span;
use crate::word::split_words;

/// The type of an option's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// One option of a `T`.
#[cfg_attr(not(feature = "api"), expect(dead_code, reason = "only front ends show help"))]
pub(crate) struct Setting<T> {
    pub name: &'static str,
    /// What stands for the value in help, such as `N`. A flag has none.
    pub value_name: &'static str,
    pub kind: Kind,
    pub help: &'static str,
    pub setter: Setter<T>,
}

pub(crate) enum Setter<T> {
    /// Takes the value, or the text of the file.
    Text(fn(&mut T, &str) -> Result<()>),
    Words(fn(&mut T) -> &mut Vec<String>),
}

impl<T> Setting<T> {
    /// An option that does more than set one field.
    pub const fn new(
        name: &'static str,
        value_name: &'static str,
        kind: Kind,
        help: &'static str,
        set: fn(&mut T, &str) -> Result<()>,
    ) -> Self {
        Self { name, value_name, kind, help, setter: Setter::Text(set) }
    }

    /// For [`setting!`], which passes the field so that its type gives the option's kind.
    pub const fn of_field<V: OptionValue>(
        [name, value_name, help]: [&'static str; 3],
        _field: fn(&T) -> &V,
        set: fn(&mut T, &str) -> Result<()>,
    ) -> Self {
        Self::new(name, value_name, V::KIND, help, set)
    }

    /// Sets the option from text. An error about the value names the option.
    pub fn set(&self, options: &mut T, value: &str) -> Result<()> {
        match self.setter {
            Setter::Text(set) => set(options, value).map_err(|error| match error {
                Error::BadOption { message } => Error::bad_option(message.at(option(self.name))),
                other => other,
            }),
            Setter::Words(field) => {
                field(options).extend(split_words(value).map(String::from));
                Ok(())
            }
        }
    }
}

/// A row of a table of options, for a field that holds the value.
///
/// | Row | Field |
/// |---|---|
/// | `setting!("unique", unique, "Help")` | A flag |
/// | `setting!("steps" "N", steps, "Help")` | Any [`OptionValue`] |
/// | `setting!("limit" "N", limit = positive, "Help")` | The same, with a parser of its own |
/// | `setting!(Words "avoid" "A,B", avoid, "Help")`, or `List` | A `Vec<String>` |
macro_rules! setting {
    ($name:literal, $($field:tt).+, $help:expr) => { $crate::setting::setting!($name "", $($field).+, $help) };
    ($name:literal $value_name:literal, $($field:tt).+, $help:expr) => {
        $crate::setting::Setting::of_field([$name, $value_name, $help], |options| &options.$($field).+, |options, text| {
            options.$($field).+ = $crate::setting::OptionValue::from_text(text)?;
            Ok(())
        })
    };
    ($name:literal $value_name:literal, $($field:tt).+ = $parse:expr, $help:expr) => {
        $crate::setting::Setting::of_field([$name, $value_name, $help], |options| &options.$($field).+, |options, text| {
            options.$($field).+ = Some($parse(text)?);
            Ok(())
        })
    };
    ($kind:ident $name:literal $value_name:literal, $($field:tt).+, $help:expr) => {
        $crate::setting::Setting {
            name: $name,
            value_name: $value_name,
            kind: $crate::setting::Kind::$kind,
            help: $help,
            setter: $crate::setting::Setter::Words(|options| &mut options.$($field).+),
        }
    };
}
pub(crate) use setting;

/// The type of a field that an option sets.
pub(crate) trait OptionValue: Sized {
    const KIND: Kind;

    fn from_text(text: &str) -> Result<Self>;
}

macro_rules! option_values {
    ($($type:ty: $kind:ident $(($names:expr))? = $parse:expr;)+) => {
        $(impl OptionValue for $type {
            const KIND: Kind = Kind::$kind $(($names))?;

            fn from_text(text: &str) -> Result<Self> {
                $parse(text)
            }
        })+
    };
}

pub(crate) const RULE_NAMES: &[&str] = &[
    "change1",
    "change2",
    "edit1",
    "edit2",
    "change1+anagram",
    "change2+anagram",
    "edit1+anagram",
    "edit2+anagram",
];

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Rule {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Rule".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "string", "enum": RULE_NAMES })
    }
}

option_values! {
    bool: Flag = flag;
    String: Text = |text: &str| Ok(text.to_owned());
    usize: Integer = number;
    u64: Integer = number;
    Duration: Seconds = seconds;
    Span: Range = str::parse;
    Rule: Choice(RULE_NAMES) = str::parse;
}

impl<V: OptionValue> OptionValue for Option<V> {
    const KIND: Kind = V::KIND;

    fn from_text(text: &str) -> Result<Self> {
        V::from_text(text).map(Some)
    }
}

/// Sets an option by the name of its flag, or of its field. Options that name a file are for front ends.
pub(crate) fn set_by_name<T>(
    tables: &[&[Setting<T>]],
    options: &mut T,
    name: &str,
    value: &str,
) -> Result<()> {
    let flag_name = name.replace('_', "-");
    let mut settings = tables.iter().copied().flatten();
    match settings.find(|setting| setting.name == flag_name) {
        None | Some(Setting { kind: Kind::List | Kind::File, .. }) => Err(unknown(name)),
        Some(setting) => setting.set(options, value),
    }
}

pub(crate) fn unknown(name: &str) -> Error {
    Error::bad_option(message!("unknown-option", "there is no option \"{name}\"", name))
}

pub(crate) fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse()
        .map_err(|_| Error::bad_option(message!("not-a-number", "\"{text}\" is not a whole number", text)))
}

/// A number from 1 up.
#[cfg(feature = "api")]
pub(crate) fn positive(text: &str) -> Result<usize> {
    match number(text)? {
        0 => Err(Error::bad_option(message!("not-positive", "it must be at least 1"))),
        number => Ok(number),
    }
}

pub(crate) fn flag(text: &str) -> Result<bool> {
    text.parse()
        .map_err(|_| Error::bad_option(message!("not-a-flag", "\"{text}\" is neither true nor false", text)))
}

fn seconds(text: &str) -> Result<Duration> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(Error::bad_option(message!(
            "not-seconds",
            "\"{text}\" is not a number of seconds above 0",
            text
        ))),
    }
}
