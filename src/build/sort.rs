//! Sorting a list's entries, and dropping the repeats. Nothing after this depends on the list's own order.
//!
//! A counting sort first groups the entries by their number of letters. Each becomes a 128-bit key: its first
//! twelve bytes above its place in the list. Numbers compare much faster than text, and the lengths are sorted in
//! parallel. Keys that tie are then loaded with their next twelve bytes, and so on until the words end.
//!
//! A hash table could drop the repeats, but finding moves needs the order too: it buckets words that start alike
//! in blocks that fit the cache.

use rayon::prelude::*;

use super::rows::{Rows, RowsRef, chunk_size, split};
use super::words::Words;
use crate::util::buffer::Buffer;
use crate::word::{MAX_LETTERS, Normalizer, PackedWords, is_plain};

type Key = u128;

const KEY_BYTES: usize = 12;
/// Marks an entry whose word is that of the key before it.
const REPEAT: Key = 1 << 31;

/// The distinct words, and if it is wanted, the id of each entry's word.
pub(super) fn sort(list: &PackedWords, normalizer: &Normalizer, wants_ids: bool) -> (Words, Vec<u32>) {
    let entries = RowsRef { offsets: &list.offsets, items: list.text.as_bytes() };
    let mut keys = {
        let lengths: &[u8] = &count_letters(list, normalizer);
        Rows::distribute(
            list.len(),
            MAX_LETTERS + 1,
            move |at| lengths[at].into(),
            move |at| key(entries, at, 0),
        )
    };
    // One thread sorts a length fastest, unless the others would then wait for it.
    let share = list.len() / rayon::current_num_threads();
    let sort_length = |keys: &mut [Key]| {
        if keys.len() > share {
            keys.par_sort_unstable();
            keys.par_chunk_by_mut(are_tied).for_each(|tied| break_ties(tied, entries, KEY_BYTES));
        } else {
            sort_from(keys, entries, 0);
        }
        keys.iter().filter(|&&key| key & REPEAT == 0).count()
    };
    let distinct: Vec<usize> = keys.rows_mut().into_par_iter().with_max_len(1).map(sort_length).collect();

    let mut firsts = Buffer::zeroed(distinct.iter().sum());
    (split(&mut firsts, distinct.iter().copied()), keys.rows_mut()).into_par_iter().for_each(
        |(firsts, keys)| {
            for (first, &key) in firsts.iter_mut().zip(keys.iter().filter(|&&key| key & REPEAT == 0)) {
                *first = entry_of(key) as u32;
            }
        },
    );
    let ids = if wants_ids { ids_of_entries(&keys.items) } else { Vec::new() };
    drop(keys);
    let mut starts = super::rows::starts(&distinct);
    starts.push(firsts.len());
    (Words { text: entries.select(&firsts), starts }, ids)
}

/// The number of letters in each entry.
fn count_letters(list: &PackedWords, normalizer: &Normalizer) -> Buffer<u8> {
    let (mut lengths, chunk) = (Buffer::zeroed(list.len()), chunk_size(list.len()));
    lengths.par_chunks_mut(chunk).enumerate().for_each_init(Vec::new, |counts, (number, lengths)| {
        let first = number * chunk;
        let offsets = &list.offsets[first..=first + lengths.len()];
        let text = &list.text[offsets[0] as usize..offsets[lengths.len()] as usize];
        let has_multigraphs = !normalizer.multigraphs.is_empty();
        if !has_multigraphs && text.is_ascii() {
            for (length, ends) in lengths.iter_mut().zip(offsets.windows(2)) {
                *length = (ends[1] - ends[0]) as u8;
            }
        } else if !has_multigraphs && is_plain(text) {
            // A running count of characters, modulo 256, avoids a loop of unpredictable length for each word.
            let mut count = 0_u8;
            counts.clear();
            counts.push(0);
            counts.extend(text.bytes().map(|byte| {
                count = count.wrapping_add(u8::from(byte & 0xC0 != 0x80));
                count
            }));
            let before = |offset: u32| counts[(offset - offsets[0]) as usize];
            for (length, ends) in lengths.iter_mut().zip(offsets.windows(2)) {
                *length = before(ends[1]).wrapping_sub(before(ends[0]));
            }
        } else {
            for (length, entry) in lengths.iter_mut().zip(first..) {
                *length = normalizer.letter_count(list.get(entry)) as u8;
            }
        }
    });
    lengths
}

/// An entry's key, from `depth` bytes into it. It has zeros past the word's end.
#[inline]
fn key(entries: RowsRef<'_, u8>, entry: usize, depth: usize) -> Key {
    let span = entries.span(entry);
    let onward = &entries.items[span.start + depth..];
    let bytes = onward.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; size_of::<Key>()];
        padded[..onward.len()].copy_from_slice(onward);
        padded
    });
    let kept_bits = 8 * (span.len() - depth).min(KEY_BYTES);
    Key::from_be_bytes(bytes) & !(Key::MAX >> kept_bits) | entry as Key
}

fn entry_of(key: Key) -> usize {
    (key & (REPEAT - 1)) as usize
}

fn text_of(key: Key) -> Key {
    key >> u32::BITS
}

fn are_tied(&a: &Key, &b: &Key) -> bool {
    text_of(a) == text_of(b)
}

/// Sorts keys that were loaded at `depth`, and marks the repeats.
fn sort_from(keys: &mut [Key], entries: RowsRef<'_, u8>, depth: usize) {
    keys.sort_unstable();
    for tied in keys.chunk_by_mut(are_tied).filter(|tied| tied.len() > 1) {
        break_ties(tied, entries, depth + KEY_BYTES);
    }
}

/// Sorts keys whose words agree on their first `depth` bytes, and marks the repeats.
fn break_ties(tied: &mut [Key], entries: RowsRef<'_, u8>, depth: usize) {
    // No word holds NUL, so a key that ends in one has run past the end of its word.
    if tied.len() == 1 || text_of(tied[0]) as u8 == 0 {
        for repeat in &mut tied[1..] {
            *repeat |= REPEAT;
        }
        return;
    }
    for old in &mut *tied {
        *old = key(entries, entry_of(*old), depth);
    }
    sort_from(tied, entries, depth);
}

fn ids_of_entries(sorted: &[Key]) -> Vec<u32> {
    let (mut ids, mut count) = (vec![0; sorted.len()], 0);
    for &key in sorted {
        count += u32::from(key & REPEAT == 0);
        ids[entry_of(key)] = count - 1;
    }
    ids
}
