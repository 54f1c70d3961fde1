//! Plain verifiers: slow, short, and sharing no code with the library.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use changeling::Rule;
use unicode_segmentation::UnicodeSegmentation;

pub type Path = Vec<String>;

pub fn letters(word: &str) -> Vec<&str> {
    word.graphemes(true).collect()
}

pub fn is_move(rule: Rule, a: &str, b: &str) -> bool {
    joins(&rule.to_string(), letters(a), letters(b))
}

fn joins<'a>(name: &str, mut a: Vec<&'a str>, mut b: Vec<&'a str>) -> bool {
    let distance = match name.starts_with("edit") {
        true => strsim::generic_levenshtein(&a, &b),
        false => strsim::generic_hamming(&a, &b).unwrap_or(usize::MAX),
    };
    a.sort_unstable();
    b.sort_unstable();
    distance > 0 && (distance <= 1 + usize::from(name.contains('2')) || name.ends_with("anagram") && a == b)
}

/// Each word's neighbours, by comparing all pairs.
#[derive(Debug, PartialEq)]
pub struct Plain(pub BTreeMap<String, BTreeSet<String>>);

impl Plain {
    pub fn new<'a>(rule: Rule, words: impl Iterator<Item = &'a String>) -> Self {
        let (name, words) = (rule.to_string(), Vec::from_iter(words.map(|word| (word, letters(word)))));
        let neighbors = |letters: &Vec<&'a str>| {
            let joined = words.iter().filter(|other| joins(&name, letters.clone(), other.1.clone()));
            joined.map(|other| other.0.clone()).collect()
        };
        Self(words.iter().map(|(word, letters)| (word.to_string(), neighbors(letters))).collect())
    }

    pub fn distances(&self, from: &str) -> BTreeMap<String, usize> {
        let mut distances = BTreeMap::from([(from.to_owned(), 0)]);
        let mut queue = VecDeque::from([from]);
        while let Some(word) = queue.pop_front() {
            for next in &self.0[word] {
                if !distances.contains_key(next) {
                    distances.insert(next.clone(), distances[word] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Every ladder of exactly `steps` with no word twice, in code-point order.
    pub fn ladders(&self, from: &str, to: &str, steps: usize) -> Vec<Path> {
        let near = self.distances(to);
        let mut paths = vec![vec![from.to_owned()]];
        for left in (0..steps).rev() {
            let longer = |path: &Path| {
                let onward = self.0[&path[path.len() - 1]].iter();
                let onward = onward
                    .filter(|word| !path.contains(word) && near.get(*word).is_some_and(|&far| far <= left));
                onward.map(|word| [path.as_slice(), std::slice::from_ref(word)].concat()).collect::<Vec<_>>()
            };
            paths = paths.iter().flat_map(longer).collect();
        }
        paths.retain(|path| path[steps] == to);
        paths
    }

    pub fn shortest_ladders(&self, from: &str, to: &str) -> Vec<Path> {
        self.distances(from).get(to).map_or_else(Vec::new, |&steps| self.ladders(from, to, steps))
    }
}

pub fn between(path: &Path) -> &[String] {
    path.get(1..path.len() - 1).unwrap_or_default()
}

pub fn are_disjoint(a: &Path, b: &Path) -> bool {
    between(a).iter().all(|word| !between(b).contains(word))
}

/// The size of the largest set of ladders that share no word but the ends, by trying every set.
pub fn most_disjoint(paths: &[&Path]) -> usize {
    let with = |first: usize| {
        let rest: Vec<_> =
            paths[first + 1..].iter().copied().filter(|other| are_disjoint(paths[first], other)).collect();
        1 + most_disjoint(&rest)
    };
    (0..paths.len()).map(with).max().unwrap_or(0)
}
