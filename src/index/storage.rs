//! Where an index's bytes live.

use std::fs::File;
use std::path::Path;

use memmap2::Mmap;

use crate::error::{Error, Result};
use crate::format::{Layout, Tables};

/// Bytes that start at a multiple of four.
pub(super) type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

pub(super) enum Storage {
    File(Bytes),
    /// A build's own tables. Laying them out as a file would only double the memory they take.
    #[cfg(feature = "build")]
    Built(Box<crate::format::OwnedTables>),
}

/// The parts of a [`Storage`].
pub(super) struct View<'a> {
    pub tables: Tables<'a>,
    /// `None` for a build's own tables.
    pub layout: Option<Layout<'a>>,
}

impl Storage {
    pub fn view(&self) -> Result<View<'_>> {
        match self {
            Self::File(bytes) => {
                let layout = Layout::read((**bytes).as_ref())?;
                Ok(View { tables: Tables::read(&layout)?, layout: Some(layout) })
            }
            #[cfg(feature = "build")]
            Self::Built(tables) => Ok(View { tables: tables.view(), layout: None }),
        }
    }

    pub fn file(&self) -> Option<&[u8]> {
        match self {
            Self::File(bytes) => Some((**bytes).as_ref()),
            #[cfg(feature = "build")]
            Self::Built(_) => None,
        }
    }

    pub fn file_size(&self) -> usize {
        match self {
            Self::File(bytes) => (**bytes).as_ref().len(),
            #[cfg(feature = "build")]
            Self::Built(tables) => tables.file_size() as usize,
        }
    }
}

pub(super) fn map(path: &Path) -> Result<Bytes> {
    // Asked before opening, because opening a named pipe would wait for a writer.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a directory" } else { "a pipe or a device" };
        return Err(Error::bad_index(format!("this is {kind}; name a file that build-index wrote")));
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
    copy(held)
}

pub(super) fn copy(bytes: &[u8]) -> Bytes {
    Box::new(AlignedCopy { numbers: bytemuck::pod_collect_to_vec(bytes), bytes: bytes.len() })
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
