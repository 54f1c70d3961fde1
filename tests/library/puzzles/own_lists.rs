//! A user's list of English words gets what Changeling knows about English.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use changeling::{BuildOptions, Index, ListOptions, Puzzle, Puzzles, Rule, Vocabulary, WordList};

use super::dailies::days;
use super::{is_familiar, options, puzzles};
use crate::english::{english, words_up_to_size};
use crate::random::index_of;

/// Like a word-game list: rare and offensive words, with no counts and no flags.
static GAME_LIST: LazyLock<Index> =
    LazyLock::new(|| index_of(words_up_to_size(70).filter(|word| word.len() <= 6), Rule::CHANGE1));

fn is_related(Puzzle { from, to, .. }: &Puzzle) -> bool {
    crate::languages::folder("en").is_related(from, to)
}

#[test]
fn a_year_of_dailies_is_clean_and_in_common_base_forms() {
    let rows =
        include_str!("../../../data/english.tsv").lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let marks: HashMap<_, _> =
        rows.map(|cells| (cells[0], cells.get(2).copied().unwrap_or_default())).collect();
    let english = english(Rule::CHANGE1);
    for settings in [&[][..], &[("steps", "5")]] {
        for puzzle in days(&GAME_LIST, settings, 365) {
            let is_fit = |word: &String| is_familiar(&english, word) && !marks[word.as_str()].contains('s');
            assert!(puzzle.ladder.iter().all(is_fit), "{puzzle:?}");
            assert!(
                [&puzzle.from, &puzzle.to].iter().all(|end| !marks[end.as_str()].contains('i')),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn english_with_words_added_keeps_its_clues_and_related_pairs() {
    let two_more = index_of(words_up_to_size(80).chain(["yeet", "rizz"]), Rule::CHANGE1);
    for index in [&*GAME_LIST, &two_more] {
        for puzzle in puzzles(index, &[("themed", "true"), ("clues", "true"), ("seed", "1")], 20) {
            assert!(is_related(&puzzle) && puzzle.clues.unwrap().iter().all(|clue| !clue.is_empty()));
        }
    }
    assert!(days(&two_more, &[("clues", "true")], 60).iter().all(is_related));
}

#[test]
fn a_teachers_unusual_words_give_puzzles() {
    let list = "tarn tare tore tort sort sard bard barm berm germ perm pert wert wort mort moat molt milt silt sild \
                gild geld meld mead mete cete cote dote dole tole";
    let run = puzzles(&index_of(list.split(' '), Rule::CHANGE1), &[("seed", "1")], 5);
    assert!(run.len() == 5 && run[0].steps >= 4, "{run:?}");
}

#[test]
fn the_lists_own_counts_come_first() {
    // Here the words that are rare in English are the frequent ones.
    let common: BTreeSet<&str> = words_up_to_size(35).collect();
    let counts = words_up_to_size(70).filter(|word| word.len() == 4);
    let counts = counts.map(|word| (word, if common.contains(word) { 1_u32 } else { 1000 }.into()));
    let list = WordList::from_counts(counts, &ListOptions::default()).unwrap();
    let index = Index::build(list, &BuildOptions::default()).unwrap();
    let run = puzzles(&index, &[("seed", "1")], 10);
    let words: Vec<&String> = run.iter().flat_map(|puzzle| &puzzle.ladder).collect();
    assert!(words.iter().all(|word| index.word(word).unwrap().vocabulary() <= Vocabulary::Common));
    assert!(2 * words.iter().filter(|word| common.contains(word.as_str())).count() < words.len(), "{run:?}");
}

#[test]
fn rarer_words_are_used_only_where_common_ones_give_no_puzzle() {
    // The rare words make a ladder of their own, apart from the common ones.
    let rare = ["xylyl", "xylol", "xylon", "xylan", "xyian"];
    let index = index_of(words_up_to_size(35).filter(|word| word.len() == 4).chain(rare), Rule::CHANGE1);
    assert!(puzzles(&index, &[("seed", "1")], 50).iter().all(|puzzle| puzzle.from.len() == 4));

    let mut named = options(&[("seed", "1")]);
    named.ends_from = vec!["xylyl".into(), "qqqqq".into()];
    named.read_clues("xylol,One\nxylon,Two\nxylan,Three\nzzzzz,Not listed").unwrap();
    let mut run = Puzzles::new(&index, &named).unwrap();
    // The standard words give a puzzle, so the rarest are not needed.
    assert_eq!(run.next().unwrap().unwrap().ladder, rare[..3]);
    let codes: Vec<_> = run.notes().iter().map(|note| note.code()).collect();
    assert_eq!(codes, ["unusable-end", "unknown-word"]);

    let mut own = options(&[]);
    own.read_pairs("xylyl xyian").unwrap();
    assert_eq!(Puzzles::new(&index, &own).unwrap().next().unwrap().unwrap().ladder, rare);
}
