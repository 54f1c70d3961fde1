//! The server under many clients at once. `tools/compare/players.py` measures how long they wait.

use std::io::Write;
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::serving::Server;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const ENDLESS_QUERY: &str = "GET /api/v1/query?from=cat&to=dog&steps=40&count=true";

fn is_busy(server: &Server) -> bool {
    thread::sleep(Duration::from_millis(10));
    server.get("api/v1/query?from=cat&to=dog&steps=3").0 == 503
}

/// Clients that send a costly request, as many as it takes for the server to refuse another.
fn occupy(server: &Server, request: &str, body: &str) -> Vec<TcpStream> {
    let mut clients = Vec::new();
    while !is_busy(server) {
        assert!(clients.len() < 500, "{request} is never refused");
        let mut client = server.connect();
        write!(client, "{request} HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
        clients.push(client);
    }
    clients
}

#[test]
fn work_stops_when_its_client_leaves() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--threads 2");
    let count = json!({"from": "cat", "to": "dog", "rungs": vec!["_"; 30]}).to_string();
    for (request, body) in [(ENDLESS_QUERY, ""), ("POST /page/count", &count)] {
        let started = Instant::now();
        drop(occupy(&server, request, body));
        while is_busy(&server) {}
        assert!(started.elapsed() < TIME_LIMIT, "{request} ran until its time limit");
    }
}

#[test]
fn a_class_plays_while_costly_requests_are_refused() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--threads 2");
    let _slow = occupy(&server, ENDLESS_QUERY, "");
    let pupil = |number: u64| -> [Value; 3] {
        let random = server.post("page/deal-golf", &json!({"seed": number}));
        assert_eq!(random["view"]["status"], "playing", "{random}");
        let daily = server.post("page/deal-board", &json!({"date": "2027-01-05"}));
        let turn =
            server.post("page/board", &json!({"state": daily["state"], "actions": [{"kind": "give-up"}]}));
        assert_eq!(turn["view"]["status"], "gave-up", "{turn}");
        let (status, generated) = server.get("api/v1/generate?date=2027-01-05&clues=true");
        assert_eq!(status, 200, "{generated}");
        assert_eq!(server.get("api/v1/query?from=cat&to=dog").1["steps"], 3);
        [daily, turn, generated]
    };
    let replies: Vec<_> = thread::scope(|scope| {
        let pupils: Vec<_> = (0..30).map(|number| scope.spawn(move || pupil(number))).collect();
        pupils.into_iter().map(|pupil| pupil.join().unwrap()).collect()
    });
    assert!(replies.iter().all(|reply| *reply == replies[0]));
}

#[test]
fn a_kept_reply_goes_only_to_the_same_request() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let ask_all = || {
        let deal = |route, body| server.post(route, &body)["state"].to_string();
        let generate = |options| server.get(&format!("api/v1/generate?{options}")).1.to_string();
        [
            deal("page/deal-board", json!({"date": "2027-01-05"})),
            deal("page/deal-board", json!({"date": "2027-01-06"})),
            deal("page/deal-board", json!({"date": "2027-01-05", "easy": true})),
            deal("page/deal-golf", json!({"date": "2027-01-05"})),
            generate("date=2027-01-05"),
            generate("date=2027-01-05&clues=true"),
            generate("date=2027-01-05&rule=edit1"),
        ]
    };
    let replies = ask_all();
    assert_eq!(std::collections::BTreeSet::from_iter(&replies).len(), replies.len(), "{replies:?}");
    assert_eq!(ask_all(), replies);
    assert_ne!(server.get("api/v1/generate").1, server.get("api/v1/generate").1);
}

#[test]
fn a_kept_file_suits_the_headers_of_each_request() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--words square.txt");
    for _ in 0..2 {
        assert!(!server.raw("HEAD /", "").contains("<html"));
        assert!(server.raw("GET /", "Accept-Encoding: gzip\r\n").contains("content-encoding: gzip"));
        let plain = server.raw("GET /", "");
        assert!(plain.contains("<html") && !plain.contains("content-encoding"), "{plain}");
        let tag = plain.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
        assert!(server.raw("GET /", &format!("If-None-Match: {tag}\r\n")).starts_with("http/1.1 304"));
        assert!(server.raw("POST /", "").contains("bad-method"));
    }
}
