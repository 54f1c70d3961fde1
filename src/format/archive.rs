//! The tables after the header.

use bytemuck::try_cast_slice;
use rkyv::rancor::Failure;

use super::groups::Run;
use super::{Facts, HEADER_BYTES, damaged};
use crate::Result;

/// The archive's root, as it is built.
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

/// The archived root with its seven vectors left as they lie: an offset from the field, and a length.
///
/// rkyv's check of a vector visits every element, and only some builds optimise that away. Following the
/// offsets here takes constant time in all of them.
type RawRoot = [[rkyv::Archived<i32>; 2]; 7];
const _: () = assert!(size_of::<RawRoot>() == size_of::<ArchivedOwnedTables>());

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
        Self::find(&file[HEADER_BYTES..]).ok_or_else(|| damaged("its tables do not fit together"))
    }

    fn find(body: &'a [u8]) -> Option<Self> {
        let root = rkyv::access::<RawRoot, Failure>(body).ok()?;
        let bytes = |field: usize, element_bytes: usize| {
            let [offset, length] = root[field].map(|number| number.to_native());
            let field_start = body.len() - size_of_val(&root[field..]);
            let start = field_start.checked_add_signed(offset as isize)?;
            body.get(start..)?.get(..usize::try_from(length).ok()?.checked_mul(element_bytes)?)
        };
        let numbers = |field| try_cast_slice(bytes(field, 4)?).ok();
        let tables = Self {
            group_runs: try_cast_slice(bytes(0, 4)?).ok()?,
            edge_offsets: numbers(1)?,
            neighbors: numbers(2)?,
            lookup: numbers(3)?,
            text_offsets: numbers(4)?,
            text: bytes(5, 1)?,
            facts: try_cast_slice(bytes(6, 1)?).ok()?,
        };
        let offsets = tables.facts.len() + 1;
        (offsets > 1 && tables.edge_offsets.len() == offsets && tables.text_offsets.len() == offsets)
            .then_some(tables)
    }

    /// Whether a whole file passes rkyv's own check, which may take time in line with its size.
    pub fn is_valid_archive(file: &[u8]) -> bool {
        rkyv::access::<ArchivedOwnedTables, Failure>(&file[HEADER_BYTES..]).is_ok()
    }
}
