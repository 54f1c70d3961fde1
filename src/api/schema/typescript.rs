//! Types as TypeScript declarations.

use super::shape::{Definition, Field, Shape};
use super::{Replies, pascal_case};
use crate::api::options::{Parameter, Role};
use crate::setting::Kind;

const HEADER: &str = "// Generated from the Rust definitions by `TYPES=overwrite cargo test types_are_current`. Do not edit.\n";

pub(super) fn replies(replies: &Replies) -> String {
    let mut text = HEADER.to_owned();
    for Definition { name, comment, shape } in &replies.definitions {
        text += &format!(
            "\n{}export type {name} = {};\n",
            doc_comment(comment.as_deref(), ""),
            written(shape, "")
        );
    }
    text += "\n/** The JSON reply to each request, unless it is a Failure. */\nexport interface Replies {\n";
    for (name, shape) in &replies.by_request {
        text += &format!("  {name:?}: {};\n", written(shape, "  "));
    }
    text + "}\n"
}

pub(super) fn options(requests: &[(&str, Vec<Parameter>)]) -> String {
    let mut text = format!("{HEADER}\nimport type {{ Rows, Span, Words }} from \"./arguments.js\";\n");
    text += "import type * as replies from \"./replies.js\";\n";
    let members = |parameters: &[Parameter], wanted: fn(Role) -> bool, indent| -> String {
        parameters
            .iter()
            .filter(|parameter| wanted(parameter.role))
            .map(|parameter| member(parameter, indent))
            .collect()
    };
    // The package has no method for these.
    let requests = requests
        .iter()
        .filter(|(name, _)| !["about", "solve", "count", "picture", "ways", "graph"].contains(name));
    let mut by_request = String::new();
    for (name, parameters) in requests {
        let interface = pascal_case(name) + "Options";
        text += &format!(
            "\nexport interface {interface} {{\n{}}}\n",
            members(parameters, |role| role == Role::Option, "  ")
        );
        by_request += &format!(
            "  {name:?}: {interface} & {{\n{}  }};\n",
            members(parameters, |role| role != Role::Option, "    ")
        );
    }
    text + &format!(
        "\n/** Every option of each request, with those that a method takes in other ways. */\nexport interface OptionsOf {{\n{by_request}}}\n"
    )
}

fn member(Parameter { name, kind, role, help, .. }: &Parameter, indent: &str) -> String {
    let choices =
        |names: &[&str]| names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(" | ");
    let kind = match *kind {
        _ if *role == Role::Rule => "replies.Rule".into(),
        Kind::Flag => "boolean".into(),
        Kind::Text => "string".into(),
        Kind::Integer => "number | bigint".into(),
        Kind::Seconds => "number".into(),
        Kind::Range => "Span".into(),
        Kind::Date => "string | Date".into(),
        Kind::IntegerOrText => "number | string".into(),
        Kind::Choice(names) => choices(names),
        Kind::FlagOrValue([]) => "boolean | string".into(),
        Kind::FlagOrValue(names) => format!("boolean | {}", choices(names)),
        Kind::Words | Kind::Sequence | Kind::List => "Iterable<string>".into(),
        Kind::Json(declared) => declared.into(),
        Kind::Source => "Words".into(),
        Kind::File => "Rows".into(),
    };
    let as_property = |flag: &regex::Captures<'_>| format!("`{}`", camel_case(&flag[1]));
    let help = regex::Regex::new("--([a-z-]+)").unwrap().replace_all(help, as_property);
    // The default `format` in help is the command line's own. Here it is JSON.
    let help = if *name == "format" { help.split(" [default").next() } else { Some(&*help) };
    format!("{}{indent}{}?: {kind};\n", doc_comment(help, indent), camel_case(name))
}

fn camel_case(name: &str) -> String {
    name[..1].to_owned() + &pascal_case(name)[1..]
}

fn doc_comment(comment: Option<&str>, indent: &str) -> String {
    comment.map_or_else(String::new, |comment| format!("{indent}/** {comment} */\n"))
}

fn written(shape: &Shape, indent: &str) -> String {
    let joined = |shapes: &[Shape], separator| {
        shapes.iter().map(|shape| written(shape, indent)).collect::<Vec<_>>().join(separator)
    };
    match shape {
        Shape::Any => "unknown".into(),
        Shape::Null => "null".into(),
        Shape::Boolean => "boolean".into(),
        Shape::Integer | Shape::Number => "number".into(),
        Shape::Text => "string".into(),
        Shape::Literal(value) => value.to_string(),
        Shape::Named(name) => name.clone(),
        Shape::Array(item) if matches!(**item, Shape::Union(_)) => format!("({})[]", written(item, indent)),
        Shape::Array(item) => format!("{}[]", written(item, indent)),
        Shape::Tuple(items) => format!("[{}]", joined(items, ", ")),
        Shape::Map(value) => format!("{{ [key: string]: {} }}", written(value, indent)),
        Shape::Union(variants) => joined(variants, " | "),
        Shape::Object(fields) => {
            let inner = format!("{indent}  ");
            let member = |Field { name, comment, is_required, shape }: &Field| {
                let mark = if *is_required { "" } else { "?" };
                format!(
                    "{}{inner}{name}{mark}: {};\n",
                    doc_comment(comment.as_deref(), &inner),
                    written(shape, &inner)
                )
            };
            format!("{{\n{}{indent}}}", String::from_iter(fields.iter().map(member)))
        }
    }
}
