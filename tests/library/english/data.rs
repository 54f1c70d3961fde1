//! The rules that the data of English keeps, beyond those of every language.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use changeling::{Rule, SearchOptions, Searcher, Vocabulary};

use super::english;
use crate::languages::folder;

const LIST: &str = include_str!("../../../data/english.tsv");
const OFFENSIVE: &str = include_str!("../../../data/offensive.txt");

struct Entry {
    size: u8,
    marks: &'static str,
    is_flagged: bool,
}

impl Entry {
    fn is_common(&self) -> bool {
        self.size <= 35
    }
}

static ENTRIES: LazyLock<BTreeMap<&str, Entry>> = LazyLock::new(|| {
    let flagged: HashSet<&str> = OFFENSIVE.lines().collect();
    let entry = |line: &'static str| {
        let mut cells = line.split('\t');
        let (word, size) = (cells.next().unwrap(), cells.next().unwrap().parse().unwrap());
        (word, Entry { size, marks: cells.next().unwrap_or_default(), is_flagged: flagged.contains(word) })
    };
    LIST.lines().map(entry).collect()
});

fn clues() -> impl Iterator<Item = (&'static str, &'static str)> {
    folder("en").clues.iter().map(|(word, clue)| (word.as_str(), clue.as_str()))
}

fn is_basic(word: &str) -> bool {
    ENTRIES.get(word).is_some_and(|entry| entry.marks.contains('b'))
}

/// In lower case, and without endings such as `'s` and `n't`.
fn words_of(clue: &str) -> impl Iterator<Item = String> {
    let words = clue.split(|c: char| !c.is_ascii_alphabetic() && c != '\'').map(str::to_lowercase);
    let without_ending = |word: String| match word.trim_matches('\'') {
        "can't" | "won't" => "not".to_owned(),
        word => word.strip_suffix("n't").unwrap_or(word).split('\'').next().unwrap().to_owned(),
    };
    words.map(without_ending).filter(|word| !word.is_empty())
}

/// What is left of a word without a regular ending, generously.
fn stems(word: &str) -> BTreeSet<String> {
    let mut stems = BTreeSet::from([word.to_owned()]);
    if ENTRIES.get(word).is_some_and(|entry| entry.marks.contains('i')) {
        for (ending, restored) in [
            ("s", ""),
            ("es", ""),
            ("ies", "y"),
            ("d", ""),
            ("ed", ""),
            ("ied", "y"),
            ("ing", ""),
            ("ing", "e"),
        ] {
            stems.extend(word.strip_suffix(ending).map(|stem| stem.to_owned() + restored));
        }
    }
    stems.retain(|stem| stem.len() > 2 && ENTRIES.get(stem.as_str()).is_some_and(Entry::is_common));
    stems
}

#[test]
fn the_list_has_every_flagged_word_and_about_three_thousand_basic_ones() {
    assert!(LIST.is_ascii() && OFFENSIVE.lines().all(|word| ENTRIES.contains_key(word)));
    let base_forms =
        ENTRIES.values().filter(|entry| entry.marks.contains('b') && !entry.marks.contains('i')).count();
    assert!((2700..3300).contains(&base_forms), "{base_forms}");
}

#[test]
fn every_short_common_or_basic_word_with_a_neighbour_has_a_clue() {
    let index = english(Rule::CHANGE1);
    let needs_clue = |word: &&str| {
        let entry = &ENTRIES[word];
        ((3..=5).contains(&word.len()) || word.len() <= 6 && is_basic(word))
            && entry.is_common()
            && !entry.is_flagged
            && index.word(word).unwrap().neighbors().unwrap().len() > 0
    };
    let wanted: BTreeSet<&str> = ENTRIES.keys().copied().filter(needs_clue).collect();
    let clued: BTreeSet<&str> = clues().map(|(word, _)| word).collect();
    assert_eq!(wanted.symmetric_difference(&clued).collect::<Vec<_>>(), Vec::<&&str>::new());
}

#[test]
fn a_clue_has_no_stem_of_its_word() {
    let is_faulty = |&(word, clue): &(&str, &str)| {
        let own_stems = stems(word);
        !clue.is_ascii()
            || ["plural of", "past tense", "\t", "\""]
                .iter()
                .any(|phrase| clue.to_lowercase().contains(phrase))
            || words_of(clue).any(|other| !stems(&other).is_disjoint(&own_stems))
    };
    assert_eq!(clues().filter(|row| is_faulty(row)).collect::<Vec<_>>(), []);
}

#[test]
fn the_clue_of_a_basic_word_uses_only_a_childs_words() {
    const ALSO_KNOWN: &str = "a i monday tuesday wednesday thursday friday saturday sunday january february march \
                              april may june july august september october november december christmas";
    let is_known = |word: &String| is_basic(word) || ALSO_KNOWN.split(' ').any(|known| known == word);
    let clues = clues().filter(|(word, _)| is_basic(word));
    assert_eq!(clues.filter(|(_, clue)| !words_of(clue).all(|word| is_known(&word))).collect::<Vec<_>>(), []);
}

#[test]
fn every_related_pair_is_a_fair_puzzle_of_familiar_base_forms() {
    let index = english(Rule::CHANGE1);
    let searcher = |vocabulary, is_for_answer: bool| {
        let mut options = SearchOptions::default();
        (options.vocabulary, options.allow_offensive) = (Some(vocabulary), !is_for_answer);
        let sensitive = ENTRIES.iter().filter(|(_, entry)| is_for_answer && entry.marks.contains('s'));
        options.avoid = sensitive.map(|(word, _)| word.to_string()).collect();
        Searcher::new(&index, &options).unwrap()
    };
    let (mut answers, mut any_words) = (searcher(Vocabulary::Common, true), searcher(Vocabulary::All, false));
    let (pairs, mut fit_the_defaults) = (&folder("en").pairs, 0);
    for [from, to, _] in pairs {
        for word in [from, to] {
            let entry = &ENTRIES[word.as_str()];
            let is_plain = entry.is_common() && !entry.is_flagged && ["", "b"].contains(&entry.marks);
            assert!(is_plain && (3..=6).contains(&word.len()), "{word}");
        }
        let steps = answers.ladder(from, to).unwrap().steps();
        assert_eq!(any_words.ladder(from, to).unwrap().steps(), steps, "{from} {to} is not fair");
        fit_the_defaults += usize::from((3..=5).contains(&from.len()) && (3..=7).contains(&steps));
    }
    assert!(
        pairs.len() >= 1000 && fit_the_defaults >= 900,
        "{} pairs, {fit_the_defaults} for dailies",
        pairs.len()
    );
}
