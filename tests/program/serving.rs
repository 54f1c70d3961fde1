//! The HTTP API, on a free loopback port.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

struct Server {
    child: Child,
    url: String,
    agent: ureq::Agent,
}

impl Server {
    fn start(sandbox: &Sandbox, options: &str) -> Self {
        let mut child = sandbox
            .command(format!("serve --listen 127.0.0.1:0 {options}").trim())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            child,
            url,
            agent: ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into(),
        }
    }

    fn get(&self, path: &str) -> (u16, Value) {
        reply(self.agent.get(format!("{}{path}", self.url)).call())
    }

    fn post(&self, path: &str, body: Value) -> (u16, Value) {
        reply(
            self.agent
                .post(format!("{}{path}", self.url))
                .content_type("application/json")
                .send(body.to_string()),
        )
    }
}

fn reply(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> (u16, Value) {
    let mut response = response.unwrap();
    assert!(
        response.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'")
    );
    let text = response.body_mut().read_to_string().unwrap();
    (response.status().as_u16(), serde_json::from_str(&text).unwrap_or(Value::String(text)))
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn the_api_gives_what_the_commands_give() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    for (path, arguments, is_array) in [
        ("query?from=ape&to=man&avoid=opt,apt", "query ape man --avoid opt,apt", false),
        ("query?from=cat&to=lion", "query cat lion", false),
        ("query?from=cat&to=coats&rule=edit1%2Banagram", "query cat coats --rule edit1+anagram", false),
        ("query?from=cat&to=coats&rule=edit1+anagram", "query cat coats --rule edit1+anagram", false),
        ("query?from=cat&to=dog&all=true&limit=2", "query cat dog --all --limit 2", true),
        ("query?from=cat&to=dog&disjoint=true", "query cat dog --disjoint", true),
        (
            "query?from=cat&to=dog&count=true&allow-offensive=true",
            "query cat dog --count --allow-offensive",
            false,
        ),
        ("neighbors?word=ape&vocabulary=common", "neighbors ape --vocabulary common", false),
        ("verify?ladder=cat,zzq", "verify cat zzq", false),
        ("generate?puzzles=2&date=2027-01-01", "generate --puzzles 2 --date 2027-01-01", true),
        ("generate?length=3&steps=40", "generate --length 3 --steps 40", false),
    ] {
        let objects = sandbox.run(&format!("{arguments} --json")).json();
        assert_eq!(
            server.get(&format!("api/v1/{path}")),
            (200, if is_array { objects.into() } else { objects[0].clone() }),
            "{path}"
        );
    }
    assert_eq!(server.get("health"), (200, json!({"status": "ok"})));
}

#[test]
fn bad_requests_get_their_status_and_reason() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let long = format!("verify?ladder={}", "cat,cot,".repeat(2000));
    for (path, status, reason) in [
        ("query?from=cat", 400, "bad-option"),
        ("query?from=cat&to=zzq", 400, "unknown-word"),
        ("query?from=cat&to=dog&avoid-file=square.txt", 400, "bad-option"),
        ("query?from=cat&to=dog&index=square.txt", 400, "bad-option"),
        ("query?from=cat&to=dog&all=true&count=true", 400, "bad-option"),
        ("query?from=cat&to=dog&all=true&steps=9", 400, "bad-option"),
        ("query?from=cat&to=dog&time-limit=99", 400, "bad-option"),
        ("query?from=cat&to=dog&steps=40&count=true&time-limit=0.05", 422, "out-of-time"),
        ("query?from=cat&to=dog&vocabulary=all&vocabulary=common", 400, "bad-option"),
        ("query?from=cat&to=dog&free_ends=true", 400, "bad-option"),
        ("neighbors?word=cat&time-limit=3", 400, "bad-option"),
        ("generate?format=text", 400, "bad-option"),
        ("generate?puzzles=101", 400, "bad-option"),
        (&long, 400, "bad-option"),
        ("nothing", 404, "not-found"),
    ] {
        let (found, body) = server.get(&format!("api/v1/{path}"));
        assert_eq!((found, body["reason"].as_str()), (status, Some(reason)), "{path}: {body}");
    }
    let own = Server::start(&sandbox, "--words square.txt");
    assert_eq!(own.get("api/v1/query?from=cat&to=dog&count=true").1["count"], 2);
    assert_eq!(own.get("api/v1/query?from=cat&to=dog&rule=edit2").0, 400);
}

#[test]
fn costly_requests_are_bounded_and_end_with_their_clients() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--threads 2");
    let endless = "GET /api/v1/query?from=cat&to=dog&steps=40&count=true HTTP/1.1\r\nHost: test\r\n\r\n";
    let connect = || {
        let mut client =
            TcpStream::connect(server.url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
        client.write_all(endless.as_bytes()).unwrap();
        client
    };
    let status_of_costly = || {
        std::thread::sleep(std::time::Duration::from_millis(20));
        server.get("api/v1/query?from=cat&to=dog&steps=3").0
    };
    let mut clients = Vec::new();
    let is_refused = |_| {
        clients.push(connect());
        status_of_costly() == 503
    };
    assert!((0..100).any(is_refused));
    assert_eq!(server.get("api/v1/query?from=cat&to=dog").1["steps"], 3);
    drop(clients);
    assert!((0..200).any(|_| status_of_costly() == 200));
}

#[test]
fn the_board_takes_any_valid_ladder() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--words square.txt");
    let act = |rungs: &str, action| {
        server.post("page/board", json!({"board": {"rungs": rungs.split(',').collect::<Vec<_>>(), "everyday": false}, "action": action}))
    };
    let (_, early) = act("cat,cot,,,dog", json!({"kind": "place", "rung": 3, "word": "Dot"}));
    assert_eq!(
        (&early["solved"], &early["board"]["rungs"]),
        (&json!(true), &json!(["cat", "cot", "dot", "dog"]))
    );
    assert_eq!(act("cat,,,,dog", json!({"kind": "place", "rung": 2, "word": "cot"})).0, 400);
    assert_eq!(act("cat,,,dog", json!({"kind": "place", "rung": 99, "word": ""})).0, 400);
    assert_eq!(
        act("cat,,dot,dog", json!({"kind": "hint"})).1["board"]["rungs"],
        json!(["cat", "cot", "dot", "dog"])
    );
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_server_cleanly() {
    let sandbox = Sandbox::new();
    let mut server = Server::start(&sandbox, "--words square.txt");
    assert_eq!(server.get("health").0, 200);
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill {}", server.child.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}
