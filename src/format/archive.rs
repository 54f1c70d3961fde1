//! The tables after the header.

use bytemuck::{Pod, cast_slice, try_cast_slice};
use rkyv::rancor::Failure;

use super::damaged;
use super::facts::Facts;
use super::groups::Run;
use super::header::Layout;
use crate::error::Result;

/// A vector in the archive's root, not dereferenced: an offset from this entry, and a length.
///
/// rkyv's check of a vector visits every element, and only some builds optimise that away. Following the
/// offsets here takes constant time in all of them, and passes over any tables that a later release adds.
type RootEntry = [rkyv::Archived<i32>; 2];

/// The tables, in place in a file. Their lengths agree; their values and checksums are unchecked.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    pub group_runs: &'a [Run],
    pub edge_offsets: &'a [u32],
    pub neighbors: &'a [u32],
    pub lookup: &'a [u32],
    pub text_offsets: &'a [u32],
    pub text: &'a [u8],
    pub facts: &'a [Facts],
    /// The letters of all the words, between spaces. It may be empty, as it is in format 1.
    pub alphabet: &'a [u8],
    /// See [`super::grams`]. It may be empty too.
    pub grams: &'a [u8],
}

impl<'a> Layout<'a> {
    /// The archive's root, which says where the tables are. It is empty if it does not fit.
    pub fn root(&self) -> &'a [u8] {
        let start = self.archive.len().checked_sub(self.tables * size_of::<RootEntry>());
        start.map_or(&[], |start| &self.archive[start..])
    }

    fn table<T: Pod>(&self, number: usize) -> Option<&'a [T]> {
        if number >= self.tables {
            return Some(&[]);
        }
        let onward = self.root().get(number * size_of::<RootEntry>()..)?;
        let entry = rkyv::access::<RootEntry, Failure>(onward.get(..size_of::<RootEntry>())?).ok()?;
        let [offset, length] = entry.map(|number| number.to_native());
        let start = (self.archive.len() - onward.len()).checked_add_signed(offset as isize)?;
        let bytes = usize::try_from(length).ok()?.checked_mul(size_of::<T>())?;
        try_cast_slice(self.archive.get(start..)?.get(..bytes)?).ok()
    }
}

impl<'a> Tables<'a> {
    pub fn read(layout: &Layout<'a>) -> Result<Self> {
        let tables = Self::find(layout).filter(|tables| tables.lengths_agree() && tables.are_apart(layout));
        tables.ok_or_else(|| damaged("its tables do not fit together"))
    }

    fn find(layout: &Layout<'a>) -> Option<Self> {
        Some(Self {
            group_runs: try_cast_slice(layout.table::<u32>(0)?).ok()?,
            edge_offsets: layout.table(1)?,
            neighbors: layout.table(2)?,
            lookup: layout.table(3)?,
            text_offsets: layout.table(4)?,
            text: layout.table(5)?,
            facts: try_cast_slice(layout.table::<u8>(6)?).ok()?,
            alphabet: layout.table(7)?,
            grams: layout.table(8)?,
        })
    }

    fn lengths_agree(&self) -> bool {
        let offsets = self.facts.len() + 1;
        offsets > 1 && self.edge_offsets.len() == offsets && self.text_offsets.len() == offsets
    }

    /// Whether the tables and the root come in order and do not overlap, as in any rkyv archive.
    fn are_apart(&self, layout: &Layout<'_>) -> bool {
        let parts: [&[u8]; _] = [
            cast_slice(self.group_runs),
            cast_slice(self.edge_offsets),
            cast_slice(self.neighbors),
            cast_slice(self.lookup),
            cast_slice(self.text_offsets),
            self.text,
            cast_slice(self.facts),
            self.alphabet,
            self.grams,
            layout.root(),
        ];
        let places = parts.into_iter().filter(|part| !part.is_empty()).map(<[u8]>::as_ptr_range);
        places.is_sorted_by(|a, b| a.end <= b.start)
    }
}
