//! One word at a time, with no JSON and no copy.

use std::ffi::c_char;

use changeling::api::bad_usage;
use changeling::{Index, Result, Vocabulary, Word};

use crate::boundary::changeling_status::{self, CHANGELING_NO, CHANGELING_OK};
use crate::boundary::{self, put, status_of};
use crate::index::{changeling_index, indexes};

/// A word's number in one index: from 0 to one less than its count of words.
pub type changeling_word = u32;

/// Each vocabulary holds those before it.
#[repr(C)]
pub enum changeling_vocabulary {
    CHANGELING_BASIC = 0,
    CHANGELING_COMMON = 1,
    CHANGELING_STANDARD = 2,
    CHANGELING_ALL = 3,
}

/// What a game needs to know before it shows a word.
#[repr(C)]
pub struct changeling_facts {
    /// Its letters, which may be fewer than its bytes.
    pub letters: u32,
    /// A small number, from 1, that is higher for a more obscure word.
    pub rarity: u32,
    /// The narrowest vocabulary that holds it.
    pub vocabulary: changeling_vocabulary,
    /// Whether it is flagged as a slur or an obscenity.
    pub offensive: bool,
}

pub fn word_at(index: &Index, word: changeling_word) -> Result<Word<'_>> {
    index.words().nth(word as usize).ok_or_else(|| bad_usage(format!("{word} is no word's number")))
}

/// Writes the number of words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_word_count(
    index: *const changeling_index,
    count: *mut usize,
) -> changeling_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { put(count, indexes(index)?.main().summary().words) }.map(|()| CHANGELING_OK))
}

/// Looks up a word, in any letter case. CHANGELING_NO if it is not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_find(
    index: *const changeling_index,
    text: *const c_char,
    word: *mut changeling_word,
) -> changeling_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe {
        match indexes(index)?.main().try_word(boundary::text("the word", text)?)? {
            Some(found) => put(word, found.id() as u32).map(|()| CHANGELING_OK),
            None => Ok(CHANGELING_NO),
        }
    })
}

/// Points at a word's `size` bytes, inside the index. No zero byte follows them, so print them with "%.*s".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_text(
    index: *const changeling_index,
    word: changeling_word,
    text: *mut *const c_char,
    size: *mut usize,
) -> changeling_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe {
        lend(word_at(indexes(index)?.main(), word)?.text()?.as_bytes(), text.cast(), size)
    })
}

/// Writes what the index knows of a word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_describe(
    index: *const changeling_index,
    word: changeling_word,
    facts: *mut changeling_facts,
) -> changeling_status {
    status_of(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        unsafe { put(facts, facts_of(word_at(indexes(index)?.main(), word)?)) }.map(|()| CHANGELING_OK)
    })
}

/// Points at a word's `count` neighbours, inside the index: every word one move away, rare and offensive ones too.
///
/// The first call checks the whole index, and later ones take constant time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_neighbors(
    index: *const changeling_index,
    word: changeling_word,
    neighbors: *mut *const changeling_word,
    count: *mut usize,
) -> changeling_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status_of(|| unsafe { lend(row(indexes(index)?.main(), word)?, neighbors, count) })
}

fn facts_of(word: Word<'_>) -> changeling_facts {
    let vocabulary = match word.vocabulary() {
        Vocabulary::Basic => changeling_vocabulary::CHANGELING_BASIC,
        Vocabulary::Common => changeling_vocabulary::CHANGELING_COMMON,
        Vocabulary::Standard => changeling_vocabulary::CHANGELING_STANDARD,
        _ => changeling_vocabulary::CHANGELING_ALL,
    };
    changeling_facts {
        letters: word.length() as u32,
        rarity: word.rarity(),
        vocabulary,
        offensive: word.is_offensive(),
    }
}

fn row(index: &Index, word: changeling_word) -> Result<&[u32]> {
    let (id, (offsets, neighbors)) = (word_at(index, word)?.id(), index.csr()?);
    Ok(&neighbors[offsets[id] as usize..offsets[id + 1] as usize])
}

/// Tells the caller where a part of the index lies.
unsafe fn lend<T>(part: &[T], start: *mut *const T, length: *mut usize) -> Result<changeling_status> {
    // SAFETY: the caller gives a place for each.
    unsafe { put(start, part.as_ptr()).and_then(|()| put(length, part.len())) }.map(|()| CHANGELING_OK)
}
