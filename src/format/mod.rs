//! The index file: a header, an rkyv archive of flat tables, and a checksum for each block of those.
//! `docs/format.md` describes every byte. No other module names rkyv.

mod archive;
mod checksums;
mod facts;
pub(crate) mod grams;
pub(crate) mod groups;
mod header;
pub(crate) mod lookup;
#[cfg(feature = "build")]
mod write;

pub(crate) use archive::Tables;
pub(crate) use checksums::Checksums;
pub(crate) use facts::{Facts, Grade, mark};
#[cfg(feature = "build")]
pub(crate) use header::MAGIC;
#[cfg(feature = "english")]
pub(crate) use header::VERSION;
pub(crate) use header::{Header, Layout};
#[cfg(feature = "build")]
pub(crate) use write::{MAX_FILE_BYTES, OwnedTables, file_size};

use crate::error::Error;
use crate::error::message::message;

#[cfg(target_endian = "big")]
compile_error!("indexes are little-endian and are read in place");

pub(crate) fn damaged(what: &str) -> Error {
    Error::bad_index(message!(
        "index-damaged",
        "the index is damaged ({what}); delete it and build it again",
        what
    ))
}
