//! The kinds of move, as a teacher would name them.

use crate::rule::sorted;

/// What a move does, and to how many letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Change(usize),
    Add(usize),
    Remove(usize),
    Rearrange,
    /// More than one of those at once, or a change of more than two letters.
    Mixed,
}

impl Move {
    /// The move between two different words, given as their letters. Where letters `may_be_rearranged`, swapping two
    /// counts as that, and not as changing both.
    pub fn between<T: Ord + Copy>(old: &[T], new: &[T], may_be_rearranged: bool) -> Self {
        if old.len() == new.len() {
            return match old.iter().zip(new).filter(|(old, new)| old != new).count() {
                1 => Self::Change(1),
                _ if may_be_rearranged && sorted(old) == sorted(new) => Self::Rearrange,
                2 => Self::Change(2),
                _ => Self::Mixed,
            };
        }
        let (shorter, longer) = if old.len() < new.len() { (old, new) } else { (new, old) };
        let mut letters = longer.iter();
        match shorter.iter().all(|kept| letters.any(|letter| letter == kept)) {
            false => Self::Mixed,
            true if old.len() < new.len() => Self::Add(new.len() - old.len()),
            true => Self::Remove(old.len() - new.len()),
        }
    }

    pub fn is_of_two_letters(self) -> bool {
        matches!(self, Self::Change(2) | Self::Add(2) | Self::Remove(2))
    }

    /// Whether two moves do the same thing, to any number of letters.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}
