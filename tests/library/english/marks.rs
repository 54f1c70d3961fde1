//! The marks that a user's list gets: from built-in English, or from its own counts.

use changeling::{BuildOptions, Index, ListOptions, Rule, WordList};

use super::english;
use crate::format::reader::marks_of;
use crate::random::{bytes_of, cube};

// As `docs/format.md` numbers them.
const STANDARD: u8 = 1 << 0;
const NOT_BASIC: u8 = 1 << 3;
const INFLECTED: u8 = 1 << 4;
const AMERICAN: u8 = 1 << 5;
const BRITISH: u8 = 1 << 6;
const SENSITIVE: u8 = 1 << 7;

#[test]
fn english_frequencies_pass_on_each_mark() {
    let words = ["cat", "cats", "color", "colour", "lynch", "verdict", "qqq"];
    let built_in = marks_of(&bytes_of(&english(Rule::CHANGE1)), &words[..6]);
    for common_words in [None, Some(6)] {
        let mut options = BuildOptions::default();
        (options.frequencies, options.common_words) = (Some(WordList::english()), common_words);
        let list = WordList::from_words(words, &ListOptions::default()).unwrap();
        let marks = marks_of(&bytes_of(&Index::build(list, &options).unwrap()), &words);
        assert_eq!(marks, [0, INFLECTED, AMERICAN, BRITISH, NOT_BASIC | SENSITIVE, NOT_BASIC, STANDARD]);
        assert_eq!(marks[..6], built_in);
    }
}

#[test]
fn a_users_basic_words_are_the_3000_commonest_of_the_common_ones() {
    let words: Vec<String> = cube(12).collect();
    let marks = |has_counts: bool, common_words: usize| {
        let count = |rank: usize| if has_counts { (words.len() - rank) as f64 } else { 0.0 };
        let counts = words.iter().enumerate().map(|(rank, word)| (word, count(rank)));
        let mut options = BuildOptions::default();
        options.common_words = Some(common_words);
        let index = Index::build(WordList::from_counts(counts, &ListOptions::default()).unwrap(), &options);
        marks_of(&bytes_of(&index.unwrap()), &words)
    };
    assert_eq!(marks(true, 4000), [vec![0; 3000], vec![NOT_BASIC; 1000], vec![STANDARD; 96]].concat());
    assert_eq!(marks(true, 96), [vec![0; 96], vec![STANDARD; 4000]].concat());
    assert_eq!(marks(false, 96), [0; 4096]);
}
