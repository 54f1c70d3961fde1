//! Each word's rarity and vocabulary.

use rayon::prelude::*;

use super::BuildOptions;
use super::words::Words;
use crate::format::Grade;
use crate::options::vocabulary::Vocabulary;
use crate::word::Normalizer;
use crate::wordlist::Weights;

/// A word past the common ones costs more than this many of the rarest common word.
const JUMP: u8 = 3;
/// This many of the commonest words are basic, along with any that tie with them.
const BASIC_WORDS: usize = 3000;

/// The grade of each word, if anything says how common they are. `entry_ids` matches the list's `own` weights to
/// its words.
pub(super) fn grade(
    words: &Words,
    entry_ids: Vec<u32>,
    own: Weights,
    normalizer: &Normalizer,
    options: &BuildOptions,
) -> Option<Vec<Grade>> {
    let (total, common_words) = (words.len(), options.common_words);
    let own_id = |entry: usize| Some(entry_ids[entry] as usize);
    let mut grades = match (&options.frequencies, &own) {
        (Some(list), _) => {
            let entries = list.entries();
            let ids: Vec<_> = (0..entries.len())
                .into_par_iter()
                .map(|at| words.id_of(entries.get(at), normalizer))
                .collect();
            from_weights(&list.weights, ids.len(), |entry| ids[entry], total, common_words)
        }
        (None, Weights::None | Weights::Ranks(_)) => return None,
        (None, Weights::Counts(_) | Weights::Grades(_)) => {
            from_weights(&own, entry_ids.len(), own_id, total, common_words)
        }
    };
    // Frequencies decide which words are common. The list itself decides which of the rest are standard, and in a
    // user's list all of them are.
    for grade in &mut grades {
        grade.vocabulary = grade.vocabulary.min(Vocabulary::Standard);
    }
    if let Weights::Grades(own) = &own {
        for (own, &id) in own.iter().zip(&entry_ids) {
            let grade = &mut grades[id as usize];
            if grade.vocabulary == Vocabulary::Standard {
                grade.vocabulary = own.vocabulary.max(Vocabulary::Standard);
            }
            // Built-in English keeps its marks of spelling and inflection under any frequencies.
            grade.marks = own.marks;
        }
    }
    Some(grades)
}

/// Grades `total` words by the weights of a list's entries, which `id_of` matches to them.
fn from_weights(
    weights: &Weights,
    entries: usize,
    id_of: impl Fn(usize) -> Option<usize> + Copy,
    total: usize,
    common_words: Option<usize>,
) -> Vec<Grade> {
    let matched = (0..entries).filter_map(move |entry| Some((id_of(entry)?, entry)));
    let mut scores = vec![0.0_f64; total];
    let mut keep_best = |id: usize, score: f64| scores[id] = scores[id].max(score);
    match weights {
        Weights::None => {
            for (id, entry) in matched {
                keep_best(id, (entries - entry) as f64);
            }
        }
        Weights::Ranks(ranks) => {
            for (id, entry) in matched.filter(|&(_, entry)| ranks[entry] > 0.0) {
                keep_best(id, 1.0 / ranks[entry]);
            }
        }
        Weights::Grades(grades) if common_words.is_some() => {
            for (id, entry) in matched.clone() {
                keep_best(id, 1.0 / f64::from(grades[entry].rarity));
            }
            let mut ranked = from_scores(&scores, common_words.unwrap_or_default());
            for (id, entry) in matched {
                ranked[id].marks = grades[entry].marks;
                if ranked[id].vocabulary <= Vocabulary::Common {
                    ranked[id].vocabulary = grades[entry].vocabulary.min(Vocabulary::Common);
                }
            }
            return ranked;
        }
        Weights::Grades(grades) => {
            let rarest = grades.iter().map(|grade| grade.rarity).max().unwrap_or(0);
            let mut taken =
                vec![Grade { rarity: rarest + JUMP, vocabulary: Vocabulary::Standard, marks: 0 }; total];
            for (id, entry) in matched {
                taken[id] = grades[entry];
            }
            return taken;
        }
        Weights::Counts(counts) => {
            // Floating-point sums depend on their order, and the index must not depend on the list's order.
            let mut terms: Vec<(usize, f64)> = matched.map(|(id, entry)| (id, counts[entry])).collect();
            terms.par_sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
            for (id, count) in terms {
                scores[id] += count;
            }
        }
    }
    from_scores(&scores, common_words.unwrap_or(total.div_ceil(4)))
}

/// Grades words by rank. A higher score is a commoner word, and 0 is unknown.
fn from_scores(scores: &[f64], common_words: usize) -> Vec<Grade> {
    let mut falling: Vec<f64> = scores.iter().copied().filter(|&score| score > 0.0).collect();
    falling.par_sort_unstable_by(|a, b| b.total_cmp(a));
    // At most 55, since an index has fewer than 2^27 words, so the sums below stay within a byte.
    let level = |rank: usize| 1 + (rank as u64).pow(2).max(1).ilog2() as u8;
    let rank_of = |score: f64| 1 + falling.partition_point(|&other| other > score);
    let rarest_common =
        falling[..common_words.min(falling.len())].last().map_or(1, |&score| level(rank_of(score)));
    let uncommon =
        |level| Grade { rarity: JUMP * rarest_common + level, vocabulary: Vocabulary::Standard, marks: 0 };
    let grade = |&score: &f64| match rank_of(score) {
        _ if score == 0.0 => uncommon(level(scores.len()) + 1),
        rank if rank <= common_words => {
            let vocabulary = if rank <= BASIC_WORDS { Vocabulary::Basic } else { Vocabulary::Common };
            Grade { rarity: level(rank), vocabulary, marks: 0 }
        }
        rank => uncommon(level(rank)),
    };
    scores.par_iter().map(grade).collect()
}
