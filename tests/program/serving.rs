//! The HTTP API, on a free loopback port.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub struct Server {
    child: Child,
    url: String,
    agent: ureq::Agent,
}

impl Server {
    pub fn start(sandbox: &Sandbox, options: &str) -> Self {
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

    pub fn get(&self, path: &str) -> (u16, Value) {
        reply(self.agent.get(format!("{}{path}", self.url)).call())
    }

    pub fn post(&self, path: &str, body: &Value) -> Value {
        reply(self.agent.post(format!("{}{path}", self.url)).send(body.to_string())).1
    }

    /// The whole reply, in lower case, on a connection of its own.
    pub fn raw(&self, request: &str, headers: &str) -> String {
        let mut client = self.connect();
        write!(client, "{request} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\r\n").unwrap();
        let mut reply = Vec::new();
        client.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).to_lowercase()
    }

    pub fn connect(&self) -> TcpStream {
        TcpStream::connect(self.url.trim_start_matches("http://").trim_end_matches('/')).unwrap()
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
        ("generate?format=pdf", 400, "bad-option"),
        ("generate?puzzles=101", 400, "bad-option"),
        (&long, 400, "bad-option"),
        ("nothing", 404, "not-found"),
    ] {
        let (found, body) = server.get(&format!("api/v1/{path}"));
        assert_eq!((found, body["reason"].as_str()), (status, Some(reason)), "{path}: {body}");
    }
    for kind in ["all", "count", "disjoint", "explain"] {
        let (_, body) = server.get(&format!("api/v1/query?from=cat&to=zzq&{kind}=true"));
        assert_eq!(body["remedies"][0]["option"], "free-ends", "{kind}: {body}");
    }
    let own = Server::start(&sandbox, "--words square.txt");
    assert_eq!(own.get("api/v1/query?from=cat&to=dog&count=true").1["count"], 2);
    assert_eq!(own.get("api/v1/query?from=cat&to=dog&rule=edit2").0, 400);
}

#[test]
fn replies_that_change_are_not_to_be_cached() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    for (path, changes) in [
        ("generate", true),
        ("generate?daily=true", true),
        ("generate?seed=1", false),
        ("generate?date=2027-01-01", false),
        ("query?from=cat&to=dog", false),
    ] {
        assert_eq!(
            server.raw(&format!("GET /api/v1/{path}"), "").contains("cache-control: no-store"),
            changes,
            "{path}"
        );
    }
}

#[test]
fn only_the_origins_named_may_call_the_api() {
    let sandbox = Sandbox::new();
    let allowed = |options: &str, request: &str, origin: &str| {
        let reply = Server::start(&sandbox, &format!("--words square.txt {options}"))
            .raw(request, &format!("Origin: {origin}\r\n"));
        reply.lines().find_map(|line| line.strip_prefix("access-control-allow-origin: ")).map(String::from)
    };
    let (two, api) =
        ("--cors https://A.example:443/ --cors http://b.example:81", "GET /api/v1/neighbors?word=zzq");
    assert_eq!(allowed(two, api, "https://a.example").as_deref(), Some("https://a.example"));
    assert_eq!(
        allowed(two, "OPTIONS /api/v1/query", "http://b.example:81").as_deref(),
        Some("http://b.example:81")
    );
    assert_eq!(allowed("--cors *", api, "https://c.example").as_deref(), Some("*"));
    assert_eq!(allowed(two, api, "http://b.example"), None);
    assert_eq!(allowed("", api, "https://a.example"), None);
    assert_eq!(allowed("--cors *", "GET /", "https://a.example"), None);
    sandbox.assert_refused("serve --cors a.example/games", "a scheme and a host");
}

#[test]
fn only_the_origins_named_may_frame_the_page() {
    let sandbox = Sandbox::new();
    let two = "--embed-in https://Blog.example:443/ --embed-in http://school.example:81";
    for (options, of_page) in [
        ("", Some("'none'")),
        ("--cors *", Some("'none'")),
        (two, Some("https://blog.example http://school.example:81")),
        ("--embed-in https://blog.example --embed-in *", None),
    ] {
        let server = Server::start(&sandbox, &format!("--words square.txt {options}"));
        let ancestors = |path: &str| {
            let reply = server.raw(&format!("GET {path}"), "");
            let policy =
                reply.lines().find(|line| line.starts_with("content-security-policy: default-src 'none'"));
            policy.unwrap().split_once("frame-ancestors ").map(|(_, origins)| origins.to_owned())
        };
        assert_eq!(ancestors("/?embed=1").as_deref(), of_page, "{options}");
        assert_eq!(ancestors("/api/v1/neighbors?word=cat").as_deref(), Some("'none'"), "{options}");
        assert_eq!(
            server.post("page/about", &json!({}))["can_embed"],
            of_page != Some("'none'"),
            "{options}"
        );
    }
    sandbox.assert_refused("serve --embed-in blog.example", "a scheme and a host");
    sandbox.assert_refused("serve --embed-in https://blog.example/post", "with no path");
    sandbox.assert_refused("serve --embed-in https://a.example;b.example", "letters, digits");
}

#[test]
fn the_server_keeps_answering_after_its_index_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.answer("build-index -o live.idx");
    let server = Server::start(&sandbox, "--index live.idx");
    sandbox.write("live.idx", "");
    assert_eq!(server.get("api/v1/query?from=stone&to=money").1["steps"], 9);
    assert_eq!(server.get("health"), (200, json!({"status": "ok"})));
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
