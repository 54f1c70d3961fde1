//! Every kind of search, beside brute force.

mod any_order;
mod batches;
mod choosing;
mod marking;
mod rungs;
mod unlisted;

use std::time::Duration;

use changeling::{
    Algorithm, BuildOptions, Error, Fault, Index, Ladder, Minimize, Rule, SearchOptions, Searcher, Verdict,
    Vocabulary, WordList,
};
use proptest::prelude::*;
use proptest::sample::Index as Choice;

use crate::plain::{Path, Plain, are_disjoint, between, letters, most_disjoint};
use crate::random::{List, config, cube, index_of, list, rules, sparse_lists, word};

#[derive(Clone, Debug)]
struct Question {
    list: List,
    ends: [String; 2],
    options: SearchOptions,
}

fn questions(lists: impl Strategy<Value = List>) -> impl Strategy<Value = Question> {
    let choices = (any::<[Choice; 3]>(), prop::array::uniform5(prop::bool::weighted(0.25)));
    (lists, choices).prop_map(|(mut list, (words, [common, offensive, avoid, length, free]))| {
        let [from, to, avoided] = words.map(|choice| list.pick(choice).clone());
        let mut options = SearchOptions::default();
        options.vocabulary = common.then_some(Vocabulary::Common);
        options.allow_offensive = offensive;
        options.avoid.extend(avoid.then_some(avoided));
        options.length = length.then_some((3..=6).into());
        options.free_ends = free;
        if free && list.words.len() > 1 {
            list.words.remove(&from);
        }
        Question { list, ends: [from, to], options }
    })
}

impl Question {
    /// The index, and the graph of the two ends and the words that may stand between them.
    fn set_up(&self) -> (Index, Plain) {
        let (index, options) = (self.list.build(), &self.options);
        let may_be_chosen = |text: &&String| {
            let word = index.word(text).unwrap();
            options.vocabulary.is_none_or(|vocabulary| word.vocabulary() <= vocabulary)
                && (options.allow_offensive || !self.list.words[*text].1)
                && options.length.is_none_or(|length| length.contains(letters(text).len()))
                && !options.avoid.contains(text)
        };
        let plain =
            Plain::new(self.list.rule, self.list.words.keys().filter(may_be_chosen).chain(&self.ends));
        (index, plain)
    }

    fn searcher(&self, index: &Index, change: impl FnOnce(&mut SearchOptions)) -> Searcher {
        let mut options = self.options.clone();
        change(&mut options);
        Searcher::new(index, &options).unwrap()
    }
}

fn path(ladder: Ladder) -> Path {
    ladder.words().map(String::from).collect()
}

fn rarity(index: &Index, path: &Path) -> u32 {
    between(path).iter().map(|word| index.word(word).unwrap().rarity()).sum()
}

/// An answer, or `None` for a "no".
fn answer<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(|error| assert!(error.is_no(), "{error}")).ok()
}

proptest! {
    #![proptest_config(config(800))]

    #[test]
    fn both_algorithms_give_the_most_ordinary_shortest_ladder(
        question in questions(prop_oneof![sparse_lists(), list(rules(), word(4, 2..=5), 150).boxed()]),
    ) {
        let ((index, plain), [from, to]) = (question.set_up(), &question.ends);
        let expected = plain.shortest_ladders(from, to).into_iter().min_by_key(|path| rarity(&index, path));
        for algorithm in [Algorithm::Bidirectional, Algorithm::Bfs] {
            let mut searcher = question.searcher(&index, |options| options.algorithm = algorithm);
            // An earlier search must leave nothing behind.
            answer(searcher.ladder(to, from));
            prop_assert_eq!(&answer(searcher.ladder(from, to)).map(path), &expected);
        }
    }

    #[test]
    fn many_ladders_match_brute_force(question in questions(sparse_lists()), extra in 0..4_usize) {
        let ((index, plain), [from, to]) = (question.set_up(), &question.ends);
        let steps = plain.distances(from).get(to).unwrap_or(&0) + extra;
        let expected = plain.ladders(from, to, steps);
        let mut searcher = question.searcher(&index, |options| options.steps = (extra > 0).then_some(steps));
        let mut all: Vec<Path> = answer(searcher.ladders(from, to)).into_iter().flatten().map(|ladder| path(ladder.unwrap())).collect();
        let best = answer(searcher.ladder(from, to)).map(path);
        prop_assert!(extra > 0 || all.first() == best.as_ref());
        all.sort();
        prop_assert_eq!(&all, &expected);
        prop_assert_eq!(answer(searcher.count(from, to)).map_or(0, |count| count.count), expected.len() as u64);
        prop_assert_eq!(best.as_ref(), expected.iter().min_by_key(|path| rarity(&index, path)));

        let (ladders, is_proved) =
            answer(searcher.disjoint(from, to)).map_or((Vec::new(), true), |set| (set.ladders, set.is_maximum));
        let set: Vec<Path> = ladders.into_iter().map(path).collect();
        prop_assert!(set.iter().enumerate().all(|(place, a)| expected.contains(a) && set[..place].iter().all(|b| are_disjoint(a, b))));
        prop_assert!(expected.iter().all(|a| set.contains(a) || set.iter().any(|b| !are_disjoint(a, b))), "one can be added");
        prop_assert!(extra > 0 || is_proved);
        if is_proved && expected.len() < 150 {
            prop_assert_eq!(set.len(), most_disjoint(&expected.iter().collect::<Vec<_>>()));
        }
    }

    #[test]
    fn the_cheapest_ladder_matches_brute_force(question in questions(list(Just(Rule::CHANGE1), word(4, 2..=2), 11))) {
        let ((index, plain), [from, to]) = (question.set_up(), &question.ends);
        let every: Vec<Path> = (0..plain.0.len()).flat_map(|steps| plain.ladders(from, to, steps)).collect();
        let place = |letter: &str| u64::from(letter.replace('ä', "a").chars().next().unwrap());
        let alphabet = |path: &Path| -> u64 {
            let rows: Vec<Vec<u64>> = path.iter().map(|word| letters(word).into_iter().map(place).collect()).collect();
            rows.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]).map(|(a, b)| a.abs_diff(*b))).sum()
        };
        let found = |minimize| answer(question.searcher(&index, |options| options.minimize = minimize).ladder(from, to));
        let expected = every.iter().min_by_key(|path| (rarity(&index, path), path.len()));
        prop_assert_eq!(found(Minimize::Rarity).map(path), expected.cloned());
        let expected = every.iter().min_by_key(|path| (alphabet(path), path.len(), rarity(&index, path)));
        let found = found(Minimize::Alphabet).map(|ladder| (ladder.cost().unwrap(), path(ladder)));
        prop_assert_eq!(found, expected.map(|path| (alphabet(path), path.clone())));
    }

    #[test]
    fn via_joins_the_best_legs(list in sparse_lists(), words: [Choice; 3]) {
        let (index, [from, via, to]) = (list.build(), words.map(|choice| list.pick(choice)));
        let mut options = SearchOptions::default();
        options.via.push(via.clone());
        let legs = answer(index.ladder(from, via)).zip(answer(index.ladder(via, to)));
        let expected = legs.map(|(first, second)| [&path(first)[..], &path(second)[1..]].concat());
        prop_assert_eq!(answer(Searcher::new(&index, &options).unwrap().ladder(from, to)).map(path), expected);
    }

    #[test]
    fn a_searcher_that_is_reused_answers_as_a_new_one_does(list in sparse_lists(), pairs: [[Choice; 2]; 8]) {
        let index = list.build();
        let mut searcher = Searcher::new(&index, &SearchOptions::default()).unwrap();
        for [from, to] in pairs.map(|pair| pair.map(|choice| list.pick(choice))) {
            prop_assert_eq!(answer(searcher.ladder(from, to)), answer(index.ladder(from, to)));
        }
    }

    #[test]
    fn neighbors_and_verdicts_match_brute_force(question in questions(sparse_lists())) {
        let ((index, plain), [from, to]) = (question.set_up(), &question.ends);
        let found = question.searcher(&index, |_| ()).neighbors(from).unwrap().neighbors;
        prop_assert!(found.iter().filter(|word| *word != to).eq(plain.0[from].iter().filter(|word| *word != to)));
        let whole = Plain::new(question.list.rule, question.list.words.keys());
        for ladder in plain.shortest_ladders(from, to).iter().take(1).filter(|_| !question.options.free_ends) {
            let verdict = index.verify(ladder).unwrap();
            let expected = (ladder.len() - 1, whole.distances(from).get(to).copied());
            prop_assert!(matches!(verdict, Verdict::Valid { steps, shortest, .. } if (steps, shortest) == expected), "{:?}", verdict);
        }
    }
}

fn searcher(index: &Index, settings: &[(&str, &str)]) -> Searcher {
    let mut options = SearchOptions::default();
    settings.iter().for_each(|(name, value)| options.set(name, value).unwrap());
    Searcher::new(index, &options).unwrap()
}

#[test]
fn each_failure_has_its_reason() {
    let index = index_of("cat cot dot dog elf elk ugh lion".split(' '), Rule::CHANGE1);
    for (from, to, setting, reason, words) in [
        ("cta", "lion", ("free-ends", "false"), "unknown-word", "did you mean cat?"),
        ("c t", "dog", ("free-ends", "true"), "unknown-word", "\"c t\""),
        ("ugh", "lion", ("free-ends", "false"), "different-lengths", "--rule edit1"),
        ("cat", "ugh", ("free-ends", "false"), "aloof", "\"ugh\""),
        ("cat", "elf", ("free-ends", "false"), "separate-groups", "group of 4 words"),
        ("cat", "elm", ("free-ends", "true"), "separate-groups", "group of 2"),
        ("cat", "dog", ("avoid", "DOT"), "blocked", "fewer words to --avoid"),
        ("cat", "dog", ("steps", "2"), "no-such-length", "fewest possible is 3"),
        ("cat", "dog", ("steps", "18446744073709551615"), "no-such-length", "fewest possible is 3"),
        ("cat", "cat", ("steps", "2"), "no-such-length", "fewest possible is 0"),
    ] {
        let error = searcher(&index, &[setting]).ladder(from, to).unwrap_err();
        assert!(error.reason() == reason && error.to_string().contains(words), "{from} {to}: {error}");
    }
}

#[test]
fn ladders_of_exact_length_tie_by_code_points() {
    let counts = [("ab", 400.0), ("ac", 700.0), ("bc", 100.0), ("ca", 900.0), ("cb", 400.0)];
    let mut options = BuildOptions::default();
    options.rule = Rule::CHANGE2;
    let index = Index::build(WordList::from_counts(counts, &Default::default()).unwrap(), &options).unwrap();
    assert_eq!(searcher(&index, &[("steps", "3")]).ladder("ca", "cb").unwrap().as_str(), "ca ab ac cb");
}

#[test]
fn an_explanation_counts_what_each_algorithm_touched() {
    let (index, from, to) = (index_of(cube(6), Rule::CHANGE1), "aaaaaa", "bbbbbb");
    let explain = |algorithm| searcher(&index, &[("algorithm", algorithm)]).explain(from, to).unwrap();
    // The levels of a cube are binomial coefficients, and each word has six neighbours.
    let one_end = explain("bfs");
    assert_eq!((one_end.forward_levels, one_end.backward_levels), (vec![1, 6, 15, 20, 15], vec![1, 6]));
    // Both ends are read at the start, and the first once more as a neighbour of its neighbours.
    assert_eq!((one_end.words, one_end.edges), (64, 6 * (3 + 6 + 15 + 20 + 15)));
    let both_ends = explain("bidirectional");
    assert_eq!(
        (&both_ends.forward_levels, &both_ends.backward_levels),
        (&vec![1, 6, 15, 20], &vec![1, 6, 15])
    );
    assert_eq!(
        serde_json::to_value(both_ends).unwrap(),
        serde_json::json!({"algorithm": "bidirectional", "words": 64, "edges": 6 * (4 + 6 + 15 + 6 + 15)})
    );
}

#[test]
fn verify_names_the_first_fault() {
    let index = index_of(["cat", "cot", "dog"], Rule::CHANGE1);
    for (ladder, expected) in [
        ("", (0, Fault::Empty)),
        ("cut cat", (0, Fault::UnknownWord)),
        ("cat dog cut", (1, Fault::NotAMove)),
        ("cat cot cut dog", (2, Fault::UnknownWord)),
    ] {
        let verdict = index.verify(&ladder.split_whitespace().collect::<Vec<_>>()).unwrap();
        assert!(
            matches!(verdict, Verdict::Invalid { step, fault, .. } if (step, fault) == expected),
            "{verdict:?}"
        );
    }
}

/// A chain of squares, each of which doubles the number of ladders. Squares take turns at the two halves of a
/// word, so that none has a short cut to the next.
fn squares(count: u32) -> (Index, String, String) {
    let word = |places: [u32; 4]| {
        places.iter().map(|place| char::from_u32(0x4E00 + place).unwrap()).collect::<String>()
    };
    let (mut corner, mut words) = ([0; 4], vec![word([0; 4])]);
    for half in (0..count as usize).map(|square| square % 2 * 2) {
        for [first, second] in [[1, 0], [0, 1], [1, 1]] {
            let mut next = corner;
            (next[half], next[half + 1]) = (next[half] + first, next[half + 1] + second);
            words.push(word(next));
            corner = if first == second { next } else { corner };
        }
    }
    (index_of(words, Rule::CHANGE1), word([0; 4]), word(corner))
}

#[test]
fn a_count_is_exact_or_says_that_it_overflowed() {
    let count = |(index, from, to): (Index, String, String)| searcher(&index, &[]).count(&from, &to);
    assert_eq!(
        count((index_of(cube(13), Rule::CHANGE1), "a".repeat(13), "b".repeat(13))).unwrap().count,
        6_227_020_800
    );
    assert_eq!(count(squares(63)).unwrap().count, 1 << 63);
    assert_eq!(count(squares(64)).unwrap_err().reason(), "too-many");
}

#[test]
fn impossible_lengths_are_ruled_out_without_an_exhaustive_search() {
    let index = index_of(cube(10), Rule::CHANGE1);
    let (from, to) = ("a".repeat(10), "b".repeat(10));
    assert_eq!(
        searcher(&index, &[("steps", "31")]).ladder(&from, &to).unwrap_err().reason(),
        "no-such-length"
    );
    assert_eq!(searcher(&index, &[("steps", "300")]).ladder(&from, &to).unwrap().steps(), 300);
}

#[test]
fn giving_up_is_not_a_no() {
    let mut options = SearchOptions::default();
    (options.steps, options.time_limit) = (Some(40), Duration::from_millis(1));
    let mut searcher = Searcher::new(&index_of(cube(10), Rule::CHANGE1), &options).unwrap();
    let error = searcher.count(&"a".repeat(10), &"b".repeat(10)).unwrap_err();
    assert_eq!((error.reason(), error.is_no()), ("out-of-time", false));
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    let index = index_of(["cat", "cot"], Rule::EDIT1);
    for settings in
        [[("minimize", "alphabet"); 2], [("via", "cot"), ("steps", "2")], [("via", "cot"), ("avoid", "Cot")]]
    {
        let mut options = SearchOptions::default();
        settings.iter().for_each(|(name, value)| options.set(name, value).unwrap());
        assert_eq!(Searcher::new(&index, &options).unwrap_err().reason(), "bad-option");
    }
    assert_eq!(
        searcher(&index, &[("minimize", "rarity")]).count("cat", "cot").unwrap_err().reason(),
        "bad-option"
    );
}
