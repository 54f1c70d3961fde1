//! The OpenAPI document says what the server does.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::serving::Server;

/// Each route's path with the parameters that it needs, and its operation.
fn routes(document: &Value) -> impl Iterator<Item = (String, &Value)> {
    document["paths"].as_object().unwrap().iter().map(|(path, item)| {
        let required = parameters(&item["get"]).filter(|parameter| parameter["required"] == true);
        let given = required
            .map(|parameter| format!("{}={}&", text(&parameter["name"]), text(&parameter["example"])));
        (format!("{}?{}", &path[1..], String::from_iter(given)), &item["get"])
    })
}

fn parameters(operation: &Value) -> impl Iterator<Item = &Value> {
    operation["parameters"].as_array().into_iter().flatten()
}

/// A value as a URL has it.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(","),
        other => other.to_string(),
    }
}

#[test]
fn every_route_answers_its_example_in_each_of_its_media_types() {
    let server = Server::start(&Sandbox::new(), "");
    let (_, document) = server.get("api/v1/openapi.json");
    assert_eq!(routes(&document).count(), changeling::api::names(changeling::api::HTTP).count() + 1);
    for (url, operation) in routes(&document) {
        let format = parameters(operation).find(|parameter| parameter["name"] == "format");
        let formats = format.into_iter().flat_map(|format| format["schema"]["enum"].as_array().unwrap());
        let all = if operation["operationId"] == "query" { "all=true&" } else { "" };
        let urls = formats.map(|format| format!("{url}{all}format={}", text(format))).chain([url.clone()]);
        let mut sent = Vec::from_iter(urls.map(|url| {
            let reply = server.raw(&format!("GET /{url}"), "");
            assert!(reply.starts_with("http/1.1 200") && !reply.contains("\"reason\""), "{url}: {reply}");
            reply.split_once("content-type: ").unwrap().1.split([';', '\r']).next().unwrap().to_owned()
        }));
        sent.sort();
        sent.dedup();
        let documented = operation["responses"]["200"]["content"].as_object().unwrap().keys();
        assert_eq!(sent, Vec::from_iter(documented.cloned()), "{url}");
    }
}

#[test]
fn the_server_refuses_a_value_just_past_each_documented_limit() {
    let server = Server::start(&Sandbox::new(), "");
    let (_, document) = server.get("api/v1/openapi.json");
    let mut limits = json!({});
    for (url, operation) in routes(&document) {
        for parameter in parameters(operation) {
            let (name, schema) = (text(&parameter["name"]), &parameter["schema"]);
            let (most, most_words) = (schema["maximum"].as_u64(), schema["maxItems"].as_u64());
            let past = [
                schema["minimum"].as_i64().map(|least| (least - 1).to_string()),
                most.map(|most| (most + 1).to_string()),
                most_words.map(|most| vec!["load"; most as usize + 1].join(",")),
            ];
            for value in past.into_iter().flatten() {
                let (status, body) = server.get(&format!("{url}{name}={value}"));
                assert_eq!((status, &body["reason"]), (400, &json!("bad-option")), "{url}{name}={value}");
            }
            limits[text(&operation["operationId"])][name] = json!(most.or(most_words));
        }
    }
    for (route, name, limit) in [
        ("query", "limit", 1000),
        ("query", "via", 20),
        ("query", "time-limit", 10),
        ("generate", "puzzles", 100),
        ("generate", "days", 366),
    ] {
        assert_eq!(limits[route][name], limit, "{route} {name}");
    }
}

#[test]
fn a_list_may_come_as_one_parameter_for_each_word() {
    let server = Server::start(&Sandbox::new(), "");
    for (repeated, joined) in [
        ("verify?ladder=cat&rule=change1&ladder=cot&ladder=cog", "verify?ladder=cat,cot,cog"),
        ("query?from=cat&to=dog&rungs=&rungs=dot", "query?from=cat&to=dog&rungs=_,dot"),
    ] {
        let reply = server.get(&format!("api/v1/{repeated}"));
        assert!(reply.1["steps"].is_number(), "{repeated}: {reply:?}");
        assert_eq!(reply, server.get(&format!("api/v1/{joined}")));
    }
}
