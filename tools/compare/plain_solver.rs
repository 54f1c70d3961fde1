//! The word-ladder solver that anyone would write: `plain-solver LIST FROM TO`.
//!
//! It keeps the words that are as long as the first, and searches breadth first by trying each letter at each place.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

fn main() {
    let [_, list, from, to] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("usage: plain-solver LIST FROM TO");
    };
    let text = std::fs::read_to_string(list).expect("the list is UTF-8 text");
    let length = from.chars().count();
    let words: Vec<String> =
        text.lines().filter(|line| line.chars().count() == length).map(str::to_lowercase).collect();
    let mut alphabet = BTreeSet::new();
    alphabet.extend(words.iter().flat_map(|word| word.chars()));
    let alphabet = Vec::from_iter(alphabet);
    let mut unseen: HashSet<&str> = words.iter().map(String::as_str).filter(|word| word != from).collect();

    let (mut parents, mut queue) = (HashMap::new(), VecDeque::from([from.as_str()]));
    let mut candidate = String::new();
    while let Some(word) = queue.pop_front() {
        if word == to {
            let mut ladder: Vec<&str> =
                std::iter::successors(Some(word), |word| parents.get(word).copied()).collect();
            ladder.reverse();
            return println!("{}", ladder.join(" "));
        }
        for (place, old) in word.char_indices() {
            for &letter in &alphabet {
                candidate.clear();
                candidate.push_str(&word[..place]);
                candidate.push(letter);
                candidate.push_str(&word[place + old.len_utf8()..]);
                if let Some(next) = unseen.take(candidate.as_str()) {
                    parents.insert(next, word);
                    queue.push_back(next);
                }
            }
        }
    }
    std::process::exit(1);
}
