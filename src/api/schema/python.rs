//! Types as Python's `TypedDict`s. They use the functional syntax, since `from` is a keyword.

use super::shape::{Definition, Field, Shape};
use super::{Replies, pascal_case};
use crate::api::options::{Parameter, Role};
use crate::setting::Kind;

const HEADER: &str = r#""""Generated from the Rust definitions by `TYPES=overwrite cargo test types_are_current`. Do not edit."""

# ruff: noqa: E501, UP013
# fmt: off

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Path: TypeAlias = str | os.PathLike[str]
Words: TypeAlias = Path | Iterable[str] | Mapping[str, float]
Span: TypeAlias = int | tuple[int, int] | range | str
Rows: TypeAlias = Path | Iterable[str | Sequence[str] | Mapping[str, Any]] | Mapping[str, str]
"#;

pub(super) fn module(requests: &[(&str, Vec<Parameter>)], replies: &Replies) -> String {
    let mut text = HEADER.to_owned();
    for (name, parameters) in requests {
        let keywords = parameters.iter().filter(|parameter| parameter.role == Role::Option).map(keyword);
        text += &typed_dict(&(pascal_case(name) + "Options"), keywords.collect(), ", total=False");
    }
    for Definition { name, shape, .. } in &replies.definitions {
        let written = written(shape, name, &mut text);
        if written != *name {
            text += &format!("\n{name}: TypeAlias = {written:?}\n");
        }
    }
    text
}

fn keyword(Parameter { name, kind, .. }: &Parameter) -> (String, String) {
    let literal = |names: &[&str]| format!("Literal['{}']", names.join("', '"));
    let kind = match *kind {
        Kind::Flag => "bool".into(),
        Kind::Text => "str".into(),
        Kind::Integer => "int".into(),
        Kind::Seconds => "float".into(),
        Kind::Range => "Span".into(),
        Kind::Date => "str | datetime.date".into(),
        Kind::IntegerOrText => "int | str".into(),
        Kind::Choice(names) => literal(names),
        Kind::FlagOrValue([]) => "bool | str".into(),
        Kind::FlagOrValue(names) => format!("bool | {}", literal(names)),
        Kind::Words | Kind::Sequence => "Iterable[str]".into(),
        Kind::List => "Path | Iterable[str]".into(),
        Kind::Json(_) => "Any".into(),
        Kind::Source => "Words".into(),
        Kind::File => "Rows".into(),
    };
    (crate::api::python_keyword(name), format!("\"{kind} | None\""))
}

fn typed_dict(name: &str, fields: Vec<(String, String)>, totality: &str) -> String {
    let fields = String::from_iter(fields.iter().map(|(key, kind)| format!("    {key:?}: {kind},\n")));
    format!("\n{name} = TypedDict({name:?}, {{\n{fields}}}{totality})\n")
}

/// An annotation. Python has no anonymous objects, so each is first added to `module`, named after its place.
fn written(shape: &Shape, name: &str, module: &mut String) -> String {
    let mut joined = |shapes: &[Shape], separator| {
        let each =
            shapes.iter().zip(1..).map(|(shape, number)| written(shape, &format!("{name}{number}"), module));
        each.collect::<Vec<_>>().join(separator)
    };
    match shape {
        Shape::Any => "Any".into(),
        Shape::Null | Shape::Literal(serde_json::Value::Null) => "None".into(),
        Shape::Boolean => "bool".into(),
        Shape::Integer => "int".into(),
        Shape::Number => "float".into(),
        Shape::Text => "str".into(),
        Shape::Literal(serde_json::Value::Bool(value)) => {
            format!("Literal[{}]", pascal_case(&value.to_string()))
        }
        Shape::Literal(value) => format!("Literal[{}]", value.to_string().replace('"', "'")),
        Shape::Named(other) => other.clone(),
        Shape::Union(variants) => joined(variants, " | "),
        // JSON has no tuples.
        Shape::Tuple(items) => format!("list[{}]", joined(items, " | ")),
        Shape::Array(item) => format!("list[{}]", written(item, &format!("{name}Item"), module)),
        Shape::Map(value) => format!("dict[str, {}]", written(value, &format!("{name}Value"), module)),
        Shape::Object(fields) => {
            let field = |Field { name: key, is_required, shape, .. }: &Field| {
                let kind = format!("{:?}", written(shape, &format!("{name}_{key}"), module));
                (key.clone(), if *is_required { kind } else { format!("NotRequired[{kind}]") })
            };
            let definition = typed_dict(name, fields.iter().map(field).collect(), "");
            *module += &definition;
            name.to_owned()
        }
    }
}
