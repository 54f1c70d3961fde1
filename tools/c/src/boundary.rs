//! What crosses between C and Rust: pointers and text on the way in, and errors and panics on the way out.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use changeling::api::{Reply, bad_usage};
use changeling::{Error, Remedy, Result};

/// What came of a typed call.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum changeling_status {
    /// The answer was written.
    CHANGELING_OK = 0,
    /// A definite "no": the word is not listed, or no ladder joins the two.
    CHANGELING_NO = 1,
    /// The answer does not fit in the buffer.
    CHANGELING_NO_ROOM = 2,
    /// A pointer is null, text is not UTF-8 or is far too long, or a number is no word's.
    CHANGELING_BAD_ARGUMENT = 3,
    /// The index is damaged.
    CHANGELING_BAD_INDEX = 4,
    /// The search reached its time limit, which is not a "no".
    CHANGELING_OUT_OF_TIME = 5,
    /// The library has a bug.
    CHANGELING_INTERNAL_ERROR = 6,
}

const PANIC: &str = "Changeling met a bug of its own";

pub fn null(name: &str) -> Error {
    bad_usage(format!("{name} is a null pointer"))
}

/// Words an option as a JSON request has it.
pub fn as_member(Remedy { option, value, .. }: &Remedy) -> String {
    match value {
        Some(number) if number.parse::<u64>().is_ok() => format!("\"{option}\": {number}"),
        Some(text) => format!("\"{option}\": {text:?}"),
        None => format!("\"{option}\""),
    }
}

/// Runs the body of a call. `None` is a panic, which would otherwise end the caller's process.
fn guarded<T>(body: impl FnOnce() -> Result<T>) -> Option<Result<T>> {
    catch_unwind(AssertUnwindSafe(body)).ok()
}

/// Runs the body of a typed call.
pub fn status_of(body: impl FnOnce() -> Result<changeling_status>) -> changeling_status {
    use changeling_status::*;
    match guarded(body) {
        Some(Ok(status)) => status,
        Some(Err(error)) if error.is_no() => CHANGELING_NO,
        Some(Err(Error::BadIndex { .. })) => CHANGELING_BAD_INDEX,
        Some(Err(Error::OutOfTime { .. })) => CHANGELING_OUT_OF_TIME,
        Some(Err(_)) => CHANGELING_BAD_ARGUMENT,
        None => CHANGELING_INTERNAL_ERROR,
    }
}

/// Runs the body of a call that gives the caller a reply, even after an error.
pub fn reply_of(body: impl FnOnce() -> Result<Reply>) -> *mut c_char {
    let outcome = guarded(body).unwrap_or_else(|| Ok(Reply::refusal("internal-error", PANIC)));
    owned_text(outcome.unwrap_or_else(|error| Reply::of_error(&error, as_member)).body)
}

/// Runs the body of a call that gives the caller a new object, or else null and a message.
pub unsafe fn handle_of<T>(error: *mut *mut c_char, body: impl FnOnce() -> Result<T>) -> *mut T {
    let (handle, message) = match guarded(body) {
        Some(Ok(object)) => (Box::into_raw(Box::new(object)), None),
        Some(Err(error)) => (ptr::null_mut(), Some(error.message().worded(as_member))),
        None => (ptr::null_mut(), Some(PANIC.into())),
    };
    if !error.is_null() {
        // SAFETY: the caller gives a place for one pointer.
        unsafe { error.write(message.map_or(ptr::null_mut(), owned_text)) };
    }
    handle
}

/// Takes back an object from [`handle_of`].
pub unsafe fn release<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: it came from `Box::into_raw`, and the caller uses it no more.
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// Text for the caller to give to `changeling_free`.
fn owned_text(mut text: String) -> *mut c_char {
    text.retain(|character| character != '\0');
    CString::new(text).unwrap_or_default().into_raw()
}

/// The caller's text. `name` is that of the argument.
pub unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    if pointer.is_null() {
        return Err(null(name));
    }
    // SAFETY: the caller's text ends in a zero byte, and outlives the call.
    let text = unsafe { CStr::from_ptr(pointer) };
    text.to_str().map_err(|_| bad_usage(format!("{name} is not UTF-8")))
}

/// Writes an answer to the caller's variable, which need not hold a value yet.
pub unsafe fn put<T>(place: *mut T, value: T) -> Result<()> {
    if place.is_null() {
        return Err(null("the place for the answer"));
    }
    // SAFETY: the caller gives a place for one `T`.
    unsafe { place.write(value) };
    Ok(())
}

/// Frees text that the library returned. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn changeling_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: it came from `owned_text`, and the caller has not changed it.
        drop(unsafe { CString::from_raw(text) });
    }
}
