//! Ladders whose rungs come in any order, or whose ends are only partly known.
//!
//! Each end and each rung of the question is a slot, and a ladder must fill every slot with a word of its own. `graph`
//! copies out the words that could do so. `bounds` finds the least rarity with which each can lead to the end, for each
//! set of slots that may be left. `walk` lists the ladders in order, and steps only where those figures allow.
//!
//! `tests/library/searches/any_order.rs` compares this with brute force.

mod bounds;
pub(crate) mod graph;
pub(crate) mod order;
pub(crate) mod walk;
