//! Distances from one word and between all words, against a plain search from each word in turn.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::with_longest;
use changeling::{DistanceStats, Graph, GraphOptions, Index, Rule, StatsOptions, Vocabulary, Watcher, Word};
use proptest::prelude::*;

use crate::plain::Plain;
use crate::random::{List, bytes_of, config, cube, index_of, list, sparse_lists, word};

/// The sources that the kernel takes at once.
const BATCH: usize = 512;

/// The steps from a word to each id, through the words that are kept.
fn plain_search(rows: &[Vec<usize>], source: usize) -> Vec<Option<u32>> {
    let mut steps = vec![None; rows.len()];
    steps[source] = Some(0);
    let mut queue = VecDeque::from([(source, 0)]);
    while let Some((id, distance)) = queue.pop_front() {
        for &other in &rows[id] {
            if steps[other].is_none() {
                steps[other] = Some(distance + 1);
                queue.push_back((other, distance + 1));
            }
        }
    }
    steps
}

/// Checks every figure that comes from many searches, and gives the size of the largest group.
fn check_all_distances(index: &Index, vocabulary: Vocabulary) -> usize {
    let is_kept = |word: &Word<'_>| word.vocabulary() <= vocabulary;
    let rows: Vec<Vec<usize>> =
        index.words().map(|word| word.neighbors().unwrap().filter(is_kept).map(Word::id).collect()).collect();
    let texts: Vec<&str> = index.words().map(|word| word.text().unwrap()).collect();
    let (mut means, mut eccentricities) = (vec![None; rows.len()], vec![None; rows.len()]);
    let (mut pairs_by_steps, mut longest) = (vec![0], Vec::new());
    for source in index.words().filter(is_kept).map(Word::id) {
        let (mut others, mut sum, mut farthest) = (0, 0, 0);
        for (id, steps) in plain_search(&rows, source).into_iter().enumerate() {
            let Some(steps @ 1..) = steps else { continue };
            (others, sum, farthest) = (others + 1, sum + steps, farthest.max(steps));
            if steps as usize >= pairs_by_steps.len() {
                pairs_by_steps.resize(steps as usize + 1, 0);
                longest.clear();
            }
            pairs_by_steps[steps as usize] += u64::from(id < source);
            if steps as usize == pairs_by_steps.len() - 1 && texts[source] < texts[id] {
                longest.push([texts[source].to_owned(), texts[id].to_owned()]);
            }
        }
        means[source] = (others > 0).then(|| f64::from(sum) / f64::from(others));
        eccentricities[source] = Some(farthest);
    }
    longest.sort_unstable();

    let mut words = GraphOptions::default();
    (words.vocabulary, words.allow_offensive) = (Some(vocabulary), true);
    let graph = Graph::new(index, &words).unwrap();
    let centrality = graph.centrality().unwrap();
    assert!(centrality.mean_distances == means && centrality.eccentricities == eccentricities);
    let stats = with_longest(&graph).unwrap();
    assert_eq!((stats.diameter, stats.longest), (Some(pairs_by_steps.len() - 1), Some(longest)));

    let found = distance_stats(&graph, None, 0);
    let expected = (0..).zip(pairs_by_steps).skip(1).collect::<Vec<(usize, u64)>>();
    assert_eq!(found.by_steps.iter().map(|row| (row.steps, row.pairs)).collect::<Vec<_>>(), expected);
    assert_eq!(found.pairs, expected.iter().map(|(_, pairs)| pairs).sum::<u64>());
    let total: f64 = expected.iter().map(|&(steps, pairs)| steps as f64 * pairs as f64).sum();
    assert_eq!(found.mean_distance, (found.pairs > 0).then(|| total / found.pairs as f64));

    let largest = graph.groups().take(1).flat_map(|group| group.members);
    let mut central: Vec<_> =
        largest.filter_map(|word| Some((word.to_owned(), means[index.word(word)?.id()]?))).collect();
    central.sort_by(|a, b| a.1.total_cmp(&b.1));
    central.truncate(10);
    assert_eq!(
        found.central.into_iter().map(|row| (row.word, row.mean_distance)).collect::<Vec<_>>(),
        central
    );
    stats.largest_group
}

fn distance_stats(graph: &Graph, sample: Option<usize>, seed: u64) -> DistanceStats {
    let mut options = StatsOptions::default();
    (options.distances, options.sample, options.seed) = (true, sample, seed);
    graph.stats_with(&options).unwrap().distances.unwrap()
}

/// Lists whose largest group takes several batches: with long ladders, with short ones, and enough to be clustered.
fn large_lists() -> impl Strategy<Value = [List; 3]> {
    let sparse = list(Just(Rule::CHANGE1), word(2, 12..=12), 2600);
    let dense = list(Just(Rule::EDIT2), word(5, 4..=6), 1400);
    let clustered = list(Just(Rule::CHANGE1), word(2, 13..=13), 8200);
    (sparse, dense, clustered).prop_map(Into::into)
}

proptest! {
    #![proptest_config(config(2))]

    #[test]
    fn many_batches_match_plain_searches(lists in large_lists()) {
        for (list, batches) in lists.iter().zip([1, 1, 6]) {
            prop_assert!(check_all_distances(&list.build(), Vocabulary::All) > batches * BATCH);
        }
        check_all_distances(&lists[0].build(), Vocabulary::Common);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn small_groups_match_plain_searches(list in sparse_lists(), common: bool) {
        check_all_distances(&list.build(), if common { Vocabulary::Common } else { Vocabulary::All });
    }

    #[test]
    fn distances_from_a_word_match_brute_force(
        list in sparse_lists(),
        choice: prop::sample::Index,
        within in prop::option::of(0..4_usize),
        allow_offensive: bool,
    ) {
        let (index, source) = (list.build(), list.pick(choice));
        let is_kept = |word: &&String| *word == source || allow_offensive || !list.words[*word].1;
        let mut expected = Vec::from_iter(Plain::new(list.rule, list.words.keys().filter(is_kept)).distances(source));
        expected.retain(|&(_, steps)| within.is_none_or(|within| steps <= within));
        expected.sort_by_key(|&(_, steps)| steps);

        let mut options = GraphOptions::default();
        options.allow_offensive = allow_offensive;
        let found = index.distances(source, within, &options).unwrap();
        prop_assert_eq!(&found.iter().map(|(word, steps)| (word.to_owned(), steps)).collect::<Vec<_>>(), &expected);
        let mut by_id = vec![None; list.words.len()];
        for (word, steps) in expected {
            by_id[index.word(&word).unwrap().id()] = Some(steps as u32);
        }
        prop_assert_eq!(found.by_id(), by_id);
    }
}

#[test]
fn damage_never_changes_the_distances_from_a_word() {
    let bytes = bytes_of(&index_of(cube(10), Rule::CHANGE1));
    let answer = |bytes: Vec<u8>| {
        let index = Index::from_bytes(bytes)?;
        index.distances("ababababab", Some(3), &GraphOptions::default()).map(|found| serde_json::json!(found))
    };
    let (expected, mut refusals) = (answer(bytes.clone()).unwrap(), 0);
    for place in (0..bytes.len()).step_by(53) {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        match answer(damaged) {
            Ok(found) => assert_eq!(found, expected, "byte {place}"),
            Err(error) => {
                assert_eq!(error.reason(), "bad-index", "byte {place}");
                refusals += 1;
            }
        }
    }
    assert!(refusals > 100);
}

#[test]
fn a_last_batch_may_be_full_or_hold_one_source() {
    for size in [BATCH - 1, BATCH, BATCH + 1, 2 * BATCH] {
        assert_eq!(check_all_distances(&index_of(cube(10).take(size), Rule::CHANGE1), Vocabulary::All), size);
    }
}

#[test]
fn the_longest_ladders_are_found_where_bounds_rule_out_no_word() {
    check_all_distances(&index_of(cube(11), Rule::CHANGE1), Vocabulary::All);
    let letters = || 'a'..='i';
    let words =
        letters().flat_map(|a| letters().flat_map(move |b| letters().map(move |c| format!("{a}{b}{c}"))));
    check_all_distances(&index_of(words, Rule::CHANGE1), Vocabulary::All);
}

#[test]
fn too_many_longest_pairs_are_refused() {
    let letter = |number: u32| char::from_digit(10 + number % 9, 36).unwrap();
    let words =
        (0..9_u32.pow(4)).map(|number| String::from_iter([1, 9, 81, 729].map(|unit| letter(number / unit))));
    let graph = Graph::new(&index_of(words, Rule::CHANGE1), &GraphOptions::default()).unwrap();
    assert!(with_longest(&graph).unwrap_err().to_string().starts_with("the diameter is 4, but more than"));
}

#[test]
fn a_sample_estimates_and_says_so() {
    let mut options = GraphOptions::default();
    options.length = Some((3..=4).into());
    let graph = Graph::new(&Index::english(Rule::CHANGE1).unwrap(), &options).unwrap();
    let (exact, estimate) = (distance_stats(&graph, None, 0), distance_stats(&graph, Some(600), 1));
    assert_eq!((exact.sample, estimate.sample, estimate.pairs), (None, Some(600), exact.pairs));
    let is_close = |a: f64, b: f64| a != b && (a / b - 1.0).abs() < 0.05;
    assert!(is_close(estimate.mean_distance.unwrap(), exact.mean_distance.unwrap()));
    assert!(is_close(estimate.by_steps[4].pairs as f64, exact.by_steps[4].pairs as f64));
    assert!(is_close(estimate.central[0].mean_distance, exact.central[0].mean_distance));
    assert_eq!(estimate, distance_stats(&graph, Some(600), 1));
    assert_ne!(estimate, distance_stats(&graph, Some(600), 2));
    assert_eq!(exact, distance_stats(&graph, Some(usize::MAX), 1));
}

#[test]
fn long_work_stops_for_a_watcher_or_a_time_limit() {
    let index = index_of(cube(12), Rule::CHANGE1);
    let reason =
        |options: &GraphOptions| Graph::new(&index, options).unwrap().centrality().unwrap_err().reason();
    let mut options = GraphOptions::default();
    let has_stopped = AtomicBool::new(false);
    options.watcher = Watcher::new(move |progress| {
        let stops = progress.done > progress.total / 4 && !has_stopped.swap(true, Ordering::Relaxed);
        if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    // With many threads, every batch might end before any progress is reported.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    assert_eq!(pool.install(|| reason(&options)), "interrupted");
    options.time_limit = Some(Duration::ZERO);
    assert_eq!(reason(&options), "out-of-time");
}
