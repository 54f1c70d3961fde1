//! The page's text in one language, read from a file in [Fluent](https://projectfluent.org) syntax.
//!
//! The browser gets the parsed entries as JSON, and `page/catalog.js` formats them with `Intl`. That keeps a parser out
//! of the page, and limits a catalogue to this part of Fluent: text, variables, references to other messages,
//! selections by a variable, and `NUMBER` and `DATETIME` with the options of `Intl`.

use std::collections::BTreeMap;

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::message::message;

const ENGLISH: &str = include_str!("../data/catalog/en.ftl");

/// The page's text in one language.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Catalog {
    /// The language's tag, which decides plurals and the form of numbers and dates.
    language: String,
    /// The parts of each message, by its name.
    entries: BTreeMap<String, Vec<CatalogPart>>,
}

/// A part of a message in a catalogue.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum CatalogPart {
    Text(String),
    /// The text of another message.
    Reference {
        reference: String,
    },
    /// The variant whose key is the variable's value or its plural category, or else the default one.
    Selection {
        select: String,
        variants: BTreeMap<String, Vec<CatalogPart>>,
        default: String,
    },
    /// The value of a variable, with options for `Intl` if it is a number or a date.
    Variable {
        variable: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        options: Option<BTreeMap<String, String>>,
    },
}

impl Catalog {
    pub fn english() -> Result<Self> {
        Self::parse("en", ENGLISH)
    }

    pub fn parse(language: &str, source: &str) -> Result<Self> {
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let before = errors.first().and_then(|error| source.get(..error.pos.start)).unwrap_or(source);
            let line = before.matches('\n').count() + 1;
            Error::bad_option(message!(
                "catalog-syntax",
                "line {line} of the catalogue is not valid Fluent",
                line
            ))
        })?;
        let mut entries = BTreeMap::new();
        for entry in &resource.body {
            let (name, value) = match entry {
                ast::Entry::Message(message) => {
                    (message.id.name, message.value.as_ref().filter(|_| message.attributes.is_empty()))
                }
                ast::Entry::Term(term) => (term.id.name, None),
                _ => continue,
            };
            let parts = value.and_then(parts_of).ok_or_else(|| {
                Error::bad_option(message!(
                    "catalog-unsupported",
                    "the catalogue's entry \"{name}\" uses a part of Fluent that the page cannot format",
                    name
                ))
            })?;
            entries.insert(name.to_owned(), parts);
        }
        Ok(Self { language: language.to_owned(), entries })
    }
}

fn parts_of(pattern: &ast::Pattern<&str>) -> Option<Vec<CatalogPart>> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(CatalogPart::Text((*value).to_owned())),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => inline_part(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            selection(selector, variants)
        }
    };
    pattern.elements.iter().map(part).collect()
}

fn inline_part(expression: &InlineExpression<&str>) -> Option<CatalogPart> {
    match expression {
        InlineExpression::StringLiteral { value } => {
            Some(CatalogPart::Text(unescape_unicode_to_string(value).into_owned()))
        }
        InlineExpression::MessageReference { id, attribute: None } => {
            Some(CatalogPart::Reference { reference: id.name.to_owned() })
        }
        InlineExpression::VariableReference { id } => {
            Some(CatalogPart::Variable { variable: id.name.to_owned(), options: None })
        }
        InlineExpression::FunctionReference { id, arguments } if matches!(id.name, "NUMBER" | "DATETIME") => {
            let [InlineExpression::VariableReference { id }] = &arguments.positional[..] else { return None };
            let options = arguments.named.iter().map(|named| match named.value {
                InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
                    Some((named.name.name.to_owned(), value.to_owned()))
                }
                _ => None,
            });
            let options = Some(options.collect::<Option<_>>()?);
            Some(CatalogPart::Variable { variable: id.name.to_owned(), options })
        }
        _ => None,
    }
}

fn selection(selector: &InlineExpression<&str>, variants: &[ast::Variant<&str>]) -> Option<CatalogPart> {
    let InlineExpression::VariableReference { id } = selector else { return None };
    let key = |variant: &ast::Variant<&str>| match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.to_owned(),
    };
    Some(CatalogPart::Selection {
        select: id.name.to_owned(),
        default: key(variants.iter().find(|variant| variant.default)?),
        variants: variants
            .iter()
            .map(|variant| Some((key(variant), parts_of(&variant.value)?)))
            .collect::<Option<_>>()?,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn entries_become_the_parts_that_the_page_formats() {
        let source = "a = { b }{ \"\\u0021\" }\nb = { $n ->\n [0] none\n *[other] { NUMBER($n, style: \"percent\") }\n}";
        let number = json!({"variable": "n", "options": {"style": "percent"}});
        let b = json!([{"select": "n", "variants": {"0": ["none"], "other": [number]}, "default": "other"}]);
        assert_eq!(
            json!(Catalog::parse("en", source).unwrap().entries),
            json!({"a": [{"reference": "b"}, "!"], "b": b})
        );
    }

    #[test]
    fn a_fault_is_named_by_its_line_or_its_entry() {
        let fault = |source| Catalog::parse("en", source).unwrap_err().to_string();
        assert!(fault("a = 1\nb = { $ }\n").starts_with("line 2 "));
        for source in ["-b = term", "b = x\n  .title = y", "b = { UPPER($x) }"] {
            assert!(fault(source).contains("entry \"b\""), "{source}");
        }
    }
}
