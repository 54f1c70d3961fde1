//! Values that flags, JSON, HTTP and Python all write as the same text.

/// Makes a type's `Display` and `FromStr` serve for JSON and for messages too.
macro_rules! as_text {
    ($type:ty) => {
        impl $crate::error::message::ToArgument for $type {
            fn to_argument(&self) -> $crate::error::message::Argument {
                self.to_string().to_argument()
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use as_text;

/// As [`as_text`], for a type whose text is one of some names. An option can then take it.
macro_rules! choice {
    ($type:ty, $names:expr) => {
        $crate::options::named::as_text!($type);

        impl $crate::options::form::OptionValue for $type {
            const KIND: $crate::options::form::Kind = $crate::options::form::Kind::Choice(&$names);

            fn from_text(name: &str) -> $crate::Result<Self> {
                name.parse()
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "enum": $names })
            }
        }
    };
}
pub(crate) use choice;

/// Names each value of an enum, and makes it a [`choice`].
macro_rules! named {
    ($type:ty, $what:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        $crate::options::named::choice!($type, [$($name),+]);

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
                    _ => Err($crate::Error::BadOption($crate::error::message::message!(
                        "unknown-value",
                        "\"{name}\" is no {what}; choose from {choices}",
                        name,
                        what = $what,
                        choices = $crate::error::message::listed([$($name),+], ", ")
                    ))),
                }
            }
        }
    };
}
pub(crate) use named;
