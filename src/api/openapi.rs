//! The public routes as an OpenAPI 3.1 document, from the table of requests and the schemas of their replies.
//!
//! The server sends a committed copy, `web/openapi.json`, so that the program does not need `schemars`.

use std::cmp::Reverse;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::requests::query::NoLadder;
use super::{HTTP, Reply, by_name, names, reply_schema};
use crate::error::Error;
use crate::error::failure::Failure;
use crate::options::form::{Kind, Options, Parameter, Role};
use crate::puzzle::printing::SheetFormat;

const INTRODUCTION: &str = "Word ladders and puzzles. A definite \"no\", as when no ladder exists, has status 200 and a \
    `reason`. Later releases may add fields to objects, and values to `reason`. A URL may have up to 8 KiB.";
/// Each status of an error, with its name among the document's responses.
const ERRORS: [(&str, &str, &str); 6] = [
    (
        "400",
        "BadRequest",
        "`bad-option`, for a bad parameter, one past a limit, or two that conflict; `unknown-word`; or `too-large`",
    ),
    ("404", "NotFound", "`not-found`: there is no such route"),
    ("405", "BadMethod", "`bad-method`: the route takes only GET and HEAD"),
    ("422", "GaveUp", "`out-of-time`, or `too-many` for a count past 64 bits"),
    ("500", "ServerError", "`server-error`: the server failed, and its log says how"),
    ("503", "Busy", "`busy`: too many costly requests are running"),
];
/// An option that takes this number has no limit of its own.
const HUGE_NUMBER: usize = 1 << 30;
/// No URL has room for more words.
const MOST_WORDS: usize = 4096;

pub(super) fn document() -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize().with_transform(RecursiveTransform(tidy));
    let mut generator =
        settings.with(|settings| settings.definitions_path = "/components/schemas".into()).into_generator();
    let mut paths = Map::from_iter(
        names(HTTP)
            .map(|name| (format!("/api/v1/{name}"), json!({ "get": operation(name, &mut generator) }))),
    );
    paths.insert("/health".into(), json!({ "get": health() }));

    let failure = json!({ Reply::JSON: { "schema": generator.subschema_for::<Failure>() } });
    let mut responses = Map::from_iter(
        ERRORS.map(|(_, name, text)| (name.to_owned(), json!({ "description": text, "content": failure }))),
    );
    responses["Busy"]["headers"] =
        json!({ "Retry-After": { "description": "The seconds to wait", "schema": { "type": "integer" } } });
    let mut schemas = generator.take_definitions(true);
    for name in ["Reason", "Fault"] {
        allow_new_values(&mut schemas[name]);
    }
    name_verdicts(&mut schemas);
    let status = json!({ "status": { "type": "string", "const": "ok" } });
    schemas
        .insert("Health".into(), json!({ "type": "object", "required": ["status"], "properties": status }));
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Changeling", "version": env!("CARGO_PKG_VERSION"), "description": INTRODUCTION },
        "paths": paths,
        "components": { "schemas": schemas, "responses": responses },
    })
}

fn operation(name: &str, generator: &mut SchemaGenerator) -> Value {
    let (summary, no) = match name {
        "query" => ("Ladders between two words", Some(generator.subschema_for::<NoLadder>())),
        "neighbors" => ("The words one move from a word", None),
        "verify" => ("Whether some words make a ladder", None),
        "generate" => ("Puzzles, as objects or as a sheet", Some(generator.subschema_for::<Failure>())),
        "distances" => ("The steps from one word to the others", None),
        _ => panic!("give the route \"{name}\" a summary, and the type of its \"no\" if it has one"),
    };
    let mut parameters = by_name::<HTTP>(name).expect("it is in the table").parameters();
    parameters.retain(|parameter| !parameter.kind.is_file());

    let mut description = "The answer".to_owned();
    let mut answer = reply_schema(name, generator).to_value();
    if let Some(no) = no {
        description += &format!(", or a \"no\" with its `reason`, such as {}", quoted(Error::no_reasons()));
        answer = either(answer, no.to_value(), generator);
    }
    let mut content = json!({ Reply::JSON: { "schema": answer } });
    if let Some(Parameter { kind: Kind::Choice(formats), .. }) =
        parameters.iter().find(|it| it.name == "format")
    {
        for format in *formats {
            content[media_type(format)] = json!({ "schema": { "type": "string" } });
        }
    }
    let mut responses = json!({ "200": { "description": description, "content": content } });
    for (status, response, _) in ERRORS {
        responses[status] = json!({ "$ref": format!("#/components/responses/{response}") });
    }
    let parameters = Vec::from_iter(parameters.iter().map(|option| parameter(name, option)));
    json!({ "operationId": name, "summary": summary, "parameters": parameters, "responses": responses })
}

fn health() -> Value {
    let schema = reference("Health");
    json!({
        "operationId": "health",
        "summary": "Whether the server is running",
        "responses": { "200": { "description": "It is", "content": { Reply::JSON: { "schema": schema } } } },
    })
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// One union of the kinds of an answer and its "no". A generated client takes the first kind whose fields a reply has,
/// so those with more fields come first.
fn either(answer: Value, no: Value, generator: &mut SchemaGenerator) -> Value {
    let name = |schema: &Value| Some(schema["$ref"].as_str()?.rsplit('/').next()?.to_owned());
    let definitions = generator.definitions_mut();
    let union = name(&answer).filter(|name| definitions[name].get("anyOf").is_some());
    let mut kinds = match union.and_then(|name| definitions.remove(&name)) {
        Some(union) => union["anyOf"].as_array().expect("it is a list").clone(),
        None => vec![answer],
    };
    kinds.push(no);
    kinds.sort_by_key(|kind| {
        let required = name(kind.get("items").unwrap_or(kind)).map(|name| &definitions[&name]["required"]);
        Reverse(required.and_then(Value::as_array).map_or(0, Vec::len))
    });
    json!({ "anyOf": kinds })
}

fn media_type(format: &str) -> &'static str {
    let with_charset = match format {
        "dot" => "text/vnd.graphviz",
        "svg" => "image/svg+xml",
        sheet => sheet.parse::<SheetFormat>().expect("every other format is a sheet").media_type(),
    };
    with_charset.split_once(';').map_or(with_charset, |(media_type, _)| media_type)
}

/// Defaults stay in the help. A generated client would send them, and some conflict with other options when given.
fn parameter(route: &str, &Parameter { name, kind, role, help, .. }: &Parameter) -> Value {
    // The limits are found by trying values on the request, so they are the ones that the server enforces.
    let takes = |text: String| {
        let mut request = by_name::<HTTP>(route).expect("it is in the table");
        request.set(name, &text).and_then(|()| request.question.enforce_server_limits()).is_ok()
    };
    let takes_number = |number: usize| takes(number.to_string());
    let least = || (0..HUGE_NUMBER).find(|&number| takes_number(number)).expect("it takes some number");
    let mut schema = match kind {
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Text => json!({ "type": "string" }),
        Kind::Integer => match greatest(least(), HUGE_NUMBER, takes_number) {
            Some(most) => json!({ "type": "integer", "minimum": least(), "maximum": most }),
            None => json!({ "type": "integer", "minimum": least(), "format": "int64" }),
        },
        Kind::Seconds => {
            json!({ "type": "number", "exclusiveMinimum": 0, "maximum": greatest(1, HUGE_NUMBER, takes_number) })
        }
        Kind::Range => json!({ "type": "string", "pattern": r"^[1-9][0-9]*(\.\.[1-9][0-9]*)?$" }),
        Kind::Date => json!({ "type": "string", "format": "date" }),
        Kind::Choice(choices) => json!({ "type": "string", "enum": choices }),
        Kind::FlagOrValue(choices) => {
            json!({ "type": "string", "enum": ([&["true", "false"], choices].concat()) })
        }
        Kind::Words | Kind::Sequence => {
            let most = greatest(1, MOST_WORDS, |count| takes(vec!["a"; count].join(",")));
            json!({ "type": "array", "items": { "type": "string" }, "maxItems": most })
        }
        _ => panic!("give \"{name}\", of the kind {kind:?}, a schema"),
    };
    schema.as_object_mut().expect("it is an object").retain(|_, limit| !limit.is_null());

    // The command line's default format is its own.
    let mut description = match help.split_once(" [default") {
        Some((help, _)) if name == "format" => format!("{help} [default: JSON]"),
        _ => without_dashes(help),
    };
    if kind == Kind::Range {
        description += ". A number, or a rising range such as 4..6";
    }
    let mut parameter = json!({ "name": name, "in": "query", "description": description, "schema": schema });
    if matches!(kind, Kind::Words | Kind::Sequence) {
        parameter["explode"] = false.into();
    }
    if role == Role::Argument {
        parameter["required"] = true.into();
        parameter["example"] = match (kind, name) {
            (Kind::Sequence, _) => json!(["lead", "load", "goad", "gold"]),
            (_, "to") => json!("gold"),
            _ => json!("lead"),
        };
    }
    parameter
}

/// The last number from `least` up that `takes` accepts, or `None` if it accepts even `huge`.
fn greatest(mut least: usize, mut huge: usize, takes: impl Fn(usize) -> bool) -> Option<usize> {
    if takes(huge) {
        return None;
    }
    while huge - least > 1 {
        let middle = least.midpoint(huge);
        if takes(middle) { least = middle } else { huge = middle }
    }
    Some(least)
}

/// Turns each `--flag` of a line of help into a parameter's name.
fn without_dashes(help: &str) -> String {
    let flags = regex::Regex::new("--([a-z][a-z-]*)").expect("it is valid");
    flags.replace_all(help, "`$1`").into_owned()
}

fn quoted<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("`{name}`"))).join(", ")
}

/// Removes what only Rust knows: the links and later paragraphs of its comments, and the format of `usize`.
fn tidy(schema: &mut Schema) {
    if schema.get("format").is_some_and(|format| format == "uint") {
        schema.remove("format");
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        let links = regex::Regex::new(r"\[([^\]]+)\](\([^)]+\))?").expect("it is valid");
        *text = links.replace_all(text.split("\n\n").next().unwrap_or_default(), "$1").replace('\n', " ");
    }
}

/// A client that was generated from an enum would fail on the reasons of the server itself, and on any later one.
fn allow_new_values(schema: &mut Value) {
    let documented = schema["oneOf"].as_array().into_iter().flatten().map(|variant| &variant["const"]);
    let known = schema["enum"].as_array().into_iter().flatten().chain(documented).filter_map(Value::as_str);
    let meaning = schema["description"].as_str().unwrap_or_default();
    *schema = json!({ "type": "string", "description": format!("{meaning} Its values include {}.", quoted(known)) });
}

/// Generators would number the two kinds of verdict.
fn name_verdicts(schemas: &mut Map<String, Value>) {
    let names =
        [("ValidLadder", "The words make a ladder."), ("InvalidLadder", "The first fault of a ladder.")];
    for (place, (name, description)) in names.into_iter().enumerate() {
        let mut kind = std::mem::replace(&mut schemas["Verdict"]["anyOf"][place], reference(name));
        assert_eq!(kind["properties"]["valid"]["const"], place == 0, "the valid kind comes first");
        kind["description"] = description.into();
        schemas.insert(name.into(), kind);
    }
}
