//! Letters of several characters.

use std::collections::BTreeSet;

use changeling::{BuildOptions, Error, Index, Rule, SearchOptions, Searcher, WordList};
use proptest::prelude::*;

use super::{options, words_with};
use crate::edges::graph_of;
use crate::plain::{Plain, is_move};
use crate::random::{bytes_of, config, rules};

fn index(words: impl IntoIterator<Item: AsRef<str>>, settings: &[(&str, &str)], rule: Rule) -> Index {
    let mut build = BuildOptions::default();
    build.rule = rule;
    let built = Index::build(WordList::from_words(words, &options(settings)).unwrap(), &build).unwrap();
    Index::from_bytes(bytes_of(&built)).unwrap()
}

fn split(word: &str, settings: &[(&str, &str)]) -> String {
    let index = index([word], settings, Rule::CHANGE1);
    let word = index.word(word).unwrap();
    let letters = Vec::from_iter(index.tiles(None, word.text().unwrap()).iter().map(|tile| tile.letter));
    assert_eq!(word.length(), letters.len());
    letters.join(" ")
}

#[test]
fn a_word_splits_longest_letter_first() {
    for (word, settings, expected) in [
        ("Llanelli", &[("language", "cy")][..], "ll a n e ll i"),
        ("llan", &[("language", "cy"), ("letters", "none")], "l l a n"),
        ("bridzs", &[("language", "hu")], "b r i dzs"),
        ("asszony", &[("language", "hu-HU")], "a s sz o ny"),
        ("DŽEP", &[("language", "hr")], "dž e p"),
        ("džep", &[("language", "hr"), ("fold-accents", "")], "dz e p"),
        ("ijs", &[("language", "nl")], "i j s"),
        ("ijs", &[("language", "nl"), ("letters", "IJ")], "ij s"),
        ("witch", &[("letters", "a, ch, tch")], "w i tch"),
        ("c'hoar", &[("letters", "c'h")], "c'h o a r"),
        ("ng\u{303}a", &[("letters", "ng")], "n g\u{303} a"),
    ] {
        assert_eq!(split(word, settings), expected);
    }
    assert_eq!(words_with("llall\nlolfa", &[("language", "cy"), ("max-letters", "3")]), "llall");
}

#[test]
fn tiles_and_suggestions_treat_a_digraph_as_one_letter() {
    let suggested = |index: &Index, typed| match index.ladder(typed, typed) {
        Err(Error::UnknownWord { suggestions, .. }) => suggestions,
        other => panic!("{other:?}"),
    };
    let welsh = index(["llan", "tan", "bach"], &[("language", "cy")], Rule::CHANGE1);
    let changed = welsh.tiles(Some("tan"), "llan").into_iter().filter(|tile| tile.changed);
    assert_eq!(Vec::from_iter(changed.map(|tile| tile.letter)), ["ll"]);
    assert_eq!(suggested(&welsh, "badd"), ["bach"]);
    assert_eq!(suggested(&index(["džep", "čep"], &[("language", "hr")], Rule::CHANGE1), "dzep"), ["džep"]);
}

#[test]
fn letters_that_cannot_be_stored_are_refused() {
    let many = Vec::from_iter(('a'..='z').map(|c| format!("{c}aaaaaaaa"))).join(",");
    for letters in ["ch,none", "c\u{1b}", &many] {
        let error = WordList::from_words(["cat"], &options(&[("letters", letters)])).unwrap_err();
        assert_eq!(error.reason(), "bad-option", "{letters}");
    }
}

#[test]
fn only_an_index_with_such_letters_has_format_3() {
    let bytes = |settings| bytes_of(&index(["chop", "shop"], settings, Rule::CHANGE1));
    assert_eq!(bytes(&[("letters", "sh,ch")])[8], 3);
    assert_eq!(bytes(&[("letters", "sh,ch")]), bytes(&[("letters", "CH,sh,ch")]));
    assert_eq!(bytes(&[("language", "cy"), ("letters", "none")])[8], 2);
    assert_eq!(bytes(&[("letters", "none")]), bytes(&[]));
}

/// A word with one character for each letter. No two of these letters overlap but where one holds the other.
fn as_compared(word: &str) -> String {
    word.replace("dzs", "1").replace("dz", "2").replace("sy", "3").replace("éé", "4")
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn moves_match_brute_force(
        rule in rules(),
        words in prop::collection::btree_set("(d|z|s|y|é|dz|dzs|sy){1,4}", 1..60),
        typed in "(d|z|s|y|é|dz|dzs|sy){1,4}",
    ) {
        let index = index(&words, &[("letters", "dz,dzs,sy,éé")], rule);
        index.check().unwrap();
        let neighbors = |word: &str| -> BTreeSet<String> {
            words.iter().filter(|other| is_move(rule, &as_compared(word), &as_compared(other))).cloned().collect()
        };
        prop_assert_eq!(graph_of(&index), Plain(words.iter().map(|word| (word.clone(), neighbors(word))).collect()));

        let mut free = SearchOptions::default();
        free.free_ends = true;
        let found = Searcher::new(&index, &free).unwrap().neighbors(&typed).unwrap().neighbors;
        prop_assert_eq!(BTreeSet::from_iter(found.iter().map(|word| word.to_string())), neighbors(&typed));
        for word in &words {
            prop_assert_eq!(index.is_move(&typed, word), neighbors(&typed).contains(word));
        }
    }
}
