//! Rungs in any order, and ends that are patterns, beside brute force.

use std::cell::RefCell;
use std::collections::BTreeSet;

use changeling::{
    BuildOptions, Index, Ladder, ListOptions, Rule, SearchOptions, Searcher, Vocabulary, WordList,
};
use proptest::prelude::*;
use proptest::sample::{Index as Choice, subsequence};

use super::rungs::{fits, rung};
use super::{answer, path};
use crate::plain::{Path, Plain, between};
use crate::random::{List, config, cube, index_of, list, rules, word};

const ENGLISH_PAIRS: &str = include_str!("../../../data/languages/en/pairs.tsv");
/// Close words, among which are several related pairs.
const ENGLISH_WORDS: [&str; 22] = [
    "cat", "dog", "cot", "dot", "cog", "hat", "hot", "hog", "rat", "pig", "pit", "pat", "big", "bag", "bat",
    "cap", "cup", "mug", "hug", "cut", "at", "coat",
];

fn searcher(
    index: &Index,
    rungs: &str,
    any_order: bool,
    change: impl FnOnce(&mut SearchOptions),
) -> Searcher {
    let mut options = SearchOptions::default();
    options.set("rungs", rungs).unwrap();
    options.any_order = any_order;
    change(&mut options);
    Searcher::new(index, &options).unwrap()
}

/// Every ladder of so many words with no word twice, in both directions.
fn every_ladder(plain: &Plain, words: usize) -> Vec<Path> {
    let longer = |path: &Path| {
        let onward = plain.0[&path[path.len() - 1]].iter().filter(|word| !path.contains(word));
        onward.map(|word| [path.as_slice(), std::slice::from_ref(word)].concat()).collect::<Vec<_>>()
    };
    let single = plain.0.keys().map(|word| vec![word.clone()]).collect();
    (1..words).fold(single, |paths: Vec<Path>, _| paths.iter().flat_map(longer).collect())
}

/// Whether some order of the rungs fits the words.
fn fits_in_any_order(
    rungs: &[String],
    words: &[String],
    may_stand: &impl Fn(&String, &String) -> bool,
) -> bool {
    let Some((word, later)) = words.split_first() else { return true };
    (0..rungs.len()).any(|place| {
        let others = || [&rungs[..place], &rungs[place + 1..]].concat();
        may_stand(&rungs[place], word) && fits_in_any_order(&others(), later, may_stand)
    })
}

/// A question, as its first word, its rungs and its last word, and how it is asked.
#[derive(Debug)]
struct Question {
    slots: Vec<String>,
    any_order: bool,
    vocabulary: Vocabulary,
    avoided: String,
}

impl Question {
    /// The ladders that fit, in order, each with whether its ends are related.
    fn by_brute_force(&self, index: &Index, every: &[Path], pairs: &[[&str; 2]]) -> Vec<(bool, Path)> {
        let is_written = |word: &String| self.slots.contains(word);
        let may_stand = |slot: &String, word: &String| {
            let is_chosen = || {
                let listed = index.word(word).filter(|_| !is_written(word) && *word != self.avoided);
                listed.is_some_and(|word| !word.is_offensive() && word.vocabulary() <= self.vocabulary)
            };
            slot == word || fits(slot, word) && is_chosen()
        };
        let last = self.slots.len() - 1;
        let fits_whole = |path: &Path| {
            let (rungs, words) = (between(&self.slots), between(path));
            let has_ends = may_stand(&self.slots[0], &path[0]) && may_stand(&self.slots[last], &path[last]);
            has_ends
                && if self.any_order {
                    fits_in_any_order(rungs, words, &may_stand)
                } else {
                    rungs.iter().zip(words).all(|(rung, word)| may_stand(rung, word))
                }
        };
        let has_open_end = [0, last].iter().any(|&end| self.slots[end].contains(['_', '?']));
        let is_pair = |path: &Path| {
            let ends = [path[0].as_str(), path[last].as_str()];
            has_open_end && pairs.contains(&ends) && ends.iter().all(|end| index.word(end).is_some())
        };
        let mut ranked = Vec::new();
        for path in every.iter().filter(|path| fits_whole(path)) {
            let reverse = Path::from_iter(path.iter().rev().cloned());
            if !fits_whole(&reverse) || (!is_pair(path), path) < (!is_pair(&reverse), &reverse) {
                let rarity: u32 =
                    path.iter().filter_map(|word| index.word(word)).map(|word| word.rarity()).sum();
                ranked.push((!is_pair(path) && !is_pair(&reverse), rarity, path.clone()));
            }
        }
        ranked.sort();
        ranked.into_iter().map(|(is_unrelated, _, path)| (!is_unrelated, path)).collect()
    }
}

/// For each word of a ladder: a word in case there is no ladder to take it from, a letter to show, and how much to hide.
type Hiding = Vec<([Choice; 2], u8)>;

/// Compares the searcher with brute force, and gives what they found.
fn compare(
    mut list: List,
    build: impl Fn(&List) -> Index,
    pairs: &[[&str; 2]],
    (hiding, [model, turn, avoided], [any_order, is_common, is_free, is_last]): (
        Hiding,
        [Choice; 3],
        [bool; 4],
    ),
) -> Result<Vec<(bool, Path)>, TestCaseError> {
    let every = every_ladder(&Plain::new(list.rule, list.words.keys()), hiding.len());
    // Most questions come from a real ladder, since random ones seldom fit any.
    let model = every.get(model.index(every.len() * 9 / 8 + 1));
    let mut slots: Vec<String> = (hiding.iter().enumerate())
        .map(|(place, &([word, shown], kind))| {
            rung(model.map_or(list.pick(word), |path| &path[place]), kind, shown)
        })
        .collect();
    let last = slots.len() - 1;
    let has_whole_ends = [0, last].iter().all(|&end| list.words.contains_key(&slots[end]));
    let any_order = any_order || has_whole_ends;
    if any_order {
        slots[1..last].rotate_left(turn.index(last - 1));
        slots[1..last].swap(0, turn.index(last - 1) / 2);
    }
    let avoided = Some(list.pick(avoided).clone()).filter(|word| !slots.contains(word)).unwrap_or_default();
    let free_end = &slots[if is_last { last } else { 0 }];
    if is_free && list.words.len() > 1 && !between(&slots).contains(free_end) {
        list.words.remove(free_end);
    }
    let vocabulary = if is_common { Vocabulary::Common } else { Vocabulary::All };
    let (index, question) = (build(&list), Question { slots, any_order, vocabulary, avoided });
    let expected = question.by_brute_force(&index, &every, pairs);

    let (from, to) = (&question.slots[0], &question.slots[last]);
    let mut searcher = searcher(&index, &between(&question.slots).join(","), any_order, |options| {
        (options.vocabulary, options.free_ends) = (Some(vocabulary), is_free);
        options.avoid.push(question.avoided.clone());
    });
    let described = |ladder: Ladder| (ladder.has_related_ends(), path(ladder));
    let all =
        answer(searcher.ladders(from, to)).into_iter().flatten().map(|ladder| described(ladder.unwrap()));
    prop_assert_eq!(&Vec::from_iter(all), &expected, "{:?}", question);
    prop_assert_eq!(answer(searcher.count(from, to)).map_or(0, |count| count.count), expected.len() as u64);
    prop_assert_eq!(answer(searcher.ladder(from, to)).map(described), expected.first().cloned());
    Ok(expected)
}

fn ways_to_ask(most_words: usize) -> impl Strategy<Value = (Hiding, [Choice; 3], [bool; 4])> {
    (
        prop::collection::vec((any::<[Choice; 2]>(), 0..3_u8), 3..=most_words),
        any::<[Choice; 3]>(),
        any::<[bool; 4]>(),
    )
}

#[test]
fn ladders_and_their_order_are_those_of_brute_force_under_every_rule() {
    let lists = prop_oneof![
        list(Just(Rule::CHANGE1), word(4, 3..=3), 22),
        list(rules(), word(5, 3..=4), 12),
        list(rules(), word(3, 2..=3), 7),
    ];
    let with_several = RefCell::new(BTreeSet::new());
    proptest!(config(1200), |(list in lists, way in ways_to_ask(6))| {
        let rule = list.rule.to_string();
        let found = compare(list, List::build, &[], way)?;
        with_several.borrow_mut().extend((found.len() > 1).then_some(rule));
    });
    assert_eq!(with_several.borrow().len(), 8);
}

#[test]
fn eight_rungs_in_any_order_are_those_of_brute_force() {
    let hiding = prop::collection::vec((any::<[Choice; 2]>(), 0..3_u8), 10);
    let with_ladders = RefCell::new(0);
    proptest!(config(40), |(list in list(Just(Rule::CHANGE1), word(2, 4..=4), 24), hiding in hiding, choices: [Choice; 3])| {
        let found = compare(list, List::build, &[], (hiding, choices, [true, false, false, false]))?;
        *with_ladders.borrow_mut() += usize::from(!found.is_empty());
    });
    assert!(with_ladders.into_inner() >= 5);
}

#[test]
fn related_ends_come_first_as_in_brute_force_under_every_rule() {
    let pairs =
        ENGLISH_PAIRS.lines().filter_map(|line| Vec::from_iter(line.split('\t')).first_chunk().copied());
    let pairs =
        Vec::from_iter(pairs.filter(|pair: &[&str; 2]| pair.iter().all(|word| ENGLISH_WORDS.contains(word))));
    let in_english = |list: &List| {
        let (mut reading, mut options) = (ListOptions::default(), BuildOptions::default());
        (reading.language, options.rule) = (Some("en".into()), list.rule);
        let counts = list.words.iter().map(|(word, &(count, _))| (word, f64::from(count)));
        Index::build(WordList::from_counts(counts, &reading).unwrap(), &options).unwrap()
    };
    let (words, counts) = (subsequence(&ENGLISH_WORDS[..], 9..=14), prop::collection::vec(1..200_u8, 14));
    let with_both_kinds = RefCell::new(BTreeSet::new());
    proptest!(config(800), |(rule in rules(), words in words, counts in counts, mut way in ways_to_ask(5))| {
        let words = words.into_iter().zip(counts).map(|(word, count)| (word.to_owned(), (count, false)));
        way.2[1] = false;
        let found = compare(List { rule, words: words.collect() }, in_english, &pairs, way)?;
        if let [(true, _), .., (false, _)] = found[..] {
            with_both_kinds.borrow_mut().insert(rule.to_string());
        }
    });
    assert_eq!(with_both_kinds.borrow().len(), 8);
}

#[test]
fn a_no_says_what_would_give_a_ladder() {
    let index = Index::english(Rule::CHANGE1).unwrap();
    let ask = |ends: [&str; 2], rungs, any_order, vocabulary| {
        let answer = searcher(&index, rungs, any_order, |options| options.vocabulary = vocabulary)
            .ladder(ends[0], ends[1]);
        answer.map_or_else(|error| format!("{}: {error}", error.reason()), |ladder| ladder.to_string())
    };
    assert_eq!(
        ask(["cold", "warm"], "ward,fish,cord", true, None),
        "no-such-pattern: no ladder has these rungs, in any order; one fits with _ in place of \"fish\""
    );
    assert_eq!(ask(["cold", "warm"], "ward,_,cord", true, None), "cold cord card ward warm");
    assert!(
        ask(["lead", "gold"], "g___,_", true, Some(Vocabulary::Basic))
            .ends_with("--vocabulary common has a ladder that fits")
    );
    assert_eq!(ask(["lead", "gold"], "g___,_", true, Some(Vocabulary::Common)), "lead load goad gold");
    assert!(ask(["_", "_"], "cord,ward,card", false, None).contains("in this order"));
    assert!(ask(["cord", "_"], "card,cord", true, None).ends_with("\"cord\" comes twice"));
    assert!(ask(["cat", "lion"], "_,_", true, None).starts_with("different-lengths"));
}

#[test]
fn a_word_with_one_neighbour_is_no_rung_however_many_ways_lead_to_it() {
    let index = index_of(
        cube(12)
            .chain(["c".repeat(12), format!("a{}", "c".repeat(11))])
            .chain((1..11).map(|kept| "a".repeat(12 - kept) + &"c".repeat(kept))),
        Rule::CHANGE1,
    );
    let rungs = format!("{}{},_", "_,".repeat(18), "c".repeat(12));
    assert!(searcher(&index, &rungs, false, |_| ()).ladder("_", "_").unwrap_err().is_no());
}

#[test]
fn limits_are_errors_and_not_a_no() {
    let (index, mut options) = (index_of(cube(12), Rule::CHANGE1), SearchOptions::default());
    let mut reason = |rungs, any_order| {
        (options.rungs, options.any_order) = (vec!["_".into(); rungs], any_order);
        options.time_limit = std::time::Duration::from_millis(1);
        Searcher::new(&index, &options)
            .and_then(|mut searcher| searcher.count("_", "_"))
            .unwrap_err()
            .reason()
    };
    assert_eq!(
        [reason(8, true), reason(9, true), reason(0, true)],
        ["out-of-time", "too-large", "bad-option"]
    );
    assert_eq!([reason(20, false), reason(21, false)], ["out-of-time", "too-large"]);
}
