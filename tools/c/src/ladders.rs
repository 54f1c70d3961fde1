//! Ladders into the caller's buffer.

use std::ffi::c_char;

use changeling::api::{QueryRequest, Request, Role, bad_usage, json_object};
use changeling::{Index, Result, Searcher};

use crate::boundary::changeling_status::{self, CHANGELING_NO_ROOM, CHANGELING_OK};
use crate::boundary::{handle_of, null, put, release, status_of, text};
use crate::index::{changeling_index, indexes};
use crate::words::{changeling_word, word_at};

/// A set of options, and the working memory of a search. One thread may use it at a time.
pub struct changeling_searcher {
    index: Index,
    searcher: Searcher,
}

/// Makes a searcher. `options` is null, or those of "query" that choose words and the ladder, as in
/// {"vocabulary":"common"}. The searcher keeps what it needs of the index, so either may be closed first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_searcher_open(
    index: *const changeling_index,
    options: *const c_char,
    error: *mut *mut c_char,
) -> *mut changeling_searcher {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe {
        handle_of(error, || {
            let options = if options.is_null() { "{}" } else { text("the text of the options", options)? };
            searcher(indexes(index)?.main(), options)
        })
    }
}

fn searcher(index: &Index, options: &str) -> Result<changeling_searcher> {
    let mut request = Request::<QueryRequest>::default();
    for (name, value) in &json_object(options)? {
        if request.parameter(name)?.role != Role::Option {
            return Err(bad_usage(format!("\"{name}\" is for changeling_ask, and not for a searcher")));
        }
        request.set_json(name, value)?;
    }
    Ok(changeling_searcher {
        index: index.clone(),
        searcher: Searcher::new(index, &request.question.search)?,
    })
}

/// Writes the best ladder to `words`, ends included, and its number of words to `count`.
///
/// CHANGELING_NO if there is none; changeling_ask can say why. CHANGELING_NO_ROOM if it has more than `capacity`
/// words, and then only `count` is written. With a `capacity` of 0, `words` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_ladder(
    searcher: *mut changeling_searcher,
    from: changeling_word,
    to: changeling_word,
    words: *mut changeling_word,
    capacity: usize,
    count: *mut usize,
) -> changeling_status {
    status_of(|| {
        // SAFETY: a pointer that is not null is that of an open searcher, which no other thread is using.
        let changeling_searcher { index, searcher } =
            unsafe { searcher.as_mut() }.ok_or_else(|| null("the searcher"))?;
        if words.is_null() && capacity > 0 {
            return Err(null("the buffer"));
        }
        let ladder = searcher.ladder(word_at(index, from)?.text()?, word_at(index, to)?.text()?)?;
        let length = ladder.steps() + 1;
        // SAFETY: the caller keeps the header's rules for pointers.
        unsafe { put(count, length) }?;
        if length > capacity {
            return Ok(CHANGELING_NO_ROOM);
        }
        for (place, text) in ladder.words().enumerate() {
            // Only a word that "via" names can be unlisted.
            let word = index.try_word(text)?.ok_or_else(|| bad_usage(text))?;
            // SAFETY: the buffer has room for `capacity` words, and `place` is less.
            unsafe { words.add(place).write(word.id() as u32) };
        }
        Ok(CHANGELING_OK)
    })
}

/// Closes a searcher. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_searcher_close(searcher: *mut changeling_searcher) {
    // SAFETY: it came from `changeling_searcher_open`.
    unsafe { release(searcher) }
}
