//! Where an index's bytes live.

use std::fs::File;
use std::path::Path;

use memmap2::Mmap;

use crate::{Error, Result};

/// Bytes that start at a multiple of four.
pub(super) type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

pub(super) fn map(path: &Path) -> Result<Bytes> {
    // Asked before opening, because opening a named pipe would wait for a writer.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a directory" } else { "a pipe or a device" };
        return Err(Error::bad_index(format_args!("this is {kind}; name a file that build-index wrote")));
    }
    let file = File::open(path)?;
    // SAFETY: the mapping is read-only, and Changeling replaces an index only by renaming another file over
    // it. `Index::open` asks the same of its callers.
    #[expect(unsafe_code)]
    let mapping = unsafe { Mmap::map(&file) }?;
    Ok(Box::new(mapping))
}

pub(super) fn aligned(bytes: Bytes) -> Bytes {
    let held = (*bytes).as_ref();
    if held.as_ptr().cast::<u32>().is_aligned() {
        return bytes;
    }
    Box::new(AlignedCopy { numbers: bytemuck::pod_collect_to_vec(held), bytes: held.len() })
}

struct AlignedCopy {
    numbers: Vec<u32>,
    bytes: usize,
}

impl AsRef<[u8]> for AlignedCopy {
    fn as_ref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.numbers)[..self.bytes]
    }
}
