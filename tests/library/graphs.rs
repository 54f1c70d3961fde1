//! Statistics, groups, exports and pictures.

mod clustering;
mod distances;
mod questions;

use std::collections::BTreeSet;

use changeling::{
    Algorithm, BuildOptions, Dialect, ExportFormat, Graph, GraphOptions, Index, ListOptions, Picture, Rule,
    SearchOptions, Searcher, Timing, Vocabulary, WordList,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::plain::Plain;
use crate::random::{config, cube, index_of, list, sparse_lists, word};

fn export(graph: &Graph, format: ExportFormat) -> String {
    let mut bytes = Vec::new();
    graph.export(format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_whole_graph_matches_brute_force(
        list in prop_oneof![sparse_lists(), list(Just(Rule::CHANGE1), word(3, 5..=5), 120).boxed()],
        common: bool,
    ) {
        let index = list.build();
        let mut options = GraphOptions::default();
        (options.vocabulary, options.allow_offensive) = (common.then_some(Vocabulary::Common), true);
        let graph = Graph::new(&index, &options).unwrap();
        let is_kept = |word: &&String| !common || index.word(word).unwrap().vocabulary() <= Vocabulary::Common;
        let plain = Plain::new(list.rule, list.words.keys().filter(is_kept));

        let reach: Vec<_> = plain.0.keys().map(|word| (word, plain.distances(word))).collect();
        let groups: BTreeSet<Vec<&str>> = reach.iter().map(|(_, far)| far.keys().map(String::as_str).collect()).collect();
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        prop_assert_eq!(&graph.groups().map(|group| group.members).collect::<Vec<_>>(), &groups);
        prop_assert!(common || index.summary().groups == groups.len());

        let pairs_at = |steps| -> Vec<[String; 2]> {
            let pairs = reach.iter().flat_map(|(a, far)| far.iter().filter(move |&(b, &d)| *a < b && d == steps).map(|(b, _)| [(*a).clone(), b.clone()]));
            pairs.collect()
        };
        let diameter = reach.iter().flat_map(|(_, far)| far.values().copied()).max().unwrap_or(0);
        let stats = with_longest(&graph).unwrap();
        prop_assert_eq!((stats.diameter, stats.longest), (Some(diameter), Some(pairs_at(diameter))));
        let aloof = groups.iter().filter(|group| group.len() == 1).count();
        prop_assert_eq!((stats.words, stats.edges, stats.groups, stats.aloof), (reach.len(), pairs_at(1).len(), groups.len(), aloof));
        prop_assert_eq!(stats.degrees.iter().map(|row| row.degree * row.words).sum::<usize>(), 2 * stats.edges);
        prop_assert_eq!(export(&graph, ExportFormat::Tsv), pairs_at(1).iter().map(|pair| pair.join("\t") + "\n").collect::<String>());

        let words: Vec<_> = plain.0.keys().collect();
        let places = |row: &BTreeSet<String>| row.iter().map(|word| words.binary_search(&word).unwrap()).collect();
        let neighbors: Vec<Vec<usize>> = plain.0.values().map(places).collect();
        let json: Value = serde_json::from_str(&export(&graph, ExportFormat::Json)).unwrap();
        prop_assert_eq!(json, json!({"words": words, "neighbors": neighbors}));

        let mut hubs: Vec<_> = plain.0.iter().map(|(word, row)| (word.clone(), row.len())).collect();
        hubs.sort_by_key(|&(_, degree)| std::cmp::Reverse(degree));
        hubs.truncate(10);
        prop_assert_eq!(stats.hubs.into_iter().map(|hub| (hub.word, hub.degree)).collect::<Vec<_>>(), hubs);
    }
}

#[test]
fn each_option_leaves_its_words_out_and_is_named_for_it() {
    let index = Index::english(Rule::CHANGE1).unwrap();
    let mut every_word = GraphOptions::default();
    every_word.allow_offensive = true;
    let whole = Graph::new(&index, &every_word).unwrap();
    let is_left_out = |word, expected: &str, choose: fn(&mut GraphOptions)| {
        let mut options = every_word.clone();
        choose(&mut options);
        let neighbor = index.word(word).unwrap().neighbors().unwrap().next().unwrap().text().unwrap();
        let reaches = |options: &GraphOptions| {
            index.distances(neighbor, Some(1), options).unwrap().iter().any(|found| found.0 == word)
        };
        assert!(whole.group_of(word).is_ok() && reaches(&every_word));
        assert!(!reaches(&options), "{word}");
        let refusal = Graph::new(&index, &options).unwrap().group_of(word).unwrap_err();
        assert!(refusal.to_string().contains(expected), "{refusal}");
    };
    is_left_out("bitch", "--allow-offensive", |options| options.allow_offensive = false);
    is_left_out("gray", "--spelling", |options| options.spelling = Some(Dialect::British));
    is_left_out("trass", "--vocabulary", |options| options.vocabulary = Some(Vocabulary::Common));
    is_left_out("cat", "--length", |options| options.length = Some(4.into()));
}

#[test]
fn a_benchmark_draws_evenly_among_joined_pairs() {
    // Three pairs are 1 step apart and one is 2, and "elf" is aloof.
    let index = index_of(["cat", "cot", "dot", "lion", "loon", "elf"], Rule::CHANGE1);
    let graph = Graph::new(&index, &GraphOptions::default()).unwrap();
    let counts =
        |timing: &Timing| timing.by_steps.iter().map(|row| (row.steps, row.pairs)).collect::<Vec<_>>();
    let timings = graph.benchmark(4000, 1).unwrap();
    assert_eq!([timings[0].algorithm, timings[1].algorithm], [Algorithm::Bfs, Algorithm::Bidirectional]);
    for timing in &timings {
        assert!((timing.mean_steps - 1.25).abs() < 0.03, "{timing:?}");
        assert!(
            timing.p50_us <= timing.p99_us
                && timing.p99_us <= timing.max_us
                && timing.mean_us <= timing.max_us
        );
        assert_eq!(counts(timing), counts(&graph.benchmark(4000, 1).unwrap()[0]));
        assert_ne!(counts(timing), counts(&graph.benchmark(4000, 2).unwrap()[0]));
    }
    assert_eq!(graph.benchmark(0, 1).unwrap_err().reason(), "bad-option");
    let aloof = Graph::new(&index_of(["cat", "elf"], Rule::CHANGE1), &GraphOptions::default()).unwrap();
    assert!(aloof.benchmark(1, 1).unwrap_err().to_string().starts_with("no ladder joins"));
}

#[test]
fn words_stay_text_in_xml_and_dot() {
    let words = ["<b>&", "<b>\"", "<b>\\"];
    let mut options = ListOptions::default();
    options.keep_punctuation = true;
    let index =
        Index::build(WordList::from_words(words, &options).unwrap(), &BuildOptions::default()).unwrap();
    let graph = Graph::new(&index, &GraphOptions::default()).unwrap();
    let graphml = export(&graph, ExportFormat::GraphMl);
    let document = roxmltree::Document::parse(&graphml).unwrap();
    let nodes = document
        .descendants()
        .filter(|node| node.has_tag_name("node"))
        .filter_map(|node| node.attribute("id"));
    assert_eq!(nodes.collect::<BTreeSet<_>>(), BTreeSet::from(words));
    assert!(export(&graph, ExportFormat::Dot).contains(r#"  "<b>\"" -- "<b>\\";"#));

    let picture = Picture::new(
        &mut Searcher::new(&index, &SearchOptions::default()).unwrap(),
        words[0],
        words[1],
        None,
    )
    .unwrap();
    assert_eq!(texts(&picture)[..2], words[..2]);
    assert!(picture.to_dot().contains(r#"[label="<b>&amp;"]"#));
}

fn texts(picture: &Picture) -> Vec<String> {
    let svg = picture.to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .map(String::from)
        .collect()
}

#[test]
fn a_picture_says_when_it_shows_only_some() {
    let caption = |length, limit| {
        let mut searcher =
            Searcher::new(&index_of(cube(length), Rule::CHANGE1), &SearchOptions::default()).unwrap();
        texts(&Picture::new(&mut searcher, &"a".repeat(length), &"b".repeat(length), limit).unwrap())
            .pop()
            .unwrap()
    };
    assert_eq!(caption(3, None), "All 6 shortest ladders, of 3 steps");
    assert_eq!(caption(3, Some(2)), "Only 2 of the 6 shortest ladders, of 3 steps");
    assert!(caption(9, None).starts_with("Only ") && caption(9, None).contains("of the 362880 shortest"));
}

fn with_longest(graph: &Graph) -> changeling::Result<changeling::Stats> {
    let mut options = changeling::StatsOptions::default();
    options.longest = true;
    graph.stats_with(&options)
}
