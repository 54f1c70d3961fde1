//! Detecting from the sizes of its buckets that a list has too many edges, before any is made.
//!
//! The `k` words of a bucket make `k(k - 1) / 2` pairs, so replacements and anagrams can be counted in time that
//! does not grow with the edges. Additions and removals are left out. So the count is a lower bound, and refuses
//! no list that would fit; `moves` stops any other when it has found too many.
//!
//! Counting costs about as much as finding the moves of an ordinary list. So a small sample is counted first,
//! and the whole list only if that comes near the limit.

use std::hash::BuildHasher;

use rayon::prelude::*;

use super::alphabet::{Alphabet, Code};
use super::matrix::{Hashes, LetterMatrix};
use super::words::Words;
use crate::error::Result;
use crate::rule::Rule;
use crate::rule::align::Cut;
use crate::util::watch::Watcher;

/// The sample takes one word in this many. At the limit it has some 16,000 edges, enough to judge by.
const STRIDE: usize = 128;

/// Whether the words are certain to have more than `allowance` edges.
pub(super) fn exceeds<C: Code>(
    words: &Words,
    alphabet: &Alphabet,
    rule: Rule,
    allowance: usize,
    watcher: &Watcher,
) -> Result<bool> {
    let allowance = allowance as u64;
    if pairs_among(words.len()) <= allowance {
        return Ok(false);
    }
    let random = foldhash::quality::FixedState::default();
    let pick = |run: usize| (run * STRIDE + random.hash_one(run) as usize % STRIDE) as u32;
    let sample = words.subset(&(0..words.len() / STRIDE).map(pick).collect::<Vec<_>>());
    let sampled = lower_bound::<C>(&sample, alphabet, rule, allowance, &Watcher::default())?;
    let may_exceed = sampled.saturating_mul((STRIDE * STRIDE) as u64) > allowance / 2;
    Ok(may_exceed && lower_bound::<C>(words, alphabet, rule, allowance, watcher)? > allowance)
}

/// A lower bound on the number of edges. It stops counting a length that has more than `enough`.
fn lower_bound<C: Code>(
    words: &Words,
    alphabet: &Alphabet,
    rule: Rule,
    enough: u64,
    watcher: &Watcher,
) -> Result<u64> {
    let count_length = |length| {
        let matrix = LetterMatrix::<C>::new(words, length, alphabet).expect("some word has this length");
        count_in(&matrix, rule, enough, watcher)
    };
    words.lengths().into_par_iter().map(count_length).sum()
}

fn count_in<C: Code>(matrix: &LetterMatrix<C>, rule: Rule, enough: u64, watcher: &Watcher) -> Result<u64> {
    let pairs_without = |cut: Cut, hashes: &mut Hashes| -> Result<u64> {
        watcher.report("counting moves", 0, 0)?;
        Ok(equal_pairs(matrix.hash_without(cut, hashes), |a, b| {
            let mut letters = matrix.word(a).iter().zip(matrix.word(b)).enumerate();
            letters.all(|(place, (a, b))| a == b || cut.deletes(place))
        }))
    };
    let mut anagrams = 0;
    if rule.anagrams {
        anagrams = equal_pairs(&matrix.hash_sorted(), |a, b| matrix.sorted_word(a) == matrix.sorted_word(b));
    }
    // Words that differ only in the forms of a letter have no edge, but they meet in every bucket, and cost
    // as much as if they had. So they are counted.
    let (mut hashes, mut once, mut edges) = (Hashes::default(), Vec::new(), anagrams);
    for place in 0..matrix.length {
        if edges > enough {
            return Ok(edges);
        }
        once.push(pairs_without(Cut::One(place), &mut hashes)?);
        edges += once[place];
    }
    if !rule.twice {
        return Ok(edges);
    }
    let (mut hashes, mut twice) = (Hashes::default(), 0);
    for first in 0..matrix.length {
        for second in first + 1..matrix.length {
            if edges + twice <= enough + anagrams {
                // Such a bucket also holds the pairs that differ in only one of its places.
                twice += pairs_without(Cut::Two(first, second), &mut hashes)?
                    .saturating_sub(once[first] + once[second]);
            }
        }
    }
    // Two replacements can make an anagram, and one cannot.
    Ok(edges + twice.saturating_sub(anagrams))
}

/// How many pairs of rows are equal. Rows with different hashes are not.
fn equal_pairs(hashes: &[u32], are_equal: impl Fn(usize, usize) -> bool) -> u64 {
    let mut rows: Vec<u64> = hashes.iter().zip(0..).map(|(&hash, row)| u64::from(hash) << 32 | row).collect();
    rows.sort_unstable();
    let mut pairs = 0;
    for bucket in rows.chunk_by(|a, b| a >> 32 == b >> 32).filter(|bucket| bucket.len() > 1) {
        let mut left: Vec<usize> = bucket.iter().map(|&row| row as u32 as usize).collect();
        while let Some(last) = left.pop() {
            let others = left.len();
            left.retain(|&row| !are_equal(row, last));
            pairs += pairs_among(1 + others - left.len());
        }
    }
    pairs
}

fn pairs_among(words: usize) -> u64 {
    words as u64 * words.saturating_sub(1) as u64 / 2
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::build::{moves, sort};
    use crate::word::{Normalizer, PackedWords};

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1879), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_count_never_passes_the_edges_and_finding_them_stops_at_the_limit(
            entries in prop::collection::btree_set("[abé]{1,5}", 1..80),
            (twice, resizes, anagrams) in any::<(bool, bool, bool)>(),
        ) {
            let (rule, watcher) = (Rule { twice, resizes, anagrams }, &Watcher::default());
            let edges = entries.iter().flat_map(|a| entries.iter().filter(move |&b| a < b && rule.joins(a, b))).count();
            let mut list = PackedWords::default();
            for entry in &entries {
                list.push(entry);
            }
            let words = sort::sort(&list, &Normalizer::default(), false).0;
            let alphabet = Alphabet::of(words.text(), &Normalizer::default());

            let count = lower_bound::<u8>(&words, &alphabet, rule, edges as u64, watcher).unwrap() as usize;
            prop_assert!(count <= edges);
            prop_assert!(count == edges || resizes || twice && anagrams);
            let fits = |allowance| moves::find::<u8>(&words, &alphabet, rule, allowance, watcher).unwrap().is_some();
            prop_assert!(fits(edges) && (edges == 0 || !fits(edges - 1)));
        }
    }
}
