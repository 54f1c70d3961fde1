//! The tables after the header. This is the only code that names rkyv.

use rkyv::rancor::Failure;

use super::groups::Run;
use super::{Facts, HEADER_BYTES, damaged};
use crate::Result;

/// Numbers and bytes only: rkyv checks those in constant time, where it would scan a `String`.
#[derive(rkyv::Archive, rkyv::Serialize)]
#[cfg_attr(not(feature = "build"), expect(dead_code, reason = "a reader uses only the archived form"))]
pub(crate) struct OwnedTables {
    pub group_runs: Vec<u32>,
    pub edge_offsets: Vec<u32>,
    pub neighbors: Vec<u32>,
    pub lookup: Vec<u32>,
    pub text_offsets: Vec<u32>,
    pub text: Vec<u8>,
    pub facts: Vec<u8>,
}

/// The tables, in place in a file. Their lengths agree; their values are unchecked.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    pub group_runs: &'a [Run],
    pub edge_offsets: &'a [u32],
    pub neighbors: &'a [u32],
    pub lookup: &'a [u32],
    pub text_offsets: &'a [u32],
    pub text: &'a [u8],
    pub facts: &'a [Facts],
}

impl<'a> Tables<'a> {
    /// Finds the tables in a whole file whose header has been read.
    pub fn read(file: &'a [u8]) -> Result<Self> {
        let misfit = || damaged("its tables do not fit together");
        let root =
            rkyv::access::<ArchivedOwnedTables, Failure>(&file[HEADER_BYTES..]).map_err(|_| misfit())?;
        let tables = Self {
            group_runs: bytemuck::try_cast_slice(&root.group_runs).map_err(|_| misfit())?,
            edge_offsets: bytemuck::cast_slice(&root.edge_offsets),
            neighbors: bytemuck::cast_slice(&root.neighbors),
            lookup: bytemuck::cast_slice(&root.lookup),
            text_offsets: bytemuck::cast_slice(&root.text_offsets),
            text: &root.text,
            facts: bytemuck::try_cast_slice(&root.facts).map_err(|_| misfit())?,
        };
        let offsets = tables.facts.len() + 1;
        let fits =
            offsets > 1 && tables.edge_offsets.len() == offsets && tables.text_offsets.len() == offsets;
        if fits { Ok(tables) } else { Err(misfit()) }
    }
}

/// The size of a file with so many words, bytes of text, edges and runs of groups.
#[cfg(feature = "build")]
pub(crate) fn file_size(words: usize, text_bytes: usize, edges: usize, runs: usize) -> u64 {
    let numbers = 2 * (words + 1) + 2 * edges + super::lookup::slot_count(words);
    let bytes = (text_bytes + words * size_of::<Facts>()).next_multiple_of(4);
    let fixed = HEADER_BYTES + size_of::<ArchivedOwnedTables>() + runs * size_of::<Run>();
    4 * numbers as u64 + bytes as u64 + fixed as u64
}

#[cfg(feature = "build")]
impl OwnedTables {
    /// Fills a file of [`file_size`] bytes from the end of its header on.
    pub fn write(&self, file: &mut [u8]) {
        let body = &mut file[HEADER_BYTES..];
        let size = body.len();
        let written = rkyv::api::high::to_bytes_in::<_, Failure>(self, rkyv::ser::writer::Buffer::from(body));
        assert!(written.is_ok_and(|written| written.len() == size), "file_size gives the archive's size");
    }
}
