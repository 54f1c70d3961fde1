//! Random draws that are the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub(super) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 54))
    }

    /// With 64 random bits, the bias is too small to matter.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    /// The items in random order.
    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || {
            (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u64) as usize))
        })
    }
}
