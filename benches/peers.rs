//! The in-process measurements that `tools/compare` asks for. Each prints one JSON object.
//!
//! `peers symscan LIST RULE` times `symscan` on an ASCII list. `peers search INDEX PAIRS` writes random pairs
//! to a file, and times `pathfinding` and the library on them.

mod common;

use std::time::Instant;

use changeling::Index;
use serde_json::{Value, json};

const PAIRS: usize = 20_000;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["symscan", list, rule] => symscan(list, rule),
        ["search", index, pairs] => search(index, pairs),
        _ => return eprintln!("this program is run by tools/compare/run"),
    };
    println!("{result}");
}

fn symscan(list: &str, rule: &str) -> Value {
    let text = std::fs::read_to_string(list).unwrap();
    let words: Vec<&str> = text.lines().collect();
    let started = Instant::now();
    let edges = common::symscan_edges(&words, rule.parse().unwrap());
    json!({"seconds": started.elapsed().as_secs_f64(), "edges": edges})
}

fn search(index: &str, pairs_file: &str) -> Value {
    let index = Index::open(index).unwrap();
    let pairs = common::connected_pairs(&index, PAIRS);
    std::fs::write(pairs_file, pairs.iter().map(|pair| pair.join(" ") + "\n").collect::<String>()).unwrap();

    let (ids, csr) = (common::ids_of(&index, &pairs), index.csr().unwrap());
    let started = Instant::now();
    let steps: Vec<usize> = ids.iter().map(|&pair| common::pathfinding_steps(csr, pair)).collect();
    let pathfinding = started.elapsed().as_secs_f64() / PAIRS as f64;

    let mut searcher = common::whole_list_searcher(&index);
    let time = |[from, to]: &[String; 2]| {
        let started = Instant::now();
        std::hint::black_box(searcher.ladder(from, to).unwrap());
        started.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = pairs.iter().map(time).collect();
    times.sort_by(f64::total_cmp);
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    json!({"pathfinding": pathfinding, "mean": mean(&times), "slowest": mean(&times[PAIRS - PAIRS / 100..]), "steps": steps})
}
