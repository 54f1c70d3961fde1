//! The index file: a header, then an rkyv archive of flat tables. `docs/format.md` describes every byte.
//! No other module names rkyv.

mod archive;
mod facts;
pub(crate) mod groups;
mod header;
pub(crate) mod lookup;
#[cfg(feature = "build")]
mod write;

#[cfg(feature = "build")]
pub(crate) use archive::OwnedTables;
pub(crate) use archive::Tables;
pub(crate) use facts::{Facts, mark};
use header::HEADER_BYTES;
pub(crate) use header::Header;
#[cfg(feature = "build")]
pub(crate) use header::MAGIC;
#[cfg(feature = "english")]
pub(crate) use header::VERSION;
#[cfg(feature = "build")]
pub(crate) use write::{MAX_FILE_BYTES, file_size};

use crate::Error;

#[cfg(target_endian = "big")]
compile_error!("indexes are little-endian and are read in place");

pub(crate) fn damaged(what: &str) -> Error {
    Error::bad_index(format!("the index is damaged ({what}); delete it and build it again"))
}
