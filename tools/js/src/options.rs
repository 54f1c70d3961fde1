//! An object of options as a request.

use changeling::api::{self, ARGUMENTS, Build, MANY_LADDERS, Options, Parameter, Query, Request};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::errors::{Result, Thrown, camel_case};

/// The request of a method, whose own name and arguments say what is asked.
pub fn method_request<Q: Options + Default>(json: &str) -> Result<Request<Q>> {
    let mut request = Request::default();
    set_all(&mut request, json, is_method_option)?;
    Ok(request)
}

fn is_method_option(parameter: &Parameter) -> bool {
    ![ARGUMENTS, MANY_LADDERS].contains(&parameter.heading)
}

/// Sets each option of a JSON object, and refuses any that is not `offered`.
pub fn set_all<Q: Options + ?Sized>(
    request: &mut Request<Q>,
    json: &str,
    offered: fn(&Parameter) -> bool,
) -> Result<()> {
    let given: Map<String, Value> = serde_json::from_str(json)
        .map_err(|error| Thrown::new("bad-option", &format!("the options cannot be read: {error}")))?;
    let parameters = request.question.parameters();
    for (key, value) in &given {
        let is_named = |other: &&Parameter| offered(other) && camel_case(other.name) == *key;
        let Some(parameter) = parameters.iter().find(is_named) else {
            return Err(Thrown::new("bad-option", &format!("there is no option \"{key}\" here")));
        };
        request.set_json(parameter.name, value)?;
    }
    Ok(())
}

/// The table of options of a question, of `build` or of `search`, from which the package's types are written.
#[wasm_bindgen]
pub fn parameters(name: &str) -> Result<String> {
    let parameters = match name {
        "build" => Build::default().parameters(),
        "search" => Query::default().parameters().into_iter().filter(is_method_option).collect(),
        question => api::by_name(question)?.question.parameters(),
    };
    let row = |Parameter { name, kind, value_name, help, .. }| json!({ "name": camel_case(name), "kind": format!("{kind:?}"), "value": value_name, "help": help });
    Ok(parameters.into_iter().map(row).collect::<Value>().to_string())
}
