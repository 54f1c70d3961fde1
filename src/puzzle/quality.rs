//! Whether a puzzle is worth solving, and how hard it is.

use crate::named::named;
use crate::word::letters;
use crate::{Index, Rule, Vocabulary};

/// How hard a puzzle is, from its steps, its detours, its solutions and its rare words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 5 points.
    Easy,
    /// 6 to 9 points.
    Medium,
    /// 10 points or more.
    Hard,
}

named!(Difficulty, "difficulty", { Easy => "easy", Medium => "medium", Hard => "hard" });

/// The letters that must change between two words, and the length of the longer.
fn difference(rule: Rule, a: &str, b: &str) -> (usize, usize) {
    let (a, b): (Vec<_>, Vec<_>) = (letters(a).collect(), letters(b).collect());
    let differing = if rule.resizes {
        strsim::generic_levenshtein(&a, &b)
    } else {
        a.iter().zip(&b).filter(|(a, b)| a != b).count()
    };
    (differing, a.len().max(b.len()))
}

/// Whether the ends differ in most places, or in as many as the steps allow, and are not both plurals.
pub(super) fn is_worth_solving(index: &Index, from: &str, to: &str, steps: usize) -> bool {
    let is_plural = |word: &str| {
        !word.ends_with("ss") && word.strip_suffix('s').is_some_and(|stem| index.id(stem).is_some())
    };
    let (differing, length) = difference(index.rule(), from, to);
    (2 * differing > length || differing >= steps) && !(is_plural(from) && is_plural(to))
}

/// A point a step; two more for each step beyond those that the differing letters need, and for each word
/// between the ends that is not common; and one more if there is just one solution.
pub(super) fn difficulty(index: &Index, ladder: &[String], solutions: u64) -> Difficulty {
    let steps = ladder.len() - 1;
    let (differing, _) = difference(index.rule(), &ladder[0], &ladder[steps]);
    let detours = steps.saturating_sub(differing.div_ceil(index.rule().most_edits()));
    let is_rare =
        |word: &&String| index.word(word).is_some_and(|word| word.vocabulary() > Vocabulary::Common);
    match steps
        + 2 * (detours + ladder[1..steps].iter().filter(is_rare).count())
        + usize::from(solutions == 1)
    {
        ..=5 => Difficulty::Easy,
        6..=9 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
