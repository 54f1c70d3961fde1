//! Options that are given by name. Each options struct has one table of them, which every front end reads.

use std::str::FromStr;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::message::{message, option};

/// One option of a `T`.
#[cfg_attr(not(feature = "ask"), expect(dead_code, reason = "only front ends show help"))]
pub(crate) struct Setting<T> {
    pub name: &'static str,
    /// What stands for the value in help, such as `N`. A flag has none.
    pub value_name: &'static str,
    pub help: &'static str,
    pub setter: Setter<T>,
}

#[cfg_attr(not(feature = "ask"), expect(dead_code, reason = "only front ends give files"))]
pub(crate) enum Setter<T> {
    Flag(fn(&mut T, bool) -> Result<()>),
    Text(fn(&mut T, &str) -> Result<()>),
    /// Text that may be left out, and is then empty.
    OptionalText(fn(&mut T, &str) -> Result<()>),
    /// Words between commas, which add to those already there.
    Words(fn(&mut T) -> &mut Vec<String>),
    /// A word list in any of its forms, whose words add to those already there.
    List(fn(&mut T) -> &mut Vec<String>),
    /// The text of a file in a form of the option's own. It may be given several times.
    File(fn(&mut T, &str) -> Result<()>),
}

impl<T> Setting<T> {
    pub const fn new(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
        setter: Setter<T>,
    ) -> Self {
        Self { name, value_name, help, setter }
    }

    /// Sets the option from text. A complaint about the value names the option.
    pub fn set(&self, options: &mut T, value: &str) -> Result<()> {
        let outcome = match self.setter {
            Setter::Flag(set) => flag(value).and_then(|value| set(options, value)),
            Setter::Text(set) | Setter::OptionalText(set) | Setter::File(set) => set(options, value),
            Setter::Words(field) | Setter::List(field) => {
                field(options).extend(words(value));
                Ok(())
            }
        };
        outcome.map_err(|error| match error {
            Error::BadOption { parts, .. } => Error::bad_option(message![option(self.name), ": ", parts]),
            other => other,
        })
    }
}

/// A row of a table of options, for a field that holds the value:
/// `setting!(flag "unique", unique, "Help")`, or `setting!("steps" "N", steps = |text| …, "Help")`.
macro_rules! setting {
    (flag $name:literal, $($field:ident).+, $help:expr) => {
        $crate::setting::Setting::new($name, "", $help, $crate::setting::Setter::Flag(|options, value| {
            options.$($field).+ = value;
            Ok(())
        }))
    };
    ($name:literal $value_name:literal, $($field:ident).+ = |$text:ident| $value:expr, $help:expr) => {
        $crate::setting::Setting::new($name, $value_name, $help, $crate::setting::Setter::Text(|options, $text| {
            options.$($field).+ = $value;
            Ok(())
        }))
    };
}
pub(crate) use setting;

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
        None | Some(Setting { setter: Setter::List(_) | Setter::File(_), .. }) => Err(unknown(name)),
        Some(setting) => setting.set(options, value),
    }
}

pub(crate) fn unknown(name: &str) -> Error {
    Error::bad_option(format!("there is no option \"{name}\""))
}

/// The words between commas, in any script.
pub(crate) fn words(value: &str) -> impl Iterator<Item = String> {
    value.split([',', '，', '、', '،']).map(str::trim).filter(|word| !word.is_empty()).map(String::from)
}

pub(crate) fn number<T: FromStr>(value: &str) -> Result<T> {
    value.parse().map_err(|_| Error::bad_option(format!("\"{value}\" is not a whole number")))
}

/// A number from 1 up.
#[cfg(feature = "ask")]
pub(crate) fn positive(value: &str) -> Result<usize> {
    match number(value)? {
        0 => Err(Error::bad_option("it must be at least 1")),
        number => Ok(number),
    }
}

pub(crate) fn flag(value: &str) -> Result<bool> {
    value.parse().map_err(|_| Error::bad_option(format!("\"{value}\" is neither true nor false")))
}

pub(crate) fn seconds(value: &str) -> Result<Duration> {
    match value.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(Error::bad_option(format!("\"{value}\" is not a number of seconds above 0"))),
    }
}
