//! Clustering and assortativity, beside their definitions.

use changeling::{Graph, GraphOptions, Index, Rule, StatsOptions, Vocabulary};
use proptest::prelude::*;

use crate::plain::Plain;
use crate::random::{config, cube, index_of, list, rules, sparse_lists, word};

type Figures = [Option<f64>; 3];

fn figures(index: &Index, words: &GraphOptions) -> Figures {
    let mut options = StatsOptions::default();
    options.clustering = true;
    let found = Graph::new(index, words).unwrap().stats_with(&options).unwrap().clustering.unwrap();
    [found.transitivity, found.mean_clustering, found.assortativity]
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let values = Vec::from_iter(values);
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn by_definition(Plain(graph): &Plain) -> Figures {
    // For each word, 1 or 0 for each pair of its neighbours.
    let mut joined = Vec::new();
    for row in graph.values() {
        let pairs = row.iter().flat_map(|a| row.iter().filter(move |&b| a < b).map(move |b| (a, b)));
        joined.push(Vec::from_iter(pairs.map(|(a, b)| f64::from(graph[a].contains(b)))));
    }
    let edges =
        graph.values().flat_map(|row| row.iter().map(|other| [row.len() as f64, graph[other].len() as f64]));
    let assortativity = mean(edges.clone().map(|[degree, _]| degree)).and_then(|usual| {
        let variance =
            mean(edges.clone().map(|[degree, _]| (degree - usual).powi(2))).filter(|&it| it > 0.0)?;
        Some(mean(edges.map(|[a, b]| (a - usual) * (b - usual)))? / variance)
    });
    let shares = joined.iter().filter_map(|pairs| mean(pairs.iter().copied()));
    [mean(joined.iter().flatten().copied()), mean(shares), assortativity]
}

fn are_close(a: Figures, b: Figures) -> bool {
    a.into_iter().zip(b).all(|(a, b)| a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-9))
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_figures_are_those_of_the_definitions(
        list in prop_oneof![sparse_lists(), list(rules(), word(4, 2..=4), 60).boxed(), list(rules(), word(3, 2..=3), 4).boxed()],
        common: bool,
    ) {
        let (index, mut options) = (list.build(), GraphOptions::default());
        options.vocabulary = common.then_some(Vocabulary::Common);
        let is_kept = |word: &&String| {
            !list.words[*word].1 && (!common || index.word(word).unwrap().vocabulary() <= Vocabulary::Common)
        };
        let expected = by_definition(&Plain::new(list.rule, list.words.keys().filter(is_kept)));
        let found = figures(&index, &options);
        prop_assert!(are_close(found, expected), "{:?} is not {:?}", found, expected);
    }
}

#[test]
fn a_graph_that_threads_share_has_its_known_figures() {
    // Each word has 78 neighbours, and has 22 in common with each of them.
    let (found, pairs) = (figures(&index_of(cube(12), Rule::CHANGE2), &GraphOptions::default()), 78.0 * 77.0);
    let share = Some(78.0 * 22.0 / pairs);
    assert!(are_close(found, [share, share, None]), "{found:?}");
    assert_eq!(figures(&index_of(["cat", "elf"], Rule::CHANGE1), &GraphOptions::default()), [None; 3]);
}
