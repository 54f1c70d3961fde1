//! Built-in English.

mod data;
mod marks;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use changeling::{BuildOptions, Index, ListOptions, Rule, Vocabulary, WordList};

/// Built in memory, so that tests neither read nor write the user's cache.
pub fn english(rule: Rule) -> Index {
    static BUILT: LazyLock<Mutex<HashMap<Rule, Index>>> = LazyLock::new(Mutex::default);
    let build = || {
        let mut options = BuildOptions::default();
        options.rule = rule;
        Index::build(WordList::english(), &options).unwrap()
    };
    BUILT.lock().unwrap().entry(rule).or_insert_with(build).clone()
}

/// The words of built-in English up to a SCOWL size, for a user's list that is English.
pub fn words_up_to_size(most: u8) -> impl Iterator<Item = &'static str> {
    include_str!("../../data/english.tsv").lines().filter_map(move |line| {
        let mut cells = line.split('\t');
        cells.next().filter(|_| cells.next().unwrap().parse::<u8>().unwrap() <= most)
    })
}

#[test]
fn the_classic_pairs_take_their_known_steps() {
    let index = english(Rule::CHANGE1);
    for (from, to, steps) in [
        ("cat", "dog", 3),
        ("lead", "gold", 3),
        ("hide", "seek", 6),
        ("stone", "money", 9),
        ("ape", "man", 5),
    ] {
        assert_eq!(index.ladder(from, to).unwrap().steps(), steps, "{from} {to}");
    }
    let fallback = index.ladder("devil", "angel").unwrap();
    assert_eq!((fallback.steps(), fallback.vocabulary()), (7, Vocabulary::All));
}

#[test]
fn non_words_are_out_and_slurs_are_flagged() {
    let index = english(Rule::CHANGE1);
    assert!(["cs", "ms", "ts", "kb", "mf", "hims", "mes"].iter().all(|word| index.word(word).is_none()));
    assert!(
        ["coons", "chink", "dykes", "fucking"].iter().all(|word| index.word(word).unwrap().is_offensive())
    );
    assert!(
        ["tinker", "sooty", "escort", "spices", "assess"]
            .iter()
            .all(|word| !index.word(word).unwrap().is_offensive())
    );
}

#[test]
fn another_list_can_use_the_frequencies_of_english() {
    let list = WordList::from_words(["the", "dog", "zyzzyva", "qqq"], &ListOptions::default()).unwrap();
    let mut options = BuildOptions::default();
    options.frequencies = Some(WordList::english());
    let index = Index::build(list, &options).unwrap();
    let words = ["dog", "zyzzyva", "qqq"].map(|word| index.word(word).unwrap());
    assert_eq!(
        words.map(|word| word.vocabulary()),
        [Vocabulary::Basic, Vocabulary::Standard, Vocabulary::Standard]
    );
    assert!(words.is_sorted_by(|a, b| a.rarity() < b.rarity()));
}

#[test]
fn obscure_words_are_not_common() {
    let index = english(Rule::CHANGE1);
    for word in ["tost", "eery", "reis", "smit", "nett", "loth", "viced", "wryer", "bauds", "nuder"] {
        assert_eq!(index.word(word).unwrap().vocabulary(), Vocabulary::Standard, "{word}");
    }
}

#[test]
fn everyday_words_are_common() {
    let index = english(Rule::CHANGE1);
    for word in ["app", "bot", "intro", "tech", "cafe", "cliche", "fridge", "demo", "spam"] {
        assert!(index.word(word).is_some_and(|word| word.vocabulary() <= Vocabulary::Common), "{word}");
    }
}

#[test]
fn other_frequencies_leave_rare_words_rare() {
    let mut options = BuildOptions::default();
    options.frequencies = Some(WordList::from_words(["cat", "fung"], &ListOptions::default()).unwrap());
    let index = Index::build(WordList::english(), &options).unwrap();
    assert_eq!(english(Rule::CHANGE1).word("fung").unwrap().vocabulary(), Vocabulary::All);
    assert_eq!(
        ["fung", "dog", "zyzzyvas"].map(|word| index.word(word).unwrap().vocabulary()),
        [Vocabulary::Basic, Vocabulary::Standard, Vocabulary::All]
    );
}
