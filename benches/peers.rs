//! The in-process measurements that `tools/compare` asks for. Each prints one JSON object.
//!
//! `peers symscan LIST RULE` times `symscan` on an ASCII list. `peers pairs INDEX PAIRS` writes random pairs
//! to a file, and `peers search INDEX PAIRS` times `pathfinding` on such a file.
//! `peers moves LIST RULE` times the part of a build that does `symscan`'s job, and `peers stages LIST RULE INDEX`
//! times each stage of a build.

mod common;
mod stages;

use std::ops::ControlFlow;
use std::time::Instant;

use changeling::{BuildOptions, Error, Index, ListOptions, Watcher, WordList};
use serde_json::{Value, json};

const PAIRS: usize = 20_000;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["symscan", list, rule] => symscan(list, rule),
        ["moves", list, rule] => moves(list, rule),
        ["stages", list, rule, index] => stages::measure(list, rule, index),
        ["pairs", index, pairs] => write_pairs(index, pairs),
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

/// From words in memory to their edges. That includes sorting the words, which finding the moves depends on.
fn moves(list: &str, rule: &str) -> Value {
    let list = WordList::open(list, &ListOptions::default()).unwrap();
    let mut options = BuildOptions::default();
    options.rule = rule.parse().unwrap();
    options.watcher = Watcher::new(|progress| match progress.stage {
        "grouping words" => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    });
    let started = Instant::now();
    assert!(matches!(Index::build(list, &options), Err(Error::Interrupted { .. })));
    json!({"seconds": started.elapsed().as_secs_f64()})
}

fn write_pairs(index: &str, pairs_file: &str) -> Value {
    let pairs = common::connected_pairs(&Index::open(index).unwrap(), PAIRS);
    std::fs::write(pairs_file, pairs.iter().map(|pair| pair.join(" ") + "\n").collect::<String>()).unwrap();
    json!({"pairs": pairs.len()})
}

fn search(index: &str, pairs_file: &str) -> Value {
    let (index, text) = (Index::open(index).unwrap(), std::fs::read_to_string(pairs_file).unwrap());
    let pairs: Vec<[String; 2]> =
        text.lines().map(|line| <[_; 2]>::from(line.split_once(' ').unwrap()).map(String::from)).collect();
    let (ids, csr) = (common::ids_of(&index, &pairs), index.csr().unwrap());
    let started = Instant::now();
    let steps: Vec<usize> = ids.iter().map(|&pair| common::pathfinding_steps(csr, pair)).collect();
    json!({"seconds": started.elapsed().as_secs_f64(), "steps": steps})
}
