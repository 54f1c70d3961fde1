//! Puzzles whose middle rungs are shown in the wrong order.
//!
//! Their ladders are [detours](super::finding::detours) with no shortcut, so each rung joins only the two beside it.

use std::time::Duration;

use crate::error::Result;
use crate::error::message::{Message, message};
use crate::index::Index;
use crate::options::span::Span;
use crate::search::checking::order::Moves;
use crate::search::clock::Clock;
use crate::util::random::{Random, hash};
use crate::util::watch::Watcher;

/// Two middle rungs are too few to shuffle, and a board has at most 12 rungs.
pub(crate) const SHUFFLED_STEPS: Span = Span { least: 4, most: 11 };

/// The middle words of a ladder, in the order to show them. It depends on the words alone, and leaves at most two of
/// them together that are together in the ladder.
pub(crate) fn shuffle(ladder: &[String]) -> Vec<String> {
    let mut random = Random::new(hash(ladder.join(" ").as_bytes()));
    loop {
        let places = Vec::from_iter(random.shuffled((1..ladder.len() - 1).collect()));
        if places.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count() <= 1 {
            return places.into_iter().map(|place| ladder[place].clone()).collect();
        }
    }
}

/// Whether some words are the middle of a ladder, in any order.
pub(crate) fn is_middle_of(ladder: &[String], words: &[String]) -> bool {
    let middle = &ladder[1..ladder.len() - 1];
    words.len() == middle.len() && middle.iter().all(|word| words.contains(word))
}

/// Whether some words are the middle of a ladder, from its top or from its bottom.
pub(crate) fn is_in_order(ladder: &[String], words: &[String]) -> bool {
    let middle = &ladder[1..ladder.len() - 1];
    words == middle || words.iter().eq(middle.iter().rev())
}

/// Why a valid ladder that a user gave cannot be shuffled, if it cannot.
pub(crate) fn objection(index: &Index, ladder: &[impl AsRef<str>]) -> Result<Option<Message>> {
    if !SHUFFLED_STEPS.contains(ladder.len().saturating_sub(1)) {
        return Ok(Some(message!(
            "shuffle-size",
            "a ladder to shuffle has {least} to {most} words",
            least = SHUFFLED_STEPS.least + 1,
            most = SHUFFLED_STEPS.most + 1
        )));
    }
    let middle = &ladder[1..ladder.len() - 1];
    let moves = Moves::new(middle.len(), |a, b| index.joins(middle[a].as_ref(), middle[b].as_ref()));
    let orders = moves.count_orders(&mut Clock::new(Duration::MAX, &Watcher::default()))?;
    Ok((orders > 1).then(|| {
        message!(
            "several-orders",
            "the words between the ends fit in {orders} orders, and a ladder to shuffle must have only one",
            orders
        )
    }))
}
