//! The rules that the files in `data/` keep.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use changeling::{Rule, SearchOptions, Searcher, Vocabulary};

use super::english;

const LIST: &str = include_str!("../../../data/english.tsv");
const OFFENSIVE: &str = include_str!("../../../data/offensive.txt");
const CLUES: &str = include_str!("../../../data/clues.tsv");
const PAIRS: &str = include_str!("../../../data/pairs.tsv");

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

fn rows(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map(|line| line.split_once('\t').unwrap())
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
fn every_file_is_sorted_and_has_no_line_twice() {
    for file in [LIST, OFFENSIVE, CLUES, PAIRS] {
        assert!(file.lines().is_sorted_by(|a, b| a < b) && file.ends_with('\n') && file.is_ascii());
    }
    assert_eq!(ENTRIES.len(), LIST.lines().count());
    assert!(OFFENSIVE.lines().all(|word| ENTRIES.contains_key(word)));
}

#[test]
fn marks_agree_with_each_other() {
    for (word, entry @ Entry { marks, is_flagged, .. }) in ENTRIES.iter() {
        assert!(
            marks.chars().all(|mark| "abiks".contains(mark)) && marks.bytes().is_sorted_by(|a, b| a < b),
            "{word}"
        );
        assert!(!(marks.contains('a') && marks.contains('k')), "{word} has no spelling");
        assert!(
            !marks.contains('b') || entry.is_common() && !is_flagged && !marks.contains('s'),
            "{word} is not basic"
        );
    }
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
    let clued: BTreeSet<&str> = rows(CLUES).map(|(word, _)| word).collect();
    assert_eq!(wanted.symmetric_difference(&clued).collect::<Vec<_>>(), Vec::<&&str>::new());
}

#[test]
fn a_clue_is_short_and_its_own_and_does_not_give_its_word_away() {
    let mut seen = HashSet::new();
    let mut is_faulty = |&(word, clue): &(&str, &str)| {
        let own_stems = stems(word);
        !(1..=60).contains(&clue.len())
            || !seen.insert(clue.to_lowercase())
            || ["plural of", "past tense", "\t", "\""]
                .iter()
                .any(|phrase| clue.to_lowercase().contains(phrase))
            || words_of(clue).any(|other| !stems(&other).is_disjoint(&own_stems))
            || words_of(clue).any(|other| ENTRIES.get(other.as_str()).is_some_and(|entry| entry.is_flagged))
    };
    assert_eq!(rows(CLUES).filter(|row| is_faulty(row)).collect::<Vec<_>>(), []);
}

#[test]
fn the_clue_of_a_basic_word_uses_only_a_childs_words() {
    const ALSO_KNOWN: &str = "a i monday tuesday wednesday thursday friday saturday sunday january february march \
                              april may june july august september october november december christmas";
    let is_known = |word: &String| is_basic(word) || ALSO_KNOWN.split(' ').any(|known| known == word);
    let clues = rows(CLUES).filter(|(word, _)| is_basic(word));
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
    let (mut seen, mut fit_the_defaults) = (HashSet::new(), 0);
    for (from, to) in rows(PAIRS) {
        for word in [from, to] {
            let entry = &ENTRIES[word];
            let is_plain = entry.is_common() && !entry.is_flagged && ["", "b"].contains(&entry.marks);
            assert!(is_plain && (3..=6).contains(&word.len()), "{word}");
        }
        let steps = answers.ladder(from, to).unwrap().steps();
        assert_eq!(any_words.ladder(from, to).unwrap().steps(), steps, "{from} {to} is not fair");
        assert!(seen.insert((from.min(to), from.max(to))), "{from} {to} stands twice");
        fit_the_defaults += usize::from((3..=5).contains(&from.len()) && (3..=7).contains(&steps));
    }
    assert!(
        seen.len() >= 1000 && fit_the_defaults >= 900,
        "{} pairs, {fit_the_defaults} for dailies",
        seen.len()
    );
}
