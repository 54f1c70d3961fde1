//! The options and replies of the requests as data, from which the packages generate their types.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::{Build, LIBRARY, PAGE, Request, by_name, camel_case, names, python_keyword, reply_schema};
use crate::api::requests::query;
use crate::error::failure::Failure;
use crate::graph::GraphOptions;
use crate::options::form::{Options, Parameter};

/// For the requests of the libraries, and perhaps of the page too: `options` lists each one's parameters, and
/// `replies` is a JSON Schema with each one's reply as a property. `openapi` describes the routes of the server.
pub fn schema(with_page: bool) -> Value {
    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    let mut options = json!({
        "build": options_of(&mut Request::<Build>::default()),
        "graph": options_of(&mut GraphOptions::default()),
    });
    let mut replies = Map::new();
    for name in names(if with_page { LIBRARY | PAGE } else { LIBRARY }) {
        options[name] = options_of(&mut *by_name::<{ LIBRARY | PAGE }>(name).expect("it is in the table"));
        replies.insert(name.into(), reply_schema(name, &mut generator).into());
    }
    generator.subschema_for::<Failure>();
    generator.subschema_for::<query::NoLadder>();
    let replies = json!({
        "title": "Replies",
        "description": "The JSON reply to each request, unless it is a Failure.",
        "required": Vec::from_iter(replies.keys()),
        "properties": replies,
        "definitions": generator.take_definitions(true),
    });
    json!({ "options": options, "replies": replies, "openapi": super::openapi::document() })
}

fn options_of(request: &mut (impl Options + ?Sized)) -> Value {
    let option = |Parameter { name, kind, role, help, .. }| json!({ "python": python_keyword(name), "javascript": camel_case(name), "kind": kind, "role": role, "help": help });
    request.parameters().into_iter().map(option).collect()
}
