//! Filling the table from a word's text to its id, which [`crate::format::lookup`] reads.
//!
//! Words are sorted by the segment of the table that their hash points to. Each segment then fills by itself,
//! in the cache and on any thread. The few words that run off the end of theirs go in afterwards. The segments
//! have a fixed size, so the table does not depend on the threads.

use rayon::prelude::*;

use super::rows::{Rows, RowsRef, chunk_size};
use crate::format::lookup::{EMPTY, Key, slot_count};
use crate::util::buffer::Buffer;

const SEGMENT_SLOTS: usize = 1 << 15;

pub(super) fn build(words: RowsRef<'_, u8>) -> Buffer<u32> {
    let slots = slot_count(words.len());
    let entries = {
        let mut keys = Buffer::<u32>::zeroed(words.len());
        let chunk = chunk_size(words.len());
        keys.par_chunks_mut(chunk).enumerate().for_each(|(number, keys)| {
            let (text, spans) = (words.items, words.offsets[number * chunk..].windows(2));
            for (key, ends) in keys.iter_mut().zip(spans) {
                *key = Key::of(&text[ends[0] as usize..ends[1] as usize]).0;
            }
        });
        let keys: &[u32] = &keys;
        let segment_of = move |id: usize| Key(keys[id]).home(slots) / SEGMENT_SLOTS;
        Rows::distribute(words.len(), slots.div_ceil(SEGMENT_SLOTS), segment_of, move |id| {
            [keys[id], id as u32]
        })
    };
    let fill_segment = |(number, segment): (usize, &mut [u32])| {
        // A fresh page that is read before it is written faults twice, and the second time stalls every thread.
        segment.fill(EMPTY);
        let mut left_over = Vec::new();
        for &[key, id] in entries.as_ref().row(number) {
            match first_empty(segment, Key(key).home(slots) % SEGMENT_SLOTS) {
                Some(place) => segment[place] = Key(key).slot_for(id),
                None => left_over.push((Key(key), id)),
            }
        }
        left_over
    };
    let mut table = Buffer::zeroed(slots);
    let left_over: Vec<_> = table.par_chunks_mut(SEGMENT_SLOTS).enumerate().map(fill_segment).collect();
    for (key, id) in left_over.into_iter().flatten() {
        let free = key.places(slots).find(|&place| table[place] == EMPTY);
        table[free.expect("a third of the slots are free")] = key.slot_for(id);
    }
    table
}

/// The place of the first empty slot from `start` on. It is nearly always among the next few, which are tested at
/// once, since a loop would mispredict its exit.
#[inline]
fn first_empty(slots: &[u32], start: usize) -> Option<usize> {
    let onward = &slots[start..];
    let bits_of = |next: &[u32; 8]| (0..8).fold(0_u8, |bits, at| bits | u8::from(next[at] == EMPTY) << at);
    match onward.first_chunk().map_or(0, bits_of) {
        0 => Some(start + onward.iter().position(|&slot| slot == EMPTY)?),
        bits => Some(start + bits.trailing_zeros() as usize),
    }
}
