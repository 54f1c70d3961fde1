//! The orders in which slots may be filled.

use smallvec::SmallVec;

use crate::util::bits::ones;

/// A set of slots. The lowest bit is the first word, the rungs follow as they were given, and then the last word.
pub(crate) type Slots = u32;

pub(crate) const FIRST: Slots = 1;

/// The slots that are still empty, and those of them that the next word may fill.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Left {
    pub empty: Slots,
    pub next: Slots,
}

/// What may be left after some words. There are several where those words can fill the slots in several ways.
pub(super) type Lefts = SmallVec<[Left; 4]>;

pub(crate) struct Order {
    /// For each slot, those that must be filled before it.
    earlier: Vec<Slots>,
    pub is_any_order: bool,
    /// Whether the rungs of every ladder that fits also fit upside down.
    pub is_symmetric: bool,
}

impl Order {
    /// Even in any order, equal rungs are filled in turn, so that eight blanks leave 9 sets of slots and not 256.
    pub fn new(rungs: &[impl PartialEq], is_any_order: bool) -> Self {
        let before_rung = |place: usize| {
            let above = (0..place).filter(|&other| !is_any_order || rungs[other] == rungs[place]);
            above.fold(FIRST, |slots, other| slots | 2 << other)
        };
        let before_last = (2 << rungs.len()) - 1;
        Self {
            earlier: [0].into_iter().chain((0..rungs.len()).map(before_rung)).chain([before_last]).collect(),
            is_any_order,
            is_symmetric: is_any_order || rungs.iter().eq(rungs.iter().rev()),
        }
    }

    /// The words of a ladder, with its ends.
    pub fn words(&self) -> usize {
        self.earlier.len()
    }

    pub fn last(&self) -> Slots {
        1 << (self.words() - 1)
    }

    pub fn rungs(&self) -> Slots {
        self.last() - 1 - FIRST
    }

    pub(super) fn start(&self) -> Left {
        Left { empty: FIRST | self.rungs() | self.last(), next: FIRST }
    }

    /// What may be left after one more word, which `fits` those slots.
    pub(super) fn after(&self, before: &[Left], fits: Slots) -> Lefts {
        let mut lefts = Lefts::new();
        for left in before {
            for slot in ones((left.next & fits).into()) {
                let empty = left.empty & !(1 << slot);
                if lefts.iter().all(|known| known.empty != empty) {
                    let ready = ones(empty.into()).filter(|&slot| self.earlier[slot] & empty == 0);
                    lefts.push(Left { empty, next: ready.fold(0, |slots, slot| slots | 1 << slot) });
                }
            }
        }
        lefts
    }
}
