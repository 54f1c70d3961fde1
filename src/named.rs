//! The values of an enum, by name.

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
                    _ => Err($crate::Error::bad_option($crate::message::message!(
                        "unknown-value",
                        "\"{name}\" is no {what}; choose from {choices}",
                        name,
                        what = $what,
                        choices = $crate::message::listed([$($name),+], ", ")
                    ))),
                }
            }
        }

        impl $crate::message::ToArgument for $type {
            fn to_argument(&self) -> $crate::message::Argument {
                $crate::message::Argument::Text(self.to_string())
            }
        }

        impl $crate::setting::OptionValue for $type {
            const KIND: $crate::setting::Kind = $crate::setting::Kind::Choice(&[$($name),+]);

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
                schemars::json_schema!({ "type": "string", "enum": [$($name),+] })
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
