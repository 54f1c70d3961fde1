//! The command line and HTTP give the same answers to `tests/questions.json`. The other front ends' tests hold
//! them to the command line by the same table.

use changeling::api;
use serde_json::{Map, Value};

use crate::sandbox::Sandbox;
use crate::serving::Server;

const POSITIONAL: [(&str, &[&str]); 4] =
    [("query", &["from", "to"]), ("neighbors", &["word"]), ("verify", &["ladder"]), ("distances", &["word"])];

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(words) => words.iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn percent_encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

fn arguments(name: &str, options: &Map<String, Value>) -> String {
    let positional =
        POSITIONAL.iter().find(|(command, _)| *command == name).map_or(&[][..], |(_, names)| names);
    let mut arguments = vec![name.to_owned()];
    arguments.extend(positional.iter().map(|&name| as_text(&options[name])));
    for (option, value) in options.iter().filter(|(option, _)| !positional.contains(&option.as_str())) {
        arguments.push(if value == true {
            format!("--{option}")
        } else {
            format!("--{option}={}", as_text(value))
        });
    }
    if !options.contains_key("format") {
        arguments.push("--json".into());
    }
    arguments.join(" ")
}

/// Each front end words a message for its own users.
fn without_message(mut reply: Value) -> Value {
    if reply.get("remedies").is_some() {
        reply["message"].take();
    }
    reply
}

#[test]
fn the_command_line_and_http_agree() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let questions: Vec<Map<String, Value>> = serde_json::from_str(include_str!("../questions.json")).unwrap();
    let mut untested: Vec<&str> = api::names(api::LIBRARY).collect();
    for mut options in questions {
        let name = as_text(&options.remove("ask").unwrap());
        untested.retain(|&other| other != name);
        if !api::names(api::HTTP).any(|offered| offered == name) {
            assert_eq!(server.get(&format!("api/v1/{name}")).0, 404);
            continue;
        }
        let parameters: Vec<_> = options
            .iter()
            .map(|(name, value)| format!("{name}={}", percent_encoded(&as_text(value))))
            .collect();
        let url = format!("api/v1/{name}?{}", parameters.join("&"));
        let (run, (status, reply)) = (sandbox.run(&arguments(&name, &options)), server.get(&url));
        assert_eq!(run.status == 2, status == 400, "{url}: {run:?}");
        match reply {
            Value::String(text) => assert_eq!(text + "\n", run.stdout, "{url}"),
            Value::Array(objects) => assert_eq!(objects, run.json(), "{url}"),
            _ if reply["reason"] == "bad-option" => assert_eq!(run.stdout, "", "{url}"),
            _ => assert_eq!(
                vec![without_message(reply)],
                run.json().into_iter().map(without_message).collect::<Vec<_>>()
            ),
        }
    }
    assert_eq!(untested, [""; 0]);
}

#[test]
fn each_front_end_words_a_remedy_in_its_own_way() {
    let sandbox = Sandbox::new();
    let (_, reply) = Server::start(&sandbox, "").get("api/v1/query?from=cat&to=lion");
    assert_eq!(reply["message"], r#""cat" and "lion" differ in length; rule=edit1 lets the length change"#);
    assert_eq!(reply["remedies"], serde_json::json!([{"option": "rule", "value": "edit1"}]));
    assert!(sandbox.run("cat lion").stderr.contains("; --rule edit1 lets"));
}
