//! Opening and closing an index.

use std::ffi::{c_char, c_void};
use std::{io, slice};

use changeling::api::{Indexes, bad_usage};
use changeling::{Index, Result, Rule};

use crate::boundary::{handle_of, null, release, text};

/// A word list with every move between its words. Any number of threads may use one at once.
pub struct changeling_index(Indexes);

/// The caller's index.
pub unsafe fn indexes<'a>(index: *const changeling_index) -> Result<&'a Indexes> {
    // SAFETY: a pointer that is not null is that of an open index.
    unsafe { index.as_ref() }.map(|index| &index.0).ok_or_else(|| null("the index"))
}

/// Runs work on every core. Rayon's own pool would outlive the call, and the host may fork or unload us.
pub fn on_all_cores<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    let outcome =
        rayon::ThreadPoolBuilder::new().build_scoped(|thread| thread.run(), |pool| pool.install(work));
    outcome.map_err(io::Error::other)?
}

/// Reads a file that `changeling build-index` wrote into memory. The file may then change or be deleted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_open(
    path: *const c_char,
    error: *mut *mut c_char,
) -> *mut changeling_index {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { handle_of(error, || Ok(changeling_index(Indexes::new(Index::open(text("the path", path)?)?)))) }
}

/// Maps such a file, in constant time. While it is open, the file may be replaced by a rename, but must not be
/// overwritten in place: that can kill the process with SIGBUS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_map(
    path: *const c_char,
    error: *mut *mut c_char,
) -> *mut changeling_index {
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { handle_of(error, || Ok(changeling_index(Indexes::new(Index::map(text("the path", path)?)?)))) }
}

/// Opens the bytes of such a file. They stay yours, and must stay as they are until the index and its searchers
/// are closed. They are used in place if they start at a multiple of four, and copied once if not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_open_memory(
    bytes: *const c_void,
    size: usize,
    error: *mut *mut c_char,
) -> *mut changeling_index {
    let open = || {
        if bytes.is_null() {
            return Err(null("the address of the bytes"));
        }
        // A failed `ftell` gives such a size.
        if isize::try_from(size).is_err() {
            return Err(bad_usage(format!("{size} is not the size of anything in memory")));
        }
        // SAFETY: the caller keeps so many bytes unchanged for as long as the index lives.
        let bytes: &'static [u8] = unsafe { slice::from_raw_parts(bytes.cast(), size) };
        Ok(changeling_index(Indexes::new(Index::from_bytes(bytes)?)))
    };
    // SAFETY: the caller keeps the header's rules for pointers.
    unsafe { handle_of(error, open) }
}

/// Built-in English under a rule, such as "edit1". A null rule is "change1".
///
/// It is built on first use, and kept in the user's cache folder if that can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_english(
    rule: *const c_char,
    error: *mut *mut c_char,
) -> *mut changeling_index {
    let open = || {
        // SAFETY: the caller keeps the header's rules for pointers.
        let rule = if rule.is_null() { Rule::CHANGE1 } else { unsafe { text("the rule", rule) }?.parse()? };
        Ok(changeling_index(Indexes::new(on_all_cores(|| Index::english(rule))?)))
    };
    // SAFETY: as above.
    unsafe { handle_of(error, open) }
}

/// Closes an index, which no other thread may still be using. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_close(index: *mut changeling_index) {
    // SAFETY: it came from one of the calls above.
    unsafe { release(index) }
}
