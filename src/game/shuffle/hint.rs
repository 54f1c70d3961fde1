//! Hints in Shuffle: a letter, a word or a place.

use super::state::Reveal;
use super::{Shuffle, in_order_already};
use crate::error::message::{Message, message};

impl Shuffle {
    pub(super) fn hint(&mut self, reveal: Reveal, rung: Option<usize>) -> Result<(), Message> {
        let wanted = rung.and_then(|rung| self.answer_of(rung)).map(String::from);
        let word = if reveal == Reveal::Place { self.put_in_place(wanted)? } else { self.unfound(wanted)? };
        let is_last_letter =
            self.hints_at(Reveal::Letter, &word) + 1 >= self.index.normalizer().letter_count(&word);
        let reveal = if reveal == Reveal::Letter && is_last_letter { Reveal::Word } else { reveal };
        if reveal == Reveal::Word {
            self.state.found.insert(word.clone());
        }
        // After Start again, the same word or place is not counted twice.
        if reveal == Reveal::Letter || self.hints_at(reveal, &word) == 0 {
            self.state.hints.push((reveal, word));
        }
        Ok(())
    }

    pub(super) fn hints_at(&self, reveal: Reveal, word: &str) -> usize {
        self.state.hints.iter().filter(|(given, about)| *given == reveal && about == word).count()
    }

    /// The words that a hint has put in their places, and that are still there.
    pub(super) fn placed_by_hints(&self) -> Vec<&str> {
        let right = self.nearest_right_order();
        let in_place = self.state.order.iter().zip(right).filter(|(word, right)| word == right);
        in_place
            .map(|(word, _)| word.as_str())
            .filter(|word| self.hints_at(Reveal::Place, word) > 0)
            .collect()
    }

    fn unfound(&self, wanted: Option<String>) -> Result<String, Message> {
        let open = if self.are_ends_open() {
            self.rungs().into_iter().map(String::from).collect()
        } else {
            self.state.order.clone()
        };
        let word = wanted.into_iter().chain(open).find(|word| !self.is_found(word));
        word.ok_or_else(|| message!("only-order-left", "every word is found, so only their order is left"))
    }

    /// Swaps a misplaced rung into its correct position and returns its word. Correctly placed rungs do not move.
    fn put_in_place(&mut self, wanted: Option<String>) -> Result<String, Message> {
        let (right, order, placed) = (self.nearest_right_order(), &self.state.order, self.placed_by_hints());
        let misplaced = order.iter().zip(&right).filter(|(word, right)| word != *right).map(|(word, _)| word);
        let mut choices = wanted.iter().chain(misplaced).chain(order).filter(|_| !self.are_ends_open());
        let word =
            choices.find(|word| !placed.contains(&word.as_str())).ok_or_else(in_order_already)?.clone();
        let places =
            order.iter().position(|other| *other == word).zip(right.iter().position(|&other| *other == word));
        let (now, right) = places.ok_or_else(in_order_already)?;
        self.state.order.swap(now, right);
        Ok(word)
    }

    /// The middle of the answer, in the direction that agrees best with the earlier hints, and then with the player.
    fn nearest_right_order(&self) -> Vec<&String> {
        let answer = &self.state.answer;
        let down = Vec::from_iter(&answer[1..answer.len() - 1]);
        let up = Vec::from_iter(down.iter().rev().copied());
        let agreement = |right: &[&String]| {
            let in_place = || self.state.order.iter().zip(right).filter(|(word, right)| word == *right);
            (
                in_place().filter(|(word, _)| self.hints_at(Reveal::Place, word) > 0).count(),
                in_place().count(),
            )
        };
        if agreement(&up) > agreement(&down) { up } else { down }
    }
}
