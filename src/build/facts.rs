//! What the index says of each word: its length, its rarity and its marks.

use rayon::prelude::*;

use super::flags::Flags;
use super::rows::split;
use super::words::Words;
use crate::format::Grade;
use crate::format::{Facts, mark};
use crate::util::buffer::Buffer;

/// Without grades, every word gets the lowest rarity and no marks.
pub(super) fn build(words: &Words, grades: Option<&[Grade]>, flags: &Flags) -> Buffer<Facts> {
    let mut facts = Buffer::zeroed(words.len());
    let by_length = split(&mut facts, words.starts.windows(2).map(|ends| ends[1] - ends[0]));
    by_length.into_par_iter().enumerate().for_each(|(length, facts)| {
        let letters = length as u8;
        let Some(grades) = grades else {
            return facts.fill(Facts { letters, rarity: 1, marks: 0 });
        };
        for (facts, grade) in facts.iter_mut().zip(&grades[words.of_length(length)]) {
            *facts = Facts { letters, rarity: grade.rarity, marks: grade.vocabulary.mark() | grade.marks };
        }
    });
    for (ids, mark) in [(&flags.offensive, mark::OFFENSIVE), (&flags.sensitive, mark::SENSITIVE)] {
        for &id in ids {
            facts[id].marks |= mark;
        }
    }
    facts
}

/// The facts of these words, in this order.
pub(super) fn select(facts: &[Facts], order: &[u32]) -> Buffer<Facts> {
    let mut selected = Buffer::zeroed(order.len());
    selected.par_iter_mut().zip(order).for_each(|(selected, &id)| *selected = facts[id as usize]);
    selected
}
