//! The table of games. A new game has a folder beside this file, and a row in [`games`].

use super::deal::Deal;
use super::interface::Game;
use super::variant::Variant;
use crate::error::Result;
use crate::index::Index;

/// Something that is made once for each game, from its type.
pub(crate) trait PerGame {
    fn of<G: Game>() -> Self;
}

/// Every game, in the default order of the tabs.
#[rustfmt::skip]
pub(crate) fn games<T: PerGame>() -> impl Iterator<Item = T> {
    [
        T::of::<super::board::Board>(),
        T::of::<super::golf::Golf>(),
        T::of::<super::shuffle::Shuffle>(),
    ]
    .into_iter()
}

impl PerGame for &'static [Variant] {
    fn of<G: Game>() -> Self {
        G::VARIANTS
    }
}

struct Dealer {
    variants: &'static [Variant],
    deal: fn(&Index, &Deal) -> Result<()>,
}

impl PerGame for Dealer {
    fn of<G: Game>() -> Self {
        Self { variants: G::VARIANTS, deal: |index, deal| G::deal(index, deal).map(drop) }
    }
}

impl Variant {
    /// The variants of every game, in the default order of their tabs.
    pub fn all() -> impl Iterator<Item = Self> {
        games::<&[Self]>().flatten().copied()
    }

    /// Deals a game of this variant, only to learn whether that works.
    pub fn try_deal(self, index: &Index, deal: Deal) -> Result<()> {
        let deal = Deal { clues: self.needs_clues, ..deal };
        games::<Dealer>()
            .filter(|game| game.variants.contains(&self))
            .try_for_each(|game| (game.deal)(index, &deal))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_variants_share_a_name_or_a_calendar() {
        for (place, variant) in Variant::all().enumerate() {
            for other in Variant::all().take(place) {
                assert!(
                    variant.name != other.name
                        && (variant.series, variant.is_shuffled) != (other.series, other.is_shuffled),
                    "{variant:?} {other:?}"
                );
            }
        }
    }
}
