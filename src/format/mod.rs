//! The index file: a header, then an rkyv archive of flat tables. `docs/format.md` describes every byte.

mod archive;
mod facts;
pub(crate) mod groups;
mod header;
pub(crate) mod lookup;

pub(crate) use archive::Tables;
#[cfg(feature = "build")]
pub(crate) use archive::{OwnedTables, file_size};
pub(crate) use facts::Facts;
pub(crate) use header::{HEADER_BYTES, Header};
#[cfg(feature = "build")]
pub(crate) use header::{MAGIC, MAX_KEPT_BYTES};

use crate::Error;

#[cfg(target_endian = "big")]
compile_error!("indexes are little-endian and are read in place");

/// rkyv's relative pointers are 32 bits with a sign, so a file stays under 2 GiB.
#[cfg(feature = "build")]
pub(crate) const MAX_FILE_BYTES: u64 = (1 << 31) - 1;

pub(crate) fn damaged(what: &str) -> Error {
    Error::bad_index(format_args!("the index is damaged ({what}); delete it and build it again"))
}
