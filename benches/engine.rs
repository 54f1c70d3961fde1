//! Building, opening, searching and generating on built-in English, beside `symscan` and `pathfinding`.

mod common;

use std::hint::black_box;

use changeling::{
    BuildOptions, Index, PuzzleOptions, Puzzles, Rule, SearchOptions, Searcher, Vocabulary, WordList,
};
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};

const RULES: [Rule; 4] = [Rule::CHANGE1, Rule::EDIT1, Rule::CHANGE2, Rule::EDIT2];
const PAIRS: usize = 2000;

fn build(criterion: &mut Criterion) {
    let list = WordList::english();
    let words: Vec<&str> = list.words().collect();
    for rule in RULES {
        let mut options = BuildOptions::default();
        options.rule = rule;
        let build = |list| Index::build(list, &options).unwrap();
        let mut group = criterion.benchmark_group(format!("build/{rule}"));
        group.bench_function("changeling", |bench| {
            bench.iter_batched(|| list.clone(), build, BatchSize::PerIteration)
        });
        group.bench_function("symscan", |bench| bench.iter(|| common::symscan_edges(&words, rule)));
    }
}

fn open(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    for rule in [Rule::CHANGE1, Rule::EDIT2] {
        let path = folder.path().join(rule.to_string());
        Index::english(rule).unwrap().save(&path).unwrap();
        criterion.bench_function(&format!("open/{rule}"), |bench| bench.iter(|| Index::open(&path).unwrap()));
    }
}

/// A searcher over every word, which is the graph that the peer searches.
fn whole_list_searcher(index: &Index) -> Searcher {
    let mut options = SearchOptions::default();
    (options.vocabulary, options.allow_offensive) = (Some(Vocabulary::All), true);
    Searcher::new(index, &options).unwrap()
}

fn query(criterion: &mut Criterion) {
    for rule in RULES {
        let index = Index::english(rule).unwrap();
        let pairs = common::connected_pairs(&index, PAIRS);
        let (ids, csr) = (common::ids_of(&index, &pairs), index.csr().unwrap());
        let mut searcher = whole_list_searcher(&index);
        let mut ours =
            || pairs.iter().map(|[from, to]| searcher.ladder(from, to).unwrap().steps()).sum::<usize>();
        let theirs = || ids.iter().map(|&pair| common::pathfinding_steps(csr, pair)).sum::<usize>();
        assert_eq!(ours(), theirs());
        let mut group = criterion.benchmark_group(format!("query/{rule}"));
        group.throughput(Throughput::Elements(PAIRS as u64));
        group.bench_function("changeling", |bench| bench.iter(&mut ours));
        group.bench_function("pathfinding", |bench| bench.iter(theirs));
    }
}

fn generate(criterion: &mut Criterion) {
    let index = Index::english(Rule::CHANGE1).unwrap();
    let mut unique = PuzzleOptions::default();
    (unique.length, unique.steps, unique.unique) = (Some(5.into()), Some(5.into()), true);
    for (name, mut options, count) in [("one", PuzzleOptions::default(), 1), ("1000-unique", unique, 1000)] {
        criterion.bench_function(&format!("generate/{name}"), |bench| {
            bench.iter(|| {
                options.seed = Some(options.seed.unwrap_or(0) + 1);
                Puzzles::new(&index, &options)
                    .unwrap()
                    .take(count)
                    .for_each(|puzzle| drop(black_box(puzzle.unwrap())));
            });
        });
    }
}

/// Twelve rungs with a few letters known, beside the search for a ladder of that length with none known.
fn rungs(criterion: &mut Criterion) {
    let (index, mut group) =
        (Index::english(Rule::CHANGE1).unwrap(), criterion.benchmark_group("twelve rungs"));
    for (option, value) in [("rungs", "_,_,_a__,_,_,___t,_,_,_i__,_,_,_"), ("steps", "13")] {
        let mut options = SearchOptions::default();
        options.set(option, value).unwrap();
        let mut searcher = Searcher::new(&index, &options).unwrap();
        group.bench_function(option, |bench| bench.iter(|| searcher.ladder("cold", "warm").unwrap()));
    }
}

/// The best ladder for a player who is stuck, and who knows fewer and fewer of the rungs and neither end.
fn any_order(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("any order");
    for (name, rule, rungs) in [
        ("5 of 5", Rule::CHANGE1, "pork,bark,cork,park,cord"),
        ("4 of 5", Rule::CHANGE1, "pork,bark,_,park,cord"),
        ("2 of 5", Rule::CHANGE1, "_,bark,_,_,cord"),
        ("0 of 5", Rule::CHANGE1, "_,_,_,_,_"),
        ("8 patterns", Rule::CHANGE1, "p___,_a__,__r_,___k,c___,_o__,__l_,___d"),
        ("4 of 5 under edit2", Rule::EDIT2, "pork,bark,_,park,cord"),
    ] {
        let mut options = SearchOptions::default();
        options.set("rungs", rungs).unwrap();
        options.any_order = true;
        let mut searcher = Searcher::new(&Index::english(rule).unwrap(), &options).unwrap();
        group.bench_function(name, |bench| bench.iter(|| searcher.ladder("_", "_").unwrap()));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(std::time::Duration::from_secs(1));
    targets = build, open, query, rungs, any_order, generate
}
criterion_main!(benches);
