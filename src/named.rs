//! Options that are given by name: the values of an enum, and the fields of an options struct.

use std::str::FromStr;
use std::time::Duration;

use crate::{Error, Result, Span};

/// Gives an enum the one set of names that flags, JSON, HTTP and Python share.
macro_rules! named {
    ($type:ty, $what:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant => $name),+ })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::Error::bad_option(format!(
                        "\"{name}\" is no {}; choose from {}", $what, [$($name),+].join(", ")
                    ))),
                }
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    };
}
pub(crate) use named;

pub(crate) fn number<T: FromStr>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|_| Error::bad_option(format!("{name} takes a whole number, not \"{value}\"")))
}

pub(crate) fn span(name: &str, value: &str) -> Result<Span> {
    value.parse().map_err(|error| Error::bad_option(format!("{name}: {error}")))
}

pub(crate) fn flag(name: &str, value: &str) -> Result<bool> {
    value.parse().map_err(|_| Error::bad_option(format!("{name} takes true or false, not \"{value}\"")))
}

pub(crate) fn seconds(name: &str, value: &str) -> Result<Duration> {
    let positive = value.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = positive.ok_or_else(|| {
        Error::bad_option(format!("{name} takes a number of seconds above 0, not \"{value}\""))
    })?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub(crate) fn unknown(name: &str) -> Error {
    Error::bad_option(format!("there is no option \"{name}\""))
}
