//! Where an index's bytes live.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use memmap2::Mmap;

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::format::{Facts, Header, Layout, Tables};

/// Bytes that start at a multiple of four.
pub(super) type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

pub(super) enum Storage {
    File(Bytes),
    /// A build's own tables. Laying them out as a file would only double the memory they take.
    #[cfg(feature = "build")]
    Built(Box<crate::format::OwnedTables>),
    /// Another index's tables, which have been checked, with other facts.
    Annotated(Arc<Contents>, Annotations),
}

pub(crate) struct Annotations {
    /// One for each word, in place of the stored ones.
    pub facts: Vec<Facts>,
    /// The code of the words' language, for an index that stores none.
    pub language: Option<&'static str>,
    /// Whether the vocabularies come from the language's data, and not from the list's own counts.
    pub has_borrowed_vocabulary: bool,
}

self_cell::self_cell! {
    pub(super) struct Contents {
        owner: Storage,
        #[covariant]
        dependent: View,
    }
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
            Self::Annotated(stored, Annotations { facts, .. }) => {
                let View { tables, layout } = *stored.borrow_dependent();
                Ok(View { tables: Tables { facts, ..tables }, layout })
            }
        }
    }

    pub fn file(&self) -> Option<&[u8]> {
        match self {
            Self::File(bytes) => Some((**bytes).as_ref()),
            #[cfg(feature = "build")]
            Self::Built(_) => None,
            Self::Annotated(..) => None,
        }
    }

    pub fn file_size(&self) -> usize {
        match self {
            Self::File(bytes) => (**bytes).as_ref().len(),
            #[cfg(feature = "build")]
            Self::Built(tables) => tables.file_size() as usize,
            Self::Annotated(stored, _) => stored.borrow_owner().file_size(),
        }
    }

    /// Annotations are no part of the file.
    #[cfg_attr(not(feature = "build"), expect(clippy::only_used_in_recursion))]
    pub fn write_file(&self, header: &Header, writer: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::File(bytes) => writer.write_all((**bytes).as_ref()),
            #[cfg(feature = "build")]
            Self::Built(tables) => tables.write_file(header, writer),
            Self::Annotated(stored, _) => stored.borrow_owner().write_file(header, writer),
        }
    }
}

fn open(path: &Path) -> Result<File> {
    // Asked before opening, because opening a named pipe would wait for a writer.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a directory" } else { "a pipe or a device" };
        return Err(Error::bad_index(message!(
            "not-a-file",
            "this is {kind}; name a file that build-index wrote",
            kind
        )));
    }
    Ok(File::open(path)?)
}

pub(super) fn read(path: &Path) -> Result<Bytes> {
    let mut file = open(path)?;
    // No index is this large, so its header will refuse a larger file.
    let bytes = file.metadata()?.len().min(i32::MAX as u64) as usize;
    let mut numbers = vec![0_u32; bytes.div_ceil(size_of::<u32>())];
    file.read_exact(&mut bytemuck::cast_slice_mut(&mut numbers)[..bytes])?;
    Ok(Box::new(AlignedCopy { numbers, bytes }))
}

pub(super) fn map(path: &Path) -> Result<Bytes> {
    let file = open(path)?;
    // SAFETY: the mapping is read-only, and Changeling replaces an index only by renaming another file over
    // it. `Index::map` asks the same of its callers.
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
