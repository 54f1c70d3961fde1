//! What to do at a rung.

use crate::index::Index;
use crate::puzzle::quality::Difference;

#[derive(Clone, Copy)]
pub(super) enum Move {
    Rearrange,
    Change(Place),
    ChangeTwo(Place, Place),
    RemoveAndAdd,
    AddAtStart,
    AddAtEnd,
    Add,
    AddAndChange,
    AddTwo,
    RemoveFromStart,
    RemoveFromEnd,
    Remove,
    RemoveAndChange,
    RemoveTwo,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    /// From 1.
    Number(usize),
    Last,
}

impl Move {
    /// How to make `word` from the rung before it.
    pub fn between(index: &Index, before: &str, word: &str) -> Self {
        let [old, new] = [before, word].map(|word| index.normalizer().comparable(word));
        let [old, new] = [&old, &new].map(|word| index.normalizer().letters(word).collect::<Vec<_>>());
        let edits = Difference::between(index, before, word).edits;
        if edits > index.rule().most_edits() {
            return Self::Rearrange;
        }
        if old.len() == new.len() {
            let place =
                |at: usize| if at > 0 && at + 1 == new.len() { Place::Last } else { Place::Number(at + 1) };
            let places: Vec<Place> = (0..new.len()).filter(|&at| old[at] != new[at]).map(place).collect();
            return match places[..] {
                [only] => Self::Change(only),
                [first, second] => Self::ChangeTwo(first, second),
                _ => Self::RemoveAndAdd,
            };
        }
        let grows = old.len() < new.len();
        let (shorter, longer) = if grows { (&old, &new) } else { (&new, &old) };
        let (adding, removing) = match (longer.len() - shorter.len(), edits) {
            (1, 1) if longer.starts_with(shorter) => (Self::AddAtEnd, Self::RemoveFromEnd),
            (1, 1) if longer.ends_with(shorter) => (Self::AddAtStart, Self::RemoveFromStart),
            (1, 1) => (Self::Add, Self::Remove),
            (1, _) => (Self::AddAndChange, Self::RemoveAndChange),
            _ => (Self::AddTwo, Self::RemoveTwo),
        };
        if grows { adding } else { removing }
    }
}
