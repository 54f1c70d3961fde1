//! What makes a puzzle worth solving: familiar ends that look unlike, and an answer in plain words.

use smallvec::SmallVec;

use crate::error::Result;
use crate::format::{Facts, mark};
use crate::index::Index;
use crate::language::grammar::{base_form, is_inflected};
use crate::options::vocabulary::{Dialect, Vocabulary};

/// In built-in English, SCOWL sizes 10 and 20.
const FAMILIAR_RARITY: u8 = 2;
/// What each thing adds to the [awkwardness] of a ladder.
const INFLECTED_RUNG: usize = 1;
const UNFAMILIAR_RUNG: usize = 2;
const REGIONAL_RUNG: usize = 3;
const RARE_RUNG: usize = 6;
const OVERWORKED_PLACE: usize = 4;
const FORMS_OF_ONE_WORD: usize = 5;
/// A pleasant ladder may have a couple of plurals, say, or a less familiar word.
pub(crate) const PLEASANT: usize = 2;

/// Whether a word is basic, or among the commoner of the common ones.
pub(crate) fn is_familiar(facts: Facts) -> bool {
    facts.is_within(Vocabulary::Basic, true)
        || facts.vocabulary() == Vocabulary::Common && facts.rarity <= FAMILIAR_RARITY
}

/// Whether only one spelling has a word, when the solver's spelling is not known.
pub(crate) fn is_regional(facts: Facts, spelling: Option<Dialect>) -> bool {
    spelling.is_none() && facts.has(mark::AMERICAN | mark::BRITISH)
}

/// How far apart two words look.
#[derive(Clone, Copy)]
pub(crate) struct Difference {
    /// The letters that must change.
    pub edits: usize,
    /// The letters of the longer word.
    length: usize,
}

impl Difference {
    pub fn between(index: &Index, a: &str, b: &str) -> Self {
        let [a, b] = [a, b].map(|word| index.normalizer().comparable(word));
        let [a, b] = [&a, &b].map(|word| index.normalizer().letters(word).collect::<SmallVec<[&str; 16]>>());
        let edits = if index.rule().resizes {
            strsim::generic_levenshtein(&a, &b)
        } else {
            a.iter().zip(&b).filter(|(a, b)| a != b).count()
        };
        Self { edits, length: a.len().max(b.len()) }
    }

    /// Whether the words differ in most places, or in as many as the steps allow.
    pub fn is_wide(self, steps: usize) -> bool {
        2 * self.edits > self.length || self.edits >= steps
    }
}

/// How much a ladder would put a solver off: by its rungs, and by changing one place again and again.
pub(crate) fn awkwardness(index: &Index, ladder: &[u32], spelling: Option<Dialect>) -> Result<usize> {
    let mut points = 0;
    for &id in &ladder[1..ladder.len() - 1] {
        let facts = index.facts(id)?;
        points += match facts.vocabulary() {
            _ if is_familiar(facts) => 0,
            Vocabulary::Common => UNFAMILIAR_RUNG,
            _ => RARE_RUNG,
        };
        if is_inflected(index, id)? {
            points += INFLECTED_RUNG;
        }
        if is_regional(facts, spelling) {
            points += REGIONAL_RUNG;
        }
    }
    if has_forms_of_one_word(index, ladder)? {
        points += FORMS_OF_ONE_WORD;
    }
    Ok(points + OVERWORKED_PLACE * excess_changes(index, ladder)?)
}

/// Whether a step only goes from one form of a word to another, as from wake to woke.
pub(crate) fn has_forms_of_one_word(index: &Index, ladder: &[u32]) -> Result<bool> {
    let bases: SmallVec<[u32; 16]> = ladder.iter().map(|&id| base_form(index, id)).collect::<Result<_>>()?;
    Ok(bases.windows(2).any(|step| step[0] == step[1]))
}

/// How often places change beyond twice, or beyond an even share where that is more.
fn excess_changes(index: &Index, ladder: &[u32]) -> Result<usize> {
    let mut changes = SmallVec::<[usize; 16]>::new();
    for step in ladder.windows(2) {
        let tiles = index.tiles(Some(index.text(step[0])?), index.text(step[1])?);
        changes.resize(changes.len().max(tiles.len()), 0);
        for (count, tile) in changes.iter_mut().zip(tiles) {
            *count += usize::from(tile.changed);
        }
    }
    let share = changes.iter().sum::<usize>().div_ceil(changes.len().max(1)).max(2);
    Ok(changes.iter().map(|count| count.saturating_sub(share)).sum())
}
