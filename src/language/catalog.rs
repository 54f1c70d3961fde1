//! The page's text in one language, read from a file in [Fluent](https://projectfluent.org) syntax.
//!
//! The browser gets the parsed entries as JSON, and `page/text/catalog.js` formats them with `Intl`. That keeps a parser
//! out of the page, and limits a catalogue to this part of Fluent: text, variables, references to other messages,
//! selections by a variable, and `NUMBER` and `DATETIME` with some options of `Intl`.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::{Deserialize, Serialize};

use super::formatter::Formatter;
use super::table::Language;
use crate::error::message::{Message, message};
use crate::error::{Error, Result};
use crate::word::language_tag;

/// Starts the entries of worksheets and books, which the page does not need.
pub(crate) const SHEET_PREFIX: &str = "sheet-";
/// The limits on an entry of a site's own: on the `{` and `(` in it, and on its parts with those that it refers to.
const MOST_BRACKETS: usize = 100;
const MOST_PARTS: usize = 1000;
/// The entries that credit the data, and what a site's own wording of each must still contain.
const CREDITS: [(&str, &str); 4] =
    [("credit-words", "SCOWL"), ("credit-words", "J Ross Beresford"), ("credit-clues", ""), ("notices", "")];
/// The options of `NUMBER` and `DATETIME`, and their values. `Intl` throws on a bad value, which would stop the page.
const FORMAT_OPTIONS: [(&str, &str); 9] = [
    ("dateStyle", "full, long, medium, short"),
    ("weekday", "long, short, narrow"),
    ("day", "numeric, 2-digit"),
    ("month", "numeric, 2-digit, long, short, narrow"),
    ("year", "numeric, 2-digit"),
    ("maximumSignificantDigits", "1, 2, 3, 4, 5, 6"),
    ("notation", "standard, scientific, engineering, compact"),
    ("signDisplay", "auto, always, never, exceptZero"),
    ("style", "decimal, percent"),
];

/// The page's text in one language.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Catalog {
    /// The language's tag, which decides plurals and the form of numbers and dates.
    pub language: String,
    /// The parts of each message, by its name.
    entries: BTreeMap<String, Vec<CatalogPart>>,
    /// The same entries in Fluent syntax, for [`Self::text`]. The page does not get it.
    #[serde(skip)]
    source: String,
}

/// A part of a message in a catalogue.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub fn languages() -> impl Iterator<Item = &'static str> {
        Language::all().iter().map(|language| language.code)
    }

    pub fn exists_for(tag: &str) -> bool {
        Language::of(tag).is_some()
    }

    /// The page's part of the catalogue of a language, whatever its region, or else the English one.
    pub fn nearest(tag: Option<&str>) -> Result<Self> {
        let (language, source) = nearest_source(tag);
        let mut catalog = Self::parse(language, source)?;
        catalog.entries.retain(|id, _| !id.starts_with(SHEET_PREFIX));
        Ok(catalog)
    }

    /// Uses the plurals, numbers and dates of another language or region.
    pub fn set_language(&mut self, tag: String) {
        if tag != self.language {
            self.entries.insert("locale".into(), vec![CatalogPart::Text(tag.clone())]);
            self.source += &format!("\nlocale = {tag}");
            self.language = tag;
        }
    }

    /// Replaces entries by a site's own, which are in Fluent syntax too.
    pub fn replace(&mut self, strings: &BTreeMap<String, String>) -> Result<()> {
        let original = self.clone();
        for (id, text) in strings {
            if !self.entries.contains_key(id) {
                return Err(Error::BadOption(message!(
                    "unknown-entry",
                    "the catalogue has no entry \"{id}\"",
                    id
                )));
            }
            // The parser recurses once for each level of nesting, and has no limit of its own.
            if text.matches(['{', '(']).count() > MOST_BRACKETS {
                let problem = message!(
                    "entry-too-deep",
                    "this is past the limit of {limit} opening braces and brackets",
                    limit = MOST_BRACKETS
                );
                return Err(Error::BadOption(problem.at(id)));
            }
            // The empty literal lets a text be empty, or start with a space.
            let entry = format!("\n{id} = {{\"\"}}{}", text.replace('\n', "\n "));
            let parsed = Self::parse("", &entry);
            let parts = parsed.ok().and_then(|mut catalog| catalog.entries.remove(id)).ok_or_else(|| {
                let problem = message!("bad-entry", "this is not Fluent that the page can format; a brace that is only text needs quotation marks and braces around it");
                Error::BadOption(problem.at(id))
            })?;
            self.entries.insert(id.clone(), parts);
            self.source += &entry;
        }
        for id in strings.keys() {
            self.check_entry(id, &original).map_err(|problem| Error::BadOption(problem.at(id)))?;
        }
        Ok(())
    }

    fn check_entry(&self, id: &str, original: &Self) -> Result<(), Message> {
        let known = original.variables(id)?;
        if let Some(name) = self.variables(id)?.difference(&known).find(|&&name| name != "name") {
            return Err(message!("unknown-variable", "this entry has no variable ${name}", name));
        }
        let is_setting = ["locale", "direction", "first-weekday"].contains(&id);
        if !is_setting && CREDITS.iter().all(|&(credit, _)| credit != id) {
            return Ok(());
        }
        let text = self.text(id, "");
        let is_valid = match id {
            "locale" => language_tag(&text).is_some_and(|tag| tag == text),
            "direction" => matches!(&*text, "ltr" | "rtl"),
            "first-weekday" => matches!(text.parse(), Ok(1..=7)),
            _ => true,
        };
        if !is_valid {
            let usual = original.text(id, "");
            return Err(message!(
                "bad-entry-value",
                "\"{text}\" is not a value like \"{usual}\"",
                text,
                usual
            ));
        }
        if CREDITS
            .iter()
            .any(|&(credit, part)| credit == id && (text.trim().is_empty() || !text.contains(part)))
        {
            return Err(message!(
                "credit-removed",
                "the notices of the data may be translated, but they and their names must stay"
            ));
        }
        Ok(())
    }

    /// The variables that an entry uses, itself or through other entries, or why the page could not format it.
    fn variables(&self, id: &str) -> Result<BTreeSet<&str>, Message> {
        const MOST_DEPTH: usize = 16;
        let mut found = BTreeSet::new();
        let mut pending = Vec::from_iter(self.entries.get(id).into_iter().flatten().map(|part| (part, 0)));
        let mut parts = 0;
        while let Some((part, depth)) = pending.pop() {
            parts += 1;
            if parts > MOST_PARTS {
                return Err(message!(
                    "entry-too-long",
                    "with the entries that it refers to, this is past the limit of {limit} parts",
                    limit = MOST_PARTS
                ));
            }
            match part {
                CatalogPart::Text(_) => {}
                CatalogPart::Variable { variable, options } => {
                    options.as_ref().map_or(Ok(()), check_format_options)?;
                    found.insert(variable.as_str());
                }
                CatalogPart::Selection { select, variants, .. } => {
                    found.insert(select);
                    pending.extend(variants.values().flatten().map(|part| (part, depth)));
                }
                CatalogPart::Reference { reference: id } => match self.entries.get(id) {
                    Some(_) if depth == MOST_DEPTH => {
                        return Err(message!("circular-entry", "\"{id}\" refers to itself", id));
                    }
                    Some(parts) => pending.extend(parts.iter().map(|part| (part, depth + 1))),
                    None => return Err(message!("unknown-entry", "the catalogue has no entry \"{id}\"", id)),
                },
            }
        }
        Ok(found)
    }

    /// An entry whose only variable is the name of the game.
    pub fn text(&self, id: &str, name: &str) -> String {
        Formatter::new(&self.language, &self.source).text(id, &[("name", name.into())])
    }

    fn parse(language: &str, source: &str) -> Result<Self> {
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let before = errors.first().and_then(|error| source.get(..error.pos.start)).unwrap_or(source);
            let line = before.matches('\n').count() + 1;
            Error::BadOption(message!(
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
                Error::BadOption(message!(
                    "catalog-unsupported",
                    "the catalogue's entry \"{name}\" uses a part of Fluent that the page cannot format",
                    name
                ))
            })?;
            entries.insert(name.to_owned(), parts);
        }
        Ok(Self { language: language.to_owned(), entries, source: source.to_owned() })
    }
}

fn check_format_options(options: &BTreeMap<String, String>) -> Result<(), Message> {
    for (name, value) in options {
        let Some((_, values)) = FORMAT_OPTIONS.iter().find(|(known, _)| known == name) else {
            let names = FORMAT_OPTIONS.map(|(name, _)| name).join(", ");
            return Err(message!(
                "unknown-format-option",
                "\"{name}\" is not one of the options {names}",
                name,
                names
            ));
        };
        if !values.split(", ").any(|known| known == value) {
            return Err(message!("bad-format-option", "{name} must be one of {values}", name, values));
        }
    }
    if options.contains_key("dateStyle") && options.len() > 1 {
        return Err(message!("date-style-not-alone", "dateStyle does not go with another option"));
    }
    Ok(())
}

/// The language of the catalogue to use for a tag, and its text in Fluent syntax.
pub(crate) fn nearest_source(tag: Option<&str>) -> (&'static str, &'static str) {
    let language = tag.and_then(Language::of).or(Language::all().first());
    language.map_or(("en", ""), |language| (language.code, language.catalog))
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
    fn every_language_has_every_entry_and_no_variable_that_english_lacks() {
        let english = Catalog::parse("en", nearest_source(None).1).unwrap();
        for Language { code: language, catalog: source, .. } in Language::all() {
            let catalog = Catalog::parse(language, source).unwrap();
            let [ids, english_ids] =
                [&catalog, &english].map(|catalog| BTreeSet::from_iter(catalog.entries.keys()));
            let odd = Vec::from_iter(ids.symmetric_difference(&english_ids));
            assert!(odd.is_empty(), "{language}: {odd:?}");
            for id in ids {
                catalog
                    .check_entry(id, &english)
                    .unwrap_or_else(|problem| panic!("{language} {id}: {problem}"));
            }
        }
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
